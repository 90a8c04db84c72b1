"""Fitting the weights of the Go opponents' instinct.

A move's odds are the exponential of its features' summed weights, which are chosen to make GNU Go's own
moves likely.
"""

import textwrap
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import exp, sqrt
from random import Random
from typing import NamedTuple

from fableboard.bots.go.fast_board import FastBoard
from fableboard.bots.go.features import features
from fableboard.games.go.board import EMPTY
from fableboard_site.families.go.model_games import ModelGame, model_game

_ROUNDS, _STEP, _CAUTION = 3, 0.2, 1.0
_FAINT = 0.02  # an error too small to be worth correcting every time
_KEPT = 6000
_HEADING = '''"""Features of a move, in hexadecimal, by weight. `fableboard tune go` writes this file."""

TENTHS: dict[int, str] = {
'''


class Example(NamedTuple):
    """The features of each move in a position, one move after another. GNU Go chose the first."""

    features: "array[int]"
    ends: "array[int]"

    def moves(self) -> list[Sequence[int]]:
        return [self.features[start:end] for start, end in zip((0, *self.ends), self.ends, strict=False)]


def examples(games: Iterable[ModelGame]) -> Iterator[Example]:
    for size, moves in games:
        sketch = FastBoard(EMPTY * size**2)
        for ply, (point, chosen) in enumerate(moves):
            me = 1 + ply % 2
            if chosen and sketch.sensible(point, me):
                others = [other for other in sketch.empty if other != point and sketch.sensible(other, me)]
                example = Example(array("i"), array("i"))
                for row in features(sketch, me, [point, *others]):
                    example.features.extend(row)
                    example.ends.append(len(example.features))
                yield example
            sketch.play(point, me)


def _chances(moves: list[Sequence[int]], weights: Mapping[int, float]) -> list[float]:
    odds = [exp(sum(map(weights.__getitem__, move))) for move in moves]
    total = sum(odds)
    return [each / total for each in odds]


def fit(lessons: Sequence[Example]) -> dict[int, float]:
    """Gradient ascent, in which a feature's steps shrink as it is corrected (AdaGrad)."""
    weights: dict[int, float] = defaultdict(float)
    corrected: dict[int, float] = defaultdict(lambda: _CAUTION)
    rng = Random(0)
    for _ in range(_ROUNDS):
        for example in rng.sample(lessons, len(lessons)):
            moves = example.moves()
            slopes: dict[int, float] = defaultdict(float)
            for number, chance in enumerate(_chances(moves, weights)):
                error = (number == 0) - chance
                if abs(error) < _FAINT:  # most moves: now and then one stands for the rest, which is quicker
                    if rng.random() * _FAINT > abs(error):
                        continue
                    error = _FAINT if error > 0 else -_FAINT
                for feature in moves[number]:
                    slopes[feature] += error
            for feature, slope in slopes.items():
                corrected[feature] += slope * slope
                weights[feature] += _STEP * slope / sqrt(corrected[feature])
    return weights


def rounded(weights: Mapping[int, float], lessons: Iterable[Example]) -> dict[int, int]:
    """In tenths. Only the features that move the most odds are kept, so that the download stays small."""
    seen = Counter(feature for example in lessons for feature in set(example.features))
    ranked = sorted(weights, key=lambda feature: -(weights[feature] ** 2) * sqrt(seen[feature]))
    return {feature: tenths for feature in ranked[:_KEPT] if (tenths := round(10 * weights[feature]))}


def foreseen(tests: Sequence[Example], weights: Mapping[int, float]) -> float:
    """The share of GNU Go's moves that were the likeliest."""
    chances = (_chances(example.moves(), weights) for example in tests)
    return sum(each[0] > max(each[1:], default=0) for each in chances) / len(tests)


def source(tenths: Mapping[int, int]) -> str:
    rows = []
    for worth in sorted(set(tenths.values())):
        codes = " ".join(f"{feature:x}" for feature in sorted(tenths) if tenths[feature] == worth)
        lines = textwrap.wrap(codes + " ", 98, drop_whitespace=False)
        rows.append(f"    {worth}: " + "\n        ".join(f'"{line}"' for line in lines) + ",\n")
    return f"{_HEADING}{''.join(rows)}}}  # fmt: skip\n"


def learn(games: Sequence[ModelGame]) -> tuple[str, float]:
    """The file of weights, and how well they foresee the moves of every tenth game, which is held back."""
    lessons = [*examples(game for number, game in enumerate(games) if number % 10)]
    tenths = rounded(fit(lessons), lessons)
    weights = defaultdict(float, {feature: worth / 10 for feature, worth in tenths.items()})
    return source(tenths), foreseen([*examples(games[::10])], weights)


def tune(_game_id: str, games: int, seed: int) -> tuple[str, str]:
    text, foreseen = learn([model_game(number) for number in range(seed * games, (seed + 1) * games)])
    return text, f"Fitted to foresee {foreseen:.0%} of GNU Go's moves in games held back"
