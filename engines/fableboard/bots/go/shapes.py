"""What the eight points round an empty point say about playing there.

A neighbourhood is coded as one number, two bits to a point in the order of `RING`.
"""

import re
from functools import cache

RING = ((-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0))
VACANT, EDGE = 0, 3  # Black is 1 and White 2

EYE = 1  # multiplied by the colour whose true eye this is
ENCLOSED = 4  # multiplied by the colour that holds all four sides
ROOMY = 16  # two sides are empty, so a stone here is not in atari
URGENT = 32  # it matches one of the drawings

# X and O are either colour and the other; x is anything but X, o anything but O; # is off the board.
_DRAWINGS = """
    XOX  XO.  XO?  XOO   XO?  XO?  ?X?   X.?  OX?  ?X?  ?XO  ?OX
    ...  ...  X..  ...   O.o  O.X  O.O   O.?  X.O  x.O  x.x  X.O
    ???  ?.?  ?.?  ?.?   ?o?  ???  xxx   ###  ###  ###  ###  ###
"""
"""Bending round a stone, cutting, and blocking on the edge: the local replies of Monte Carlo Go."""

_AS_REGEX = str.maketrans({".": "[.]", "?": ".", "x": "[^X]", "o": "[^O]"})
_RINGS = [
    "".join(rows[1 + down][1 + across] for across, down in RING).translate(_AS_REGEX)
    for rows in zip(*map(str.split, _DRAWINGS.strip().splitlines()), strict=True)
]
_FROM_ANY_CORNER = re.compile(f"(..){{0,3}}({'|'.join(_RINGS)})")


def as_black(code: int, me: int) -> int:
    """The code with its colours swapped, if need be, so that the mover is Black."""
    return code if me == 1 else (code & 0x5555) << 1 | code >> 1 & 0x5555


def turned(code: int, quarters: int) -> int:
    return (code << 16 | code) >> 4 * quarters & 0xFFFF


def mirrored(code: int) -> int:
    """Reflected in the diagonal through the first point of `RING`."""
    return (
        code & 0x0303
        | (code & 0xC) << 12
        | (code & 0x30) << 8
        | (code & 0xC0) << 4
        | code >> 4 & 0xC0
        | code >> 8 & 0x30
        | code >> 12 & 0xC
    )


@cache
def plainest(code: int, me: int) -> int:
    """The one code that stands for a shape however it is turned or mirrored, and whoever is to move."""
    code = as_black(code, me)
    return min(turned(way, quarters) for way in (code, mirrored(code)) for quarters in range(4))


def _urgent(ring: list[int]) -> bool:
    """Whether a drawing fits, in either colouring, turned or mirrored. The ring is read twice round."""
    texts = ("".join(marks[mark] for mark in ring * 2) for marks in (".XO#", ".OX#"))
    return any(_FROM_ANY_CORNER.match(way) for text in texts for way in (text, text[-2::-1]))


class _Flags(dict[int, int]):
    """The flags of each neighbourhood, worked out when it is first met."""

    def __missing__(self, code: int) -> int:
        ring = [code >> 2 * step & 3 for step in range(8)]
        corners, sides = ring[::2], ring[1::2]
        flags = URGENT * _urgent(ring) + ROOMY * (sides.count(VACANT) > 1)
        for colour in (1, 2):
            if sides.count(colour) + sides.count(EDGE) == 4:
                true_eye = corners.count(3 - colour) + (EDGE in corners) < 2
                flags += colour * (ENCLOSED + EYE * true_eye)
        self[code] = flags
        return flags


FLAGS = _Flags()
