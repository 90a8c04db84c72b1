"""The judges of dice: each round is thrown many times, and the purses or the dice left are compared."""

from math import sqrt
from random import Random
from typing import Any

from fableboard.bots import Seated, Thinking, dice
from fableboard.bots.dice.betting import SWING, unit_of
from fableboard.bots.review.judge import shares
from fableboard.bots.review.sampling import Sampling
from fableboard.core.turns import Over, Seat
from fableboard.core.words import counted
from fableboard.games.dice import liars
from fableboard.games.dice.game import Evening, LiarsDice
from fableboard.games.dice.state import State
from fableboard.games.purses import gains


class EveningJudge(Sampling[Evening, State]):
    trials = 24

    def think(self, seated: Seated[Evening, State]) -> Thinking:
        return dice.think(seated)

    def trial(self, state: State, seat: Seat, rng: Random) -> float:
        end = self.play_on(state, rng, lambda now: now.played > state.played) if state.bets else state
        if isinstance(end, Over):
            return self.result(end, seat)
        spread = SWING * unit_of(self.game) * sqrt(self.game.rounds - end.played)
        gained = gains(end.purses, self.game.first_purses)
        leads = {other: gain / spread for other, gain in enumerate(gained) if other not in end.gone}
        return shares(leads).get(seat, 0)

    def outlook(self, state: State, seat: Seat) -> str:
        if not state.betting:
            return ""
        gained = gains(state.purses, self.game.first_purses)
        others = (gain for other, gain in enumerate(gained) if other not in (seat, *state.gone))
        lead, left = gained[seat] - max(others, default=0), self.game.rounds - state.played
        where = f"{counted(abs(lead), 'coin')} {'ahead' if lead > 0 else 'behind'}" if lead else "level"
        return f"You are {where}, with {counted(left, 'round')} to play."


class LiarsJudge(Sampling[LiarsDice, liars.State]):
    trials = 30
    caveat = "The engine imagines simple rivals, so it is a poor judge of a bluff."

    def think(self, seated: Seated[LiarsDice, liars.State]) -> Thinking:
        return dice.think(seated)

    def trial(self, state: liars.State, seat: Seat, rng: Random) -> float:
        game = self.game
        end = self.play_on(state, rng, lambda now: not game.bidding(now))
        if isinstance(end, Over):
            return self.result(end, seat)
        if game.for_coins:
            stocks, spread = (
                gains(end.purses, game.first_purses),
                1.2 * game.stake * sqrt(game.rounds - end.played),
            )
        else:
            stocks, spread = end.held, 0.7 * sqrt(max(end.held))
        return shares({other: stocks[other] / spread for other, held in enumerate(end.held) if held}).get(
            seat, 0
        )

    def outlook(self, state: liars.State, seat: Seat) -> str:
        if not state.bids:
            return ""
        bid = state.bids[-1]
        return f"Going by your dice, {bid} is true {self.game.likelihood(state, seat, bid):.0%} of the time."


def judge(game: Evening | LiarsDice) -> Sampling[Any, Any]:
    return LiarsJudge(game) if isinstance(game, LiarsDice) else EveningJudge(game)
