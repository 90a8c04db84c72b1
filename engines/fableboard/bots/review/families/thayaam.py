"""The judge of the Thayaam family: the steps that each side must expect still to throw."""

from collections.abc import Mapping
from math import log, sqrt

from fableboard.bots.review.judge import Judge, Work, shares
from fableboard.bots.thayaam import Efforts, Search, estimator_for
from fableboard.core.turns import Seat
from fableboard.games.thayaam import rules
from fableboard.games.thayaam.game import Race
from fableboard.games.thayaam.state import State

_SPREAD = 4.5  # times the square root of the steps left: the lead that makes a win e times as likely


class RaceJudge(Judge[Race, State]):
    least = 0.012

    def __init__(self, game: Race) -> None:
        super().__init__(game)
        self.estimator = estimator_for(game, 0, "steady")

    def estimate(self, state: State, seat: Seat, effort: float) -> Work[float]:
        end, efforts = Search(self.estimator, wary=True).best(state)
        yield
        winners = rules.winners(self.game, end)
        return float(seat in winners) if winners else self._share(state, efforts, seat)

    def _share(self, state: State, efforts: Efforts, seat: Seat) -> float:
        seats = [one for one, runners in enumerate(state.runners) if runners or one == seat]  # not resigned
        teams = {one: [other for other in seats if other not in self.game.enemies[one]] for one in seats}
        left = {team[0]: sum(efforts[one] for one in team) / len(team) for team in teams.values()}
        spread = _SPREAD * sqrt(max(sum(left.values()) / len(left), 1))
        return min(
            max(shares({team: -steps / spread for team, steps in left.items()})[teams[seat][0]], 0.01), 0.99
        )

    def lead(self, state: State, seat: Seat) -> float:
        share = self._share(state, self.estimator.efforts(state, wary=False), seat)
        return log(share / (1 - share))

    def aims(self, state: State, seat: Seat) -> Mapping[str, float]:
        estimator, runners = self.estimator, state.runners[seat]
        risks = (estimator.risk(state, seat, runner) * max(runner.step, 1) for runner in runners)
        rivals = (runner for enemy in self.game.enemies[seat] for runner in state.runners[enemy])
        return {
            "get counters out of danger": -sum(risks),
            "send a rival's counter back": -sum(
                min(r.step, self.game.castle) * len(r.counters) for r in rivals
            ),
        }


judge = RaceJudge
