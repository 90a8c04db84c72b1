"""The tafl opponents."""

from fableboard.bots import Seated, Thinking
from fableboard.bots.alphabeta import Effort
from fableboard.bots.deep import search_as
from fableboard.bots.tafl.board import SearchBoard
from fableboard.core.turns import Seat
from fableboard.games.tafl import rules
from fableboard.games.tafl.game import Tafl
from fableboard.games.tafl.state import ATTACKERS, DEFENDERS, KING, State

__all__ = ["SearchBoard", "accepts_draw", "think"]

_ATTACKER_WORTH, _DEFENDER_WORTH = 100, 160
_EFFORTS = {  # on 7×7
    "easy": Effort(0, depth=1, noise=220, quiescence=0),
    "medium": Effort(3000, noise=6, quiescence=3, reduce_after=6),
    "hard": Effort(50_000, noise=4, quiescence=3, margin=70, width=12),
}


def think(seated: Seated[Tafl, State]) -> Thinking:
    board, effort = SearchBoard(seated.game.field, seated.state, seated.manner), _EFFORTS[seated.level]
    size, squares = board.field.grid.size, board.field.grid.squares
    effort = effort._replace(nodes=effort.nodes * 7 // size)  # a node costs more on a wider board
    if (
        seated.manner == "careful" and not effort.quiescence
    ):  # even a careful beginner looks out for a capture
        effort = effort._replace(quiescence=1)
    moves = {(squares[move[0]], squares[move[1]]): move for move in seated.moves}
    return (moves[step] for step in search_as(seated, board, list(moves), effort))


def accepts_draw(game: Tafl, state: State, seat: Seat) -> bool:
    """Yes when it has lost clearly more than it has taken, or nothing has been taken for a long time."""
    lead = state.captures[ATTACKERS] * _DEFENDER_WORTH - state.captures[DEFENDERS] * _ATTACKER_WORTH
    if game.seat(seat) == DEFENDERS:
        if rules.routes(game.field, state.board, state.board.find(KING)):
            return False
        lead = -lead
    return lead <= -250 or state.quiet >= 80
