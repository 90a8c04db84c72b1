"""Moves that lose by force: to one quiet move, and then a run of moves that each leave the king no step.

Such a run ends beyond the main search's horizon, but leaves so few answers that it is cheap to prove.
"""

from collections.abc import Generator, Sequence
from typing import Final

from fableboard.bots.pariah.board import SearchBoard
from fableboard.games.pariah.state import Play

_RUNS: Final = (3, 5)  # the short ones are tried first, being so much cheaper
_MOST_NODES: Final = 1_200  # for one move
_NODE_COST: Final = 2
_NODES_PER_YIELD: Final = 16

_Proof = Generator[None, None, bool]


class Traps:
    """When its nodes run out it proves nothing, so no move is blamed on a guess."""

    def __init__(self, board: SearchBoard) -> None:
        self.board = board
        self.nodes = 0
        self._worked: dict[tuple[int, int, int], Play] = {}

    def sprung(self) -> Generator[None, None, tuple[bool, int]]:
        """Whether the move just made has walked into a trap, and what the asking cost, in search nodes."""
        self.nodes, trapped = 0, False
        for run in _RUNS:
            trapped = trapped or (yield from self._wins(1, run))
        return trapped, _NODE_COST * self.nodes

    def _wins(self, quiet: int, run: int) -> _Proof:
        """Whether the mover can trap the other king, with so many quiet moves before the run."""
        board = self.board
        if self.nodes >= _MOST_NODES or board.outcome() is not None:
            return False
        for move in self._likeliest_first(board.moves() if quiet else board.checks(), quiet, run):
            board.make(move)
            won = yield from self._loses(run if quiet else run - 1)
            board.unmake()
            if won:
                self._worked[board.seat, quiet, run] = move
                return True
        return False

    def _loses(self, run: int) -> _Proof:
        board = self.board
        self.nodes += 1
        if not self.nodes % _NODES_PER_YIELD:
            yield
        if (outcome := board.outcome()) is not None:
            return outcome < 0
        if not run:
            return False
        for move in self._likeliest_first(board.moves(), 0, run):
            board.make(move)
            lost = yield from self._wins(0, run)
            board.unmake()
            if not lost:
                self._worked[board.seat, 0, run] = move
                return False
        return True

    def _likeliest_first(self, moves: Sequence[Play], quiet: int, run: int) -> Sequence[Play]:
        """The move that last worked at this stage of a line comes first."""
        worked = self._worked.get((self.board.seat, quiet, run))
        return sorted(moves, key=lambda move: move != worked) if worked in moves else moves
