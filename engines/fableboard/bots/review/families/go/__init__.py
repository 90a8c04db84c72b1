"""The judge of Go and Stones: captures that are read out, and the margins of games played out."""

from collections.abc import Mapping
from functools import lru_cache
from math import ceil, log
from random import Random

from fableboard.bots import Seated, Thinking, go
from fableboard.bots.go.fast_board import FastBoard
from fableboard.bots.go.instinct import tactics
from fableboard.bots.go.playout import play_out
from fableboard.bots.review.families.go.reading import Slip, sketch_of, slip_of
from fableboard.bots.review.judge import SURVEY, Fault, Opinion, Proof, Work, likelihood
from fableboard.bots.review.sampling import Sampling
from fableboard.core.turns import Choice, Move, Seat
from fableboard.core.words import counted
from fableboard.games.go.board import BLACK, COLOURS, EMPTY, STONES, grid_of, patches
from fableboard.games.go.game import Go
from fableboard.games.go.rules import EXTRA, PASS
from fableboard.games.go.state import State

_SMALL = 9
_WHOLE_BOARD = 10  # the log-odds of winning by every point
_URGENT, _URGENT_MOVES = 4, 4  # an instinct this strong takes or saves two stones; and how many in a row
_HOPELESS = 0.35  # stones that live through a smaller share of games are likely to die anyway
_SURE = 1.5  # standard errors: a loss that was read out needs less from the trials
_SHORT = 3  # a group with fewer liberties than this is in some danger
_SETTLED = 0.75  # a point is settled if one side ends with it in this share of games
_OPEN = 0.2  # while this share of the board is not settled, it is too soon to pass
_TURN = 2  # the stones that a turn is then worth, at a low guess
_EARLY_PASS = Proof(
    Fault("This passes while much of the board is still open, and gives the other side a free move."), "", ()
)


class GoJudge(Sampling[Go, State]):
    least = 0.08
    adviser = "medium"

    def __init__(self, game: Go) -> None:
        super().__init__(game)
        self.trials = 4500 / game.size**2
        self.trusted = game.size <= _SMALL
        self.blur = 1 if self.trusted else 4
        self.caveat = (
            "The engine plays like a beginner. It finds lost stones and large slips, and misses finer points."
            if self.trusted
            else "The engine is too weak to judge a board this large. The graph is a rough guess, and a move "
            "is named only if stones were plainly at stake."
        )

    def think(self, seated: Seated[Go, State]) -> Thinking:
        return go.think(seated)

    def trial(self, state: State, seat: Seat, rng: Random) -> float:
        if state.phase in ("choosing", "opening"):
            return 0.5
        owners = _played_out(state, rng)
        margin = owners.count(1) - owners.count(2) - go.komi_by_area(self.game, state)
        return likelihood(margin * (1 if seat == state.seat_of(BLACK) else -1) * _WHOLE_BOARD / len(owners))

    def weigh(self, state: State, turn: Choice, played: Move | None, effort: float) -> Work[Opinion | None]:
        if state.phase != "playing":
            return None
        if played and (slip := slip_of(state, played)):
            opinion = yield from self._weigh_slip(slip, turn, played, effort)
        else:
            opinion = yield from super().weigh(state, turn, played, effort)
        if played == PASS and not (opinion and opinion.proof):
            return (yield from self._weigh_pass(state, turn, effort)) or opinion
        return opinion

    def alarm(self, state: State, move: Move) -> float:
        slip = slip_of(state, move)
        stones = len(slip.catch.stones) if slip else _TURN * (move == PASS)
        return self.least + 0.5 - _without(0.5, stones, state) if stones else 0

    def _weigh_slip(self, slip: Slip, turn: Choice, played: Move, effort: float) -> Work[Opinion | None]:
        """The trials must agree that it was no sacrifice. Stones that would have lived count in full."""
        state, tries = slip.state, {}
        advice = yield from self._advice(state, turn, effort)
        for move in dict.fromkeys((advice, *slip.rescues)):
            if move in turn.moves and slip.saved_by(move):
                tries[move] = yield from self.chance_after(state, turn.seat, move, SURVEY)
        if not tries:
            return (yield from super().weigh(state, turn, played, effort))
        best = max(tries, key=tries.__getitem__)
        if (opinion := (yield from self._compared(state, turn.seat, best, played, effort, _SURE))) is None:
            return None
        lives = yield from self._survival(slip, best)
        if lives < _HOPELESS or slip.futile:  # giving them up may do as well as the rescue
            return opinion._replace(proof=Proof(*_reasons(slip, played, best, doomed=True), ()))
        better, sound = opinion.chances[best], []
        worse = min(opinion.chances[played], _without(better, lives * slip.saved_by(best), state))
        for move in turn.moves:
            if move[0] == EXTRA or slip.saved_by(move):
                sound.append(move)
            yield
        return Opinion(
            best, {best: better, played: worse}, Proof(*_reasons(slip, played, best), tuple(sound))
        )

    def _weigh_pass(self, state: State, turn: Choice, effort: float) -> Work[Opinion | None]:
        """Quick games hardly feel a lost turn, so a pass is judged by how much of the board is still open."""
        holders = yield from self._holders(state)
        if sum(max(shares) < _SETTLED for shares in zip(*holders, strict=True)) < _OPEN * len(state.board):
            return None
        if (best := (yield from self._advice(state, turn, effort))) == PASS:
            return None
        better = yield from self.chance_after(state, turn.seat, best, effort)
        worse = yield from self.chance_after(state, turn.seat, PASS, effort)
        return Opinion(best, {best: better, PASS: min(worse, _without(better, _TURN, state))}, _EARLY_PASS)

    def _survival(self, slip: Slip, move: Move) -> Work[float]:
        """The share of the stones' points that their owner ends with, in games played out after this move."""
        holders = yield from self._holders(self.game.apply(slip.state, move)[0])
        return sum(holders[slip.state.colour][stone] for stone in slip.catch.stones) / len(slip.catch.stones)

    def _holders(self, state: State) -> Work[list[list[float]]]:
        """For each colour, the share of games played out in which it ends with each point."""
        ends = []
        for number in range(ceil(self.trials)):
            ends.append(_played_out(state, Random(number)))
            yield
        return [[held.count(me) / len(ends) for held in zip(*ends, strict=True)] for me in (1, 2)]

    def lead(self, state: State, seat: Seat) -> float:
        colour = seat ^ state.black
        return 0.3 * (state.prisoners[colour] - state.prisoners[1 - colour])

    def outlook(self, state: State, seat: Seat) -> str:
        if state.phase != "playing":
            return ""
        return "In a quiet position, the best point builds your own ground or cuts down the other side's."

    def aims(self, state: State, seat: Seat) -> Mapping[str, float]:
        board, colour = state.board, seat ^ state.black
        own, other = (_shortage(board, STONES[side]) for side in (colour, 1 - colour))
        sides = grid_of(board).neighbours
        held = {near for at, mark in enumerate(board) if mark == STONES[colour] for near in sides[at]}
        ground = sum(
            all(board[side] != STONES[1 - colour] for side in sides[at]) for at in held if board[at] == EMPTY
        )
        return {
            "help stones that are short of liberties": -2 * own,
            "press stones that are short of liberties": 2 * other,
            "stake out open ground": ground / 3,
        }


def _played_out(state: State, rng: Random) -> list[int]:
    """Who holds each point at the end of one quick game."""
    start, colour = _calmed(state.board, state.colour, state.last, state.ko)
    play_out(sketch := start.copy(), colour, rng.random)
    return sketch.owners()


def _without(chance: float, stones: float, state: State) -> float:
    """What is left of a chance when stones are lost. Each is a point less for us and one more for them."""
    return likelihood(log(chance / (1 - chance)) - 2 * stones * _WHOLE_BOARD / len(state.board))


def _reasons(slip: Slip, played: Move, best: Move, doomed: bool = False) -> tuple[Fault, str]:
    stones, point, at_once = slip.catch
    rival, lost = COLOURS[1 - slip.state.colour], counted(len(stones), "stone")
    names = grid_of(slip.state.board).names
    at, where = names[point], names[min(stone for stone in stones if names[stone] != played[-1])]
    end = (
        f"capture {lost} by playing {at}"
        if at_once
        else f"chase down the group of {lost} at {where}, starting with {at}"
    )
    if slip.futile:
        why = f"This adds a stone to a group that cannot get away. {rival} can {end}."
        return Fault(why, (at,)), "It lets that group go, and wastes no move on it."
    merit = "It avoids that capture." if slip.saved_by(best) == len(stones) else "It loses fewer stones."
    if not doomed:
        return Fault(f"This lets {rival} {end}.", (at,)), merit
    added = any(names[stone] == played[-1] for stone in stones)
    why = f"This adds a stone to a group in deep trouble. {rival} can" if added else f"This lets {rival}"
    return Fault(f"{why} {end}.", (at,)), f"{merit} The group may well die all the same."


@lru_cache(maxsize=4)
def _calmed(board: str, colour: int, last: int | None, ko: int | None) -> tuple[FastBoard, int]:
    """The board after its urgent captures and escapes, which quick games overlook, and who is to play."""
    sketch, me = sketch_of(board, ko), colour + 1
    if last is not None and sketch.colour[last] == 3 - me:
        sketch.last = last
    for _ in range(_URGENT_MOVES):
        worths = {at: worth for at, worth in tactics(sketch, me).items() if worth >= _URGENT}
        if not (points := [at for at in worths if sketch.sensible(at, me)]):
            break
        sketch.play(max(points, key=worths.__getitem__), me)
        me = 3 - me
    return sketch, me


def _shortage(board: str, mark: str) -> int:
    """The liberties that this colour's weak groups lack."""
    free = (sum(board[at] == EMPTY for at in border) for _, border in patches(board, mark))
    return sum(max(0, _SHORT - liberties) for liberties in free)


judge = GoJudge
