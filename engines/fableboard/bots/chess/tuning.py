"""The terms by which self-play corrects the judge's figures. Each counts for White and against Black."""

from collections import Counter
from functools import cache

from fableboard.bots.chess import judge
from fableboard.bots.chess.weights import WEIGHTS
from fableboard.core.lines import EMPTY
from fableboard.games.chess.variants import Variant

Passer = tuple[int, int]
"""The square before a passed pawn, and 1 if the pawn is White's or -1 if Black's."""


def key_of(variant: Variant, endgame: bool) -> str:
    return f"{variant.array.split('/')[0]} {'endgame' if endgame else 'middle game'}"


@cache
def king_steps(size: int) -> list[list[int]]:
    squares = [divmod(square, size) for square in range(size**2)]
    return [[max(abs(rank - r), abs(file - f)) for r, f in squares] for rank, file in squares]


def _names(size: int, piece: str, square: int) -> tuple[str, str]:
    """A piece, and the piece on its square, as its owner sees it. The two wings are taken to be alike."""
    rank, file = divmod(square, size)
    letter, rank = piece.upper(), rank + 1 if piece.isupper() else size - rank
    return letter, f"{letter}{'abcd'[min(file, size - 1 - file)]}{rank}"


def piece_terms(variant: Variant, cells: str) -> Counter[str]:
    found: Counter[str] = Counter()
    for square, piece in enumerate(cells):
        for name in () if piece == EMPTY else _names(variant.size, piece, square):
            found[name] += 1 if piece.isupper() else -1
    return found


@cache
def placings(variant: Variant, endgame: bool) -> dict[str, tuple[int, ...]]:
    """The judge's `placings`, corrected."""
    weights = WEIGHTS.get(key_of(variant, endgame), {})

    def learnt(piece: str, square: int) -> int:
        worth = round(sum(weights.get(name, 0) for name in _names(variant.size, piece, square)))
        return worth if piece.isupper() else -worth

    return {
        piece: tuple(value + learnt(piece, square) for square, value in enumerate(values))
        for piece, values in judge.placings(variant, endgame).items()
    }


def pawn_terms(variant: Variant, cells: str) -> tuple[dict[str, int], tuple[Passer, ...]]:
    size, passers = variant.size, []
    found = {
        "pawns side by side": 0,
        "pawns guarded by pawns": 0,
        "pawns blocked by pawns": 0,
        "doubled pawns": 0,
    }
    for square, pawn in enumerate(cells):
        if pawn not in "Pp":
            continue
        sign, enemy, file = 1 if pawn == "P" else -1, pawn.swapcase(), square % size
        ahead, sides = square + sign * size, [side for side in (-1, 1) if 0 <= file + side < size]
        found["pawns side by side"] += sign * (1 in sides and cells[square + 1] == pawn)
        found["pawns guarded by pawns"] += sign * (
            pawn in [cells[square - sign * size + side] for side in sides]
        )
        found["pawns blocked by pawns"] += sign * (cells[ahead] == enemy)
        found["doubled pawns"] += sign * (pawn in (way := cells[ahead :: sign * size]))
        if enemy not in way + "".join([cells[ahead + side :: sign * size] for side in sides]):
            name = f"passed pawn, {len(way)} to go"
            found[name] = found.get(name, 0) + sign
            passers.append((ahead, sign))
    return found, tuple(passers)
