"""Making the bundle: what is compiled, by what, and which addresses change."""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from fableboard_site.bundle import BundleError, assets, bytecode, cache, npm, packs
from fableboard_site.bundle.sources import Source, package_sources, reached
from fableboard_site.paths import ROOT
from tests.bundle.shipped import run_shipped
from tests.bundle.test_shipped import in_cpython

WRITE_BUNDLE = """
import logging, pathlib, sys
from fableboard_site.bundle.assets import assets
logging.basicConfig(level=logging.INFO)
for name, data in assets().files.items():
    file = pathlib.Path(sys.argv[1], name)
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(data)
"""


@pytest.fixture
def edit_engine(monkeypatch):
    """Adds a line to an engine module, as the bundle sees it."""

    def edit(module, line):
        def edited(package):
            found = package_sources(package)
            if module in found:
                found[module] = found[module]._replace(text=found[module].text + line.encode())
            return found

        monkeypatch.setattr(packs, "package_sources", edited)

    return edit


@pytest.mark.usefixtures("site_dir")  # which fills the cache
def test_an_engine_edit_compiles_one_file_and_moves_only_its_pack_and_the_scripts(edit_engine, caplog):
    before = assets.assets()
    assert assets.assets() == before
    edit_engine("fableboard.bots.pariah", f"EDITED = {os.urandom(8)!r}\n")
    with caplog.at_level("INFO"):
        after = assets.assets()
    assert [message.split(" with ")[0] for message in caplog.messages] == ["Compiling 1 module"]
    assert after.widgets != before.widgets
    moved = [path for path in after.files.keys() - before.files.keys() if not path.startswith(after.widgets)]
    assert [path.rpartition("-")[0] for path in moved] == ["assets/packs/pariah"]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("def later():\n    import jinja2\n", "pariah/__init__.py imports jinja2, which is not shipped"),
        ("def broken(:\n", r"fableboard/bots/pariah/__init__.py, line \d+"),
    ],
)
def test_an_engine_that_cannot_ship_stops_the_build(edit_engine, line, message):
    edit_engine("fableboard.bots.pariah", line)
    with pytest.raises(BundleError, match=message):
        packs.plan()


def test_imports_are_followed_through_packages_and_into_functions_only_on_request():
    texts = {
        "a/__init__.py": b"",
        "a/b.py": b"from . import c\ndef f():\n    import a.d",
        "a/c.py": b"from a.e import name",
        **dict.fromkeys(("a/d.py", "a/e.py", "a/unused.py"), b""),
    }
    sources = {Source(*item).module: Source(*item) for item in texts.items()}
    assert reached(["a.b"], sources) == {"a", "a.b", "a.c", "a.e"}
    assert reached(["a.b"], sources, lazy=True) == {"a", "a.b", "a.c", "a.d", "a.e"}


def test_the_cache_holds_only_whole_entries(tmp_path):
    def make(folder):
        folder.mkdir()
        for number in range(50):
            (folder / str(number)).touch()

    def interrupted(folder):
        make(folder)
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        cache.store(tmp_path / "entry", interrupted)
    assert list(tmp_path.iterdir()) == []
    with ThreadPoolExecutor(4) as builds:
        list(builds.map(cache.store, [tmp_path / "entry"] * 8, [make] * 8))
    assert len(list(tmp_path.rglob("*"))) == 51


def test_a_checkouts_npm_package_is_passed_over_unless_it_is_the_locked_version(tmp_path, monkeypatch):
    for name in ("package.json", "package-lock.json"):
        shutil.copy(ROOT / name, tmp_path)
    own = tmp_path / "node_modules" / "pyodide"
    own.mkdir(parents=True)
    monkeypatch.setattr(npm, "ROOT", tmp_path)
    (own / "package.json").write_text('{"version": "0.1.0"}')
    assert (npm.package_dir("pyodide") / "pyodide.asm.wasm").is_file()
    (own / "package.json").write_text(f'{{"version": "{npm.locked("pyodide")["version"]}"}}')
    assert npm.package_dir("pyodide") == own


def test_the_other_way_of_compiling_makes_a_bundle_that_plays_alike(tmp_path, site_dir):
    """The site under test was compiled in the way that suits this Python. This tries the other."""
    version = bytecode.pyodide_info()["python"].rpartition(".")[0]
    if sys.version.startswith(f"{version}."):
        python, way = sys.executable, "Pyodide under Node"
        script = f"import sys; sys.modules['pyodide_build'] = None\n{WRITE_BUNDLE}"
    else:
        python, way, script = tmp_path / "venv/bin/python", "pyodide-build", WRITE_BUNDLE
        other = os.environ.get("FABLEBOARD_PYODIDE_PYTHON") or shutil.which(f"python{version}")
        if other is None:
            pytest.skip(
                f"pyodide-build needs Python {version}: install it, or set FABLEBOARD_PYODIDE_PYTHON."
            )
        uv = [sys.executable, "-m", "uv", "--quiet"]
        subprocess.run([*uv, "venv", "--python", other, tmp_path / "venv"], check=True)
        subprocess.run([*uv, "pip", "sync", "--python", python, ROOT / "requirements/site.txt"], check=True)

    for kind in ("npm", "imports"):  # all of the cache but what is under test
        cache.entry(kind).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / kind).symlink_to(cache.entry(kind).parent)
    path = os.pathsep.join(str(ROOT / folder) for folder in ("engines", "scripts"))
    env = {**os.environ, "FABLEBOARD_CACHE": str(tmp_path), "PYTHONPATH": path}
    done = subprocess.run([python, "-c", script, tmp_path / "site"], env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert f"modules with {way}" in done.stderr

    wanted = {"games": ["stones", "chop"]}
    assert run_shipped(tmp_path / "site", "exercise.py", wanted).result == in_cpython(wanted)
    ours, theirs = (next(site.glob("assets/packs/stdlib-*")) for site in (site_dir, tmp_path / "site"))
    assert theirs.stat().st_size == pytest.approx(ours.stat().st_size, rel=0.03), "both drop docstrings"
