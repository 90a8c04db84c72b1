"""How good each move looks before any search: captures, escapes, ladders, shape and open ground."""

from collections import defaultdict
from itertools import product

from fableboard.bots import Manner
from fableboard.bots.go.fast_board import BIT, FastBoard, points_of
from fableboard.bots.go.features import SMALL, features, within
from fableboard.bots.go.ladder import caught as caught
from fableboard.bots.go.ladder import ladders as ladders
from fableboard.bots.go.weights import TENTHS

_BOLDNESS, _CAUTION = 3.6, 2.6  # caution is the weaker, or it would shy from a capture
_TACTICS, _CORNER = 0.7, 2
_WEIGHTS = defaultdict(
    float, {int(code, 16): tenths / 10 for tenths, row in TENTHS.items() for code in row.split()}
)


def instincts(sketch: FastBoard, me: int, points: list[int]) -> list[float]:
    """A worth for each point. A move that is worth 1 more than another is e times as likely to be right."""
    weight = _WEIGHTS.__getitem__
    worths = [sum(map(weight, row)) for row in features(sketch, me, points)]
    if sketch.size <= SMALL:
        return worths
    # On a wide board the search has too few games to find out what the weights overlook.
    fights, corners = tactics(sketch, me), _open_corners(sketch)
    return [
        worth + _TACTICS * fights.get(point, 0) + _CORNER * (point in corners)
        for worth, point in zip(worths, points, strict=True)
    ]


def _open_corners(sketch: FastBoard) -> set[int]:
    """The points on the third and fourth lines of each corner that has no stone."""
    size, found = sketch.size, set()
    for rows, columns in product((range(5), range(size - 1, size - 6, -1)), repeat=2):
        if not any(sketch.colour[row * size + column] for row, column in product(rows, columns)):
            found |= {row * size + column for row, column in product(rows[2:4], columns[2:4])}
    return found


def leanings(sketch: FastBoard, me: int, points: list[int], manner: Manner) -> list[float]:
    """What a manner adds to each point's worth. Bold plays up against the enemy; careful keeps to its own."""
    if manner == "steady":
        return [0.0] * len(points)
    colour = sketch.colour
    touches = [any(colour[side] == 3 - me for side in sketch.sides[point]) for point in points]
    if manner == "bold":
        return [_BOLDNESS * touch for touch in touches]
    friends, near = sum(BIT[at] for at, stone in enumerate(colour) if stone == me), within(sketch.size, 2)
    backed = (bool(friends & near[point]) for point in points)
    return [_CAUTION * (friend / 2 - touch) for friend, touch in zip(backed, touches, strict=True)]


def tactics(sketch: FastBoard, me: int) -> dict[int, float]:
    """The worth of each move that takes, saves or chases a group short of liberties."""
    worth: dict[int, float] = {}

    def add(points: list[int], amount: float) -> None:
        for point in dict.fromkeys(points):
            worth[point] = worth.get(point, 0) + amount

    for head, colour in enumerate(sketch.colour):
        if not colour or sketch.head[head] != head or sketch.liberties[head].bit_count() > 2:
            continue
        free, weight = points_of(sketch.liberties[head]), min(len(sketch.stones[head]), 4)
        if len(free) == 1:
            lost = caught(sketch, head)
            if colour != me:
                add(free, 0.5 + weight / 2 if lost else 2.5 + weight)
            elif lost:
                add(free, -3)
            else:
                add(sketch.rescues(head), 2.5 + weight)
        elif hunts := ladders(sketch, head):
            roomy = [point for point in free if sketch.room(point, colour).bit_count() > 2]
            add(roomy if colour == me else hunts, 1 + weight / 2)
        elif colour != me:
            add(free, 0.3)
    return worth
