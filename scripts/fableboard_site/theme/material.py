"""Changes for which Material has no setting. The changed files are published under a name of ours."""

import re
from html import escape
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.structure.files import File, Files

from fableboard_site.bundle import cache

HERE = Path(__file__).parent
ROUTES = "routes.xml"

_SCRIPT_CHANGES = {
    # Instant navigation makes every `href` absolute, and throws on those of a board's `<use>` elements.
    '"[href], [src]"': '":is([href], [src]):not(svg *)"',
    # It follows a link without a reload only if the sitemap lists it, and a sitemap's addresses are
    # absolute: on another port or folder, every page would start its own engine. `ROUTES` is relative.
    '"sitemap.xml"': f'"{ROUTES}"',
    "new URL(n.textContent),t)": "new URL(n.textContent,t),t)",
}

# A rule with a bare tag before `+` or `~`, and no name after it, makes Chromium restyle a whole board when
# one piece is put among the rest. One with `[class]` and no name at its end does so when any class of the
# table changes. The site has no tabs, its tables have margins of their own, and their cells hold no blocks.
_SLOW_RULES = re.compile(
    r"(?<=[{}])[^{}@]*(?:\.tabbed-|table:not\(\[class\]\)(?:\+\*| td>:))[^{}]*\{[^{}]*\}"
)


def configure(config: MkDocsConfig) -> None:
    config.theme.dirs.insert(0, str(HERE / "templates"))  # `custom_dir` could not find an installed package


def add_files(files: Files, config: MkDocsConfig) -> None:
    """Call this once every page is among the files."""

    def take(pattern: str) -> list[File]:
        found = [file for file in files if re.fullmatch(f"assets/(?:{pattern})", file.src_uri)]
        for file in found:
            files.remove(file)
        return found

    script = changed_script("".join(file.content_string for file in take(r"javascripts/bundle.*\.js")))
    styles = _styles("".join(file.content_string for file in take(r"stylesheets/.*\.css")))
    take(r"javascripts/.*|stylesheets/.*")  # its search, and the source maps
    folder = config.extra["theme_folder"] = f"assets/theme-{cache.digest(script, styles)}"
    # An embedded table has none of the theme, so instant navigation cannot bring it in.
    urls = (file.url for file in files.documentation_pages() if not file.url.startswith("embed/"))
    routes = f"<urlset>{''.join(f'<url><loc>./{escape(url)}</loc></url>' for url in urls)}</urlset>"
    for path, text in {f"{folder}/theme.js": script, f"{folder}/theme.css": styles, ROUTES: routes}.items():
        files.append(File.generated(config, path, content=text))


def changed_script(script: str) -> str:
    for old, new in _SCRIPT_CHANGES.items():
        if old not in script:
            raise PluginError(f"Material's script no longer has {old}: update {__name__}.")
        script = script.replace(old, new)
    return script.partition("//# sourceMappingURL=")[0]  # the map describes the script as it was


def _styles(stock: str) -> str:
    """In a layer, Material's styles yield to ours whatever their specificity."""
    layer = _SLOW_RULES.sub("", stock.replace('@charset "UTF-8";', ""))
    return f'@charset "UTF-8";@layer material{{{layer}\n}}\n{(HERE / "material.css").read_text("utf-8")}'
