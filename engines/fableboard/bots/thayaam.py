"""Opponents for the Thayaam family. All three judge a position by the steps that each seat has left.

Easy counts steps alone, and often has eyes only for its leading counter. On half its moves, medium adds what
each counter stands to lose if it is hit. Hard always does, and runs expectimax on that estimate: it averages
over the coming throws, each answered by the move that looks best to whoever threw. A bold bot prizes a
capture and shrugs at danger, and a careful one does the reverse.
"""

from collections.abc import Generator
from functools import cache

from fableboard.bots import Manner, Seated, Thinking
from fableboard.core.turns import Move, Seat
from fableboard.games.thayaam import rules
from fableboard.games.thayaam.game import Race
from fableboard.games.thayaam.options import HAND, OFF, PALACE
from fableboard.games.thayaam.state import Runner, State

NODES = 600  # the positions that hard may judge for one move
_CANDIDATES = 3
_HASTY = 0.5  # how often easy runs its leading counter without looking at the others
_UNWARY = 0.5  # how often medium overlooks the danger of being hit
_ARRIVAL = 4.0  # steps wasted in waiting for the exact throw
_BEARING = 5.0  # steps spent in waiting to bear a counter off
_GATE = 20.0  # what a first capture is worth, where one is needed
_WON = -1000.0
# What a manner makes of the bot's own risks, and of the steps that its enemies lose.
_MANNERS = {"steady": (1.0, 1.0), "bold": (0.25, 2.5), "careful": (3.0, 0.6)}

Efforts = list[float]
"""For each seat, the steps that it must expect still to throw."""


class _Estimator:
    """What the estimate needs to know of one game's board and lots, and of one bot's manner."""

    def __init__(self, game: Race, seat: Seat, manner: Manner) -> None:
        self.game = game
        self.caution, self.spite = [1.0] * game.players, [1.0] * game.players
        self.caution[seat], self.spite[seat] = _MANNERS[manner]
        falls, ways = game.dice.falls.values(), game.dice.ways
        self.falls = list({fall.throws: fall for fall in falls}.values())
        self.chances = [sum(f.ways for f in falls if f.throws == fall.throws) / ways for fall in self.falls]
        entering = sum(fall.ways for fall in falls if any(rules.enters(game, t) for t in fall.throws)) / ways
        self.entry = 2 + 1 / entering if entering else 0
        self.steps = [{square: step for step, square in enumerate(route)} for route in game.routes]
        self.reach = self._reach()

    def _reach(self) -> dict[int, float]:
        """The chance that a turn can land a counter so many steps ahead, with one throw or two."""
        reach: dict[int, float] = {}
        pairs = list(zip(self.falls, self.chances, strict=True))
        for fall, chance in pairs:
            for gap in range(1 if self.game.dice.splits else fall.steps, fall.steps + 1):
                reach[gap] = reach.get(gap, 0) + chance
            for second, more in pairs if fall.again else ():
                reach[fall.steps + second.steps] = reach.get(fall.steps + second.steps, 0) + chance * more
        return reach

    def left(self, step: int, twin: bool = False) -> float:
        game = self.game
        if step == HAND:
            return self.left(PALACE) + self.entry
        if step >= game.castle:
            return _BEARING if step != game.goal else 0
        gap, bearing = game.castle - step, _BEARING * (game.goal == OFF) * (1 + twin)
        if game.finish == "double" and gap in rules.WAITING:
            return 10 * _ARRIVAL
        pace = 2.2 if twin and game.twins == "slow" else 1
        return pace * (gap + _ARRIVAL * (game.finish != "any")) + bearing

    def risk(self, state: State, seat: Seat, runner: Runner) -> float:
        """The chance of being hit within a round."""
        game = self.game
        if not PALACE < runner.step < game.castle or (square := game.routes[seat][runner.step]) in game.safe:
            return 0
        slow, spared = game.twins == "slow", 1.0
        for enemy in game.enemies[seat]:
            if (there := self.steps[enemy].get(square)) is not None:
                gaps = {
                    (there - other.step) * (2 if slow and other.twin else 1)
                    for other in state.runners[enemy]
                    if HAND < other.step < there and (other.twin == runner.twin or (other.twin and not slow))
                }
                spared *= 1 - min(0.9, sum(self.reach.get(gap, 0) for gap in sorted(gaps)))
        return 1 - spared

    def efforts(self, state: State, wary: bool = True) -> Efforts:
        restart = self.left(self.game.restart)
        efforts = []
        for seat, runners in enumerate(state.runners):
            effort = 0 if state.cleared[seat] else _GATE
            care = self.caution[seat] * (0.5 if seat == state.seat else 1)  # the mover may yet run
            for runner in runners:
                left = self.left(runner.step, runner.twin)
                risk = self.risk(state, seat, runner) if wary else 0
                effort += left + care * risk * (restart * len(runner.counters) - left)
            efforts.append(effort)
        for seat in rules.winners(self.game, state):
            efforts[seat] = _WON
        return efforts

    def lead(self, efforts: Efforts, seat: Seat) -> float:
        """How far this seat's team is ahead of the others."""
        enemies = self.game.enemies[seat]
        theirs = sum(efforts[enemy] for enemy in enemies)
        ours = (sum(efforts) - theirs) / (len(efforts) - len(enemies))
        return self.spite[seat] * theirs / len(enemies) - ours


estimator_for = cache(_Estimator)


class Search:
    def __init__(self, estimator: _Estimator, wary: bool) -> None:
        self.game, self.estimator, self.wary, self.nodes = estimator.game, estimator, wary, 0
        self.choice: Move = ()  # the best move so far

    def best(self, state: State) -> tuple[State, Efforts]:
        """A settled state played on to the next throw, by the choices that look best to the mover."""
        game, estimator = self.game, self.estimator
        if state.throwing or rules.winners(game, state):
            self.nodes += 1
            return state, estimator.efforts(state, self.wary)
        if state.meeting is not None:
            options = [rules.after_meeting(game, state, join) for join in (True, False)]
        else:
            options = [rules.after_play(game, state, play) for play in rules.plays(game, state)]
        if len(state.throws) > 2 or self.nodes > NODES:  # too many orders to try them all
            self.nodes += len(options)
            options = [max(options, key=lambda s: estimator.lead(estimator.efforts(s, False), state.seat))]
        ends = (self.best(rules.settle(game, option)) for option in options)
        return max(ends, key=lambda end: estimator.lead(end[1], state.seat))

    def expect(self, state: State, efforts: Efforts, depth: int) -> Generator[Move, None, Efforts]:
        """The efforts averaged over the next `depth` throws. It yields its choice after each."""
        if not depth or self.nodes > NODES or rules.winners(self.game, state):
            return efforts
        mean = [0.0] * len(efforts)
        for fall, chance in zip(self.estimator.falls, self.estimator.chances, strict=True):
            thrown = rules.settle(self.game, rules.after_fall(self.game, state, fall))
            found = yield from self.expect(*self.best(thrown), depth - 1)
            mean = [total + chance * effort for total, effort in zip(mean, found, strict=True)]
            yield self.choice
        return mean


def think(seated: Seated[Race, State]) -> Thinking:
    game, state, seat, moves, level, rng = seated
    eager = seated.manner == "bold" and any(rules.victims(game, state, p) for p in rules.plays(game, state))
    if level == "easy" and not eager and rng.random() < _HASTY:
        yield moves[0]
        return
    shuffled = rng.sample(moves, len(moves))
    wary = level == "hard" or seated.manner == "careful" or (level == "medium" and rng.random() >= _UNWARY)
    search = Search(estimator_for(game, seat, seated.manner), wary)
    ends, ranked = dict[Move, tuple[State, Efforts]](), list[Move]()
    for move in shuffled:
        ends[move] = search.best(game.apply(state, move)[0])
        ranked = sorted(ends, key=lambda tried: -search.estimator.lead(ends[tried][1], seat))
        yield ranked[0]
    if level == "hard":
        yield from _deepen(search, seat, {move: ends[move] for move in ranked[:_CANDIDATES]})


def _deepen(search: Search, seat: Seat, ends: dict[Move, tuple[State, Efforts]]) -> Thinking:
    """Look one throw further while the budget allows. A depth that outruns it is not trusted."""
    search.choice, cost = next(iter(ends)), len(ends)
    for depth in (1, 2):
        before, leads = search.nodes, {}
        if before + cost * len(search.estimator.falls) > NODES:
            return
        for move, (state, efforts) in ends.items():
            leads[move] = search.estimator.lead((yield from search.expect(state, efforts, depth)), seat)
        if search.nodes > NODES:
            return
        search.choice, cost = max(leads, key=leads.__getitem__), search.nodes - before
        yield search.choice
