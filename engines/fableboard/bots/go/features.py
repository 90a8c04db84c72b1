"""What can be said of a move before any search. Each feature is a number, and has a fitted weight.

A feature's top bits give its kind and the rest its details. Shapes are coded as in `shapes`, with the mover
as Black, and turned or mirrored to whichever code is lowest.
"""

from functools import cache
from itertools import product

from fableboard.bots.go.fast_board import BIT, FastBoard, points_of
from fableboard.bots.go.ladder import caught, ladders
from fableboard.bots.go.shapes import RING, as_black, mirrored, plainest, turned

(
    SHAPE,  # the eight points round the move
    REPLY,  # the same, when the last move is one of them
    BESIDE,  # the block of nine round a point beside the move
    ASLANT,  # the same, round a point on its diagonal
    PLACE,  # its lines from the edges, and on a large board how near the nearest stone is
    LAST,  # the way to the last move
    BEFORE,  # the way to the move before that
    BREATH,  # its liberties, with those of the weakest friend and the weakest enemy that it touches
    CAPTURE,
    RESCUE,
    ATARI,
    GUARD,  # it adds to a group with two liberties
    RISK,  # it can be taken at once, or in a ladder
) = (kind << 18 for kind in range(13))

SMALL, _FAR = 9, 5


@cache
def _blocks(block: int, me: int) -> tuple[int, ...]:
    """The feature that a block of nine gives to each of its outer points, in the order of `RING`."""
    centre, code, found = as_black(block >> 16, me) << 16, as_black(block & 0xFFFF, me), []
    for quarters in range(4):
        view = turned(code, quarters)
        flipped = mirrored(view)
        found += [ASLANT | centre | min(view, flipped), BESIDE | centre | min(view, turned(flipped, 3))]
    return tuple(found)


@cache
def _surroundings(size: int) -> list[list[tuple[int, int]]]:
    """The points round each point, each with the step of `RING` that leads back."""
    lines = range(size)
    return [
        [
            ((row - y) * size + at - x, step)
            for step, (x, y) in enumerate(RING)
            if row - y in lines and at - x in lines
        ]
        for row, at in product(lines, lines)
    ]


@cache
def _ways(size: int, origin: int) -> list[int]:
    """How far across and along each point is from this one. All are 0 from a pass."""
    if origin < 0:
        return [0] * size**2
    rows, columns = ([min(abs(line - at), _FAR) for line in range(size)] for at in divmod(origin, size))
    return [8 * max(pair) + min(pair) for pair in product(rows, columns)]


@cache
def _places(size: int) -> list[int]:
    lines = [min(step, size - 1 - step, 4) for step in range(size)]
    return [PLACE | 8 * min(pair) + max(pair) for pair in product(lines, lines)]


@cache
def within(size: int, reach: int) -> list[int]:
    """The set of points within so many steps of each point."""
    steps = [(x, y) for x in range(-reach, reach + 1) for y in range(abs(x) - reach, reach - abs(x) + 1)]
    lines = range(size)
    return [
        sum(BIT[(row + y) * size + at + x] for x, y in steps if row + y in lines and at + x in lines)
        for row, at in product(lines, lines)
    ]


def _fights(sketch: FastBoard, me: int) -> dict[int, list[int]]:
    """The features of the moves that take, save or chase a group short of liberties."""
    colour, heads, last = sketch.colour, sketch.head, sketch.last
    fresh = [heads[near] for near in (last, *sketch.sides[last]) if colour[near]] if last >= 0 else []
    found: dict[int, list[int]] = {}
    for head, owner in enumerate(colour):
        if not owner or heads[head] != head or sketch.liberties[head].bit_count() > 2:
            continue
        free = points_of(sketch.liberties[head])
        group = min(len(sketch.stones[head]) - 1, 3) + 4 * (head in fresh)
        if len(free) == 2:
            hunts = ladders(sketch, head)
            for point in free:
                room = min(sketch.room(point, owner).bit_count(), 4)
                kind = GUARD | 8 * bool(hunts) if owner == me else ATARI | 8 * (point in hunts)
                found.setdefault(point, []).append(kind | group | 16 * room)
        else:
            group += 8 * caught(sketch, head)
            for point in dict.fromkeys(sketch.rescues(head)) if owner == me else free:
                kind = RESCUE | 16 * (point in free) if owner == me else CAPTURE
                found.setdefault(point, []).append(kind | group)
    return found


def features(sketch: FastBoard, me: int, points: list[int]) -> list[list[int]]:
    """The features of a move at each of these points."""
    size, colour, code, heads = sketch.size, sketch.colour, sketch.code, sketch.head
    blocks = [_blocks(stone << 16 | ring, me) for stone, ring in zip(colour, code, strict=True)]
    last, before, places = _ways(size, sketch.last), _ways(size, sketch.before), _places(size)
    around, fights = _surroundings(size), _fights(sketch, me)
    stones = sum(BIT[point] for point, stone in enumerate(colour) if stone) if size > SMALL else 0
    rows = []
    for point in points:
        row = [blocks[near][step] for near, step in around[point]]
        shape, place, weakest = plainest(code[point], me), places[point], [0, 5, 5]
        if size > SMALL:
            place += 64 * (1 + sum(not stones & within(size, reach)[point] for reach in (2, 3, 4)))
        for near in sketch.sides[point]:
            if (there := colour[near]) and (free := sketch.liberties[heads[near]].bit_count()) < weakest[
                there
            ]:
                weakest[there] = free
        room = min(sketch.room(point, me).bit_count(), 5)
        breath = BREATH | 64 * room + 8 * weakest[me] + weakest[3 - me]
        row += (SHAPE | shape, place, LAST | last[point], BEFORE | before[point], breath)
        if 0 < last[point] < 16:
            row.append(REPLY | shape)
        if point in fights:
            row += fights[point]
        if room < 3 and weakest[3 - me] > 1:
            friends = {heads[near] for near in sketch.sides[point] if colour[near] == me}
            row.append(RISK | 4 * room + min(sum(len(sketch.stones[head]) for head in friends), 3))
        rows.append(row)
    return rows
