"""A mistake, and which of a game's mistakes a reader should hear of first."""

from collections.abc import Iterable
from math import log
from typing import NamedTuple

from fableboard.bots.review.judge import Fault, likelihood
from fableboard.core.turns import Move

_DOUBT = 0.6  # what is left of a cost for each doubt: that nothing plain is lost, and that it may be noise
_MERELY = 2  # a move that weighs this many times as much as the one it follows from is a mistake of its own
_UNPUNISHED, _REPEATED = 0.9, 0.5  # the most that such a move weighs, beside the one it follows from


class Mistake(NamedTuple):
    move: int  # its number in the record, from 1
    player: int
    played: Move
    better: Move
    good: tuple[Move, ...]  # the better move, and any that will do instead; none if the judge cannot tell
    before: float  # the player's chance with the better move
    after: float
    fault: Fault
    merit: str
    names: tuple[str, str]  # of the move played and the better one
    exact: bool = True  # it was searched or read out, and does not rest on imagined games alone

    @property
    def cost(self) -> float:
        return self.before - self.after

    @property
    def weight(self) -> float:
        """Its cost, less for each doubt, and more if a lopsided game makes a sure loss look small."""
        if doubts := (not self.fault.plain) + (not self.exact):
            return self.cost * _DOUBT**doubts
        return sure_weight(self.before, self.after)

    @property
    def remedy(self) -> str:
        return f"Better was {self.names[1]}. {self.merit}".strip()

    @property
    def why(self) -> str:
        return f"{self.fault.why} {self.remedy}"


def sure_weight(before: float, after: float) -> float:
    """Halfway from the chance given up to what the same fall in the odds would cost in a level game.

    The end of a game that was nearly over is no news, so a forced result counts only for the chance given up.
    """
    cost = before - after
    if not 0 < after < before < 1:
        return cost
    level = likelihood(log(before / (1 - before)) - log(after / (1 - after))) - 0.5
    return max(cost, (cost + level) / 2)


def ranked(mistakes: Iterable[Mistake]) -> list[Mistake]:
    """The worst first. A move that only fails to punish a mistake, or to repair it, comes after it."""
    by_move = {mistake.move: mistake for mistake in mistakes}
    weights: dict[int, float] = {}
    for number, mistake in sorted(by_move.items()):
        weights[number] = mistake.weight
        for earlier in filter(None, map(by_move.get, range(number - 4, number))):
            own = earlier.player == mistake.player
            follows = earlier.fault.reply == (mistake.fault.reply if own else mistake.better)
            if follows and earlier.fault.reply and mistake.weight < _MERELY * earlier.weight:
                most = weights[earlier.move] * (_REPEATED if own else _UNPUNISHED)
                weights[number] = min(weights[number], most)
    return [by_move[number] for number in sorted(weights, key=lambda number: -weights[number])]
