"""A mutable board for the bots' search and playouts, much faster than the rules' own.

Black is 1 and White 2 here. A set of points is a number with a bit for each. It knows simple ko only.
"""

from functools import cache
from itertools import product

from fableboard.bots.go.shapes import EDGE, ENCLOSED, FLAGS, RING, ROOMY
from fableboard.games.go.board import EMPTY, STONES, Board, grid_of

NOWHERE = -1
BIT = [1 << point for point in range(19 * 19)]

_KILLING_SHAPES = {(4, 12), (4, 16), (5, 20), (5, 22), (6, 30)}
"""Pyramid, square, cross, bulky five and flower six, as (stones, sum of their squared neighbour counts)."""

_Changes = list[tuple[tuple[int, int], ...]]


@cache
def _rings(size: int) -> tuple[list[int], list[tuple[int, ...]], list[_Changes]]:
    """The codes of an empty board, the points round each point, and what each colour adds to theirs."""
    codes = [0] * size**2
    weights: list[list[tuple[int, int]]] = [[] for _ in codes]
    for point, (step, (across, up)) in product(range(size**2), enumerate(RING)):
        if 0 <= point % size + across < size and 0 <= point // size + up < size:
            weights[point + up * size + across].append((point, 4**step))
        else:
            codes[point] += EDGE * 4**step
    changes = [[tuple((near, colour * w) for near, w in ring) for ring in weights] for colour in range(3)]
    return codes, [tuple(near for near, _ in ring) for ring in weights], changes


def points_of(bits: int) -> list[int]:
    points = []
    while bits:
        points.append(point := bits.bit_length() - 1)
        bits ^= BIT[point]
    return points


class FastBoard:
    """Each stone names its group's `head`, under which the group's `stones` and `liberties` are kept."""

    def __init__(self, board: Board) -> None:
        grid, points = grid_of(board), len(board)
        codes, self.ring, self._changes = _rings(grid.size)
        self.size, self.sides = grid.size, grid.neighbours
        self.colour, self.head, self.liberties = [0] * points, [0] * points, [0] * points
        self.stones: list[tuple[int, ...]] = [()] * points
        self.code, self.empty = codes[:], list(range(points))
        self.ko = self.last = self.before = NOWHERE
        for point, mark in enumerate(board):
            if mark != EMPTY:
                self.play(point, 1 + STONES.index(mark))
        self.ko = self.last = self.before = NOWHERE

    def copy(self) -> "FastBoard":
        twin = object.__new__(FastBoard)
        twin.size, twin.sides, twin.ring, twin._changes = self.size, self.sides, self.ring, self._changes
        twin.ko, twin.last, twin.before = self.ko, self.last, self.before
        twin.colour, twin.head, twin.liberties = self.colour[:], self.head[:], self.liberties[:]
        twin.stones, twin.code, twin.empty = self.stones[:], self.code[:], self.empty[:]
        return twin

    def play(self, point: int, me: int) -> None:
        """Place a stone, or pass with `NOWHERE`."""
        self.before, self.last, self.ko = self.last, point, NOWHERE
        if point < 0:
            return
        colour, heads, code = self.colour, self.head, self.code
        liberties, stones = self.liberties, self.stones
        colour[point] = me
        self.empty.remove(point)
        for near, change in self._changes[me][point]:
            code[near] += change
        bit, free, head = BIT[point], 0, point
        heads[point], stones[point] = point, (point,)
        doomed: tuple[int, ...] = ()
        for near in self.sides[point]:
            if not (there := colour[near]):
                free |= BIT[near]
            elif there != me:
                if (left := liberties[other := heads[near]]) & bit:
                    liberties[other] = left ^ bit
                    if left == bit:
                        doomed += stones[other]
            elif (other := heads[near]) != head:
                free |= liberties[other]
                for stone in stones[head]:
                    heads[stone] = other
                stones[other] += stones[head]
                head = other
        liberties[head] = free & ~bit
        if doomed:
            self._lift(doomed, me)
            if not free and len(doomed) == 1:
                self.ko = doomed[0]

    def _lift(self, doomed: tuple[int, ...], captor: int) -> None:
        colour, code, changes = self.colour, self.code, self._changes[3 - captor]
        self.empty += doomed
        for stone in doomed:
            colour[stone] = 0
            for near, change in changes[stone]:
                code[near] -= change
            for near in self.sides[stone]:
                if colour[near] == captor:
                    self.liberties[self.head[near]] |= BIT[stone]

    def room(self, point: int, me: int) -> int:
        """The liberties that a stone here would have, counting only those captives that touch it."""
        colour, heads, liberties, bit, free = self.colour, self.head, self.liberties, BIT[point], 0
        for near in self.sides[point]:
            if not (there := colour[near]):
                free |= BIT[near]
            elif there == me:
                free |= liberties[heads[near]]
            elif liberties[heads[near]] == bit:
                free |= BIT[near]
        return free & ~bit

    def sensible(self, point: int, me: int) -> bool:
        """Whether a move is legal, fills no true eye, and throws no group away for nothing."""
        flags = FLAGS[self.code[point]]
        if flags & ROOMY:
            return True
        if flags & me or point == self.ko:
            return False
        free = self.room(point, me)
        if free & (free - 1) or not free:
            return bool(free)
        return bool(self.colour[free.bit_length() - 1]) or self._sacrifice(point, me, free)

    def _sacrifice(self, point: int, me: int, free: int) -> bool:
        """Whether this self-atari has a purpose: one stone thrown in, or a shape that leaves one eye.

        Refusing the rest is what keeps a seki standing.
        """
        colour, heads, sides = self.colour, self.head, self.sides
        friends = {heads[near] for near in sides[point] if colour[near] == me}
        if not friends:
            return True
        if sum(len(self.stones[head]) for head in friends) > 5:
            return False
        shape = {point, *(stone for head in friends for stone in self.stones[head])}
        shared = free | BIT[point]
        walls = (near for stone in shape for near in sides[stone] if colour[near] == 3 - me)
        if not any(self.liberties[heads[wall]] == shared for wall in walls):
            return False
        bulk = sum(len(shape.intersection(sides[stone])) ** 2 for stone in shape)
        return len(shape) < 4 or (len(shape), bulk) in _KILLING_SHAPES

    def rescues(self, head: int) -> list[int]:
        """The moves that get this group out of atari: taking a neighbour, or running."""
        colour, heads, liberties, me = self.colour, self.head, self.liberties, self.colour[head]
        moves = []
        for stone in self.stones[head]:
            for near in self.sides[stone]:
                if colour[near] == 3 - me and not (left := liberties[heads[near]]) & (left - 1):
                    moves.append(left.bit_length() - 1)
        way_out = liberties[head].bit_length() - 1
        if (free := self.room(way_out, me)) & (free - 1):
            moves.append(way_out)
        return moves

    def owners(self) -> list[int]:
        """The colour that holds each point of a finished board, or 0."""
        owners = self.colour[:]
        for point in self.empty:
            owners[point] = FLAGS[self.code[point]] // ENCLOSED & 3
        return owners
