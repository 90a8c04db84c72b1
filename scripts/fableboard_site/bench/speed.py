"""How quick the site is."""

import re
import shutil
from collections.abc import Callable, Iterator
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from types import ModuleType

from fableboard import Refused
from fableboard_site.bench import Result, Study, at_most
from fableboard_site.bench.behaviour import behaviour
from fableboard_site.bench.games import LARGEST, THOUGHT_ABOUT
from fableboard_site.paths import ROOT

_METHOD = (
    "The built site in headless Chromium, served gzipped over loopback to a fresh profile. The pages "
    "weighed are the three longest, at 360 and 1280 pixels, and one of each family at 360. A first move is "
    "a stone in Stones, timed from its click until the engine accepts it. From cold it is the median of 15 "
    "runs, each beside one of stock Pyodide with no game, and Save-Data holds the engine back until that "
    "click. After reading it is the median of three: the window is 360 pixels wide, the server sends 10 "
    "Mbit/s in all with no added delay, the click comes 5 s after the text appears, and stock is run once; "
    "only these visits have the service worker. Moves are 100 random ones on every ruleset's largest board, "
    "from move 250 in Go, Sha'rah and Alea Evangelii, with a person in each seat. Each is timed from its "
    "last click, made with the pieces still, until the page has handed over the painted frame. A thought is "
    "a hard bot's move in one game of each family. The long games are Go (2,500 moves against 250) and Alea "
    "Evangelii (1,500 against 150), and the worse ratio is given; their memory is CPython's peak. The last "
    "memory figure counts the page, its workers and any growth of Python's heap, against the same after a "
    "first such round."
)


def study(build_site: Callable[..., None]) -> Study:
    return Study("Speed", _METHOD, lambda: _run(build_site), _sample, benchmark=True)


def measuring_browser() -> ModuleType:
    """`bench.browser`, which a build does without."""
    if not find_spec("playwright"):
        raise Refused("This benchmark needs Playwright: `python3 scripts/dev.py bench` installs it.")
    return import_module("fableboard_site.bench.browser")


def _run(build_site: Callable[..., None]) -> dict[str, Result]:
    browser = measuring_browser()
    with TemporaryDirectory() as scratch:
        docs, site = shutil.copytree(ROOT / "docs", Path(scratch, "docs")), Path(scratch, "site")
        # The page that reports this run may name figures that no earlier run has written.
        report = docs / "manual" / "performance.md"
        report.write_text(re.sub(r"\{\{study speed/.*?\}\}", "?", report.read_text("utf-8")), "utf-8")
        build_site(site, docs_dir=str(docs))
        with (docs / "games" / "sharah" / "index.md").open("a", encoding="utf-8") as article:
            article.write("\nOne more sentence.\n")
        start = perf_counter()
        build_site(site, docs_dir=str(docs))
        rebuilding = at_most("Rebuilding after one article changes", perf_counter() - start, "s", 5)
        return {**browser.measure(site), "rebuild": rebuilding}


def _sample() -> Iterator[object]:
    """The games and thoughts that are timed. It cannot see the scripts, the art or the build."""
    for game_id in THOUGHT_ABOUT:
        yield from behaviour(game_id, LARGEST.get(game_id, {}), ["hard"], 30, 3)
