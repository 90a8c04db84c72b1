"""Pariah's opponents."""

from fableboard.bots import Seated, Thinking
from fableboard.bots.alphabeta import Effort
from fableboard.bots.deep import search_as
from fableboard.bots.pariah.board import SearchBoard
from fableboard.bots.pariah.traps import Traps
from fableboard.core.turns import Seat
from fableboard.games.pariah.game import Pariah
from fableboard.games.pariah.notation import plays_by_picks
from fableboard.games.pariah.state import State

__all__ = ["EFFORTS", "SearchBoard", "accepts_draw", "think"]

EFFORTS = {
    "easy": Effort(nodes=1_500, depth=2, noise=150, quiescence=0, careless=0.5),
    "medium": Effort(nodes=3_000, depth=3, noise=12, quiescence=1),
    "hard": Effort(nodes=42_000, noise=3, quiescence=4, margin=150, width=10),
}


def think(seated: Seated[Pariah, State]) -> Thinking:
    state, effort = seated.state, EFFORTS[seated.level]
    picks = {
        play: move for move, play in plays_by_picks(state.stacks, state.seat).items() if move in seated.moves
    }
    board = SearchBoard(state, seated.manner)
    return (picks[play] for play in search_as(seated, board, list(picks), effort, Traps(board).sprung))


def accepts_draw(game: Pariah, state: State, seat: Seat) -> bool:
    """When clearly worse off, or when no better off and nothing has been built for twenty moves each."""
    lead = SearchBoard(state).evaluate() * (1 if seat == state.seat else -1)
    return lead < -80 or (state.quiet >= 40 and lead <= 20)
