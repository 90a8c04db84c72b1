"""Advice for Snakes and Foxes. Each level weighs the ways of sharing a turn's steps between the discs.

Easy runs for the goal. Medium also keeps its distance. Hard takes medium's best few plans and averages
a fitted estimate of the chance of winning over every throw that the pursuers might have.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from math import comb, exp
from typing import NamedTuple

from fableboard.bots import Manner, Seated, Thinking
from fableboard.core.turns import Move
from fableboard.games.snakes_and_foxes import rules
from fableboard.games.snakes_and_foxes.game import SnakesAndFoxes
from fableboard.games.snakes_and_foxes.notation import STAY
from fableboard.games.snakes_and_foxes.state import GONE, Disc, Run, State
from fableboard.games.snakes_and_foxes.web import CENTRE, Web

Discs = tuple[Disc, ...]


class Weights(NamedTuple):
    """The terms of a disc's log-odds of getting home, fitted by temporal-difference self-play."""

    base: float
    step: float  # for each step that it has still to take
    near: tuple[float, ...]  # for each pursuer 1, 2, 3... steps behind it
    diverted: float  # instead, for one that is nearer to the other disc
    blocking: float  # for each pursuer on a shortest way to its goal
    guarding: float  # for each that is nearer to that goal than it is


_SLOW = (
    Weights(2.0, -0.31, (-0.34, -0.17, -0.07, -0.08, -0.03, -0.09), -0.06, -0.30, 0),
    Weights(2.2, -0.25, (-0.17, -0.02, 0, 0, 0, 0), 0, -0.51, -0.09),
)
_SWIFT = (
    Weights(1.9, -0.38, (-0.22, -0.34, -0.19, -0.15, -0.12, -0.04), -0.21, -0.21, -0.12),
    Weights(2.1, -0.27, (-0.32, -0.22, -0.08, -0.08, -0.01, -0.06), 0, -0.16, 0),
)
_PLANS_WEIGHED = 6
_CAUTION = {"steady": (1, 0), "bold": (0, 0), "careful": (2, 1)}  # times the level's own, and then plus


@lru_cache(maxsize=4096)
def goal_of(web: Web, disc: Disc) -> tuple[int, int]:
    """Where a disc is making for, and its fewest steps to win."""
    away = web.distance[disc.point]
    if disc.homeward:
        return CENTRE, away[CENTRE]
    nearest = min(range(web.edge, len(away)), key=away.__getitem__)
    return nearest, away[nearest] + web.rings


def _plans(game: SnakesAndFoxes, state: State) -> dict[Discs, Move]:
    """Each way that the discs could stand at the end of the turn, with the move that begins it."""
    web, walks = game.web, game.walks(state)
    reach: list[list[tuple[int, Disc, Move]]] = [[(0, disc, STAY)] for disc in state.discs]
    for move, (number, route) in walks.items():
        there = rules.walked(web, state.discs[number], route)
        reach[number].append((len(route), there, move))
        if route[-1] >= web.edge and not state.discs[number].homeward:
            for back in rules.routes(web, there, state.steps - len(route), state.pursuers).values():
                reach[number].append((len(route) + len(back), rules.walked(web, there, back), move))
    if state.discs[0] == state.discs[1]:
        reach[1] = reach[0]
    plans: dict[Discs, Move] = {}
    for steps, first, move in reach[0]:
        for more, second, other in reach[1]:
            if steps + more <= state.steps and (second, first) not in plans:
                plans.setdefault((first, second), move if steps else other)
    return plans


def _rough_scores(web: Web, state: State, plans: dict[Discs, Move], caution: float) -> dict[Discs, float]:
    """Progress counts for much more than anything else, unless a pursuer is close."""
    free, worth = {*state.free}, {Disc(GONE): 0.0}
    for disc in {disc for discs in plans for disc in discs} - {Disc(GONE)}:
        gap = min((web.for_pursuers.distance[at][disc.point] for at in free), default=9)
        to_go = goal_of(web, disc)[1]
        worth[disc] = exp(-0.4 * to_go - caution / 2 ** max(gap - 1, 0)) if to_go else 1e9
    return {discs: worth[discs[0]] + worth[discs[1]] for discs in plans}


@lru_cache(maxsize=4096)
def _dangers(web: Web, disc: Disc, other: int, slow: bool) -> tuple[float, tuple[float, ...]]:
    """A disc's log-odds on an empty web, and what a pursuer on each point adds (last, one that is gone)."""
    weights = (_SLOW if slow else _SWIFT)[disc.homeward]
    goal, to_go = goal_of(web, disc)
    ahead, terms = web.distance[disc.point], []
    for point, away in enumerate(web.for_pursuers.distance):
        gap, term = away[disc.point], 0.0
        if gap <= len(weights.near):
            term = weights.diverted if other != GONE and away[other] < gap else weights.near[gap - 1]
        term += weights.blocking * (ahead[point] + web.distance[point][goal] == ahead[goal])
        terms.append(term + weights.guarding * (away[goal] < ahead[goal]))
    return weights.base + weights.step * to_go, (*terms, 0)


def winning_chance(web: Web, discs: Discs, pursuers: list[int], slow: bool) -> float:
    """The estimated chance of winning, with the player to throw."""
    failing = 1.0
    for disc, other in (discs, discs[::-1]):
        if disc.point != GONE:
            base, terms = _dangers(web, disc, other.point, slow)
            failing /= 1 + exp(base + sum(map(terms.__getitem__, pursuers)))
    return 1 - failing


def _after_each(
    discs: Discs, pursuers: list[int], runs: list[Run], most: int
) -> Iterator[tuple[int, Discs, list[int]]]:
    """How things stand after none, one, two... of these runs."""
    pursuers = list(pursuers)
    yield 0, discs, pursuers
    for count in range(most):
        if count < len(runs):
            pursuers[runs[count].pursuer] = runs[count].path[-1]
            if caught := runs[count].caught:
                discs = tuple(Disc(GONE) if n in caught else disc for n, disc in enumerate(discs))
        yield count + 1, discs, pursuers


@cache
def _ways(dice: int, pip: int, wave: int, triangle: int) -> list[list[int]]:
    """The ways of throwing so many waves and so many triangles, given how many faces show each."""
    return [
        [
            comb(dice, waves) * wave**waves * comb(rest, n) * triangle**n * pip ** (rest - n)
            for n in range(rest + 1)
        ]
        for waves, rest in enumerate(range(dice, -1, -1))
    ]


def prospects(game: SnakesAndFoxes, state: State) -> float:
    """The estimated chance of winning if the turn ends here."""
    web, dice, stride = game.web, game.chase_dice, game.stride_now(state)
    slow = game.stride == 1
    if rules.is_won(state.discs):
        return 1
    if state.blind:
        return winning_chance(web, state.discs, list(state.pursuers), slow)
    ways = _ways(dice, *(game.die.get(face, 0) for face in rules.DIE))
    total, fox_runs = 0.0, dict[Discs, list[Run]]()
    snake_runs = rules.chase(web, state, dice, 0, stride)
    for snakes, left, moved in _after_each(state.discs, list(state.pursuers), snake_runs, dice):
        if left not in fox_runs:
            fox_runs[left] = rules.chase(web, state._replace(discs=left), 0, dice - snakes, stride)
        for foxes, discs, pursuers in _after_each(left, moved, fox_runs[left], dice - snakes):
            total += ways[snakes][foxes] * winning_chance(web, discs, pursuers, slow)
    return total / float(sum(game.die.values()) ** dice)


def best_plan(
    game: SnakesAndFoxes, state: State, level: str, manner: Manner = "steady"
) -> tuple[Discs, Move]:
    plans = _plans(game, state)
    times, plus = _CAUTION[manner]
    caution = 0 if level == "easy" else 0.8 * game.stride_now(state) * min(2, state.pursuit.moves)
    rough = _rough_scores(game.web, state, plans, caution * times + plus)
    likely = sorted(plans, key=lambda discs: -rough[discs])
    best = likely[0]
    if level == "hard" and len(likely) > 1 and not state.gifts:  # the estimate knows nothing of gifts
        best = max(likely[:_PLANS_WEIGHED], key=lambda discs: prospects(game, state._replace(discs=discs)))
    return best, plans[best]


def _gift(game: SnakesAndFoxes, state: State, planned: Discs, move: Move) -> Move | None:
    """Courage is kept for the last dash. The others are weighed once the discs have moved."""
    web, gifts = game.web, state.gifts
    if rules.is_won(planned):
        return None
    leader = min((disc for disc in state.discs if disc.point != GONE), key=lambda disc: goal_of(web, disc)[1])
    can_dash = "courage" in gifts and goal_of(web, leader)[1] <= state.steps + rules.COURAGE_STEPS
    if can_dash and rules.is_won(best_plan(game, rules.after_gift(state, "courage"), "easy")[0]):
        return ("courage",)
    if move != STAY or state.blind:
        return None
    gaps = sorted((web.for_pursuers.distance[at][leader.point], at) for at in state.free)
    reaching = [at for gap, at in gaps if gap <= game.stride_now(state)]
    if "iron" in gifts and reaching and len({*reaching}) == 1 and rules.bindable(state):
        return "iron", web.names[reaching[0]]
    if "music" in gifts and gaps and 1 < gaps[0][0] <= 2:
        return ("music",)
    if reaching:
        return next(((gift,) for gift in ("fire", "courage") if gift in gifts), None)
    return None


def think(seated: Seated[SnakesAndFoxes, State]) -> Thinking:
    game, state, level = seated.game, seated.state, seated.level
    planned, move = best_plan(game, state, level, seated.manner)
    yield (_gift(game, state, planned, move) if state.gifts else None) or move
