"""Reading ladders: whether a group can be kept in atari until it is taken."""

from fableboard.bots.go.fast_board import FastBoard, points_of

_LADDER_STEPS = 80


def caught(sketch: FastBoard, stone: int, steps: list[int] | None = None) -> bool:
    """Whether the group at this stone, in atari with its owner to move, is lost in a ladder."""
    steps = steps or [_LADDER_STEPS]  # shared by all the branches, so that reading stays short
    owner = sketch.colour[stone]
    rescues = sketch.rescues(sketch.head[stone])
    if not rescues:
        return True
    steps[0] -= 1
    way_out = sketch.liberties[sketch.head[stone]].bit_length() - 1
    if rescues != [way_out] or steps[0] < 0 or sketch.room(way_out, owner).bit_count() > 2:
        return False
    (after := sketch.copy()).play(way_out, owner)
    return bool(ladders(after, stone, steps))


def ladders(sketch: FastBoard, stone: int, steps: list[int] | None = None) -> list[int]:
    """The ataris that catch the group at this stone, if it has two liberties."""
    owner, free = sketch.colour[stone], points_of(sketch.liberties[sketch.head[stone]])
    hunter, found = 3 - owner, []
    for point, way_out in (free, free[::-1]) if len(free) == 2 else ():
        if sketch.room(way_out, owner).bit_count() < 4 and sketch.room(point, hunter).bit_count() > 1:
            (after := sketch.copy()).play(point, hunter)
            if caught(after, stone, steps):
                found.append(point)
    return found
