"""The hard opponents' search: alpha-beta that looks further by looking at less.

It passes to see whether a position needs a move at all, drops or shortens the quiet moves that have done
least so far, follows threats a ply further, and keeps its table of positions from turn to turn.
"""

from collections.abc import Callable, Generator, Iterator, Sequence
from math import log
from sys import maxsize
from typing import Any, Protocol

from fableboard.bots import Seated
from fableboard.bots.alphabeta import (
    AT_LEAST,
    AT_MOST,
    DECIDED,
    EXACT,
    WIN,
    Board,
    Effort,
    Known,
    M,
    Scoring,
    Searcher,
    search,
    sooner,
)

_NEAR_HORIZON = 4
_MOST_KEPT = 40_000  # positions
_FORCING, _THREAT, _QUIET = range(3)
_LATEST = 63
_REDUCTIONS = [[int(0.6 + log(d or 1) * log(n or 1) / 2.2) for n in range(_LATEST + 1)] for d in range(65)]
"""The plies by which a calm move is first tried short, by depth and by its place in the order."""
_PROVING_DEPTH = 3  # before it, the best move changes too often to be worth a proof
_REFUTED = DECIDED // 2  # taken off the score of a move that is proved to lose

Refuting = Callable[[], Generator[None, None, tuple[bool, int]]]
"""A game's own test of whether the move just made loses by force. It also gives the nodes that it spent."""


class DeepBoard(Board[M], Protocol[M]):
    """Its `key` must tell apart any two positions that it scores differently, in this search or the next."""

    def pressed(self) -> bool:
        """Whether the mover must answer a threat at once. It is asked straight after `outcome`."""

    def threats(self) -> Sequence[M]:
        """The moves that take nothing, and may yet change much."""

    def promise(self, move: M) -> int:
        """What a quiet move seems to gain, before any search."""

    def skip(self) -> bool:
        """Pass the turn, to be taken back by `unmake`. It is refused where having to move may be a burden."""


def search_as(
    seated: Seated[Any, Any],
    board: DeepBoard[M],
    moves: Sequence[M],
    effort: Effort,
    refuting: Refuting | None = None,
) -> Iterator[M]:
    """The deep search for a hard bot, and the plain one for the rest. The board is left in mid-search."""
    if seated.level != "hard":
        return search(board, moves, effort, seated.rng)
    mind = seated.mind
    known: Known[M] = mind.kept or {}
    if len(known) > _MOST_KEPT:
        known = {key: entry for key, entry in known.items() if entry[0] > 2}
    mind.kept = known if len(known) < _MOST_KEPT else {}
    effort = effort._replace(nodes=round(effort.nodes * mind.effort))
    return _Deep(board, effort, mind.kept, refuting).run(moves, seated.rng)


class _Merits(dict[M, int]):
    """How often each quiet move has proved good, counted from what it seems to gain."""

    def __init__(self, promise: Callable[[M], int]) -> None:
        self.promise = promise

    def __missing__(self, move: M) -> int:
        merit = self[move] = self.promise(move)
        return merit


class _Deep(Searcher[M]):
    board: DeepBoard[M]

    def __init__(
        self, board: DeepBoard[M], effort: Effort, table: Known[M], refuting: Refuting | None
    ) -> None:
        super().__init__(board, effort)
        self.table = table
        self.refuting = refuting
        self.examined: set[M] = set()
        self.merits = _Merits(board.promise), _Merits(board.promise)  # for each side
        self.replies: dict[M | None, M] = {}  # to each move, the quiet one that last refuted it
        self.line: dict[int, M | None] = {}  # by ply, the move that led there
        self.longest = 0

    def _root(self, order: list[M], bonus: dict[M, int], depth: int, scores: dict[M, int]) -> Iterator[None]:
        alpha, self.longest = -2 * WIN, 2 * depth
        for number, move in enumerate(order):
            self.board.make(move)
            self.line[1], beta = move, bonus[move] - alpha
            less = depth > 3 and (number > 3) + (number > 15 and depth > 4)
            score = yield from self._tried(depth - 1, less if number else None, -2 * WIN, beta, 1)
            if self.refuting and depth >= _PROVING_DEPTH and score > -beta and move not in self.examined:
                self.examined.add(move)
                lost, nodes = yield from self.refuting()
                self.nodes += nodes
                bonus[move] -= lost * _REFUTED
            self.board.unmake()
            scores[move] = score = score if abs(score) > DECIDED else score + bonus[move]
            if score > alpha:
                alpha, self.best = score, move

    def _tried(self, depth: int, less: int | None, alpha: int, beta: int, ply: int) -> Scoring:
        """A move's score, for the side that has made it. It must first show promise `less` plies short."""
        if less is not None:
            score = yield from self._negamax(depth - less, beta - 1, beta, ply)
            if score < beta and less:
                score = yield from self._negamax(depth, beta - 1, beta, ply)
            if not alpha < score < beta:
                return -score
        return -(yield from self._negamax(depth, alpha, beta, ply))

    def _branch(self, depth: int, alpha: int, beta: int, ply: int) -> Scoring:
        board, key, line = self.board, self.board.key(), self.line
        known_depth, bound, known, first = self.table.get(key, (0, EXACT, 0, None))
        scouting = beta - alpha == 1 and abs(beta) < DECIDED
        if scouting and known_depth >= depth and abs(known) < DECIDED:
            too_high, too_low = bound == AT_LEAST and known >= beta, bound == AT_MOST and known <= alpha
            if bound == EXACT or too_high or too_low:
                return known
        best, floor, pressed, near = -2 * WIN, alpha, board.pressed(), scouting and depth <= _NEAR_HORIZON
        width = self.effort.width + depth * depth if near else maxsize
        if scouting and not pressed:
            standing, swing = board.evaluate(), self.effort.margin * depth
            if near and standing - swing >= beta:
                return standing - swing
            if near and standing + swing <= alpha:
                best, width = standing + swing, 0  # out of reach of a quiet move
            if standing >= beta and depth > 1 and line[ply] is not None and board.skip():
                line[ply + 1] = None
                score = -(yield from self._negamax(depth - 3 - depth // 4, -beta, -alpha, ply + 1))
                board.unmake()
                if score >= beta:
                    return beta
        ahead = depth - (not pressed or ply > self.longest) - (first is None and depth > 3)
        failed: list[M] = []
        for number, (move, calm) in enumerate(self._staged(first, pressed, bool(width), ply)):
            if calm == _QUIET and len(failed) >= width and best > -DECIDED:
                break
            board.make(move)
            line[ply + 1], less = move, 0
            if calm:
                less = _REDUCTIONS[depth][min(number, _LATEST)] - (not scouting) - (calm == _THREAT)
                less = max(0, min(less, ahead - 1))
            score = yield from self._tried(ahead, less if number else None, -beta, -alpha, ply + 1)
            board.unmake()
            best = max(best, score)
            if score > alpha:
                alpha, first = score, move
            if alpha >= beta:
                if calm == _QUIET:
                    self._learn(move, failed, depth, ply)
                break
            if calm == _QUIET:
                failed.append(move)
        if best == -2 * WIN:
            return sooner(board.stuck(), ply)
        return self._keep(key, depth, best, floor, beta, first)

    def _staged(self, first: M | None, pressed: bool, quiet_too: bool, ply: int) -> Iterator[tuple[M, int]]:
        """Each move, likeliest first, and how calm it is. None is looked for until it is needed."""
        board, early = self.board, {first}
        answers = board.forcing() if pressed else ()  # a board need not remember the threat after a move
        if first is not None:
            yield first, _FORCING
        for move in answers if pressed else board.forcing():
            if move not in early:
                early.add(move)
                yield move, _FORCING
        for move in () if pressed else board.threats():
            if move not in early:
                early.add(move)
                yield move, _THREAT
        if quiet_too:
            moves = board.moves()
            tried = self.killers.get(ply), self.replies.get(self.line[ply])
            likely = [move for move in tried if move is not None and move in moves]
            for move in likely + sorted(moves, key=self.merits[ply & 1].__getitem__, reverse=True):
                if move not in early:
                    early.add(move)
                    yield move, _QUIET

    def _learn(self, move: M, failed: list[M], depth: int, ply: int) -> None:
        merits, weight = self.merits[ply & 1], depth * depth
        self.killers[ply] = self.replies[self.line[ply]] = move
        merits[move] += 2 * weight
        for other in failed:
            merits[other] -= weight
