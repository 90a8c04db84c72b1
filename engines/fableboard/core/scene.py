"""What a table looks like, as plain values. `fableboard.draw` turns a scene into SVG or text.

Lengths are in the scene's own units, y runs downward, and (x, y) is a centre unless a shape says
otherwise. `style` holds CSS class names, defined in the scene's art sheets (`widgets/art/<sheet>.svg`).
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol, runtime_checkable

Point = tuple[float, float]


class Art(NamedTuple):
    """A `<symbol>` from an art sheet, fitted into a box. A height of 0 makes it square."""

    symbol: str
    x: float = 0
    y: float = 0
    w: float = 1
    h: float = 0
    style: str = ""
    rotate: float = 0


class Rect(NamedTuple):
    """A rectangle from its top left corner."""

    left: float
    top: float
    w: float
    h: float
    style: str
    radius: float = 0


class Circle(NamedTuple):
    x: float
    y: float
    r: float
    style: str


class Path(NamedTuple):
    d: str
    style: str


class Text(NamedTuple):
    text: str
    x: float
    y: float
    size: float
    style: str = ""
    anchor: str = "middle"


class Group(NamedTuple):
    """Figures turned together, by so many degrees about (x, y)."""

    figures: tuple["Figure", ...]
    rotate: float
    x: float
    y: float
    style: str = ""


Figure = Art | Rect | Circle | Path | Text | Group
Figures = tuple[Figure, ...]


class Place(NamedTuple):
    """Somewhere to point at: its id is its pick. It draws only marks, above the pieces.

    `name` is spoken, followed by the names of the pieces at it. Later places lie over earlier ones,
    and must leave their centres clear. `mark` is "last", "capture", "danger", "goal" or a sheet's own.
    """

    id: str
    name: str
    x: float
    y: float
    w: float
    h: float = 0
    round: bool = False
    mark: str = ""
    help: str = ""  # shown when it is pressed, whoever's it is: how the piece here moves


class Piece(NamedTuple):
    """Figures drawn about (x, y). While its id stays the same from frame to frame, it slides.

    A hidden card has no face, and an id that says only where it lies. `enter` is how it arrives
    under a new id: "drop", "tumble" (dice), "turn" (cards) or "" for at once.
    """

    id: str
    name: str
    x: float
    y: float
    figures: Figures
    at: str = ""  # the place that it stands on
    style: str = ""
    enter: str = "drop"
    carried: tuple[str, ...] = ()  # other places whose pick lifts it too: the base of its stack or run
    via: tuple[Point, ...] = ()  # the points it passed through on the last move, a step each
    wait: int = 0  # steps that go by before it sets off or arrives, so that pieces move in turn


class Link(NamedTuple):
    """A line between two places of a graph. It is spoken as an exit; draw it among the `ground`."""

    start: str
    end: str
    name: str  # the way it leads from `start`: "inward"
    back: str = ""  # the way it leads from `end`; empty for a one-way line


class Button(NamedTuple):
    """How to show a pick that is not a place."""

    label: str
    symbol: str = ""
    main: bool = False


class Plate(NamedTuple):
    """A seat's line above the board: its emblem, and its purse, captures or score in a few words."""

    symbol: str
    text: str = ""


class Overlay(NamedTuple):
    """A layer that the reader switches on, such as a route. It lies under the pieces."""

    id: str
    label: str
    figures: Figures


@dataclass(frozen=True)
class Scene:
    """One viewer's picture of a state. Its size and art stay the same for a whole game."""

    width: float
    height: float
    art: tuple[str, ...]  # the sheets that it uses
    ground: Figures
    places: tuple[Place, ...]
    pieces: tuple[Piece, ...]
    links: tuple[Link, ...] = ()
    above: Figures = ()  # over the pieces: labels, territory marks
    plates: tuple[Plate, ...] = ()  # one for each seat, or none
    status: str = ""  # a line under the prompt for this viewer: "You hold a pair of sevens."
    buttons: Mapping[str, Button] = field(default_factory=dict)  # for picks and dice faces
    ghost: Figures = ()  # drawn faintly on a place that a one-pick move is about to fill
    overlays: tuple[Overlay, ...] = ()
    two_sided: bool = False  # the first seat sits at the bottom, so the table may turn it for the second
    chairs: tuple[tuple[float, float, float], ...] = ()  # with no plates: each seat's face, as (x, y, width)


@runtime_checkable
class FacesItsViewer(Protocol):
    """A game whose scene puts the viewer's chair nearest."""

    def covered_scene(self, state: Any, chair: int) -> Scene:
        """The scene from this chair, with no secret shown. It keeps a shared screen still between turns."""
