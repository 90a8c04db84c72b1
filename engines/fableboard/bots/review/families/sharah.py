"""Sha'rah's judge."""

from collections.abc import Mapping

from fableboard.bots.alphabeta import Effort
from fableboard.bots.review.searching import Searching
from fableboard.bots.sharah.board import AS_SHIFT, SearchBoard
from fableboard.core.turns import Choice, Move, Seat
from fableboard.games.sharah import rules
from fableboard.games.sharah.game import Sharah
from fableboard.games.sharah.pieces import RED, army
from fableboard.games.sharah.rules import Shift
from fableboard.games.sharah.state import State


class SharahJudge(Searching[Sharah, State]):
    survey = Effort(3200, quiescence=4, reduce_after=4)
    scale = 450

    def board(self, state: State) -> SearchBoard:
        return SearchBoard(self.game, state)

    def mover(self, state: State) -> Seat:
        return state.mover

    def options(self, state: State, turn: Choice) -> Mapping[Shift, Move]:
        squares = state.layout.squares
        return {AS_SHIFT.get(move) or (squares[move[0]], squares[move[1]]): move for move in turn.moves}

    def aims(self, state: State, seat: Seat) -> Mapping[str, float]:
        layout, pieces = state.layout, army(state.board, seat)
        if state.fisher is None:
            return {"bring a piece in from the closing ring": sum(layout.depth[at] for at in pieces)}
        rank, file = divmod(state.fisher, layout.width)
        if state.holder == seat:  # he moves, so the others' nearness to him is no measure of a move
            onward = {"take the Fisher nearer his goal": rank if seat == RED else -rank}
            return {**onward, "guard the Fisher": rules.beside(state.board, state.fisher, seat, layout)}
        gaps = (max(abs(at // layout.width - rank), abs(at % layout.width - file)) for at in pieces)
        return {
            "get a piece next to the Fisher": 20 * rules.beside(state.board, state.fisher, seat, layout),
            "bring a piece nearer the Fisher": -sum(gaps),
        }


judge = SharahJudge
