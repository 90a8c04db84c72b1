"""Seeded games of a chosen length, for the benchmark to open and play on."""

import tracemalloc
from collections.abc import Mapping
from random import Random

from fableboard import Record, Table, open_record, ruleset
from fableboard.core.turns import Chance, Choice
from fableboard.games import FAMILIES

ONE_OF_EACH = [ids[0] for ids in FAMILIES.values()]
LARGEST = {"go": {"size": 19}, "sharah": {}, "alea-evangelii": {}}
THOUGHT_ABOUT = tuple(dict.fromkeys([*LARGEST, *ONE_OF_EACH, "chess"]))


def of_length(game_id: str, moves: int, options: Mapping[str, object] | None = None) -> Table:
    """Random play that avoids passing and ending, stopped at the first free choice after so many moves."""
    table, rng = Table(ruleset(game_id), options, seed=1), Random(1)
    while table.cursor < moves or not isinstance(table.turn, Choice) or table.turn.forced:
        turn = table.turn
        if isinstance(turn, Chance):
            table.draw()
            continue
        assert isinstance(turn, Choice), f"{game_id} ended before move {moves}"
        for move in sorted(turn.moves, key=lambda move: (move == ("pass",), rng.random())):
            table.play(move)
            if not table.now.ended:
                break
            table.undo()
        else:
            raise AssertionError(f"{game_id} ended before move {moves}")
    return table


def memory_to_open(record: Record) -> int:
    """The most bytes that Python holds while it opens a record."""
    open_record(record)  # so that tables made on first use are not counted
    tracemalloc.start()
    open_record(record)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak
