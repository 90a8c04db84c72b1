"""The Large Chess opponent: expectimax, in which a duel has two ends, each with the winner's likely wounds.

A score runs from -1 (lost) to 1 (won) for the side to move.
"""

from collections.abc import Generator, Sequence
from contextlib import suppress
from functools import cache
from math import tanh

from fableboard.bots import Seated, Thinking
from fableboard.bots.chess import judge
from fableboard.core.lines import EMPTY
from fableboard.core.turns import Move
from fableboard.games.chess.board import Shift
from fableboard.games.chess.duel import SIDES, Fighter, outcomes, survival
from fableboard.games.chess.game import LargeChess
from fableboard.games.chess.notation import picks_of
from fableboard.games.chess.rules import CHALLENGE, FIGHT, FORFEIT, challenged
from fableboard.games.chess.state import Bout
from fableboard.games.chess.variants import LOS_ALAMOS, SQUARES, WHITE

EFFORTS = {"easy": (0, 0.2), "medium": (3000, 0.015), "hard": (55_000, 0.006)}  # nodes, and noise
SCALE = 1100  # the lead, in hundredths of a pawn, that scores about three quarters
PER_HIT = 45  # for each hit point, times the chance of landing a blow
LOVE_OF_FIGHTS, FEAR_OF_LOSING = 0.15, 0.6
_NODES_PER_YIELD = 64
_Scoring = Generator[Move, None, float]  # yields the best move so far, and returns a score


class OutOfNodes(Exception):
    """The node budget has run out."""


def think(seated: Seated[LargeChess, Bout]) -> Thinking:
    """It never yields or forfeits: neither can improve on fighting."""
    if seated.state.duel:
        yield FIGHT
        return
    (nodes, noise), search = EFFORTS[seated.level], Search(seated.state)
    shifts = {picks_of(LOS_ALAMOS, shift): shift for shift in search.board.legal()}
    order = [move for move in seated.rng.sample(seated.moves, len(seated.moves)) if move != (FORFEIT,)]
    bonus = {move: seated.rng.random() * noise + _leaning(seated, move) for move in order}
    search.choice = order[0]
    with suppress(OutOfNodes):
        for depth in range(1, 12 if nodes else 2):
            scores, alpha = {}, -2.0
            for move in order:
                if move[0] == CHALLENGE:
                    score = yield from search.challenge(challenged(search.board, move), depth)
                else:
                    score = yield from search.play(shifts[move], depth, alpha - bonus[move], 2)
                scores[move] = score + bonus[move]
                if scores[move] > alpha:
                    alpha, search.choice = scores[move], move
            order.sort(key=lambda move: (move != search.choice, -scores[move]))
            search.budget = nodes * (seated.mind.effort if seated.level == "hard" else 1)
    yield search.choice


def _leaning(seated: Seated[LargeChess, Bout], move: Move) -> float:
    """A bold bot likes any fight. A careful one shuns a fight by the chance of losing it."""
    bout, challenge = seated.state, move[0] == CHALLENGE
    if seated.manner == "steady" or not (challenge or bout.cells[SQUARES[move[1]]] != EMPTY):
        return 0
    if seated.manner == "bold":
        return LOVE_OF_FIGHTS
    if challenge:
        board = bout.board()
        foes = [bout.fighters[square] for square in challenged(board, move)]
        chance = survival(bout.fighters[board.kings[board.mover]], foes)
    else:
        chance = ends(bout.fighters[SQUARES[move[0]]], bout.fighters[SQUARES[move[1]]], True)[0]
    return -FEAR_OF_LOSING * (1 - chance)


@cache
def ends(attacker: Fighter, defender: Fighter, free_blow: bool) -> tuple[float, Fighter, Fighter]:
    """The attacker's chance, and each fighter as a win would likely leave them."""
    weights = outcomes(attacker, defender, free_blow)
    shares, winners = [], []
    for fighter, sign in ((attacker, 1), (defender, -1)):
        won = {sign * health: weight for health, weight in weights.items() if sign * health > 0}
        shares.append(sum(won.values()))
        winners.append(fighter._replace(health=round(sum(h * w for h, w in won.items()) / shares[-1])))
    return shares[0] / sum(shares), winners[0], winners[1]


@cache
def _worth(piece: str, square: int, fighter: Fighter) -> float:
    """A piece's value to White: its usual worth here, less if wounded, plus its strength in a duel."""
    might = PER_HIT * fighter.health * (SIDES + 1 - fighter.need) / SIDES * (4 if piece in "Kk" else 1)
    placing = judge.placings(LOS_ALAMOS, False)[piece][square] * (0.35 + 0.3 * fighter.health / fighter.most)
    return placing + (might if piece.isupper() else -might)


class Search:
    def __init__(self, bout: Bout) -> None:
        self.board, self.fighters = bout.board(), [*bout.fighters]
        self.seen = bout.chess.seen
        self.nodes, self.budget = 0, float("inf")
        self.best: dict[str, Shift] = {}  # by position, to be tried first
        self.choice: Move = ()

    def value(self, depth: int, alpha: float, beta: float) -> _Scoring:
        self.nodes += 1
        if not self.nodes % _NODES_PER_YIELD:
            if self.nodes >= self.budget:
                raise OutOfNodes
            yield self.choice
        board, seat = self.board, self.board.mover
        if board.is_bare(seat) or board.is_bare(1 - seat):
            return -1 if board.is_bare(seat) else 1
        key, checkers, best = "".join(board.cells), board.checkers(seat), -2.0
        if self.seen.times((key, seat, "", None)):
            return 0
        if depth <= 0 and not (checkers and depth == 0):
            best = self.standing()
            if best >= beta or depth <= -2:
                return best
        shifts = [s for s in board.legal(quiet=best < -1) if s[2] in ("", "q")]
        if not (shifts or checkers or best >= -1):
            return 0
        shifts.sort(key=lambda shift: (shift != self.best.get(key), board.cells[shift[1]] != EMPTY))
        for shift in shifts:
            score = yield from self.play(shift, depth, max(alpha, best), beta)
            if score > best:
                best, self.best[key] = score, shift
            if best >= beta:
                return best
        return max(best, (yield from self.challenge(checkers, depth))) if checkers else best

    def standing(self) -> float:
        """The score as things stand."""
        fighters = self.fighters
        lead = sum([_worth(p, at, fighters[at]) for at, p in enumerate(self.board.cells) if p != EMPTY])
        return 0.95 * tanh((lead if self.board.mover == WHITE else -lead) / SCALE)

    def play(self, shift: Shift, depth: int, alpha: float, beta: float) -> _Scoring:
        (start, end, _), board, fighters = shift, self.board, self.fighters
        attacker, defender = fighters[start], fighters[end]
        piece, victim = board.cells[start], board.cells[end]
        if victim == EMPTY:
            fighters[end] = attacker
            board.make(shift)
            score = -(yield from self.value(depth - 1, -beta, -alpha))
            board.unmake()
            fighters[end] = defender
            return score
        chance, victor, survivor = ends(attacker, defender, True)
        won, lost = 1.0, -1.0
        if victim not in "Kk":
            fighters[end] = victor
            board.make(shift)
            won = -(yield from self.value(depth - 1, -2, 2))
            board.unmake()
        if piece not in "Kk":
            fighters[end], board.cells[start], board.mover = survivor, EMPTY, 1 - board.mover
            lost = -(yield from self.value(min(depth - 1, 0), -2, 2))
            board.cells[start], board.mover = piece, 1 - board.mover
        fighters[end] = defender
        return chance * won + (1 - chance) * lost

    def challenge(self, checkers: Sequence[int], depth: int) -> _Scoring:
        board, fighters, square = self.board, self.fighters, self.board.kings[self.board.mover]
        king, cells, alive = fighters[square], [*board.cells], 1.0
        for checker in checkers:
            chance, _, fighters[square] = ends(fighters[checker], fighters[square], False)
            alive, board.cells[checker] = alive * (1 - chance), EMPTY
        board.mover = 1 - board.mover
        score = -(yield from self.value(depth - 1, -2, 2))
        board.mover, board.cells[:], fighters[square] = 1 - board.mover, cells, king
        return alive * score - (1 - alive)
