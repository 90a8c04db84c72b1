"""Barbudi between two, worked out to closing time.

Each round is an even chance, and the two take turns to name its stake. No stake wins coins on average, but
the right one wins the evening more often: it depends on the lead, and on who names the stakes to come.
"""

from collections.abc import Callable
from functools import cache

from fableboard.core.turns import Seat
from fableboard.games.dice.game import Barbudi, Evening
from fableboard.games.dice.state import State

HORIZON = 6  # the most rounds to come that are worked out
SLIPS = 0.1  # how often the rival is expected to name any stake, and not the best


def is_solved(game: Evening, state: State) -> bool:
    near_the_end = game.rounds - state.played - 1 <= HORIZON
    return isinstance(game, Barbudi) and len(game.seated(state)) == 2 and near_the_end


def standings(game: Evening, state: State, seat: Seat) -> Callable[[tuple[int, ...]], float]:
    """For the purses after this round, the chance that its opener, `seat`, wins the evening."""
    _, rival = game.seated(state, seat)
    head_start, stakes = game.first_purses[seat] - game.first_purses[rival], game.stake_picks.values()

    @cache
    def chance(own: int, other: int, left: int, opens: bool) -> float:
        chances = [
            sum(chance(own + won, other - won, left - 1, not opens) for won in (stake, -stake)) / 2
            for stake in stakes
            if left and stake <= min(own, other)
        ]
        if not chances:
            lead = own - other - head_start
            return 1 if lead > 0 else 0 if lead else 0.5
        return max(chances) if opens else (1 - SLIPS) * min(chances) + SLIPS * sum(chances) / len(chances)

    return lambda purses: chance(purses[seat], purses[rival], game.rounds - state.played - 1, False)
