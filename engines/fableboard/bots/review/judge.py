"""What a review asks of a family: who stands better, and which move is best."""

from abc import ABC, abstractmethod
from collections.abc import Generator, Mapping
from math import exp
from typing import Any, Generic, NamedTuple, TypeVar

from fableboard.core.game import Game
from fableboard.core.turns import Choice, Move, Over, Seat

G = TypeVar("G", bound=Game[Any])
S = TypeVar("S")
T = TypeVar("T")

Work = Generator[None, None, T]
"""Pauses every few milliseconds, and returns its result."""

GLANCE, SURVEY, SCRUTINY = 0.25, 1.0, 6.0
"""Efforts: for a move of an imagined line, for each moment of a game, and for a suspected mistake."""

AS_GOOD = 0.03  # a move that gives up no more of the chance of winning than this is as good as the best
_SUREST = 0.98  # only an ending, or one that is forced, counts as certain


class Fault(NamedTuple):
    why: str  # it does not give the better move away
    reply: Move = ()  # the answer that shows it up
    plain: bool = True  # something is lost or missed that anyone can see


class Proof(NamedTuple):
    """What a judge has read out exactly, or what is plain to see, about the move played and the best one."""

    fault: Fault
    merit: str
    sound: tuple[Move, ...]  # every move that loses less; none if that is no test of a move


class Opinion(NamedTuple):
    """The mover's chance of winning after some of their moves: the best, the one played, and any as good."""

    best: Move
    chances: Mapping[Move, float]
    proof: Proof | None = None


class Judge(ABC, Generic[G, S]):
    """A chance runs from 0 to 1, and counts a draw as half. A judge is only ever given a seat's view."""

    caveat = ""  # what a reader must know before trusting it
    noisy = False  # its estimates come from imagined games, so a small difference between two means nothing
    trusted = True  # if not, a move is named as a mistake only where something is plainly lost by it
    blur = 0  # each point of the graph is averaged with this many on either side, to hide the noise
    least = 0.06  # the smallest loss of chance that is called a mistake

    def __init__(self, game: G) -> None:
        self.game = game

    @abstractmethod
    def estimate(self, state: S, seat: Seat, effort: float) -> Work[float]:
        """This seat's chance, in a game that is not over."""

    def lead(self, state: S, seat: Seat) -> float:
        """How far ahead a seat looks without any search, as log-odds. It shows which events matter."""
        return 0

    def alarm(self, state: S, move: Move) -> float:
        """The chance that a move seems to throw away, where noisy estimates might not show it."""
        return 0

    def aims(self, state: S, seat: Seat) -> Mapping[str, float]:
        """What a quiet move can do for a seat, in words that follow "a way to", and how far each is done.

        A rise of 1 is worth a mention.
        """
        return {}

    def outlook(self, state: S, seat: Seat) -> str:
        """What a player who must choose should bear in mind. It points to no one move."""
        return ""

    def remark(self, state: S, seat: Seat, move: Move) -> str:
        """What the player could have known of a move before making it."""
        note = self.game.notes(state).get(move)
        return note.text if note else self.outlook(state, seat)

    def chance(self, state: S, seat: Seat, effort: float) -> Work[float]:
        if isinstance(turn := self.game.turn(state), Over):
            return self.result(turn, seat)
        return (yield from self.estimate(self.game.view(state, seat), seat, effort))

    def chance_after(self, state: S, seat: Seat, move: Move, effort: float) -> Work[float]:
        """This seat's chance if it makes this move."""
        return (yield from self.chance(self.game.apply(state, move)[0], seat, effort))

    def result(self, over: Over, seat: Seat) -> float:
        drawn = not (over.winners or self.game.cooperative or len(self.game.seats) == 1)
        return 1 / len(self.game.seats) if drawn else float(seat in over.winners)

    def weigh(self, state: S, turn: Choice, played: Move | None, effort: float) -> Work[Opinion | None]:
        """None where it cannot tell. As it stands, it estimates what each move leads to."""
        chances = {}
        for move in turn.moves:
            chances[move] = yield from self.chance_after(state, turn.seat, move, effort)
        return Opinion(max(chances, key=chances.__getitem__), chances)


def likelihood(log_odds: float) -> float:
    """The chance that a lead stands for, short of certainty."""
    return min(max(1 / (1 + exp(-max(log_odds, -20))), 1 - _SUREST), _SUREST)


def shares(leads: Mapping[Seat, float]) -> dict[Seat, float]:
    """The chances of several rivals, of whom one will win. For two, it is the logistic curve."""
    top = max(leads.values())
    weights = {seat: exp(lead - top) for seat, lead in leads.items()}
    return {seat: weight / sum(weights.values()) for seat, weight in weights.items()}


def finish(work: Generator[Any, None, T]) -> T:
    """Do the work with no pauses."""
    try:
        while True:
            next(work)
    except StopIteration as done:
        result: T = done.value
        return result
