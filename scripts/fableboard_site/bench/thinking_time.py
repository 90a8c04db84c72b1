"""How long the hard opponents' budgets and a review take in the page's own Python."""

import json
import shutil
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

import fableboard
from fableboard import ruleset
from fableboard_site.bench import Result, Study, at_most, stopwatch
from fableboard_site.bench.behaviour import behaviour
from fableboard_site.bench.speed import measuring_browser

POSITIONS, MOVE_MS, STRETCH_MS = 5, 1900, 50
REVIEWED, REVIEW_MOVES, REVIEW_SECONDS = ("go", "pariah", "sharah", "hnefatafl", "chess"), 60, 30
Subject = tuple[str, Mapping[str, object]]  # a ruleset's id, and options


def _times(subjects: Sequence[Subject]) -> Any:
    browser = measuring_browser()
    thoughts = [(*subject, POSITIONS) for subject in subjects]
    reviews = [(game_id, REVIEW_MOVES) for game_id in REVIEWED]
    code = f"{Path(stopwatch.__file__).read_text('utf-8')}\ntimes({thoughts!r}, {reviews!r})"
    with TemporaryDirectory() as site:
        shutil.make_archive(f"{site}/engines", "zip", Path(fableboard.__file__).parents[1], "fableboard")
        Path(site, "index.html").touch()
        with browser.launched(Path(site)) as bench, bench.page("") as page:
            return json.loads(browser.probe(page, "python", code))


def _name(subject: Subject) -> str:
    size = subject[1].get("size")
    return ruleset(subject[0]).name + (f", {size}×{size}" if size else "")


def _rows(families: Mapping[str, Sequence[Subject]]) -> Iterator[tuple[str, Result]]:
    times = _times([*chain(*families.values())])
    thoughts = iter(times["thoughts"])
    for family, subjects in families.items():
        timed = [(found, _name(subject)) for subject in subjects if (found := next(thoughts))]
        move, slowest = max((median(whole for whole, _ in found), name) for found, name in timed)
        stretch, hoarder = max((longest, name) for found, name in timed for _, longest in found)
        key = family.replace("_", "-")
        yield f"{key}-move", at_most(f"{slowest}: median move", round(1000 * move), "ms", MOVE_MS)
        yield (
            f"{key}-stretch",
            at_most(f"{hoarder}: longest stretch", round(1000 * stretch), "ms", STRETCH_MS),
        )
    seconds, game_id = max(zip(times["reviews"], REVIEWED, strict=True))
    label = f"The slowest review of {REVIEW_MOVES} moves ({ruleset(game_id).name})"
    yield "review", at_most(label, seconds, "s", REVIEW_SECONDS)


def study(families: Mapping[str, Sequence[Subject]]) -> Study:
    return Study(
        "How long the hard opponents think",
        "Pyodide in headless Chromium, on an idle machine. The hard bot thinks with the command line's "
        f"budget, at up to {POSITIONS} choices spread through a seeded game of every ruleset, and each "
        "family is shown by its slowest game. A move within the target means that the page gets at least "
        "the budget that the other studies use. A stretch is the work between two chances to stop and "
        "answer the page. The reviews are of one game between medium bots in each of Go, Pariah, Sha'rah, "
        "Hnefatafl and chess.",
        lambda: dict(_rows(families)),
        lambda: (seen for game in chain(*families.values()) for seen in behaviour(*game, ["hard"], 30, 3)),
        benchmark=True,
    )
