"""Opponents at dice. The throws are beyond them, so they choose stakes, bets, calls and bluffs.

Easy bets by whim and modestly. Hard plays for the evening: it bets low when it leads and high when it
trails, and at Barbudi for two it works out every round to come. Medium takes the better odds, and plays for
the evening only in the last round or when it is far behind.
None of them suspects weighted dice or Mat's luck.
At any level, a bold one lays more coins and a careful one fewer.
"""

from typing import Any

from fableboard.bots import Seated, Thinking
from fableboard.bots.dice import betting, liars, rethrows
from fableboard.games.dice.game import LiarsDice, PokerDice


def think(seated: Seated[Any, Any]) -> Thinking:
    if isinstance(seated.game, LiarsDice):
        return liars.think(seated)
    if seated.state.betting:
        return betting.think(seated)
    return rethrows.think(seated) if isinstance(seated.game, PokerDice) else betting.call(seated)
