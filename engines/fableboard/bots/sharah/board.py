"""A position for the search, scored by material, the crowd round the Fisher, and his way to the goal."""

from collections.abc import Hashable
from functools import lru_cache

from fableboard.bots import Manner
from fableboard.bots.alphabeta import WIN
from fableboard.core.lines import EMPTY, Line, reach
from fableboard.core.turns import Move, Seat
from fableboard.games.sharah import rules
from fableboard.games.sharah.board import Layout
from fableboard.games.sharah.game import Sharah
from fableboard.games.sharah.pieces import ARMIES, FISHER, KINDS, RED, USUAL_WAYS, army, capturing_gait
from fableboard.games.sharah.rules import MELEE, PASS, Shift
from fableboard.games.sharah.state import State

WORTH = {"F": 100, "G": 270, "R": 300, "H": 360, "T": 500, "C": 900}
NEARNESS = (0, 100, 80, 68, 58, 50, 43, 37, 32, 27, 22, 18, 14, 10, 6)  # by king's steps from the Fisher
HOLDING, PER_RANK, CORNERED = 250, 45, 40
_FISHER_WEIGHTS: dict[Manner, tuple[int, int, int]] = {
    "steady": (HOLDING, PER_RANK, CORNERED),
    "bold": (550, 120, 0),  # gives up a piece to seize him, and drives him forward
    "careful": (130, 15, 160),  # keeps its pieces, and keeps him away from the rim
}
AS_SHIFT: dict[Move, Shift] = {PASS: (0, 0), MELEE: (0, 1)}  # no piece moves from square 0, a corner
_WORTH_OF_WAY = {"elephant": 110, "ferz": 140, "wazir": 160, "camel": 220} | {
    USUAL_WAYS[kind.name]: WORTH[letter] for letter, kind in KINDS.items()
}


@lru_cache(maxsize=512)
def _placing(fisher: int | None, layout: Layout) -> tuple[int, ...]:
    """What each square is worth to a piece: nearness to the Fisher or, in the melee, to the centre."""
    if fisher is None:
        return tuple(25 * depth for depth in layout.depth)
    width, farthest = layout.width, len(NEARNESS) - 1
    rank, file = divmod(fisher, width)
    gaps = ((abs(at // width - rank), abs(at % width - file)) for at in range(width**2))
    return tuple(NEARNESS[min(max(gap), farthest)] - sum(gap) for gap in gaps)


@lru_cache(maxsize=16)
def _strikes(layout: Layout, seat: Seat) -> dict[str, tuple[tuple[Line, ...], ...]]:
    """The lines along which a seat's pieces threaten, the goal row included."""
    return {piece: reach(layout.width, capturing_gait(piece, layout.way(piece))) for piece in ARMIES[seat]}


def _weights(layout: Layout, manner: Manner) -> tuple[int, int, int]:
    """Going forward matters only if the stars are there. With no stars at all, holding him is only a risk."""
    holding, per_rank, cornered = _FISHER_WEIGHTS[manner]
    if layout.stars == "none":
        holding = -holding // 2 if layout.second_victory else 0
    return holding, per_rank * (layout.stars in ("far", "corners")), cornered * layout.second_victory


class SearchBoard:
    """A mutable position. `score` is Red's lead in material and placing, kept up move by move."""

    def __init__(self, game: Sharah, state: State, manner: Manner = "steady") -> None:
        self.layout, self.weights = state.layout, _weights(state.layout, manner)
        self.worth = {piece: _WORTH_OF_WAY[state.layout.way(piece)] for piece in "".join(ARMIES)}
        self.worth |= {EMPTY: 0, FISHER: 0}
        self.cells, self.custody, self.parry = [*state.board], game.custody, game.parry
        self.armies = [dict.fromkeys(army(state.board, seat)) for seat in (0, 1)]
        self.mover, self.fisher, self.holder = state.mover, state.fisher, state.holder
        self.quiet, self.closed, self.scored = state.quiet, state.closed, state.scored
        # Fixed for the search, or taking him to his army would score.
        self.placing = _placing(state.fisher, state.layout)
        self.score = self._count()
        self.undo: list[tuple[tuple[int, int, int, int | None, int | None], list[tuple[int, str]]]] = []
        self.hunted = False
        self.flights: list[Shift] | None = None
        self.takes: list[Shift] | None = None

    def _count(self) -> int:
        placing, cells, worth = self.placing, self.cells, self.worth
        red, green = (sum([worth[cells[at]] + placing[at] for at in side]) for side in self.armies)
        return red - green

    def _flights(self) -> list[Shift]:
        """The Fisher's moves, if he is the mover's."""
        if self.flights is None:
            self.flights = []
            if (fisher := self.fisher) is not None and self.holder == self.mover:
                self.hunted = bool(rules.threatening(self.cells, fisher, 1 - self.mover, self.layout))
                self.flights = [(fisher, end) for end in self._refuges(fisher)]
        return self.flights

    def _refuges(self, fisher: int) -> list[int]:
        """The rules' `fisher_moves`. With many ends to try, it is quicker to follow the enemy's lines."""
        cells, layout, enemy = self.cells, self.layout, 1 - self.mover
        ends = rules.fisher_reach(cells, fisher, self.mover, layout)
        if len(ends) < 4:
            return rules.fisher_moves(cells, fisher, self.mover, layout)
        struck, fans = set(), _strikes(layout, enemy)
        for start in self.armies[enemy]:
            for line in fans[cells[start]][start]:
                for square in line:
                    struck.add(square)
                    if cells[square] != EMPTY and square != fisher:
                        break
        goals = layout.goals if layout.second_victory else {}
        return [end for end in ends if end not in struck or goals.get(end) == enemy]

    def _takes(self) -> list[Shift]:
        if self.takes is None:
            self.takes = rules.captures(
                self.cells, self.armies[self.mover], self.mover, self.closed, self.layout
            )
        return self.takes

    def moves(self) -> list[Shift]:
        flights = self._flights()
        quiet = rules.quiet_moves(self.cells, self.armies[self.mover], self.mover, self.closed, self.layout)
        shifts = self._takes() + quiet
        if self.hunted and self.fisher is not None:
            parries = (
                rules.parries(self.cells, self.fisher, self.mover, shifts, self.layout) if self.parry else []
            )
            if flights or parries:
                return flights + parries
        return flights + shifts or [AS_SHIFT[PASS]]

    def forcing(self) -> list[Shift]:
        """Captures that do not plainly lose material, the richest first."""
        cells, enemy, layout, worth = self.cells, 1 - self.mover, self.layout, self.worth
        shifts = self.moves() if self.hunted else self._takes()
        good = [
            (start, end)
            for start, end in shifts
            if cells[end] != EMPTY
            and (worth[cells[start]] <= worth[cells[end]] or not rules.threatening(cells, end, enemy, layout))
        ]
        return sorted(good, key=lambda shift: worth[cells[shift[0]]] - 8 * worth[cells[shift[1]]])[:4]

    def make(self, move: Shift) -> None:
        seat, fisher, cells, (start, end) = self.mover, self.fisher, self.cells, move
        changed: list[tuple[int, str]] = []
        self.undo.append(((self.score, self.quiet, self.closed, fisher, self.holder), changed))
        self.quiet += 1
        if start:
            piece, victim, placing = cells[start], cells[end], self.placing
            changed += (start, piece), (end, victim)
            cells[start], cells[end] = EMPTY, piece
            gain = placing[end] - placing[start]
            if victim != EMPTY:
                del self.armies[1 - seat][end]
                gain, self.quiet = gain + self.worth[victim] + placing[end], 0
            if start == fisher:
                self.fisher, self.scored = end, rules.goal_winner(end, seat, self.layout)
                gain -= placing[end] - placing[start]
            else:
                del self.armies[seat][start]
                self.armies[seat][end] = None
                if (
                    fisher
                    and self.holder != seat
                    and rules.seizes(cells, fisher, end, seat, self.custody, self.layout)
                ):
                    self.holder = seat
            self.score += gain if seat == RED else -gain
        elif fisher is not None and move == AS_SHIFT[MELEE]:
            changed.append((fisher, FISHER))
            cells[fisher], self.fisher, self.quiet = EMPTY, None, 0
        if self.fisher is None and self.quiet >= rules.RING_PLIES:
            self._close_ring(changed)
        self.mover, self.flights, self.takes, self.hunted = 1 - seat, None, None, False

    def _close_ring(self, changed: list[tuple[int, str]]) -> None:
        self.closed, self.quiet = self.closed + 1, 0
        for side in self.armies:
            for at in [at for at in side if self.layout.depth[at] == self.closed]:
                changed.append((at, self.cells[at]))
                self.cells[at] = EMPTY
                del side[at]
        self.score = self._count()

    def unmake(self) -> None:
        (self.score, self.quiet, self.closed, self.fisher, self.holder), changed = self.undo.pop()
        cells, (red, green) = self.cells, self.armies
        for at, piece in reversed(changed):
            if cells[at] != EMPTY:
                (red if cells[at] in ARMIES[RED] else green).pop(at, None)
            cells[at] = piece
            if piece not in (EMPTY, FISHER):
                (red if piece in ARMIES[RED] else green)[at] = None
        self.mover, self.scored = 1 - self.mover, None
        self.flights, self.takes, self.hunted = None, None, False

    def outcome(self) -> int | None:
        """Looks one move ahead for a Fisher who can score, or who must flee and has only own goals."""
        seat, fisher, layout = self.mover, self.fisher, self.layout
        if self.scored is not None:  # outranks the ends foreseen below, so an own goal is never played early
            return WIN + 1 if self.scored == seat else -WIN - 1
        if not (self.armies[0] and self.armies[1]) and layout.third_victory:
            won = self.armies[seat] or (not self.armies[1 - seat] and self.holder != seat)
            return WIN if won else -WIN
        if fisher is None:
            return None
        if self.quiet >= rules.DRAW_PLIES:
            return 0
        if self.holder != seat:
            return None
        self.hunted = bool(rules.threatening(self.cells, fisher, 1 - seat, layout))
        if fisher not in layout.in_sight_of_goal:
            return None
        goals = [end for end in rules.fisher_reach(self.cells, fisher, seat, layout) if end in layout.goals]
        if not (goals and self.hunted) and not any(end in layout.winning[seat] for end in goals):
            return None
        results = [rules.goal_winner(end, seat, self.layout) for _, end in self._flights()]
        if seat in results:
            return WIN
        doomed = self.hunted and results and None not in results and len(self.moves()) == len(results)
        return -WIN if doomed else None

    def stuck(self) -> int:
        return 0

    def evaluate(self) -> int:
        score = self.score if self.mover == RED else -self.score
        if self.holder is None:
            return score
        if self.fisher is None:
            return score if self.holder != self.mover else score - 1
        (holding, per_rank, cornered), width = self.weights, self.layout.width
        rank = self.fisher // width
        advance = (rank if self.holder == RED else width - 1 - rank) - width // 2
        held = holding + per_rank * advance - (cornered if self.layout.depth[self.fisher] <= 1 else 0)
        return score + held if self.holder == self.mover else score - held

    def key(self) -> Hashable:
        return "".join(self.cells), self.mover, self.holder
