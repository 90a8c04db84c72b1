"""Sets of squares as bits, laid out so that one addition slides every piece in all four directions.

A number holds the board four times, each turned a quarter more, with an unused bit after every row. In each
frame a piece slides one way, toward the higher bits, as a carry runs along a row of empty squares.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from fableboard.games.tafl.field import Field


class Frames:
    def __init__(self, field: Field) -> None:
        size = field.grid.size
        self.stride, last = size + 1, size - 1
        self.span = (size + 1) * self.stride  # of one frame, with an unused row to part it from the next
        self.bits: list[int] = []  # by square
        self.square: dict[int, int] = {}  # by the number of a bit, from 1
        self.back: list[int] = [-1, -size, 1, size]  # by frame, the step toward a piece that slid here
        for square in range(size * size):
            rank, file = divmod(square, size)
            turned = ((rank, file), (last - file, rank), (last - rank, last - file), (file, last - rank))
            places = [frame * self.span + row * self.stride + at for frame, (row, at) in enumerate(turned)]
            self.bits.append(sum(1 << place for place in places))
            self.square.update(dict.fromkeys((place + 1 for place in places), square))
        self.all, self.goals, self.royal = (
            self.of(range(size * size)),
            self.of(field.goals),
            self.of(field.royal),
        )
        self.throne, self.corners = self.bits[field.throne], self.of(field.hostile_corners)
        self.starts = self.all & ~(self.all << 1)  # the first square of each row
        self.beside = [self.of(around) for around in field.neighbours]

        def ring(wanted: int) -> int:
            lines = [min(line, last - line) for line in range(size)]
            return self.of(
                at for at in range(size * size) if min(lines[at // size], lines[at % size]) == wanted
            )

        def from_corner(steps: int) -> int:
            lines = [min(line, last - line) for line in range(size)]
            return self.of(at for at in range(size * size) if lines[at // size] + lines[at % size] == steps)

        self.rings = [ring(depth) for depth in range(3)]
        self.diagonals = [from_corner(steps) for steps in range(4)]

    def of(self, squares: Iterable[int]) -> int:
        return sum(self.bits[square] for square in squares)

    def arrivals(self, bits: int) -> Iterator[tuple[int, int]]:
        """Each bit's square, and the step back along the line by which it was reached."""
        while bits:
            place = bits.bit_length()
            bits ^= 1 << place - 1
            yield self.square[place], self.back[(place - 1) // self.span]

    def flanked(self, men: int, helpers: int) -> int:
        """The squares next to one of the men that have a helper on his far side."""
        row = self.stride
        along = (men & helpers << 1) << 1 | (men & helpers >> 1) >> 1
        return along | (men & helpers << row) << row | (men & helpers >> row) >> row


@lru_cache(maxsize=8)
def frames_of(field: Field) -> Frames:
    return Frames(field)


def run(first: int, free: int) -> int:
    """The unbroken runs of free squares that begin at these squares. No two may be in one run."""
    return ((first & free) + free ^ free) & free
