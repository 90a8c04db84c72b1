"""The chess family's opponents: alpha-beta for the three real games, and expectimax for Large Chess."""

from typing import Any

from fableboard.bots import Seated, Thinking
from fableboard.bots.alphabeta import Effort
from fableboard.bots.chess import duels
from fableboard.bots.chess.board import SearchBoard
from fableboard.bots.deep import search_as
from fableboard.core.turns import Seat
from fableboard.games.chess.game import Chess, LargeChess
from fableboard.games.chess.notation import shift_of
from fableboard.games.chess.rules import CLAIM
from fableboard.games.chess.state import State

EFFORTS = {
    "easy": Effort(nodes=0, depth=1, noise=50, quiescence=1, careless=0.45),
    "medium": Effort(nodes=2000, noise=14, quiescence=6),
    "hard": Effort(nodes=32_000, noise=3, quiescence=8, margin=130, width=4),
}
PULL = 12  # a bold bot draws its pieces toward the enemy king, and a careful one keeps them by its own


def think(seated: Seated[Any, Any]) -> Thinking:
    if isinstance(seated.game, LargeChess):
        return duels.think(seated)
    variant, effort = seated.game.variant, EFFORTS[seated.level]
    if CLAIM in seated.moves and accepts_draw(seated.game, seated.state, seated.seat):
        return iter([CLAIM])
    moves = {shift_of(variant, move): move for move in seated.moves if move != CLAIM}
    effort = effort._replace(nodes=effort.nodes * 6 // variant.size)  # a node costs more on a larger board
    board = SearchBoard(variant, seated.state)
    if seated.manner != "steady":
        king = board.board.kings[1 - seated.seat if seated.manner == "bold" else seated.seat]
        board.draw_toward(king, PULL + effort.noise // 8)  # more at a level whose noise would drown it
    return (moves[shift] for shift in search_as(seated, board, list(moves), effort))


def accepts_draw(game: Chess, state: State, seat: Seat) -> bool:
    """When it is clearly behind, or level in a game that has stopped moving."""
    score = SearchBoard(game.variant, state).evaluate() * (1 if seat == state.position.mover else -1)
    return score < -150 or (score < 50 and state.quiet >= 30)
