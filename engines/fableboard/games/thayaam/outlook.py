"""What the next throw could bring, whoever's turn it is: where a runner could go, and whom it could take."""

from collections.abc import Collection, Iterator
from functools import lru_cache
from typing import NamedTuple

from fableboard.core.turns import Seat
from fableboard.games.thayaam import rules
from fableboard.games.thayaam.lots import Fall
from fableboard.games.thayaam.options import PALACE, Options
from fableboard.games.thayaam.state import Play, State


class Opening(NamedTuple):
    """A move that one throw would allow, with every fall of the lots that does."""

    seat: Seat
    start: int
    end: int
    falls: tuple[Fall, ...]

    @property
    def ways(self) -> int:
        return sum(fall.ways for fall in self.falls)


def _thrown(state: State, seat: Seat, fall: Fall) -> State:
    return state._replace(seat=seat, throwing=False, throws=fall.throws, moved=None, meeting=None)


def _next_plays(game: Options, state: State, seat: Seat) -> tuple[tuple[Fall, Play], ...]:
    """Each of a mover's choices asks this of each enemy. So what cannot change the answer is left out."""
    runners = (own if n == seat or rules.has_obstacles(game) else () for n, own in enumerate(state.runners))
    return _plays_of(game, State(tuple(runners), (state.cleared[seat],) * game.players, seat))


@lru_cache(maxsize=16)
def _plays_of(game: Options, state: State) -> tuple[tuple[Fall, Play], ...]:
    falls = game.dice.falls.values()
    return tuple((f, play) for f in falls for play in rules.plays(game, _thrown(state, state.seat, f)))


def _openings(seat: Seat, found: Iterator[tuple[Fall, Play]]) -> list[Opening]:
    falls: dict[tuple[int, int], dict[Fall, None]] = {}
    for fall, play in found:
        falls.setdefault((play.runner.step, play.end), {})[fall] = None
    return [Opening(seat, *steps, tuple(each)) for steps, each in falls.items()]


def is_moving(state: State, seat: Seat) -> bool:
    """Whether this seat has a throw to play now."""
    return seat == state.seat and not state.throwing and state.meeting is None


def reach(game: Options, state: State, seat: Seat, step: int) -> list[int]:
    """The steps to which the runners on this one could go: by the throws in hand, or else by any one."""
    moving = is_moving(state, seat)
    plays = rules.plays(game, state) if moving else (play for _, play in _next_plays(game, state, seat))
    return sorted({play.end for play in plays if play.runner.step == step})


def exposed(game: Options, state: State, seat: Seat) -> set[int]:
    """The squares on which this seat has a runner out of shelter."""
    racing = (runner.step for runner in state.runners[seat] if PALACE < runner.step < game.castle)
    return {game.routes[seat][step] for step in racing} - game.safe


def dangers(game: Options, state: State, seat: Seat, squares: Collection[int]) -> list[Opening]:
    """How an enemy's next throw could capture this seat's runners on these squares, the likeliest first."""
    longest, found = max(fall.steps for fall in game.dice.falls.values()), []
    for enemy in game.enemies[seat]:
        route = game.routes[enemy]
        ahead = (route[runner.step + 1 : runner.step + 1 + longest] for runner in state.runners[enemy])
        if any(square in squares for stretch in ahead for square in stretch):
            hits = (
                (fall, play)
                for fall, play in _next_plays(game, state, enemy)
                if play.end < game.castle
                and route[play.end] in squares
                and seat in dict(rules.victims(game, _thrown(state, enemy, fall), play))
            )
            found += _openings(enemy, hits)
    return sorted(found, key=lambda opening: -opening.ways)


def wins(game: Options, state: State, seat: Seat) -> list[Opening]:
    """How this seat's last runner could win the game with one move."""
    if sum(runner.step != game.goal for runner in state.runners[seat]) != 1:
        return []
    winning = (
        (fall, play)
        for fall, play in _next_plays(game, state, seat)
        if play.end == game.goal
        and rules.winners(game, rules.after_play(game, _thrown(state, seat, fall), play))
    )
    return _openings(seat, winning)
