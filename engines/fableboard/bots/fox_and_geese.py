"""The Fox and Geese opponent: alpha-beta on sets of points held as bits. The geese squeeze the fox's room."""

from collections.abc import Hashable

from fableboard.bots import Manner, Seated, Thinking
from fableboard.bots.alphabeta import WIN, Effort
from fableboard.bots.deep import search_as
from fableboard.core.turns import Move, Seat
from fableboard.games.fox_and_geese.game import FoxAndGeese
from fableboard.games.fox_and_geese.rules import STOP, TOO_FEW, fox_lines, goose_steps, is_placing
from fableboard.games.fox_and_geese.state import FOX, GEESE, GRID, NAMED, POINTS, State

Leap = tuple[int, int, int]
"""A whole turn: the points that it starts and ends on, and the geese that it takes, as bits."""

_EFFORTS = {
    "easy": Effort(300, depth=2, noise=60, quiescence=0, careless=0.3),
    "medium": Effort(4000, noise=3, reduce_after=5),
    "hard": Effort(85_000, noise=2, margin=30, width=8),
}
# The worth of a goose, and of a point of the fox's room. Bold geese and a careful fox think most of room.
_EVEN, _GEESE_FIRST, _ROOM_FIRST = (100, 12), (200, 4), (50, 30)
_WORTHS = {
    "steady": (_EVEN, _EVEN),
    "bold": (_ROOM_FIRST, _GEESE_FIRST),
    "careful": (_GEESE_FIRST, _ROOM_FIRST),
}
_CROSS = sum(1 << point for point in POINTS)
_WITH_DIAGONALS = sum(1 << point for point in POINTS if point % 2 == 0)
_NOT_A, _NOT_G = (sum(1 << point for point in POINTS if point % 7 != file) for file in (0, 6))
_RANKS_FROM = [_CROSS >> 7 * rank << 7 * rank for rank in range(7)]


def think(seated: Seated[FoxAndGeese, State]) -> Thinking:
    game, state = seated.game, seated.state
    if is_placing(game, state):  # start on a point with many lines, clear of the flock
        yield max(
            seated.moves, key=lambda move: len(fox_lines(game, NAMED[move[0]])) + 3 * seated.rng.random()
        )
        return
    board = SearchBoard(game, state, seated.manner)
    moves = {turn: move for turn, move in turns(board, state).items() if move in seated.moves}
    effort = _EFFORTS[seated.level]
    if seated.manner == "careful" and not effort.quiescence:  # even a careful beginner looks out for a jump
        effort = effort._replace(quiescence=1)
    yield from (moves[turn] for turn in search_as(seated, board, list(moves), effort))


def turns(board: "SearchBoard", state: State) -> dict[Leap, Move]:
    """Each whole turn, with the move that begins it."""
    jumper = state.jumper
    found = board.moves() if jumper is None else [*board.leaps(jumper), (jumper, jumper, 0)]
    landings = {leap: first for fox in state.foxes for leap, first in board.leaps(fox).items()}
    steps = {turn: (turn[0], landings.get(turn, turn[1])) for turn in found}
    return {turn: STOP if a == b else (GRID.names[a], GRID.names[b]) for turn, (a, b) in steps.items()}


def accepts_draw(game: FoxAndGeese, state: State, seat: Seat) -> bool:
    """The geese accept once they are thinned out. Until then the fox does, after a spell with no capture."""
    thinned = len(state.flock) < 9
    return thinned if game.seat(seat) == GEESE else not thinned and state.quiet >= 20


def _bits(points: list[int] | tuple[int, ...]) -> int:
    return sum(1 << point for point in points)


class SearchBoard:
    def __init__(self, game: FoxAndGeese, state: State, manner: Manner = "steady") -> None:
        self.goose_worth, self.room_worth = _WORTHS[manner][state.side]
        self.game, self.seen, self.side = game, state.seen, state.side
        self.geese, self.foxes = _bits(state.flock), state.foxes
        self.steps = {point: goose_steps(game, point) for point in POINTS}
        self.lines = {point: fox_lines(game, point) for point in POINTS}
        self.with_diagonals = _WITH_DIAGONALS if game.diagonals in ("both", "fox") else 0
        self.history: list[tuple[int, tuple[int, ...]]] = []

    def moves(self) -> list[Leap]:
        taken = self.geese | _bits(self.foxes)
        if self.side == GEESE:
            flock = [point for point in POINTS if self.geese >> point & 1]
            return [(goose, end, 0) for goose in flock for end in self.steps[goose] if not taken >> end & 1]
        steps = [
            (fox, line[0], 0) for fox in self.foxes for line in self.lines[fox] if not taken >> line[0] & 1
        ]
        return self.forcing() + steps

    def leaps(self, fox: int) -> dict[Leap, int]:
        """Each capturing turn of one fox, with the point where its first jump lands."""
        found: dict[Leap, int] = {}
        others = _bits(self.foxes) ^ 1 << fox
        waiting = [(fox, 0, -1)]
        while waiting:
            point, eaten, first = waiting.pop()
            geese = self.geese ^ eaten
            for line in self.lines[point]:
                if geese >> line[0] & 1 and not (geese | others) >> line[-1] & 1:
                    leap = (fox, line[-1], eaten | 1 << line[0])
                    if leap not in found:
                        found[leap] = first if eaten else line[-1]
                        if self.game.chains:
                            waiting.append((line[-1], leap[2], found[leap]))
        return found

    def forcing(self) -> list[Leap]:
        return [leap for fox in self.foxes for leap in self.leaps(fox)] if self.side == FOX else []

    def make(self, move: Leap) -> None:
        start, end, taken = move
        self.history.append((self.geese, self.foxes))
        if self.side == GEESE:
            self.geese ^= 1 << start | 1 << end
        else:
            self.geese ^= taken
            self.foxes = tuple([end if fox == start else fox for fox in self.foxes])
        self.side = 1 - self.side

    def unmake(self) -> None:
        self.geese, self.foxes = self.history.pop()
        self.side = 1 - self.side

    def outcome(self) -> int | None:
        if self.geese.bit_count() <= TOO_FEW:
            return WIN if self.side == FOX else -WIN
        if len(self.history) <= 2:
            flock = [point for point in POINTS if self.geese >> point & 1]
            if times := self.seen.times((*flock, *sorted(self.foxes), self.side)):
                return 0 if times > 1 else self.evaluate() // 2
        return None

    def stuck(self) -> int:
        return -WIN

    def evaluate(self) -> int:
        geese, room = self.geese, self.room()
        if self.side == FOX and room.bit_count() == len(self.foxes) and not self.forcing():
            return -WIN // 2
        score = self.goose_worth * (2 * geese.bit_count() - 15) // 2 - self.room_worth * room.bit_count()
        rear = min(self.foxes) // 7
        if not self.game.retreat:  # a goose that has passed the fox can never come back
            score -= 45 * (geese >> 7 * (rear + 1)).bit_count()
            score -= 14 * (room & ~_RANKS_FROM[3]).bit_count()
        score += 8 * rear + 2 * sum([(geese & ranks).bit_count() for ranks in _RANKS_FROM[1:5]])
        return score if self.side == GEESE else -score

    def room(self) -> int:
        """The points that the foxes could walk to if the geese stood still."""
        free, room, before = _CROSS & ~self.geese, _bits(self.foxes), 0
        while room != before:
            before, slanting = room, room & self.with_diagonals
            column = room | slanting << 7 | slanting >> 7
            room = (room | room << 7 | room >> 7 | column << 1 & _NOT_A | column >> 1 & _NOT_G) & free
        return room

    def key(self) -> Hashable:
        return self.geese, self.foxes, self.side

    def pressed(self) -> bool:
        return False

    def threats(self) -> list[Leap]:
        return []

    def promise(self, move: Leap) -> int:
        return 0

    def skip(self) -> bool:
        """The game is all about running out of good moves."""
        return False
