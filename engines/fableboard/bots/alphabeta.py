"""Alpha-beta search for two-sided games without chance, shared by every family that has one.

It deepens a ply at a time, with a transposition table, killer and history ordering, principal
variation windows, reductions for late quiet moves, and a quiescence search.
"""

from collections.abc import Collection, Generator, Hashable, Iterator, Sequence
from contextlib import suppress
from random import Random
from sys import maxsize
from typing import Generic, NamedTuple, Protocol, TypeVar

M = TypeVar("M", bound=Hashable)

WIN = 1_000_000
DECIDED = WIN - 1000
EXACT, AT_LEAST, AT_MOST = range(3)
_NODES_PER_YIELD = 32
_NEAR_HORIZON = 3
Scoring = Generator[None, None, int]
Known = dict[Hashable, tuple[int, int, int, M | None]]
"""By position: the depth searched, the kind of bound, the score and the best move."""


class Board(Protocol[M]):
    """A bot's own mutable board. Scores are for the side to move, and every move passes the turn."""

    def moves(self) -> Sequence[M]:
        """The moves to search, likeliest first. It is not empty unless `outcome` or `stuck` decides."""

    def forcing(self) -> Sequence[M]:
        """The captures and other moves to follow past the horizon, best first."""

    def make(self, move: M) -> None: ...

    def unmake(self) -> None: ...

    def outcome(self) -> int | None:
        """`WIN`, `-WIN` or a draw's score if a quick look shows that the game is over."""

    def stuck(self) -> int:
        """The score when there is no move."""

    def evaluate(self) -> int: ...

    def key(self) -> Hashable: ...


class Effort(NamedTuple):
    nodes: int
    depth: int = 64
    noise: int = 0  # up to this much is added at random to each first move's score
    quiescence: int = 4
    reduce_after: int = 0  # quiet moves after this many are first tried a ply shallower; 0 for never
    margin: int = 0  # the most that a quiet move is taken to gain near the horizon; 0 for no such guess
    careless: float = 0  # the share of turns on which it does not look at the reply at all
    width: int = 0  # for the deep search: about how many quiet moves it tries near the horizon


class _Spent(Exception):
    """The node budget has run out."""


def search(board: Board[M], moves: Sequence[M], effort: Effort, rng: Random) -> Iterator[M]:
    """Yield the best of `moves` so far, as often as a bot must. The board is left in mid-search."""
    if effort.careless and rng.random() < effort.careless:
        effort = effort._replace(depth=1, quiescence=0)
    return Searcher(board, effort).run(moves, rng)


def appraise(
    board: Board[M], moves: Sequence[M], effort: Effort, wanted: Collection[M] = (), slack: int = 0
) -> Generator[None, None, list[dict[M, int]]]:
    """For each finished depth, the scores of the `wanted` moves and of those within `slack` of the best.

    It pauses as often as a bot must, and uses no chance. The board is left in mid-search.
    """
    return Searcher(board, effort).appraise(list(moves), wanted, slack)


def is_decided(score: int) -> bool:
    """Whether the search has seen to the end of the game, one side winning."""
    return abs(score) > DECIDED


class Searcher(Generic[M]):
    def __init__(self, board: Board[M], effort: Effort) -> None:
        self.board = board
        self.effort = effort
        self.nodes = 0
        self.budget = maxsize  # the first ply is always finished
        self.table: Known[M] = {}
        self.killers: dict[int, M] = {}
        self.history: dict[M, int] = {}

    def run(self, moves: Sequence[M], rng: Random) -> Iterator[M]:
        order = rng.sample(list(moves), len(moves))
        bonus = {move: rng.randint(0, self.effort.noise) for move in order}
        self.best = order[0]
        try:
            for depth in range(1, self.effort.depth + 1):
                scores: dict[M, int] = {}
                for _ in self._root(order, bonus, depth, scores):
                    yield self.best
                order.sort(key=lambda move: (move != self.best, -scores[move]))
                if abs(scores[self.best]) > DECIDED:
                    break
                self.budget = self.effort.nodes
        except _Spent:
            pass
        yield self.best

    def _root(self, order: list[M], bonus: dict[M, int], depth: int, scores: dict[M, int]) -> Iterator[None]:
        alpha = -2 * WIN
        for move in order:
            self.board.make(move)
            beta = bonus[move] - alpha
            scouting = self.effort.margin and alpha > -2 * WIN
            if scouting:
                score = -(yield from self._negamax(depth - 1, beta - 1, beta, 1))
            if not scouting or score > -beta:
                score = -(yield from self._negamax(depth - 1, -2 * WIN, beta, 1))
            self.board.unmake()
            scores[move] = score = score if abs(score) > DECIDED else score + bonus[move]
            if score > alpha:
                alpha, self.best = score, move

    def appraise(
        self, order: list[M], wanted: Collection[M], slack: int
    ) -> Generator[None, None, list[dict[M, int]]]:
        depths: list[dict[M, int]] = []
        with suppress(_Spent):
            for depth in range(1, self.effort.depth + 1):
                scores, top = dict[M, int](), -2 * WIN
                for move in order:
                    floor = -2 * WIN if move in wanted else max(top - slack - bool(slack), -2 * WIN)
                    self.board.make(move)
                    score = floor + 1
                    if floor > -2 * WIN and depth > 1:
                        score = -(yield from self._negamax(depth - 1, -floor - 1, -floor, 1))
                    if score > floor:
                        score = -(yield from self._negamax(depth - 1, -2 * WIN, -floor, 1))
                    self.board.unmake()
                    if score > floor:
                        scores[move], top = score, max(top, score)
                depths.append({m: s for m, s in scores.items() if s >= top - slack or m in wanted})
                order.sort(key=lambda move: -scores.get(move, -2 * WIN))
                self.budget = self.effort.nodes
                hopeless = 3 * self.nodes > self.budget  # the next depth would not be finished
                if hopeless or all(map(is_decided, depths[-1].values())):
                    break
        return depths

    def _negamax(self, depth: int, alpha: int, beta: int, ply: int) -> Scoring:
        self.nodes += 1
        if not self.nodes % _NODES_PER_YIELD:
            if self.nodes >= self.budget:
                raise _Spent
            yield
        board = self.board
        if (outcome := board.outcome()) is not None:
            return sooner(outcome, ply)
        if depth <= 0:
            best = board.evaluate()
            if best >= beta or -depth >= self.effort.quiescence:
                return best
            for move in board.forcing():
                board.make(move)
                best = max(best, -(yield from self._negamax(depth - 1, -beta, -max(alpha, best), ply + 1)))
                board.unmake()
                if best >= beta:
                    break
            return best
        return (yield from self._branch(depth, alpha, beta, ply))

    def _branch(self, depth: int, alpha: int, beta: int, ply: int) -> Scoring:
        board, key = self.board, self.board.key()
        known_depth, bound, known, first = self.table.get(key, (0, EXACT, 0, None))
        if known_depth >= depth and abs(known) < DECIDED:
            too_high, too_low = bound == AT_LEAST and known >= beta, bound == AT_MOST and known <= alpha
            if bound == EXACT or too_high or too_low:
                return known
        best, floor, reduce_after = -2 * WIN, alpha, self.effort.reduce_after
        if self.effort.margin and depth <= _NEAR_HORIZON and beta - alpha == 1 and abs(beta) < DECIDED:
            standing, swing = board.evaluate(), self.effort.margin * depth
            if standing - swing >= beta:
                return standing - swing
            if standing + 2 * swing <= alpha:
                best = standing + 2 * swing  # out of reach of a quiet move
        moves = board.moves()
        if not moves:
            return sooner(board.stuck(), ply)
        forcing = board.forcing()
        if best > -2 * WIN:
            moves = forcing
        for number, move in enumerate(self._ordered(moves, forcing, first, ply)):
            board.make(move)
            score = alpha + 1
            if number:
                late = 0 < reduce_after <= number and depth >= 3 and move not in forcing
                score = -(yield from self._negamax(depth - 1 - late, -alpha - 1, -alpha, ply + 1))
                again = score > alpha and (late or score < beta)
            if not number or again:
                score = -(yield from self._negamax(depth - 1, -beta, -alpha, ply + 1))
            board.unmake()
            if score > best:
                best, first = score, move
                alpha = max(alpha, score)
            if alpha >= beta:
                if move not in forcing:
                    self.killers[ply] = move
                    self.history[move] = self.history.get(move, 0) + depth * depth
                break
        return self._keep(key, depth, best, floor, beta, first)

    def _keep(self, key: Hashable, depth: int, score: int, alpha: int, beta: int, move: M | None) -> int:
        """Note a score in the table. One outside the window that was searched is only a bound."""
        bound = AT_LEAST if score >= beta else AT_MOST if score <= alpha else EXACT
        self.table[key] = depth, bound, score, move
        return score

    def _ordered(self, moves: Sequence[M], forcing: Sequence[M], first: M | None, ply: int) -> list[M]:
        history = self.history
        early = [
            move for move in (first, *forcing, self.killers.get(ply)) if move is not None and move in moves
        ]
        return list(dict.fromkeys([*early, *sorted(moves, key=lambda move: -history.get(move, 0))]))


def sooner(score: int, ply: int) -> int:
    """Prefer a quick win and a slow loss."""
    return score - ply if score >= WIN else score + ply if score <= -WIN else score
