"""Run in Pyodide by the study of thinking times. It may import nothing but the engines."""

import json
from collections.abc import Iterable, Iterator, Mapping
from itertools import starmap
from random import Random
from time import perf_counter

from fableboard import Table, bots, ruleset
from fableboard.bots.review.report import Review
from fableboard.bots.selfplay import play_out
from fableboard.core.turns import Choice

LONGEST_GAME = 300


def _timed(work: Iterable[object]) -> tuple[float, float]:
    """The whole time, and the longest stretch without a pause."""
    start = last = perf_counter()
    longest = 0.0
    for _ in work:
        now = perf_counter()
        longest, last = max(longest, now - last), now
    return last - start, longest


def _thought(table: Table, cursor: int) -> Iterator[object]:
    table.seek(cursor)
    yield from bots.think(table, "hard", Random(cursor))


def thoughts(game_id: str, options: Mapping[str, object], count: int) -> list[tuple[float, float]]:
    """At choices spread through a game. A first thought, which makes the tables, is not counted."""
    table = play_out(Table(ruleset(game_id), options, seed=0), ["easy"], Random(0), LONGEST_GAME)
    choices = []
    for cursor in range(table.cursor):
        table.seek(cursor)
        if isinstance(table.turn, Choice) and len(table.turn.moves) > 1:
            choices.append(cursor)
    for cursor in choices[:1]:
        table.seek(cursor)
        bots.choose(table, "hard", Random(0), mind=bots.Mind(0.02))
    return [_timed(_thought(table, cursor)) for cursor in choices[:: len(choices) // count + 1]]


def review(game_id: str, moves: int) -> float:
    """Of the first seeded game that lasts so many moves."""
    games = (play_out(Table(ruleset(game_id)), ["medium"], Random(seed), moves) for seed in range(100))
    return _timed(Review(next(table for table in games if table.cursor == moves)).run())[0]


def times(thinkers: Iterable[tuple[str, Mapping[str, object], int]], games: Iterable[tuple[str, int]]) -> str:
    return json.dumps({"thoughts": [*starmap(thoughts, thinkers)], "reviews": [*starmap(review, games)]})
