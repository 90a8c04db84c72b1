"""The hard opponent's board, which follows seizures and hunts of the Fisher past the horizon."""

from collections.abc import Hashable
from functools import lru_cache

from fableboard.bots import Manner
from fableboard.bots.sharah.board import AS_SHIFT, SearchBoard
from fableboard.core import lines
from fableboard.core.lines import EMPTY, Threats
from fableboard.core.turns import Seat
from fableboard.games.sharah import rules
from fableboard.games.sharah.board import Layout
from fableboard.games.sharah.game import Sharah
from fableboard.games.sharah.pieces import ARMIES, RED, WAYS
from fableboard.games.sharah.rules import PASS, Shift
from fableboard.games.sharah.state import State

_HUNTED = 300  # so that the search looks at the ways out before it settles
_FLIGHTS, _SEIZURES = 3, 2  # how many of each are followed


@lru_cache(maxsize=16)
def _arrivals(layout: Layout, seat: Seat) -> tuple[Threats, ...]:
    """For each square, where to look for a seat's pieces that could move there without taking."""
    return lines.threats(layout.width, {piece: WAYS[layout.way(piece)].gait for piece in ARMIES[seat]})


class HuntingBoard(SearchBoard):
    def __init__(self, game: Sharah, state: State, manner: Manner = "steady") -> None:
        super().__init__(game, state, manner)
        self.origin = state.fisher  # which the squares' worths depend on

    def forcing(self) -> list[Shift]:
        if not self.hunted:
            return self._seizures() + super().forcing()
        cells = self.cells
        takes = [shift for shift in self.moves() if cells[shift[1]] != EMPTY]
        return sorted(takes, key=lambda shift: self.worth[cells[shift[0]]])[:_FLIGHTS] + self._boldest()

    def _boldest(self) -> list[Shift]:
        """The Fisher's moves that go furthest toward his goal, with a white square worth a step or two."""
        ahead, white, width = 1 if self.mover == RED else -1, self.layout.white, self.layout.width
        ranked = sorted(
            self._flights(), key=lambda shift: -ahead * (shift[1] // width) - 2 * (shift[1] in white)
        )
        return ranked[:_FLIGHTS]

    def _seizures(self) -> list[Shift]:
        cells, fisher, seat, layout = self.cells, self.fisher, self.mover, self.layout
        if fisher is None or self.holder == seat:
            return []
        around = layout.around[fisher]
        mine, theirs = (len(self.armies[side].keys() & around) for side in (seat, 1 - seat))
        if not self.custody and (mine < theirs or mine + 1 < rules.quorum(fisher, layout)):
            return []
        found = []
        for end in around:
            if cells[end] == EMPTY and layout.depth[end]:
                for start in lines.attackers(cells, _arrivals(layout, seat)[end]):
                    cells[start], cells[end] = EMPTY, (piece := cells[start])
                    if rules.seizes(cells, fisher, end, seat, self.custody, layout):
                        found.append((start, end))
                    cells[start], cells[end] = piece, EMPTY
        return sorted(found, key=lambda shift: self.worth[cells[shift[0]]])[:_SEIZURES]

    def evaluate(self) -> int:
        return super().evaluate() - _HUNTED * self.hunted

    def key(self) -> Hashable:
        fisher = self.fisher or (self.closed, self.quiet)  # in the melee, the rings decide what is legal
        return "".join(self.cells), self.mover, self.holder, self.origin, fisher

    def pressed(self) -> bool:
        return self.hunted

    def threats(self) -> list[Shift]:
        """The Fisher's boldest moves, or those that hunt him from a safe square."""
        cells, fisher, seat, layout = self.cells, self.fisher, self.mover, self.layout
        if fisher is None or self.holder is None:
            return []
        if self.holder == seat:
            return self._boldest()
        posts = lines.posts(cells, layout.threats[seat][fisher])
        return [
            (start, end)
            for start, end in rules.quiet_moves(cells, self.armies[seat], seat, self.closed, layout)
            if end in posts
            and cells[start] in posts[end]
            and not rules.threatening(cells, end, 1 - seat, layout)
        ]

    def promise(self, move: Shift) -> int:
        return self.placing[move[1]] - self.placing[move[0]]

    def skip(self) -> bool:
        if self.fisher is None:
            return False
        self.make(AS_SHIFT[PASS])
        return True
