"""A position of Pariah for the search, scored by the room that each king has."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from operator import mul
from typing import Final

from fableboard.bots import Manner
from fableboard.bots.alphabeta import WIN
from fableboard.bots.pariah.weights import WEIGHTS
from fableboard.core.turns import Seat
from fableboard.games.pariah import rules
from fableboard.games.pariah.state import (
    CAPSTONE,
    COLUMN,
    GRID,
    KING,
    RESERVE,
    Play,
    Stacks,
    State,
    spare_columns,
)

# What each thing is worth to a king, before self-play has had its say.
_USUAL: dict[str, float] = {
    "one way out": 70, "a second": 60, "a third": 25, "a fourth": 15, "steps beyond them": 5, "sides": 14,
    "spare columns": 9, "any spare column": 0, "level": 0, "ways a column would close": 0,
    "ways that can be taken from under": 0, "ways over an enemy column": 0, "on an enemy column": 0,
    "on its own column": 0, "sides at the wrong height": 0, "sides a column would open": 0,
}  # fmt: skip
_SIDES = (("mover", 1), ("other", -1))
_CARES = {"steady": (2, 2), "bold": (1, 5), "careful": (5, 1)}  # for its own king's room, and for the other's


_SQUARES = 16
_BESIDE = [sum(1 << near for near in around) for around in GRID.neighbours]
_ALL = (1 << _SQUARES) - 1


class _Footing(dict[str, int]):
    """What a stack adds to a position's ground, if it stands on the first square.

    The ground is a number with 16 bits for each level: the squares that a piece on that level could step to.
    Its lowest 16 bits are all the open squares.
    """

    def __missing__(self, stack: str) -> int:
        levels = {0, *range(max(len(stack), 1), len(stack) + 3)} if rules.is_open(stack) else ()
        footing = self[stack] = sum(1 << _SQUARES * level for level in levels)
        return footing


_FOOTING = _Footing()


@cache
def _squares(bits: int) -> tuple[int, ...]:
    return tuple(square for square in range(_SQUARES) if bits >> square & 1)


@lru_cache(maxsize=8192)
def _plays(piece: str, origin: int, level: int, targets: int) -> list[Play]:
    return [(piece, origin, level, target) for target in _squares(targets)]


_Position = tuple[Stacks, int, tuple[int, int], tuple[int, int], tuple[int, int]]
"""The stacks and their ground; and by seat the king's square, his ways out as bits, and the spare columns."""
_KINGS: Final = 2
_WAYS: Final = 3


def _position(stacks: Stacks, ground: int, black: int, white: int, spare: tuple[int, int]) -> _Position:
    ways = (
        ground >> _SQUARES * len(stacks[black]) & _BESIDE[black],
        ground >> _SQUARES * len(stacks[white]) & _BESIDE[white],
    )
    return stacks, ground, (black, white), ways, spare


class SearchBoard:
    """The positions along the line being searched."""

    def __init__(self, state: State, manner: Manner = "steady") -> None:
        usual = {f"{whose}: {name}": sign * worth for whose, sign in _SIDES for name, worth in _USUAL.items()}
        self.weights_key = "pariah"
        self.weights = {**usual, "to move": 0, **WEIGHTS.get(self.weights_key, {})}
        *worths, self._to_move = map(round, self.weights.values())
        cares, half = _CARES[manner][:: -1 if state.seat else 1], len(_USUAL)  # by seat
        self._worths = [
            [worth * cares[seat ^ (number >= half)] // 2 for number, worth in enumerate(worths)]
            for seat in (0, 1)
        ]
        self.seat, self.seen, stacks = state.seat, state.seen, state.stacks
        ground = sum(_FOOTING[stack] << square for square, stack in enumerate(stacks))
        black, white = (rules.king_square(stacks, seat) for seat in (0, 1))
        self.line = [
            _position(stacks, ground, black, white, (spare_columns(stacks, 0), spare_columns(stacks, 1)))
        ]

    def _candidates(self, near: int = _ALL) -> list[Play]:
        """The moves from or to these squares, whatever they do to the mover's king."""
        seat, (stacks, ground, _, _, spare) = self.seat, self.line[-1]
        column, walkers, capstone = COLUMN[seat], COLUMN[seat] + KING[seat], CAPSTONE[seat]
        found, capstone_at, capstone_to = [], (RESERVE, 0), near
        for square, stack in enumerate(stacks):
            if stack:
                to = _ALL if near >> square & 1 else near
                beside = _BESIDE[square] & to
                for level, piece in enumerate(stack, 1):
                    if piece == capstone:
                        capstone_at, capstone_to = (square, level), to
                    elif beside and piece in walkers:
                        found += _plays(piece, square, level, ground >> _SQUARES * level & beside)
        if spare[seat]:
            found += _plays(column, RESERVE, 0, ground & near)
        return found + _plays(capstone, *capstone_at, ground & capstone_to)

    def _after(self, move: Play) -> _Position:
        load, origin, level, target = move
        stacks, ground, (black, white), _, spare = self.line[-1]
        moved = [*stacks]
        if origin != RESERVE:
            stack = stacks[origin]
            moved[origin], load = left, _ = stack[: level - 1], stack[level - 1 :]
            ground ^= (_FOOTING[stack] ^ _FOOTING[left]) << origin
            black, white = target if origin == black else black, target if origin == white else white
        elif load in COLUMN:
            spare = (spare[0], spare[1] - 1) if self.seat else (spare[0] - 1, spare[1])
        moved[target] = built = (stack := stacks[target]) + load
        ground ^= (_FOOTING[stack] ^ _FOOTING[built]) << target
        return _position(tuple(moved), ground, black, white, spare)

    def _is_safe(self, move: Play) -> bool:
        ways, seat = self._after(move)[_WAYS], self.seat
        return bool(ways[seat] or (self.line[-1][_WAYS][seat] and not ways[1 - seat]))

    def _legal(self, near: int) -> Iterator[Play]:
        _, _, kings, ways, _ = self.line[-1]
        king, exits = kings[self.seat], _squares(ways[self.seat])
        count = len(exits)
        for play in self._candidates(near if exits else ways[self.seat] | _BESIDE[king] | 1 << king):
            origin = play[1]
            if (
                origin != king and (count > 2 or count > (origin in exits) + (play[3] in exits))
            ) or self._is_safe(play):
                yield play

    def moves(self) -> Sequence[Play]:
        return list(self._legal(_ALL))

    def forcing(self) -> Sequence[Play]:
        """The rescues of a king with no step, or the moves that take the other king's last."""
        ways, other = self.line[-1][_WAYS], 1 - self.seat
        if not ways[self.seat]:
            return self.moves()
        return () if ways[other] & ways[other] - 1 else self.checks()

    def checks(self) -> Sequence[Play]:
        """The moves that leave the other king no step: by closing his last way, or by carrying him."""
        _, _, kings, ways, _ = self.line[-1]
        other = 1 - self.seat
        last = 0 if ways[other] & ways[other] - 1 else ways[other]
        return [play for play in self._legal(last | 1 << kings[other]) if not self._after(play)[_WAYS][other]]

    def make(self, move: Play) -> None:
        self.line.append(self._after(move))
        self.seat = 1 - self.seat

    def unmake(self) -> None:
        self.line.pop()
        self.seat = 1 - self.seat

    def outcome(self) -> int | None:
        stacks, _, _, ways, _ = self.line[-1]
        if not ways[self.seat]:
            if not ways[1 - self.seat]:
                return 0
            if not any(self._legal(_ALL)):
                return -WIN
        return 0 if self.seen.times((stacks, self.seat)) else None

    def stuck(self) -> int:
        return -WIN

    def _room(self, seat: Seat) -> tuple[int, ...]:
        """In the order of `_USUAL`."""
        stacks, ground, kings, ways, spare = self.line[-1]
        exits, king, enemy = _squares(ways[seat]), kings[seat], COLUMN[1 - seat]
        level, count = len(under := stacks[king]), len(exits)
        onward = high = low = shaky = 0
        for way in exits:
            height = len(stack := stacks[way])
            onward += (ground >> _SQUARES * (height + 1) & _BESIDE[way]).bit_count()
            high += height == level
            low += height == level - 2 and enemy in stack
            shaky += enemy in stack
        shut = ground & _BESIDE[king] & ~ways[seat]
        return (
            count > 0,
            count > 1,
            count > 2,
            count > 3,
            onward,
            len(GRID.neighbours[king]),
            spare[seat],
            spare[seat] > 0,
            level,
            high,
            low,
            shaky,
            enemy in under,
            COLUMN[seat] in under,
            shut.bit_count(),
            (shut & ground >> _SQUARES * (level - 1)).bit_count() if level > 1 else 0,
        )

    def terms(self) -> Mapping[str, float]:
        own, other = self._room(self.seat), self._room(1 - self.seat)
        return dict(zip(self.weights, (*own, *other, 1), strict=True))

    def evaluate(self) -> int:
        seat = self.seat
        score: int = sum(map(mul, self._worths[seat], self._room(seat) + self._room(1 - seat)))
        return score + self._to_move

    def key(self) -> Hashable:
        return self.line[-1][0], self.seat

    def pressed(self) -> bool:
        return not self.line[-1][_WAYS][self.seat]

    def threats(self) -> list[Play]:
        """The moves that carry the other king."""
        king = self.line[-1][_KINGS][1 - self.seat]
        return list(self._legal(1 << king))

    def promise(self, move: Play) -> int:
        _, _, kings, ways, _ = self.line[-1]
        return 8 * (ways[1 - self.seat] >> move[3] & 1) + 4 * (move[1] == kings[self.seat])

    def skip(self) -> bool:
        """Many a king is lost because his side has to move."""
        return False
