"""The judge that imagines many ways for a game to go on, from what one seat can see."""

from abc import abstractmethod
from collections.abc import Callable, Iterable
from math import sqrt
from random import Random

from fableboard.bots import Seated, Thinking
from fableboard.bots.review.judge import SURVEY, G, Judge, Opinion, S, Work
from fableboard.core.chance import imagine
from fableboard.core.turns import Chance, Choice, Move, Over, Seat

_SURE = 2.5  # standard errors by which a move must do better, so that luck in the trials names no mistake
_FEWEST = 4


class Sampling(Judge[G, S]):
    """A move is a mistake only if the family's bot prefers another, and the trials bear the bot out."""

    noisy = True
    least = 0.02
    trials: float  # for each moment of a game
    adviser = "hard"

    @abstractmethod
    def think(self, seated: Seated[G, S]) -> Thinking: ...

    @abstractmethod
    def trial(self, state: S, seat: Seat, rng: Random) -> float:
        """This seat's chance at the end of one imagined stretch of play, from a game that is not over."""

    def estimate(self, state: S, seat: Seat, effort: float) -> Work[float]:
        results = yield from self._tried(state, seat, None, effort)
        return sum(results) / len(results)

    def chance_after(self, state: S, seat: Seat, move: Move, effort: float) -> Work[float]:
        results = yield from self._tried(state, seat, move, effort)
        return sum(results) / len(results)

    def weigh(self, state: S, turn: Choice, played: Move | None, effort: float) -> Work[Opinion | None]:
        advice = yield from self._advice(state, turn, effort)
        if played is None or advice == played:
            return Opinion(advice, {})
        return (yield from self._compared(state, turn.seat, advice, played, effort))

    def _compared(
        self, state: S, seat: Seat, advice: Move, played: Move, effort: float, sure: float = _SURE
    ) -> Work[Opinion | None]:
        """None unless the trials bear the advice out."""
        better = yield from self._tried(state, seat, advice, effort)
        worse = yield from self._tried(state, seat, played, effort)
        count, gains = len(better), [one - other for one, other in zip(better, worse, strict=True)]
        gain = sum(gains) / count
        error = sqrt(sum((each - gain) ** 2 for each in gains) / (count - 1) / count)
        if gain <= (sure if effort > SURVEY else 0) * error:
            return None
        return Opinion(advice, {advice: sum(better) / count, played: sum(worse) / count})

    def _advice(self, state: S, turn: Choice, effort: float) -> Work[Move]:
        advice = turn.moves[0]
        for advice in self.think(Seated(self.game, state, turn.seat, turn.moves, self.adviser, Random(0))):  # noqa: B007
            yield
            if effort < SURVEY:  # its first thought will do
                break
        return advice

    def _tried(self, view: S, seat: Seat, move: Move | None, effort: float) -> Work[list[float]]:
        """The nth trial always has the same seed, so that two moves meet the same cards."""
        game, results, world = self.game, [], None
        for number in range(max(_FEWEST, round(self.trials * effort))):
            rng = Random(number)
            if world is None or game.secrets:
                world = game.sample(view, seat, rng)
                state = game.apply(world, move)[0] if move else world
                turn = game.turn(state) if move else None
            results.append(
                self.result(turn, seat) if isinstance(turn, Over) else self.trial(state, seat, rng)
            )
            yield
        return results

    def play_on(self, state: S, rng: Random, until: Callable[[S], bool]) -> S | Over:
        """Let chance and the easy bot play, each seat from its own view."""
        game = self.game
        while not isinstance(turn := game.turn(state), Over):
            if until(state):
                return state
            if isinstance(turn, Chance):
                move = imagine(turn, rng)
            else:
                move = _last(
                    self.think(Seated(game, game.view(state, turn.seat), turn.seat, turn.moves, "easy", rng))
                )
            state = game.apply(state, move)[0]
        return turn


def _last(moves: Iterable[Move]) -> Move:
    *_, move = moves
    return move
