"""Puzzles for Stones: capture a marked group, which has room to run."""

from collections.abc import Iterable, Sequence

from fableboard.core.goal import Goal, Theme
from fableboard.core.turns import Move
from fableboard.core.words import counted
from fableboard.games.go import rules
from fableboard.games.go.board import EMPTY, STONES, flood, grid_of, group, liberties, patches
from fableboard.games.go.state import State

THEMES = {
    "bait": Theme("The bait", "Offer a stone. Taking it leaves the group short of liberties."),
    "net": Theme("The net", "Do not touch the group. Stand where it would have to run."),
    "rescue": Theme(
        "Safety first", "A stone of your own is about to be taken. Save it, and keep up the hunt."
    ),
    "join": Theme("No help from friends", "Let the group join its friends, if they are short of room too."),
    "edge": Theme("Drive to the edge", "Push the group towards the edge, where it runs out of board."),
    "ladder": Theme("The chase", "Leave one liberty each time, and steer the group into your own stones."),
    "squeeze": Theme("The right side", "Begin with the liberty through which the group could get away."),
}


class Capture(Goal[State]):
    themes = THEMES
    lengths = (2, 3, 4)
    verb = "capture the marked group"

    @classmethod
    def targets(cls, state: State) -> Iterable[str]:
        names, board = grid_of(state.board).names, state.board
        for stones, border in patches(board, STONES[1 - state.colour]) if state.phase == "playing" else ():
            if [board[point] for point in border].count(EMPTY) in ((2, 3) if stones[1:] else (2,)):
                yield names[stones[0]]

    @property
    def point(self) -> int:
        return grid_of(self.start.board).squares[self.target]

    def steps(self, state: State) -> Sequence[Move]:
        first = self.defences(state) if state.colour != self.start.colour else ()
        return [*dict.fromkeys([*first, *rules.moves(self.game, state)])]

    def after(self, state: State, step: Move) -> State:
        return rules.advance(state, step)

    def verdict(self, state: State) -> bool | None:
        return True if state.board[self.point] == EMPTY else None if state.phase == "playing" else False

    def tries(self, state: State, moves: int) -> Sequence[Move]:
        """A stone fills one liberty at most, and the other side may always pass."""
        free, names = liberties(state.board, self.point), grid_of(state.board).names
        if len(free) > moves:
            return ()
        fills = [(names[point],) for point in free if not rules.fault(self.game, state, point)]
        return fills if len(free) == moves else [*dict.fromkeys([*fills, *self.steps(state)])]

    def marked(self, state: State) -> Sequence[str]:
        stones = () if state.board[self.point] == EMPTY else group(state.board, self.point)
        return [grid_of(state.board).names[stone] for stone in stones]

    def defences(self, state: State) -> Sequence[Move]:
        """Running, and taking a stone of the wall: whichever leaves the most liberties first. Then a pass."""
        board, names = state.board, grid_of(state.board).names
        border = flood(board, self.point, board[self.point])[1]
        walls = [liberties(board, point) for point in border if board[point] != EMPTY]
        points = dict.fromkeys([*liberties(board, self.point), *(free[0] for free in walls if not free[1:])])
        moves = [(names[point],) for point in points if not rules.fault(self.game, state, point)]
        return [*sorted(moves, key=lambda move: -self._room(self.after(state, move))), rules.PASS]

    def _room(self, state: State) -> int:
        return len(liberties(state.board, self.point))

    def rough(self) -> "Capture":
        return _Nearby(self.game, self.start, self.target)

    def is_contest(self) -> bool:
        """Whether the group would get clear, given the first move."""
        theirs = self.passed(self.start)
        return self._room(self.after(theirs, self.defences(theirs)[0])) > max(self._room(self.start), 2)

    def passed(self, state: State) -> State:
        return state._replace(colour=1 - state.colour, ko=None)

    def cells(self, state: State) -> Sequence[str]:
        return [{EMPTY: "", STONES[self.start.colour]: "X"}.get(mark, "O") for mark in state.board]

    def theme(self, line: Sequence[State]) -> str:
        start, key, neighbours = line[0], line[1], grid_of(line[0].board).neighbours
        played = [state.last for state in line[1::2]]
        if any(stone in played for state in line[2::2] for stone in state.taken):
            return "bait"
        assert key.last is not None
        friends = [near for near in neighbours[key.last] if start.board[near] == STONES[start.colour]]
        if any(not liberties(start.board, stone)[1:] for stone in friends):
            return "rescue"
        if key.last not in liberties(start.board, self.point):
            return "net"
        first, last = group(start.board, self.point), group(line[-2].board, self.point)
        if any(stone not in first and start.board[stone] != EMPTY for stone in last):
            return "join"
        at_edge = [any(len(neighbours[stone]) < 4 for stone in stones) for stones in (first, last)]
        if at_edge == [False, True]:
            return "edge"
        return "ladder" if line[5:] and all(self._room(state) == 1 for state in line[1:-1:2]) else "squeeze"

    def outlook(self, state: State) -> str:
        return f"The group has {counted(self._room(state), 'liberty', 'liberties')}."


class _Nearby(Capture):
    """Play close to the group, with a move to spare only if it has two liberties or fewer."""

    def tries(self, state: State, moves: int) -> Sequence[Move]:
        return () if 2 < self._room(state) < moves else super().tries(state, moves)

    def steps(self, state: State) -> Sequence[Move]:
        grid, free = grid_of(state.board), liberties(state.board, self.point)
        points = dict.fromkeys([*free, *(near for point in free for near in grid.neighbours[point])])
        empty = (point for point in points if state.board[point] == EMPTY)
        near = [(grid.names[point],) for point in empty if not rules.fault(self.game, state, point)]
        return near if state.colour == self.start.colour else [*dict.fromkeys([*self.defences(state), *near])]


GOAL = Capture
