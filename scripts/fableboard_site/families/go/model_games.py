"""Games that GNU Go plays against itself, for the opponents to learn good shape from."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from fableboard.bots.go.fast_board import NOWHERE, FastBoard
from fableboard.games.go.board import EMPTY, grid
from fableboard_site.families.go.gnu_go import gnu_go

_LONGEST = 110
_STRAY = 0.05  # the share of moves made at random, since a search meets many such moves and must answer them


class ModelGame(NamedTuple):
    size: int
    moves: list[tuple[int, bool]]  # each point, and whether GNU Go chose it


def size_of(number: int) -> int:
    return 19 if number % 100 == 99 else 13 if number % 25 == 12 else 9


def model_game(number: int) -> ModelGame:
    size = size_of(number)
    return ModelGame(size, list(_moves(size, number)))


def _moves(size: int, seed: int) -> Iterator[tuple[int, bool]]:
    rng, sketch, points = Random(seed), FastBoard(EMPTY * size**2), grid(size)
    inner = [p for p in range(size**2) if all(1 < step < size - 2 for step in divmod(p, size))]
    scattered = rng.randrange(5)  # opening moves at random, so that no two games are alike
    with gnu_go(size, level=1, seed=1000 + seed) as order:
        for ply in range(_LONGEST):
            me, colour = 1 + ply % 2, "bw"[ply % 2]
            strays = inner if ply < scattered else sketch.empty if rng.random() < _STRAY else []
            if strays := [p for p in strays if not sketch.colour[p] and sketch.sensible(p, me)]:
                order(f"play {colour} {points.names[point := rng.choice(strays)]}")
            elif (point := points.squares.get(order(f"genmove {colour}"), NOWHERE)) == NOWHERE:
                return
            sketch.play(point, me)
            yield point, not strays
