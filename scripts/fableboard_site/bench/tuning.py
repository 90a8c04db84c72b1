"""Fitting the weights of a search board's terms to what happens in quick games of self-play.

A score stands for a chance of winning, as in a review. Each calm position's chance is drawn toward those of
the positions after it and toward the result, by logistic regression. A weight that the games say little about
stays near where it was.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from math import tanh
from random import Random
from typing import Any, NamedTuple

from fableboard import Refused, bots, new_game
from fableboard.bots.review.families import judge_of
from fableboard.bots.review.searching import Searching
from fableboard.core.turns import Choice

Weights = dict[str, dict[str, float]]
"""By a board's `weights_key`, and then by term."""

EFFORT, LONGEST = 0.008, 160
_OPENING, _STRAYS = 6, 0.03  # the easy bot plays up to this many first moves, and this share of the rest
_LOOK_AHEAD = 0.88  # the share of a position's target that comes from beyond the next one
_STIFFNESS = 120  # how firmly a weight is held where it was
_ROUNDS = 4


class Sample(NamedTuple):
    """A calm position, for the first seat."""

    score: float  # as log-odds
    terms: Mapping[tuple[str, str], float]


class Played(NamedTuple):
    samples: list[Sample]
    result: float | None  # for the first seat; none if it was cut short


class Tuner:
    def __init__(self, game_id: str) -> None:
        self.game_id, judge = game_id, judge_of(table := new_game(game_id))
        if not (isinstance(judge, Searching) and hasattr(judge.board(table.state), "terms")):
            raise Refused(f"The opponent at {table.ruleset.name} has no weights to tune.")
        self.judge: Searching[Any, Any] = judge
        self.before: Weights = {}

    def play(self, seed: str) -> Played:
        table, rng, samples = new_game(self.game_id), Random(seed), []
        opening, mind = rng.randint(2, _OPENING), bots.Mind(EFFORT)
        board: Any = None  # a move into a search, where a board tells threats and repetitions
        while isinstance(turn := table.turn, Choice) and table.cursor < LONGEST:
            stray = table.cursor < opening or rng.random() < _STRAYS
            move = bots.choose(table, "easy" if stray else "hard", rng, mind=mind)
            own = next(own for own, each in self.judge.options(table.state, turn).items() if each == move)
            if not stray and board.outcome() is None and not board.pressed() and own not in board.forcing():
                samples.append(self._sample(board, -1 if turn.seat else 1))
            board = self.judge.board(table.state)
            board.make(own)
            table.play(move)
        return Played(samples, self.judge.result(table.result, 0) if table.result else None)

    def _sample(self, board: Any, sign: int) -> Sample:
        self.before.setdefault(board.weights_key, board.weights)
        terms = {(board.weights_key, name): sign * count for name, count in board.terms().items() if count}
        return Sample(sign * board.evaluate() / self.judge.scale, terms)

    def weights(self, games: Sequence[Played]) -> Weights:
        tuned = {key: dict(weights) for key, weights in self.before.items()}
        for (key, name), change in fit(games).items():
            tuned[key][name] = round(tuned[key].get(name, 0) + change * self.judge.scale, 1)
        return tuned


def fit(games: Sequence[Played]) -> dict[tuple[str, str], float]:
    """The change to each weight, in log-odds, by Newton's method."""
    names = sorted({name for game in games for sample in game.samples for name in sample.terms})
    number, changes = {name: index for index, name in enumerate(names)}, dict.fromkeys(names, 0.0)
    for _ in range(_ROUNDS):
        slope = [-_STIFFNESS * changes[name] for name in names]
        curve: list[dict[int, float]] = [defaultdict(float, {row: _STIFFNESS}) for row in range(len(names))]
        for sample, chance, target in (row for game in games for row in _targets(game, changes)):
            terms, spread = (
                [(number[name], count) for name, count in sample.terms.items()],
                chance * (1 - chance),
            )
            for row, count in terms:
                slope[row] += (target - chance) * count
                cells, weight = curve[row], spread * count
                for column, other in terms:
                    cells[column] += weight * other
        for name, step in zip(names, _solve(curve, slope), strict=True):
            changes[name] += step
    return changes


def _targets(game: Played, changes: Mapping[tuple[str, str], float]) -> Iterator[tuple[Sample, float, float]]:
    target = game.result
    for sample in reversed(game.samples):
        odds = sample.score + sum(changes[name] * count for name, count in sample.terms.items())
        chance = 0.5 + tanh(odds / 2) / 2
        if target is not None:
            yield sample, chance, target
        target = chance if target is None else chance + _LOOK_AHEAD * (target - chance)


def _solve(matrix: Sequence[Mapping[int, float]], wanted: Sequence[float]) -> list[float]:
    """Gauss-Jordan elimination. The matrix is positive definite, so no rows need swapping."""
    size = len(wanted)
    rows = [[*(row.get(at, 0) for at in range(size)), end] for row, end in zip(matrix, wanted, strict=True)]
    for at in range(size):
        pivot = rows[at] = [cell / rows[at][at] for cell in rows[at]]
        for other, row in enumerate(rows):
            if other != at and (share := row[at]):
                rows[other] = [cell - share * lead for cell, lead in zip(row, pivot, strict=True)]
    return [row[-1] for row in rows]
