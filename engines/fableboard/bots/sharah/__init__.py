"""The Sha'rah opponents."""

from fableboard.bots import Seated, Thinking
from fableboard.bots.alphabeta import Effort, search
from fableboard.bots.deep import search_as
from fableboard.bots.sharah.board import AS_SHIFT, CORNERED, HOLDING, NEARNESS, PER_RANK, WORTH, SearchBoard
from fableboard.bots.sharah.hunting import HuntingBoard
from fableboard.games.sharah.game import Sharah
from fableboard.games.sharah.state import State

__all__ = ["CORNERED", "EFFORTS", "HOLDING", "NEARNESS", "PER_RANK", "WORTH", "SearchBoard", "think"]

EFFORTS = {
    "easy": Effort(nodes=0, depth=1, noise=130, quiescence=1, careless=0.3),
    "medium": Effort(nodes=1500, depth=2, noise=8, quiescence=3),
    "hard": Effort(nodes=32_000, noise=3, quiescence=6, margin=70, width=8),
}


def think(seated: Seated[Sharah, State]) -> Thinking:
    squares = seated.state.layout.squares
    moves = {AS_SHIFT.get(move) or (squares[move[0]], squares[move[1]]): move for move in seated.moves}
    position, effort = (seated.game, seated.state, seated.manner), EFFORTS[seated.level]
    if seated.level == "hard":
        return (moves[shift] for shift in search_as(seated, HuntingBoard(*position), list(moves), effort))
    return (moves[shift] for shift in search(SearchBoard(*position), list(moves), effort, seated.rng))
