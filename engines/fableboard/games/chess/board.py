"""The move generator. The rules, perft and the bots all work through this one mutable board."""

from typing import NamedTuple

from fableboard.core.lines import EMPTY, attackers
from fableboard.core.turns import Seat
from fableboard.games.chess.variants import ARMIES, BLACK, WHITE, Variant

Shift = tuple[int, int, str]  # from, to, and the small letter of a promotion or ""


class Castling(NamedTuple):
    right: str  # its letter in FEN
    king: int
    king_to: int
    rook: int
    rook_to: int


CASTLINGS = (
    Castling("K", 4, 6, 7, 5),
    Castling("Q", 4, 2, 0, 3),
    Castling("k", 60, 62, 63, 61),
    Castling("q", 60, 58, 56, 59),
)


class Position(NamedTuple):
    """All that decides which moves are legal, and so what counts as a repetition."""

    cells: str
    mover: Seat
    rights: str = ""  # to castle
    passed: int | None = None  # the square that a pawn's double step has just passed over


class Board:
    def __init__(self, variant: Variant, position: Position) -> None:
        self.variant = variant
        self.cells = [*position.cells]
        _, self.mover, self.rights, self.passed = position
        self.kings = [position.cells.find(king) for king in "Kk"]
        self.history: list[tuple[list[tuple[int, str]], str, int | None, int]] = []

    def position(self) -> Position:
        """A passed square is kept only if a pawn can really take there."""
        live = self.passed is not None and any(map(self.is_en_passant, self.legal(quiet=False)))
        return Position("".join(self.cells), self.mover, self.rights, self.passed if live else None)

    def threatening(self, square: int, seat: Seat) -> list[int]:
        return attackers(self.cells, self.variant.threats[seat][square])

    def checkers(self, seat: Seat) -> list[int]:
        """The enemy pieces that check this seat's king."""
        return attackers(self.cells, self.variant.threats[1 - seat][self.kings[seat]])

    def is_bare(self, seat: Seat) -> bool:
        return not any(piece in self.cells for piece in ARMIES[seat][:-1])

    def is_bared(self) -> bool:
        """Shatranj's win: the side that just moved has had its one reply, and only its king is bare."""
        return self.variant.baring and self.is_bare(1 - self.mover) and not self.is_bare(self.mover)

    def is_en_passant(self, shift: Shift) -> bool:
        return shift[1] == self.passed and self.cells[shift[0]] in "Pp"

    def castling(self, shift: Shift) -> Castling | None:
        return next(
            (c for c in CASTLINGS if c.right in self.rights and shift[:2] == (c.king, c.king_to)), None
        )

    def candidates(self, quiet: bool = True) -> list[Shift]:
        """Moves that may yet leave the king in check. Without `quiet`, only captures and promotions."""
        cells, reach, own, enemy = self.cells, self.variant.reach, ARMIES[self.mover], ARMIES[1 - self.mover]
        found: list[Shift] = []
        for start, piece in enumerate(cells):
            if piece not in own:
                continue
            if piece == own[0]:
                self._add_pawn(found, start, quiet)
                continue
            for line in reach[piece][start]:
                for end in line:
                    if cells[end] != EMPTY:
                        if cells[end] in enemy:
                            found.append((start, end, ""))
                        break
                    if quiet:
                        found.append((start, end, ""))
        return found + self._castlings() if quiet and self.rights else found

    def _add_pawn(self, found: list[Shift], start: int, quiet: bool) -> None:
        cells, variant, seat = self.cells, self.variant, self.mover
        forward = variant.size if seat == WHITE else -variant.size
        ahead = start + forward
        promotes = not 0 <= ahead + forward < len(cells)
        first = len(found)
        for (end,) in variant.reach[cells[start]][start]:
            if cells[end] in ARMIES[1 - seat] or end == self.passed:
                found.append((start, end, ""))
        if cells[ahead] == EMPTY and (quiet or promotes):
            found.append((start, ahead, ""))
            at_home = variant.modern and not 0 <= start - 2 * forward < len(cells)
            if at_home and cells[ahead + forward] == EMPTY:
                found.append((start, ahead + forward, ""))
        if promotes:
            found[first:] = [
                (start, end, letter) for _, end, _ in found[first:] for letter in variant.promotions
            ]

    def _castlings(self) -> list[Shift]:
        return [
            (c.king, c.king_to, "")
            for c in CASTLINGS
            if c.right in self.rights
            and c.right in ARMIES[self.mover]
            and all(piece == EMPTY for piece in self.cells[min(c.king, c.rook) + 1 : max(c.king, c.rook)])
            and not any(self.threatening(square, 1 - self.mover) for square in (c.king, c.rook_to))
        ]

    def legal(self, quiet: bool = True) -> list[Shift]:
        """Out of check, only the king, a pinned piece or a pawn taking en passant can go wrong."""
        shifts = self.candidates(quiet)
        if checkers := self.checkers(self.mover):
            king, checker = self.kings[self.mover], checkers[0]
            ways = (way for way, _, _ in self.variant.threats[1 - self.mover][king] if checker in way)
            answers = {self.passed, *(at for way in ways for at in way[: way.index(checker) + 1])}
            return [s for s in shifts if (s[0] == king or s[1] in answers) and self.is_safe(s)]
        risky, passed = self._pinned_and_king(), self.passed
        return [s for s in shifts if (s[0] not in risky and s[1] != passed) or self.is_safe(s)]

    def _pinned_and_king(self) -> list[int]:
        cells, own, king = self.cells, ARMIES[self.mover], self.kings[self.mover]
        found = [king]
        for line, _, sliders in self.variant.threats[1 - self.mover][king]:
            shield = None
            for square in line if sliders else ():
                if (piece := cells[square]) == EMPTY:
                    continue
                if shield is None and piece in own:
                    shield = square
                    continue
                if shield is not None and piece in sliders:
                    found.append(shield)
                break
        return found

    def is_safe(self, shift: Shift) -> bool:
        self.make(shift)
        safe = not self.checkers(1 - self.mover)
        self.unmake()
        return safe

    def make(self, shift: Shift) -> None:
        start, end, promotion = shift
        cells, seat = self.cells, self.mover
        piece = cells[start]
        changed = [(start, piece), (end, cells[end])]
        self.history.append((changed, self.rights, self.passed, self.kings[seat]))
        if self.variant.modern:
            self._make_special(shift, changed)
        if piece in "Kk":
            self.kings[seat] = end
        elif promotion:
            piece = promotion if seat == BLACK else promotion.upper()
        cells[start], cells[end] = EMPTY, piece
        self.mover = 1 - seat

    def _make_special(self, shift: Shift, changed: list[tuple[int, str]]) -> None:
        """The side effects of castling, en passant and the double step."""
        (start, end, _), cells, size = shift, self.cells, self.variant.size
        if self.is_en_passant(shift):
            beside = start // size * size + end % size
            changed.append((beside, cells[beside]))
            cells[beside] = EMPTY
        self.passed = (start + end) // 2 if cells[start] in "Pp" and abs(end - start) == 2 * size else None
        if self.rights and (cells[start] in "KkRr" or cells[end] in "Rr"):
            if castling := self.castling(shift):
                changed += (castling.rook, cells[castling.rook]), (castling.rook_to, EMPTY)
                cells[castling.rook_to], cells[castling.rook] = cells[castling.rook], EMPTY
            kept = (c.right for c in CASTLINGS if start not in (c.king, c.rook) and end != c.rook)
            self.rights = "".join(right for right in kept if right in self.rights)

    def unmake(self) -> None:
        self.mover = 1 - self.mover
        changed, self.rights, self.passed, self.kings[self.mover] = self.history.pop()
        for square, piece in changed:
            self.cells[square] = piece

    def perft(self, depth: int) -> int:
        """Counts on through draws by repetition, by the count of moves and by lack of material."""
        if depth == 0:
            return 1
        shifts = [] if self.is_bared() else self.legal()
        if depth == 1:
            return len(shifts)
        nodes = 0
        for shift in shifts:
            self.make(shift)
            nodes += self.perft(depth - 1)
            self.unmake()
        return nodes
