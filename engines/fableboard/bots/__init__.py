"""Opponents. Each family has a module here with `think(seated) -> Thinking`.

A bot's effort is counted in nodes, not seconds, so a seed repeats its play on any machine.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from random import Random
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from fableboard.core.errors import Refused, quoted
from fableboard.core.game import Game
from fableboard.core.table import Table
from fableboard.core.turns import Choice, Move, Seat
from fableboard.games import family_of

G = TypeVar("G", bound=Game[Any])
S = TypeVar("S")

LEVELS = ("random", "easy", "medium", "hard")

Manner = Literal["steady", "bold", "careful"]
"""A bold bot leans to attack and to risk, and a careful one to safety. Studies measure the steady one."""

Thinking = Iterator[Move]
"""The best move so far, yielded every few milliseconds of work. The last one is played."""

BRISK = 0.25
"""The share of hard's effort for a hint, and wherever else a good move is wanted soon."""


@dataclass
class Mind:
    """How long a hard bot may search, and what it remembers from one turn of a game to the next."""

    effort: float = 1  # 1 is what the page gets through in its two seconds, on a slow machine
    kept: Any = None  # the family's own: a table of positions, or a tree


class _Seated(NamedTuple, Generic[G, S]):
    game: G
    state: S
    seat: Seat
    moves: tuple[Move, ...]
    level: str
    rng: Random


class Seated(_Seated[G, S]):
    """All that a bot is given. `state` is its seat's view, and `rng` owes nothing to the dice."""

    manner: Manner = "steady"  # not one of the tuple's items, which bots unpack

    @cached_property
    def mind(self) -> Mind:
        return Mind()


def check_level(level: str) -> str:
    if level not in LEVELS:
        raise Refused(f"There is no bot {quoted(level)}. The bots are {', '.join(LEVELS)}.")
    return level


def think(
    table: Table, level: str, rng: Random, manner: Manner = "steady", mind: Mind | None = None
) -> Thinking:
    """Start a bot on the table's present choice."""
    turn = table.turn
    if not isinstance(turn, Choice):
        raise Refused("There is no choice to make now.")
    return think_at(table, table.state, turn, check_level(level), rng, manner, mind or Mind())


def think_at(
    table: Table, state: Any, turn: Choice, level: str, rng: Random, manner: Manner, mind: Mind
) -> Thinking:
    """Start a bot on any choice in the table's game, such as one that may yet come about."""
    if level == "random" or len(turn.moves) == 1:
        return iter([rng.choice(turn.moves)])
    view = table.game.view(state, turn.seat)
    seated = Seated(table.game, view, turn.seat, turn.moves, level, rng)
    seated.manner, seated.mind = manner, mind
    thinking: Thinking = _family(table).think(seated)
    return thinking


def choose(
    table: Table, level: str, rng: Random, manner: Manner = "steady", mind: Mind | None = None
) -> Move:
    *_, move = think(table, level, rng, manner, mind)
    return move


def accepts_draw(table: Table, seat: Seat) -> bool:
    """Ask a family's `accepts_draw(game, state, seat)`, which it has if its game takes offers."""
    return bool(_family(table).accepts_draw(table.game, table.game.view(table.state, seat), seat))


def _family(table: Table) -> Any:
    return import_module(f"{__name__}.{family_of(table.ruleset.id)}")
