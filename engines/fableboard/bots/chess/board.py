"""The move generator's board, with what the shared alpha-beta search asks of a board."""

from collections import Counter
from collections.abc import Hashable, Mapping
from operator import mul

from fableboard.bots.alphabeta import WIN
from fableboard.bots.chess import judge, tuning
from fableboard.bots.chess.weights import WEIGHTS
from fableboard.core import lines
from fableboard.core.lines import EMPTY
from fableboard.games.chess.board import Board, Position, Shift
from fableboard.games.chess.state import State
from fableboard.games.chess.variants import ARMIES, WHITE, Variant

TEMPO, IN_CHECK, MOBILITY, CLOSING_IN = 12, 250, 4, 10
# What each is worth, where self-play has not said otherwise.
_ACTIVITY: dict[str, float] = {
    "knights' moves": 0, "bishops' moves": MOBILITY, "rooks' moves": MOBILITY, "queens' moves": MOBILITY // 2,
    "aims beside the king": 0, "queen's aims beside the king": 0,
    "passed pawn from its king": 0, "passed pawn from the other king": 0, "passed pawn blocked": 0,
}  # fmt: skip
_PAWNS_ONLY = str.maketrans(dict.fromkeys("NBRQKnbrqk", EMPTY))


class SearchBoard:
    def __init__(self, variant: Variant, state: State) -> None:
        self.board = Board(variant, state.position)
        self.endgame = judge.is_endgame(variant, state.position.cells)
        self.weights_key = tuning.key_of(variant, self.endgame)
        self.weights = {**_ACTIVITY, "to move": TEMPO, **WEIGHTS.get(self.weights_key, {})}
        *self._worths, self._tempo = (round(self.weights[name]) for name in (*_ACTIVITY, "to move"))
        self.worth, self.placings = judge.worths(variant), tuning.placings(variant, self.endgame)
        self.structures: dict[str, tuple[int, tuple[tuning.Passer, ...]]] = {}
        self._steps = tuning.king_steps(variant.size)
        self._pieces = [
            (piece, kind, sign)
            for kind, letter in enumerate("NBRQ")
            for piece, sign in ((letter, 1), (letter.lower(), -1))
            if letter in variant.kinds
        ]
        self.seen = state.seen
        self.line = [state.position.cells]
        self.scores = [sum(self.placings[piece][at] for at, piece in enumerate(self.board.cells))]
        self.outlook: Hashable = self.endgame  # all else that its scores depend on
        self.check = False
        self.legal: list[Shift] | None = None

    def draw_toward(self, square: int, pull: int) -> None:
        """Before a search, make the mover's pieces worth `pull` more for each step nearer this square."""
        size, mover = self.board.variant.size, self.board.mover
        steps = self._steps[square]
        sign, self.outlook = 1 if mover == WHITE else -1, (self.endgame, square)
        self.placings = self.placings | {
            piece: tuple(
                value + sign * pull * (size // 2 - far) for value, far in zip(values, steps, strict=True)
            )
            for piece, values in self.placings.items()
            if piece in ARMIES[mover][:-1]
        }
        self.scores = [sum(self.placings[piece][at] for at, piece in enumerate(self.board.cells))]

    def moves(self) -> list[Shift]:
        if self.legal is None:
            self.legal = self.board.legal()
        return self.legal

    def forcing(self) -> list[Shift]:
        """Every way out of check; otherwise the promotions and captures that do not plainly lose material."""
        cells, worth = self.board.cells, self.worth
        shifts = self.moves() if self.check else filter(self._is_sound, self.legal or self.board.legal(False))
        return sorted(
            shifts, key=lambda s: worth[cells[s[0]]] - 8 * (worth[cells[s[1]]] + worth[s[2] or EMPTY])
        )

    def _is_sound(self, shift: Shift) -> bool:
        (start, end, promotion), board, cells, worth = shift, self.board, self.board.cells, self.worth
        if promotion or cells[end] == EMPTY:
            return promotion == "q"
        return worth[cells[start]] <= worth[cells[end]] + 30 or not board.threatening(end, 1 - board.mover)

    def make(self, move: Shift) -> None:
        board, placings, score = self.board, self.placings, self.scores[-1]
        board.make(move)
        for square, before in board.history[-1][0]:
            score += placings[board.cells[square]][square] - placings[before][square]
        self.scores.append(score)
        self.line.append("".join(board.cells))
        self.legal = None

    def unmake(self) -> None:
        self.board.unmake()
        self.scores.pop()
        self.line.pop()
        self.legal, self.check = None, False

    def outcome(self) -> int | None:
        """A position that has come before counts as drawn."""
        board, cells = self.board, self.line[-1]
        if board.is_bared():
            return WIN
        if cells in self.line[-3::-2] or self.seen.times(Position(cells, board.mover, board.rights)):
            return 0
        self.check = bool(board.checkers(board.mover))
        return -WIN if self.check and not self.moves() else None

    def stuck(self) -> int:
        return -WIN if self.board.variant.baring else 0

    def evaluate(self) -> int:
        """Being in check scores badly, so that the search looks at the ways out before it settles."""
        board, structure = self.board, self._structure()
        score: int = (
            self.scores[-1] + structure[0] + sum(map(mul, self._worths, self._activity(structure[1])))
        )
        if self.endgame and abs(score) > 300:  # the stronger side brings its king up to help with the mate
            white, black = (divmod(king, board.variant.size) for king in board.kings)
            apart = abs(white[0] - black[0]) + abs(white[1] - black[1])
            score -= CLOSING_IN * apart if score > 0 else -CLOSING_IN * apart
        return (score if board.mover == WHITE else -score) + (-IN_CHECK if self.check else self._tempo)

    def terms(self) -> Mapping[str, float]:
        variant, cells = self.board.variant, self.line[-1]
        found = Counter(dict(zip(_ACTIVITY, self._activity(self._structure()[1]), strict=True)))
        found.update(tuning.piece_terms(variant, cells))
        found.update(tuning.pawn_terms(variant, cells)[0])
        sign = 1 if self.board.mover == WHITE else -1
        return {"to move": 1} | {name: sign * count for name, count in found.items()}

    def _structure(self) -> tuple[int, tuple[tuning.Passer, ...]]:
        """White's lead in pawn structure, and the passed pawns."""
        pawns, variant = self.line[-1].translate(_PAWNS_ONLY), self.board.variant
        if (found := self.structures.get(pawns)) is None:
            terms, passers = tuning.pawn_terms(variant, pawns)
            learnt = sum(self.weights.get(name, 0) * count for name, count in terms.items())
            found = judge.pawn_structure(variant, pawns, self.endgame) + round(learnt), passers
            self.structures[pawns] = found
        return found

    def _activity(self, passers: tuple[tuning.Passer, ...]) -> list[int]:
        """White's lead in each of `_ACTIVITY`."""
        cells, reach, kings = self.line[-1], self.board.variant.reach, self.board.kings
        counts, steps = [0] * len(_ACTIVITY), self._steps
        for piece, kind, sign in self._pieces:
            at, far = cells.find(piece), steps[kings[sign > 0]]
            while at >= 0:
                free = aimed = 0
                for line in reach[piece][at]:
                    for square in line:
                        if far[square] < 2:
                            aimed += 1
                        if cells[square] != EMPTY:
                            break
                        free += 1
                counts[kind] += sign * free
                counts[4 + (kind == 3)] += sign * aimed
                at = cells.find(piece, at + 1)
        for ahead, sign in passers:
            counts[6] += sign * steps[kings[sign < 0]][ahead]
            counts[7] += sign * steps[kings[sign > 0]][ahead]
            counts[8] += sign * (cells[ahead] != EMPTY)
        return counts

    def key(self) -> Hashable:
        return self.line[-1], self.board.mover, self.board.rights, self.board.passed, self.outlook

    def pressed(self) -> bool:
        return self.check

    def threats(self) -> list[Shift]:
        """Checks, and pawns that come within a step of promoting."""
        board, cells, size = self.board, self.line[-1], self.board.variant.size
        posts = lines.posts(cells, board.variant.threats[board.mover][board.kings[1 - board.mover]])
        last_but_one = (size - 2 if board.mover == WHITE else 1) * size
        for square in range(last_but_one, last_but_one + size):
            posts[square] = posts.get(square, "") + ARMIES[board.mover][0]
        return [move for move in self.moves() if move[1] in posts and cells[move[0]] in posts[move[1]]]

    def promise(self, move: Shift) -> int:
        placing = self.placings[self.board.cells[move[0]]]
        return (placing[move[1]] - placing[move[0]]) // (4 if self.board.mover == WHITE else -4)

    def skip(self) -> bool:
        board, cells = self.board, self.line[-1]
        if sum(map(cells.count, ARMIES[board.mover][1:-1])) < 2:
            return False
        board.history.append(([], board.rights, board.passed, board.kings[board.mover]))
        board.mover, board.passed, self.legal = 1 - board.mover, None, None
        self.scores.append(self.scores[-1])
        self.line.append(cells)
        return True
