"""One bot against another, for the studies of the opponents' strength."""

from collections.abc import Iterator, Mapping
from itertools import pairwise
from random import Random
from typing import NamedTuple

from fableboard import Table, ruleset
from fableboard.bots import BRISK, LEVELS
from fableboard.bots.selfplay import play_out
from fableboard_site.bench import Result, Study, share
from fableboard_site.bench.behaviour import behaviour

METHOD = (
    "Seeded games in CPython at the node budgets that the browser uses. The two bots swap seats after "
    "each game, and a draw counts as half a win. Intervals are 95% Wilson intervals."
)
LADDER_METHOD = (
    "Seeded games in CPython. To save time, hard has a quarter of the budget that it gets on the page. The "
    "two bots swap seats after each game, and a draw counts as half a win. Intervals are 95% Wilson "
    "intervals."
)


class Contest(NamedTuple):
    game_id: str
    games: int
    options: Mapping[str, object]
    bot: str = "hard"
    rival: str = "random"
    target: float | None = None  # a percentage; with none, the bot must lead by more than luck explains
    effort: float = 1

    def points(self, number: int) -> float:
        seat, table = number % 2, Table(ruleset(self.game_id), self.options, seed=number)
        levels = (self.rival, self.bot) if seat else (self.bot, self.rival)
        over = play_out(table, levels, Random(number), effort=self.effort).result
        return 0.5 if over is None or len(over.winners) != 1 else seat in over.winners

    def result(self) -> Result:
        label = f"{ruleset(self.game_id).name}: {self.bot} against {self.rival}"
        found = share(label, sum(map(self.points, range(self.games))), self.games, self.target)
        return (
            found if self.target else found._replace(target="interval above 50%", met=(found.low or 0) > 50)
        )


def strength(title: str, *contests: Contest, method: str = METHOD) -> Study:
    def run() -> dict[str, Result]:
        return {f"{contest.game_id}-{contest.bot}": contest.result() for contest in contests}

    def sample() -> Iterator[object]:
        for contest in contests:
            yield from behaviour(contest.game_id, contest.options, (contest.bot, contest.rival), 200)

    return Study(title, method, run, sample, benchmark=True)


def ladder(title: str, game_id: str, *others: Contest, games: int = 20) -> Study:
    """Each level of a board game against the one below."""
    steps = (Contest(game_id, games, {}, bot, rival, effort=BRISK) for rival, bot in pairwise(LEVELS))
    return strength(title, *steps, *others, method=LADDER_METHOD)
