"""The judge of Snakes and Foxes: the hard bot's fitted estimate of getting home."""

from collections.abc import Mapping

from fableboard.bots import snakes_and_foxes as bot
from fableboard.bots.review.judge import Judge, Work
from fableboard.core.turns import Seat
from fableboard.games.snakes_and_foxes.game import SnakesAndFoxes
from fableboard.games.snakes_and_foxes.state import GONE, MOVE, THROW, State


class WebJudge(Judge[SnakesAndFoxes, State]):
    least = 0.03

    def __init__(self, game: SnakesAndFoxes) -> None:
        super().__init__(game)
        self.caveat = "The engine's estimate is rough: it was fitted to rules under which the game can be won"
        self.caveat += ", and it knows nothing of the gifts." if game.gifts else "."

    def estimate(self, state: State, seat: Seat, effort: float) -> Work[float]:
        game = self.game
        yield
        if state.phase == THROW:
            return bot.winning_chance(game.web, state.discs, list(state.pursuers), game.stride == 1)
        discs = bot.best_plan(game, state, "hard")[0] if state.phase == MOVE else state.discs
        return bot.prospects(game, state._replace(discs=discs))

    def outlook(self, state: State, seat: Seat) -> str:
        return "Each step toward the goal has to be weighed against ending within a pursuer's reach."

    def aims(self, state: State, seat: Seat) -> Mapping[str, float]:
        web, discs = self.game.web, [disc for disc in state.discs if disc.point != GONE]
        gaps = [
            min((web.for_pursuers.distance[at][disc.point] for at in state.free), default=3) for disc in discs
        ]
        return {
            "get a disc nearer its goal": -sum(bot.goal_of(web, disc)[1] for disc in discs),
            "keep clear of the snakes and foxes": 2 * sum(min(gap, 3) for gap in gaps),
        }


judge = WebJudge
