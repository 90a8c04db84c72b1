"""The card table from one chair: the viewer's hand is at the bottom, and the others follow clockwise."""

from collections.abc import Iterator
from typing import NamedTuple

from fableboard.core.scene import Art, Button, Figure, Figures, Piece, Place, Rect, Scene, Text
from fableboard.core.turns import Seat
from fableboard.core.words import counted
from fableboard.games.cards import faces
from fableboard.games.cards.cloth import cloth
from fableboard.games.cards.hands import HAND, grouped
from fableboard.games.cards.packs import HIDDEN
from fableboard.games.vying import commentary, rules
from fableboard.games.vying.options import Options
from fableboard.games.vying.state import SLOTS, Outcome, Player, State, place_of

WIDTH, HEIGHT = 400, 410
POT = (200, 226)
_CROWDED_POT = (200, 270)  # below the third row of hands, at six seats
_FACE = 36
_PLATE = 70  # half the width of a seat's plate, which holds a name of eleven letters and a purse
_LINE = 64  # the letters that fit across the result


class Chair(NamedTuple):
    """Where a hand lies: its middle, the width of a card, and the step from one card to the next."""

    x: float
    y: float
    card: float = 34.5
    step: float = 36.5

    def slot(self, place: int) -> float:
        return self.x + (place - (HAND - 1) / 2) * self.step

    @property
    def width(self) -> float:
        return self.card + (HAND - 1) * self.step

    @property
    def half(self) -> float:
        return self.card * faces.TALL / 2

    @property
    def plate(self) -> float:
        """The y of the seat's name, under its cards."""
        return self.y + self.half + 13


_LEFT, _RIGHT = 104, 296
_NEAR = Chair(200, 326, 64, 70)
_CHAIRS = {  # clockwise from the viewer's left, and the viewer's own last
    2: (Chair(200, 68, 56, 60), _NEAR),
    3: (Chair(126, 134, 42, 44.5), Chair(274, 45, 42, 44.5), _NEAR),
    4: (Chair(_LEFT, 126), Chair(200, 42), Chair(_RIGHT, 126), _NEAR),
    5: (Chair(_LEFT, 126), Chair(_LEFT, 42), Chair(_RIGHT, 42), Chair(_RIGHT, 126), _NEAR),
    6: (
        *(Chair(x, y) for x, y in ((_LEFT, 193), (_LEFT, 116), (200, 39), (_RIGHT, 116), (_RIGHT, 193))),
        Chair(200, 335, 52, 57),
    ),
}


def draw(game: Options, view: State, viewer: Seat | None, near: Seat = 0) -> Scene:
    """It is given only the viewer's view, so it cannot give a card away. With no viewer, it faces `near`."""
    near, crowded = near if viewer is None else viewer, game.players == 6
    chairs = [chair for _, chair in sorted(zip(view.after(near), _CHAIRS[game.players], strict=True))]
    ground = (
        *cloth(WIDTH, HEIGHT, game.cloth),
        *([] if crowded else [Art("cards-medallion", *POT, 88)]),
        *(slot for chair in _CHAIRS[game.players] for slot in _slots(chair)),  # alike from every seat
    )
    pieces = [p for seat, chair in enumerate(chairs) for p in _seat(game, view, seat, chair, seat == near)]
    places = [_place(game, view, seat, chair, seat == near) for seat, chair in enumerate(chairs)]
    own, ladder = chairs[near], commentary.ladder(game.ranking)
    for place, slot in enumerate(SLOTS):
        name = f"{game.seats[near]}'s card {place + 1}"
        places.append(Place(slot, name, own.slot(place), own.y, own.card, 2 * own.half, help=ladder))
    count = Text(f"Hand {max(view.hands, 1)} of {game.hands}", 16, own.plate, 13, "cards-said", "start")
    return Scene(
        WIDTH,
        HEIGHT,
        faces.sheets(game.pack),
        ground,
        tuple(places),
        (*pieces, *_pot(game, view, crowded)),
        above=(count, *(_result(view.outcome, own.y - own.half - 5, crowded) if view.outcome else ())),
        status=commentary.status(game, view, viewer),
        buttons=_buttons(game, view),
        chairs=tuple((chair.x - _PLATE - 3, chair.plate - 7, _FACE) for chair in chairs),
    )


def _slots(chair: Chair) -> Figures:
    """The marks on the cloth where a hand will lie."""
    top, height = chair.y - chair.half, 2 * chair.half
    lefts = (chair.slot(place) - chair.card / 2 for place in range(HAND))
    return tuple(Rect(left, top, chair.card, height, "cards-slot", 5) for left in lefts)


def _place(game: Options, view: State, seat: Seat, chair: Chair, own: bool) -> Place:
    """A rival's hand or, since each of the viewer's own cards is a place, the viewer's plate."""
    mark = "last" if view.outcome and view.outcome.won[seat] else ""
    if own:
        name = f"{game.seats[seat]}'s purse"
        return Place(place_of(seat), name, chair.x, chair.plate, 2 * _PLATE + 4, 24, mark=mark)
    width, height = chair.width + 10, 2 * chair.half + 14
    return Place(place_of(seat), f"{game.seats[seat]}'s hand", chair.x, chair.y - 2, width, height, mark=mark)


def _seat(game: Options, view: State, seat: Seat, chair: Chair, own: bool) -> Iterator[Piece]:
    player = view.players[seat]
    cards = player.cards
    seen = bool(cards) and HIDDEN not in cards
    shown = seen and player.live and view.outcome is not None and view.outcome.shown
    scoring = game.ranking.scoring(cards) if seen and player.live else ()
    if shown:
        cards = tuple(card for group in grouped(cards) for card in group)
    for place, card in enumerate(cards):
        x, y = chair.slot(place), chair.y
        if seen:
            key, name = game.pack.picks[card], game.pack.name(card)
            figures = faces.face(game.pack, card, chair.card, game.region)
            y -= 4 * (card in scoring and (shown or len(scoring) > 1))
        else:
            key, name, figures = f"{seat}.{place}", "face-down card", faces.back(game.pack, chair.card)
            if not player.live and not own:
                x = chair.x + (place - (len(cards) - 1) / 2) * 2.5
        if place in player.marked:
            name, y = f"{name}, set aside", y + 4
        if not player.live or place in player.marked:
            figures = (*figures, faces.outline(chair.card, "cards-shade"))
        at, enter = SLOTS[place] if own else place_of(seat), "turn" if seen else "drop"
        wait = place if shown and not own else 0  # a rival's cards are turned up one by one
        yield Piece(f"{view.hands}.{key}", name, x, y, figures, at, enter=enter, wait=wait)
    yield _label(game, view, seat, chair, _caption(game, view, player, shown))


def _label(game: Options, view: State, seat: Seat, chair: Chair, said: str) -> Piece:
    """A seat's name and purse, with its last act and its winnings across the foot of its cards."""
    player, name = view.players[seat], game.seats[seat]
    won = view.outcome.won[seat] if view.outcome else 0
    style = "cards-won" if won else "cards-acting" if view.waiting[:1] == (seat,) else ""
    ink = f"cards-name {style and 'cards-dark'}".strip()
    figures: list[Figure] = [
        Rect(-_PLATE, -10, 2 * _PLATE, 20, f"cards-plate {style}".strip(), 10),
        Text(name, 18 - _PLATE, 0, 13, ink, "start"),
        Art("cards-coin", _PLATE - 10, 0, 14),
        Text(str(player.purse), _PLATE - 19, 0, 13, ink, "end"),
    ]
    if said:
        half = 3 * len(said) + 6
        figures += [Rect(-half, -29, 2 * half, 17, "cards-chip", 8), Text(said, 0, -21, 13, "cards-deed")]
    if seat == view.dealer:
        figures.append(Art("cards-dealer", _PLATE + 11, 0, 19))
    if won:
        half = max(18, 4 * len(str(won)) + 6)
        x = chair.width / 2 + 2 - half
        figures.append(Rect(x - half, -30, 2 * half, 18, "cards-plate cards-won", 9))
        figures.append(Text(f"+{won}", x, -21, 13, "cards-name cards-dark"))
    purse = f"{name} has {counted(player.purse, 'coin')}"
    spoken = ", ".join(
        filter(None, [purse, "deals" * (seat == view.dealer), said, f"wins {won}" * bool(won)])
    )
    return Piece(f"label.{chair.x}.{chair.y}", spoken, chair.x, chair.plate, tuple(figures), enter="")


def _caption(game: Options, view: State, player: Player, shown: bool) -> str:
    if player.gone:
        return "resigned"
    if shown:
        return commentary.caption(game.ranking, player.cards)
    if view.outcome and player.live:
        return "wins unseen"
    if view.hands and not player.cards and not player.live:
        return "out of coins"
    return f"all in for {player.stake}" if player.live and not player.purse else player.said


# Where the coins of a growing pot fall, from the middle outward.
_HEAP = (
    (0, 0), (13, 4), (-12, 5), (3, -11), (-2, 13), (-15, -8), (19, -8), (-25, 2), (26, 7), (13, 17),
    (-17, 17), (-7, -20), (12, -21), (-28, -13), (31, -5), (-31, 13), (5, 3), (-8, -4), (25, 20), (-21, -22),
)  # fmt: skip


def _pot(game: Options, view: State, crowded: bool) -> Iterator[Piece]:
    (x, y), depth = (_CROWDED_POT, 0.5) if crowded else (POT, 1)
    if not view.hands:
        back = faces.back(game.pack, 52 * depth)
        yield from (Piece(f"pack{n}", "", x + n * 1.5 - 1.5, y - n * 1.5, back) for n in range(3))
    elif view.outcome is None:
        for number, (across, down) in enumerate(_HEAP[: min(view.pot, 6 + view.pot // 4)]):
            coin = Art("cards-coin" if number % 3 == 2 else "cards-silver", w=21, rotate=number * 47)
            yield Piece(f"{view.hands}.coin{number}", "", x + across, y + down * depth, (coin,))
        label = (Rect(-36, -12, 72, 24, "cards-plate", 12), Text(f"Pot {view.pot}", 0, 0, 15, "cards-name"))
        yield Piece("pot", f"the pot holds {counted(view.pot, 'coin')}", x + 86, y, label, enter="")


def _result(outcome: Outcome, foot: float, crowded: bool) -> Figures:
    """Who won what, on a scroll that grows upward. With no room, the reason is left to the status."""
    lines: list[str] = []
    for text in outcome.others:
        if lines and len(lines[-1]) + len(text) < _LINE:
            lines[-1] += f". {text}"
        else:
            lines.append(text)
    lines = [outcome.headline, *([] if crowded and lines[1:] else [outcome.reason]), *lines]
    step = 14 if crowded and lines[2:] else 17
    top = foot - step * len(lines) - 4
    figures: list[Figure] = [Rect(16, top, WIDTH - 32, foot - top, "cards-scroll", 6)]
    for row, line in enumerate(lines):
        style, size = ("cards-verdict", 13) if row else ("cards-name cards-dark", 14.5)
        size = min(size, 13 * (_LINE if row else _LINE - 14) / len(line))
        figures.append(Text(line, WIDTH / 2, top + 2 + step * (row + 0.5), size, style))
    return tuple(figures)


def _buttons(game: Options, view: State) -> dict[str, Button]:
    seat = view.waiting[0] if view.waiting else 0
    call, player = view.to_call(seat), view.players[seat]
    return {
        "deal": Button("Deal", main=True),
        "buy": Button("Buy a card", "cards-silver", main=True),
        "check": Button("Check", main=True),
        "call": Button(f"Call {call}", main=True),
        "bet": Button("Bet"),
        "raise": Button("Raise"),
        "fold": Button("Fold"),
        "stand": Button("Stand", main=True),
        "draw": Button(f"Draw {len(player.marked)}", main=True),
        **{str(size): Button(str(size)) for size in rules.bet_sizes(game)},
        "all": Button("All in"),
    }
