"""Thinking on the other player's time: guess their likeliest moves, and look for the answer to each."""

from dataclasses import replace
from random import Random

from fableboard.bots import BRISK, Manner, Mind, Thinking, think_at
from fableboard.core.table import Table
from fableboard.core.turns import Choice

EFFORTS = (2.0, 1.5, 1.0, 1.0)  # for each guess, so that it stops if the reader has walked away


def ponder(table: Table, turn: Choice, manner: Manner, mind: Mind) -> Thinking:
    """What it finds stays in the mind, to shorten the next search. What it yields is only its guess."""
    state, rng, guesser = table.state, Random(), Mind(BRISK)
    for effort in EFFORTS[: len(turn.moves)]:
        for guess in think_at(table, state, turn, "hard", rng, "steady", guesser):
            yield guess
        after = table.game.apply(state, guess)[0]
        if isinstance(answer := table.game.turn(after), Choice) and answer.seat != turn.seat:
            musing = replace(mind, effort=effort)
            for _ in think_at(table, after, answer, "hard", rng, manner, musing):
                mind.kept = musing.kept
                yield guess
        turn = replace(turn, moves=tuple(move for move in turn.moves if move != guess))
