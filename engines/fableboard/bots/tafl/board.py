"""A tafl position for the search. It does not count on missed turns."""

from collections.abc import Hashable, Mapping
from operator import mul

from fableboard.bots import Manner
from fableboard.bots.alphabeta import WIN
from fableboard.bots.tafl.frames import frames_of, run
from fableboard.bots.tafl.weights import WEIGHTS
from fableboard.games.tafl import rules
from fableboard.games.tafl.field import Field, find_all
from fableboard.games.tafl.layouts import LAYOUTS
from fableboard.games.tafl.rules import Step
from fableboard.games.tafl.state import ATTACKER, ATTACKERS, DEFENDER, DEFENDERS, EMPTY, GUARD, KING, State

# What each term is worth to the attackers, where self-play has not said otherwise.
USUAL: dict[str, float] = {
    "lead": 0, "to move": 8, "attackers": 100, "defenders": -160,
    "attackers' moves": 0.5, "defenders' moves": -0.5,
    "attackers on the edge": -6, "attackers on the second ring": -3, "attackers on the third ring": 0,
    "attackers beside a corner": 0, "attackers barring a corner": 14, "attackers before a corner": 0,
    "defenders on the edge": 0, "defenders outside": -2, "lines with no attacker": -2,
    "attackers' captures, to move": 20, "attackers' captures, to come": 15,
    "defenders' captures, to move": -20, "defenders' captures, to come": -10,
    "attackers beside the king": 22, "two beside the king": 0, "defenders beside the king": 0,
    "king on the throne": 0, "king on the edge": 0, "king's distance": -6,
    "king's moves": -4, "king's next moves": 0,
    "road to block": -120, "roads next, to move": -20, "roads next, to come": -20, "roads after that": 0,
    "fork, to move": -500, "fork, to come": -60,
}  # fmt: skip
_TWO_ROADS = 3000
# What a manner makes of the bot's own men and of the enemy's.
_PRIZES = {"steady": (1.0, 1.0), "bold": (0.6, 2.2), "careful": (2.2, 0.8)}
_PRESSING = {"steady": 0, "bold": 45, "careful": -25}  # for each pair of enemies that touch

_Position = tuple[str, str, int, int, int]
"""The board, how the game ended there if it did, each side's men as bits, and the king's square."""


def weights_key(field: Field) -> str:
    return f"{field.rules.layout} {field.rules.escape} {field.rules.king_capture}"


class SearchBoard:
    """The positions along the line being searched."""

    def __init__(self, field: Field, state: State, manner: Manner = "steady") -> None:
        self.field, self.side, self.seen, self.frames = field, state.side, state.seen, frames_of(field)
        board, options, frames = state.board, field.rules, self.frames
        armies = frames.of(find_all(board, ATTACKER)), frames.of(find_all(board, DEFENDER + GUARD))
        self.line: list[_Position] = [(board, "", armies[0], armies[1], board.find(KING))]
        self.weights_key = weights_key(field)
        weights = {**USUAL, **WEIGHTS.get(self.weights_key, {})}
        if options.escape != "corner" and self.weights_key not in WEIGHTS:
            weights["attackers barring a corner"] = 0
        prizes = _PRIZES[manner][:: 1 if state.side == ATTACKERS else -1]
        weights["attackers"] *= prizes[0]
        weights["defenders"] *= prizes[1]
        self.weights, self._worths = weights, [round(4 * weight) for weight in weights.values()]
        self._pressing = _PRESSING[manner] * (1 if state.side == ATTACKERS else -1)
        start, size = LAYOUTS[options.layout], field.grid.size
        self._par = start.count(ATTACKER), start.count(DEFENDER)
        self._distance = [
            abs(at // size - size // 2) + abs(at % size - size // 2) for at in range(size * size)
        ]
        self._passable = frames.all if options.cross_throne else frames.all ^ frames.throne
        self._hostile = frames.corners | frames.throne * options.hostile_throne
        self._men_step, self._king_steps = options.one_step, options.one_step or options.slow_king
        self._reaches: dict[int, int] = {}

    def moves(self) -> list[Step]:
        return rules.moves(self.field, self.line[-1][0], self.side)

    def _slides(self) -> tuple[int, int, int, int]:
        """The empty squares, and where the attackers, the defenders and the king can go."""
        frames, (_, _, attackers, defenders, at) = self.frames, self.line[-1]
        king = frames.bits[at]
        empty = frames.all ^ attackers ^ defenders ^ king
        stops, free = empty & ~frames.royal, empty & self._passable
        flight = king << 1 & empty if self._king_steps else run(king << 1, empty)
        if self._men_step:
            return empty, attackers << 1 & stops, defenders << 1 & stops, flight
        return empty, run(attackers << 1, free) & stops, run(defenders << 1, free) & stops, flight

    def _captures(self, side: int, reach: int, flight: int) -> int:
        """The ends of this side's moves that take a man in the ordinary way."""
        frames, (_, _, attackers, defenders, at) = self.frames, self.line[-1]
        king, armed = frames.bits[at], self.field.rules.armed_king
        if side == ATTACKERS:
            return reach & frames.flanked(defenders, attackers | self._hostile & ~king)
        if armed:
            return (reach | flight) & frames.flanked(attackers, defenders | king | self._hostile)
        return reach & frames.flanked(attackers, defenders | self._hostile)

    def forcing(self) -> list[Step]:
        """Moves that block the king's road or close in on him, and captures."""
        field, frames, (board, _, attackers, _, king) = self.field, self.frames, self.line[-1]
        _, theirs, ours, flight = self._slides()
        if self.side == DEFENDERS:
            return self._steps(self._captures(DEFENDERS, ours, flight))
        takes = self._captures(ATTACKERS, theirs, 0)
        closing = theirs & frames.beside[king] & ~takes if attackers & frames.beside[king] else 0
        if not flight & frames.goals:
            return self._steps(closing) + self._steps(takes)
        road = frames.of(square for route in rules.routes(field, board, king) for square in route)
        return self._steps(theirs & road) + self._steps(closing & ~road)

    def _steps(self, ends: int) -> list[Step]:
        if not ends:
            return []
        field, board, found = self.field, self.line[-1][0], []
        for end, back in self.frames.arrivals(ends):
            start = end + back
            while board[start] == EMPTY:
                start += back
            if field.rules.between != "barred" or end in rules.reach(field, board, start):
                found.append((start, end))
        return found

    def make(self, move: Step) -> None:
        (start, end), (before, _, attackers, defenders, king), bits = move, self.line[-1], self.frames.bits
        board, fallen, ending = rules.play(self.field, before, start, end)
        if start == king:
            king = end
        elif self.side == ATTACKERS:
            attackers ^= bits[start] | bits[end]
        else:
            defenders ^= bits[start] | bits[end]
        for square in fallen:
            attackers, defenders = attackers & ~bits[square], defenders & ~bits[square]
        self.line.append(
            (board, ending or rules.enclosure(self.field, board, self.side), attackers, defenders, king)
        )
        self.side = 1 - self.side

    def unmake(self) -> None:
        self.line.pop()
        self.side = 1 - self.side

    def outcome(self) -> int | None:
        field, (board, ending, _, _, king) = self.field, self.line[-1]
        if ending:
            return -WIN
        if self.side == DEFENDERS:
            if rules.routes(field, board, king):
                return WIN
        elif len(self.line) <= 3 and rules.king_in_danger(field, board):
            return WIN
        if len(self.line) <= 3 and (times := self.seen.times((board, self.side))):
            if field.rules.repetition == "draw":
                return 0 if times > 1 else self.evaluate() // 2
            if times > 1:
                return WIN if self.side == ATTACKERS else -WIN
        return None

    def stuck(self) -> int:
        return -WIN

    def _prospects(self, empty: int, flight: int) -> tuple[int, int, int, bool]:
        """The king's moves after his next; his roads after one move, and after two; and if one opens two."""
        frames = self.frames
        if (reach := self._reaches.get(flight)) is None:
            reach = self._reaches[flight] = frames.of(square for square, _ in frames.arrivals(flight))
        vacated = empty | frames.bits[self.line[-1][4]]
        goals = frames.goals & frames.starts & vacated
        if self._king_steps:
            onward, sight = reach << 1 & vacated, goals << 1
        else:
            onward, sight = run(reach << 1, empty & ~reach), run(goals, vacated) & ~goals
        roads = reach & sight
        count = roads.bit_count()
        fork = count > 1 and len({square for square, _ in frames.arrivals(roads)}) < count
        return onward.bit_count(), count, (onward & sight).bit_count(), fork

    def _terms(self) -> tuple[int, ...]:
        """In the order of `USUAL`. A set of squares has four bits for each, and a set of moves has one."""
        frames, (_, _, attackers, defenders, king), theirs_to_move = self.frames, self.line[-1], 1 - self.side
        empty, theirs, ours, flight = self._slides()
        onward, roads, later, fork = self._prospects(empty, flight)
        takes = min(self._captures(ATTACKERS, theirs, 0).bit_count(), 3)
        losses = min(self._captures(DEFENDERS, ours, flight).bit_count(), 3)
        outside, beside = run(frames.starts, frames.all ^ attackers), frames.beside[king]
        rings, diagonals, pressing = frames.rings, frames.diagonals, (attackers & beside).bit_count() >> 2
        ours_to_move = self.side
        return (
            1,
            theirs_to_move - ours_to_move,
            (attackers.bit_count() >> 2) - self._par[0],
            (defenders.bit_count() >> 2) - self._par[1],
            theirs.bit_count(),
            ours.bit_count(),
            (attackers & rings[0]).bit_count() >> 2,
            (attackers & rings[1]).bit_count() >> 2,
            (attackers & rings[2]).bit_count() >> 2,
            (attackers & diagonals[1]).bit_count() >> 2,
            (attackers & diagonals[2]).bit_count() >> 2,
            (attackers & diagonals[3]).bit_count() >> 2,
            (defenders & rings[0]).bit_count() >> 2,
            (defenders & outside).bit_count(),
            (outside << 1 & ~frames.all).bit_count() >> 1,
            takes * theirs_to_move,
            takes * ours_to_move,
            losses * ours_to_move,
            losses * theirs_to_move,
            pressing,
            int(pressing > 1),
            (defenders & beside).bit_count() >> 2,
            int(king == self.field.throne),
            int(king in self.field.edge),
            self._distance[king],
            flight.bit_count(),
            onward,
            (flight & frames.goals).bit_count(),
            min(roads, 4) * ours_to_move,
            min(roads, 4) * theirs_to_move,
            later,
            fork * ours_to_move,
            fork * theirs_to_move,
        )

    def terms(self) -> Mapping[str, float]:
        sign = 1 if self.side == ATTACKERS else -1
        return {name: sign * term for name, term in zip(USUAL, self._terms(), strict=True)}

    def evaluate(self) -> int:
        terms = self._terms()
        score: int = sum(map(mul, self._worths, terms)) // 4 - _TWO_ROADS * (terms[-6] > 1)
        if self._pressing:
            _, _, attackers, defenders, king = self.line[-1]
            score += self._pressing * (attackers << 1 & (defenders | self.frames.bits[king])).bit_count()
        return score if self.side == ATTACKERS else -score

    def key(self) -> Hashable:
        return self.line[-1][0], self.side, self._pressing

    def pressed(self) -> bool:
        board, _, _, _, king = self.line[-1]
        return self.side == ATTACKERS and bool(rules.routes(self.field, board, king))

    def threats(self) -> list[Step]:
        """The king's moves to where he has a clear road."""
        if self.side == ATTACKERS:
            return []
        field, (board, _, _, _, king) = self.field, self.line[-1]
        vacated = board.replace(KING, EMPTY)
        return [(king, end) for end in rules.reach(field, board, king) if rules.routes(field, vacated, end)]

    def promise(self, move: Step) -> int:
        """Coming into line with the king, or moving him."""
        (start, end), king, size = move, self.line[-1][4], self.field.grid.size
        return 4 * (start == king) + 2 * (end // size == king // size or end % size == king % size)

    def skip(self) -> bool:
        self.line.append(self.line[-1])
        self.side = 1 - self.side
        return True
