"""Pieces that move along lines and take by displacement: their reach, their threats, and a board as text.

A board is a sequence with one character for each square of a `Grid`, and "." where it is empty.
"""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from fableboard.core.errors import Unreadable, quoted
from fableboard.core.grid import DIAGONAL, ORTHOGONAL, Grid
from fableboard.core.words import counted

EMPTY = "."
Step = tuple[int, int]
Line = tuple[int, ...]
Threats = tuple[tuple[Line, str, str], ...]
"""The lines out from one square, each with the pieces that strike from its first square and from the rest."""


class Gait(NamedTuple):
    """How a piece moves: by one of `steps` or, if it `slides`, by any number of the same one."""

    steps: tuple[Step, ...]
    slides: bool = False


KING = Gait(ORTHOGONAL + DIAGONAL)
QUEEN = Gait(ORTHOGONAL + DIAGONAL, slides=True)
ROOK = Gait(ORTHOGONAL, slides=True)
BISHOP = Gait(DIAGONAL, slides=True)
KNIGHT = Gait(((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)))
FORWARD_DIAGONALS = (Gait(((-1, 1), (1, 1))), Gait(((-1, -1), (1, -1))))  # for each seat


@cache
def _rays(size: int, step: Step) -> tuple[Line, ...]:
    grid = Grid(size)
    return tuple(grid.ray(square, step) for square in range(size * size))


@cache
def reach(size: int, gait: Gait) -> tuple[tuple[Line, ...], ...]:
    """For each square, the lines that this gait can follow on an empty board."""
    length = size if gait.slides else 1
    by_square = zip(*(_rays(size, step) for step in gait.steps), strict=True)
    return tuple(tuple(ray[:length] for ray in rays if ray) for rays in by_square)


def threats(size: int, gaits: Mapping[str, Gait]) -> tuple[Threats, ...]:
    """For each square, where to look for the pieces that capture with these gaits."""
    ways = []
    for files, ranks in dict.fromkeys(step for gait in gaits.values() for step in gait.steps):
        near = "".join(piece for piece, gait in gaits.items() if (files, ranks) in gait.steps)
        far = "".join(piece for piece in near if gaits[piece].slides)
        ways.append((_rays(size, (-files, -ranks)), near, far))
    return tuple(
        tuple((rays[at] if far else rays[at][:1], near, far) for rays, near, far in ways if rays[at])
        for at in range(size * size)
    )


def attackers(board: Sequence[str], lines: Threats) -> list[int]:
    """The squares of the pieces that threaten the square which these lines lead out from."""
    found = []
    for line, near, far in lines:
        for square in line:
            if (piece := board[square]) != EMPTY:
                if piece in near and (piece in far or square == line[0]):
                    found.append(square)
                break
    return found


def posts(board: Sequence[str], lines: Threats) -> dict[int, str]:
    """The empty squares on these lines, each with the pieces that would threaten along the line from it."""
    found: dict[int, str] = {}
    for line, near, far in lines:
        for square in line:
            if board[square] != EMPTY:
                break
            found[square] = found.get(square, "") + (near if square == line[0] else far)
    return found


def write_rows(board: str, size: int) -> str:
    """Ranks from the top, joined by "/", with a number for each run of empty squares, as in FEN."""
    rows = "/".join(board[start : start + size] for start in reversed(range(0, size * size, size)))
    return re.sub(r"\.+", lambda run: str(len(run[0])), rows)


def read_rows(text: str, size: int, pieces: str) -> str:
    """The reverse of `write_rows`. A dot may stand for an empty square too."""
    if strange := re.search(f"[^{pieces}0-9./]", text):
        raise Unreadable(f"{quoted(strange[0])} is not a piece in this game. Its letters are {pieces}.")
    rows = [re.sub("[0-9]{1,2}", lambda run: EMPTY * int(run[0]), row) for row in text.split("/")]
    if len(rows) != size:
        raise Unreadable(f"The board has {size} ranks, joined by “/”, and this has {len(rows)}.")
    for rank, row in zip(range(size, 0, -1), rows, strict=True):
        if len(row) != size:
            raise Unreadable(f"Rank {rank} has {counted(len(row), 'square')}, and needs {size}.")
    return "".join(reversed(rows))


def read_count(text: str, what: str) -> int:
    """A position's counter."""
    if not re.fullmatch("[0-9]{1,5}", text):
        raise Unreadable(f"{what} must be a whole number below 100,000, not {quoted(text)}.")
    return int(text)
