"""The collections of puzzles, and the daily deals, as they are kept in `docs/data/puzzles/`."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple, TypedDict

from fableboard import Refused, Table, ruleset
from fableboard.bots.prover import goal_of
from fableboard.core.goal import Goal
from fableboard_site.paths import ROOT

FOLDER = ROOT / "docs" / "data" / "puzzles"
GRADES = ("Gentle", "Tricky", "Hard")


class Puzzle(TypedDict):
    id: str  # from the position, so that a reader's progress outlasts a new mining
    position: str
    target: str
    within: int  # the solver's moves
    answers: list[str]  # every first move that wins in time
    line: list[str]  # one solution, against the toughest defence
    theme: str
    grade: int  # an index of `GRADES`


class Collection(NamedTuple):
    game: str
    size: int
    games: int  # how many are played to find them
    options: Mapping[str, Any] = {}
    players: tuple[tuple[str, ...], ...] = (("easy",),)  # the bots of each game, in rotation
    plies: int = 120  # a game is left off after so many
    positions: int = 40_000  # the most that one proof may look at, so that a phone can answer a try

    def table(self, position: str | None = None) -> Table:
        return Table(ruleset(self.game), self.options, position=position)

    def goal(self, position: str, target: str) -> Goal[Any]:
        table = self.table(position)
        return goal_of(self.game)(table.game, table.state, target)


_SIEGES = (("easy",), ("easy", "random"))  # between equals, the king is seldom taken
COLLECTIONS = {
    collection.game: collection
    for collection in (
        Collection("sharah", 64, 530, {"size": 7}, plies=90, positions=20_000),
        Collection("pariah", 64, 410, plies=60),
        Collection("brandubh", 33, 630, players=_SIEGES, plies=50, positions=20_000),
        Collection("tablut", 29, 220, players=_SIEGES, plies=50),
        Collection("stones", 36, 160, plies=44, positions=15_000),
    )
}
DEALT, DEALS = "arrays", 366
"""The game of the daily deal, and how many days pass before a deal comes round again."""


def read(game: str, folder: Path = FOLDER) -> list[Any]:
    """A collection's puzzles, easiest first, or the numbers of the deals."""
    path = folder / f"{game}.json"
    try:
        found = json.loads(path.read_text("utf-8"))
    except (OSError, ValueError) as error:
        raise Refused(f"The puzzles in {path} cannot be read: {error}") from error
    if not isinstance(found, list) or not found:
        raise Refused(f"{path} does not hold a list of puzzles.")
    return found


def write(game: str, items: list[Any], folder: Path = FOLDER) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    between = ", " if game == DEALT else ",\n"
    (folder / f"{game}.json").write_text(f"[\n{between.join(map(json.dumps, items))}\n]\n", "utf-8")
