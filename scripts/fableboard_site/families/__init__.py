"""What the site knows of each family, in a module that has the family's name.

The module and each of its parts are optional: `exact_odds(ruleset)`, `print_kit(request)`, `STUDIES` by
name, `ALSO_TIMED`, the settings under which a bot thinks longer than it does by default, and `tune`.
"""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import TypeVar

from fableboard import Refused, ruleset
from fableboard.games import FAMILIES, family_of
from fableboard_site.bench import Study
from fableboard_site.bench.thinking_time import Subject
from fableboard_site.families import tips
from fableboard_site.odds import Odds
from fableboard_site.paper.dice import throw_of
from fableboard_site.paper.kit import Kit, Request
from fableboard_site.paper.plain import plain_kit

T = TypeVar("T")
Tune = Callable[[str, int, int], tuple[str, str]]
"""From a ruleset's id, a number of games and a seed: the text of `weights.py`, and a line of report."""


def _part(family: str, name: str, default: T) -> T:
    module = f"{__name__}.{family}"
    return getattr(import_module(module), name, default) if find_spec(module) else default


@cache
def odds(game_id: str) -> Odds:
    found = _part(family_of(game_id), "exact_odds", lambda _: Odds())(ruleset(game_id))
    if not (found.distributions or found.figures):
        raise Refused(f"{ruleset(game_id).name} has no dice or cards, so it has no odds.")
    return found


def print_kit(request: Request) -> Kit:
    kit = _part(family_of(request.games[0]), "print_kit", plain_kit)(request)
    return kit._replace(
        throws=kit.throws or {game: found for game in request.games if (found := throw_of(game))}
    )


def studies() -> dict[str, Study]:
    return {
        name: study
        for family in FAMILIES
        for name, study in _part(family, "STUDIES", dict[str, Study]()).items()
    } | tips.studies()


def timed(family: str) -> list[Subject]:
    return [*((game_id, {}) for game_id in FAMILIES[family]), *_part(family, "ALSO_TIMED", list[Subject]())]


def tuner(family: str, by_self_play: Tune) -> Tune:
    return _part(family, "tune", by_self_play)
