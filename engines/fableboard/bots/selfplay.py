"""Bots against bots, through the table like any other player."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import NamedTuple

from fableboard.bots import Mind, choose
from fableboard.core.game import Ruleset
from fableboard.core.record import MAX_MOVES
from fableboard.core.table import Table
from fableboard.core.turns import Chance, Over


def play_out(
    table: Table, levels: Sequence[str], rng: Random, limit: int = MAX_MOVES, effort: float = 1
) -> Table:
    """Play to the end, or until the table holds `limit` moves. The last level fills the other seats."""
    minds = [Mind(effort) for _ in table.game.seats]
    while not isinstance(turn := table.turn, Over) and table.cursor < limit:
        if isinstance(turn, Chance):
            table.draw()
        else:
            player = table.player(turn.seat)
            table.play(choose(table, levels[min(player, len(levels) - 1)], rng, mind=minds[player]))
    return table


class Seeds(NamedTuple):
    """All that makes one game of a run differ from the next, so that any process can play it."""

    chance: int
    bots: int


def seeds_of(seed: int, games: int) -> Iterator[Seeds]:
    rng = Random(seed)
    for _ in range(games):
        yield Seeds(rng.getrandbits(48), rng.getrandbits(48))


def play_seeded(
    ruleset: Ruleset,
    levels: Sequence[str],
    seeds: Seeds,
    options: Mapping[str, object] | None = None,
    position: str | None = None,
) -> Table:
    return play_out(Table(ruleset, options, position=position, seed=seeds.chance), levels, Random(seeds.bots))


def series(
    ruleset: Ruleset,
    games: int,
    levels: Sequence[str],
    seed: int = 0,
    options: Mapping[str, object] | None = None,
    position: str | None = None,
) -> Iterator[Table]:
    """Each finished table of a seeded run."""
    for seeds in seeds_of(seed, games):
        yield play_seeded(ruleset, levels, seeds, options, position)
