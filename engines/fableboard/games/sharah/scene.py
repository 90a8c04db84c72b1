"""Sha'rah as it is drawn: a stone field inside its red and green goal row, in a lacquer frame."""

from functools import lru_cache

from fableboard.core.grid import Grid
from fableboard.core.lines import EMPTY
from fableboard.core.scene import Art, Button, Figure, Figures, Path, Piece, Place, Plate, Rect, Scene, Text
from fableboard.core.turns import Seat
from fableboard.core.words import counted
from fableboard.games.sharah import commentary, rules
from fableboard.games.sharah.board import FULL, Layout
from fableboard.games.sharah.commentary import COLOURS
from fableboard.games.sharah.pieces import FISHER, KINDS, SEATS, owner, piece_name
from fableboard.games.sharah.state import State

CELL = 40  # on the full board: every size fills the same extent
FRAME, BAND = 3, 20  # the frame's edge, and the band inside it that holds the coordinates
EXTENT = FULL.width * CELL + 2 * (FRAME + BAND)
BUTTONS = {"melee": Button("Declare the melee"), "pass": Button("Pass")}
_FISHER_SCALE = 1.42  # he stands taller than his square


def draw(state: State, custody: bool, over: bool) -> Scene:
    layout, marks = state.layout, _marks(state, custody, over)
    pieces = [
        _piece(layout, piece, square, state.homes[square])
        for square, piece in enumerate(state.board)
        if piece not in (EMPTY, FISHER)
    ]
    if state.fisher is not None:
        pieces.append(_fisher(layout, state.fisher, state.holder))
    return Scene(
        EXTENT,
        EXTENT,
        ("sharah",),
        _ground(layout, state.closed),
        tuple(_place(layout, at, marks.get(at, ""), commentary.piece_help(state, at)) for at in layout.names),
        tuple(pieces),
        plates=tuple(_plate(state, seat) for seat in (0, 1)),
        status="" if over else commentary.status(state),
        buttons=BUTTONS,
        two_sided=True,
    )


def _marks(state: State, custody: bool, over: bool) -> dict[int, str]:
    marks, fisher = {}, state.fisher
    if custody and fisher is not None and state.holder != state.mover and not over:
        posts = rules.custody_posts(state.board, fisher, state.layout)
        marks = {at: "goal" for at in posts if state.board[at] == EMPTY}
    marks |= dict.fromkeys(state.last, "last")
    if state.took:
        marks[state.last[1]] = "capture"
    if fisher is not None and state.scored is not None:
        marks[fisher] = "goal"
    elif fisher is not None and rules.is_hunted(state) and not over:
        marks[fisher] = "danger"
    return marks


@lru_cache(maxsize=32)
def _grid(layout: Layout) -> Grid:
    cell = FULL.width * CELL // layout.width
    return Grid(layout.width, cell=cell, margin=(EXTENT - layout.width * cell) / 2)


def _tiles(grid: Grid, squares: list[int], style: str) -> Path:
    cell = grid.cell
    outlines = (
        f"M{x - cell / 2:g} {y - cell / 2:g}h{cell}v{cell}h-{cell}z" for x, y in map(grid.centre, squares)
    )
    return Path("".join(outlines), style)


@lru_cache(maxsize=32)
def _ground(layout: Layout, closed: int) -> Figures:
    grid = _grid(layout)
    cell, inset = grid.cell, grid.margin + grid.cell
    field = inset, inset, layout.size * cell, layout.size * cell
    shapes: list[Figure] = [
        Rect(0, 0, EXTENT, EXTENT, "sharah-frame", 12),
        Rect(*field, "sharah-black"),
        _tiles(grid, sorted(layout.white), "sharah-white"),
        Art("sharah-centre", *grid.centre(layout.centre), cell * 0.55),
        _tiles(grid, [at for at in layout.names if 0 < layout.depth[at] <= closed], "sharah-closed"),
    ]
    for square, seat in layout.goals.items():
        tile = f"sharah-{'win' if square in layout.winning[seat] else 'goal'}-{COLOURS[seat]}"
        shapes.append(Art(tile, *grid.centre(square), cell))
    edge = grid.margin / 2
    for line in range(layout.width):
        x, y = grid.centre(line * (layout.width + 1))
        shapes.append(Text(layout.files[line], x, EXTENT - edge, BAND * 0.9, "sharah-label"))
        shapes.append(Text(str(line), edge, y, BAND * 0.9, "sharah-label"))
    return (*shapes, Rect(*field, "sharah-rule"))


@lru_cache(maxsize=4096)
def _place(layout: Layout, square: int, mark: str, help_text: str) -> Place:
    ground = "white" if square in layout.white else "black"
    if (seat := layout.goals.get(square)) is not None:
        ground = f"{COLOURS[seat]} {'star' if square in layout.winning[seat] else 'goal square'}"
    name, grid = layout.names[square], _grid(layout)
    return Place(name, f"{name}, {ground}", *grid.centre(square), grid.cell, mark=mark, help=help_text)


@lru_cache(maxsize=512)
def _piece(layout: Layout, piece: str, square: int, home: int) -> Piece:
    grid, names = _grid(layout), layout.names
    figure = Art(f"sharah-{COLOURS[owner(piece)]}-{KINDS[piece.upper()].name.lower()}", w=grid.cell)
    return Piece(f"from-{names[home]}", piece_name(piece), *grid.centre(square), (figure,), names[square])


def _fisher(layout: Layout, square: int, holder: Seat | None) -> Piece:
    """His id names his holder, so that he turns over like a card when he changes hands."""
    name = "the Fisher, unheld" if holder is None else f"the Fisher, held by {SEATS[holder]}"
    side, grid = "none" if holder is None else COLOURS[holder], _grid(layout)
    figure = Art(f"sharah-fisher-{side}", w=grid.cell * _FISHER_SCALE)
    return Piece(f"fisher-{side}", name, *grid.centre(square), (figure,), layout.names[square], enter="turn")


def _plate(state: State, seat: Seat) -> Plate:
    pieces = counted(state.layout.army_size - state.lost[seat], "piece")
    if state.fisher is not None and state.holder == seat:
        return Plate(f"sharah-fisher-{COLOURS[seat]}", f"{pieces} + Fisher")
    return Plate(f"sharah-{COLOURS[seat]}-captain", pieces)
