"""The rules of the race: what a throw allows, what a move does, and whose turn comes next."""

from collections.abc import Iterator

from fableboard.core.turns import Seat
from fableboard.games.thayaam.lots import DOUBLE, GRACE, PART, Fall, Throw
from fableboard.games.thayaam.options import HAND, OFF, PALACE, Options
from fableboard.games.thayaam.state import Cast, Play, Runner, State, Trail

MOST_SAVED = 40  # throws that can wait at once; they are then played, and the throwing goes on
LOW = 3  # the highest throw that leaves a palace, where not every throw does
WAITING = (1, 3, 4)  # the distances from the castle at which a counter waits for that double
_ENTRIES = {
    "none": (),
    "one": (Throw(1),),
    "high": (Throw(4), Throw(8)),
    "grace": (Throw(0, GRACE),),
    "double-one": (Throw(2, DOUBLE),),
}


def set_out(game: Options) -> State:
    runners = tuple(Runner(HAND if game.starting == "hand" else PALACE, (n,)) for n in range(game.each))
    return State((runners,) * game.players, (game.gate == "none",) * game.players)


def finished(game: Options, state: State, seat: Seat) -> bool:
    return all(runner.step == game.goal for runner in state.runners[seat])


def winners(game: Options, state: State) -> tuple[Seat, ...]:
    for seat, runners in enumerate(state.runners):
        arrived = runners and runners[0].step == game.goal
        if arrived and all(finished(game, state, partner) for partner in game.team(seat)):
            return game.team(seat)
    return ()


def enters(game: Options, throw: Throw) -> bool:
    return throw.kind != PART if game.entry == "any" else throw in _ENTRIES[game.entry]


def landing(game: Options, state: State, runner: Runner, throw: Throw) -> int | str:
    """The step to which this throw takes one of the mover's runners, or the id of the rule against it."""
    step, castle = runner.step, game.castle
    if step == HAND:
        return PALACE if enters(game, throw) else "enter"
    if step >= castle:
        return OFF if step == castle and _bears_off(game, state, throw) else "win"
    if not throw.steps:
        return "grace" if throw.kind == GRACE else "throw"
    if state.moved in runner.counters:
        return "split"
    if step == PALACE and game.leave == "low" and throw.steps > LOW:
        return "leave"
    if game.finish == "double" and castle - step in WAITING:
        return castle if throw == Throw(2 * (castle - step), DOUBLE) else "last-double"
    end = step + (throw.steps // 2 if runner.twin and game.twins == "slow" else throw.steps)
    if end == step:
        return "twins"
    if end > castle and game.finish != "any":
        return "castle"
    end = min(end, castle)
    if not state.cleared[state.seat] and end >= (game.layout.lap if game.gate == "inner" else castle):
        return "gate"
    return (has_obstacles(game) and _obstacle(game, state, runner, end)) or end


def has_obstacles(game: Options) -> bool:
    """Whether one seat's runners can stand in the way of another's."""
    return game.twins not in ("none", "slow")


def _bears_off(game: Options, state: State, throw: Throw) -> bool:
    if game.bearing == "one":
        return throw == Throw(1) and all(runner.step >= game.castle for runner in state.runners[state.seat])
    return game.bearing == "grace" and throw.kind == GRACE


def _obstacle(game: Options, state: State, runner: Runner, end: int) -> str:
    """The rule by which a twin, or a single in a twin's way, stops this move; empty if none does."""
    route, enemies = game.routes[state.seat], game.enemies[state.seat]
    passed, hemmed = route[runner.step + 1 : end], game.twins == "hemmed" and runner.twin
    for seat in range(game.players) if hemmed else enemies:
        for other in state.runners[seat]:
            if not (other.twin or hemmed) or not PALACE <= other.step < game.castle:
                continue
            square = game.routes[seat][other.step]
            if not other.twin:
                if square in passed:
                    return "block"
            elif square in passed and (other.blocks or (game.twins == "wall" and not runner.twin)):
                return "block"
            elif square == route[end] and not runner.twin and square not in game.safe:
                return "twins"
    return ""


def movers(game: Options, state: State) -> list[Runner]:
    """One of each kind of runner that the mover has on each step, the foremost first."""
    own = [runner for runner in state.runners[state.seat] if state.moved not in runner.counters]
    if game.parting == "yes":
        own += [runner.parted(runner.step)[0] for runner in own if runner.twin]
    kinds = {(runner.step, runner.twin): runner for runner in reversed(own)}
    return [kinds[kind] for kind in sorted(kinds, reverse=True)]


def plays(game: Options, state: State) -> Iterator[Play]:
    """Every way to play one of the waiting throws. The lowest throws come first."""
    runners = movers(game, state)
    for throw in sorted(set(state.throws)):
        for runner in runners:
            if isinstance(end := landing(game, state, runner, throw), int):
                yield Play(runner, end, throw)
        if game.dice.splits and throw.kind != PART:
            yield from _splits(game, state, runners, throw)


def _splits(game: Options, state: State, runners: list[Runner], throw: Throw) -> Iterator[Play]:
    for runner in runners:
        others = [other for other in state.runners[state.seat] if other != runner]
        for left in range(1, throw.steps):
            end = landing(game, state, runner, Throw(throw.steps - left, PART))
            rests = (landing(game, state, other, Throw(left, PART)) for other in others)
            if isinstance(end, int) and any(isinstance(rest, int) for rest in rests):
                yield Play(runner, end, throw, left)


def victims(game: Options, state: State, play: Play) -> tuple[tuple[Seat, Runner], ...]:
    if play.end >= game.castle or (square := game.routes[state.seat][play.end]) in game.safe:
        return ()
    return tuple(
        (seat, other)
        for seat in game.enemies[state.seat]
        for other in state.runners[seat]
        if PALACE < other.step < game.castle
        and game.routes[seat][other.step] == square
        and (other.twin == play.runner.twin or game.twins != "slow")
    )


def after_fall(game: Options, state: State, fall: Fall) -> State:
    """The lots have landed. As with the other `after_` functions, `settle` must be called next."""
    cast = Cast(state.seat, fall.picks, state.cast.number + 1)
    state = state._replace(cast=cast, trail=None)
    if game.order == "each" or not fall.again or len(state.throws) + 1 >= MOST_SAVED:
        return state._replace(throwing=False, throws=state.throws + fall.throws, again=fall.again)
    begun = state.throws or any(runner.step != HAND for runner in state.runners[state.seat])
    saved = begun or enters(game, fall.throws[0])
    return state._replace(throws=state.throws + fall.throws) if saved else state


def after_play(game: Options, state: State, play: Play) -> State:
    seat, (runner, end, throw, left) = state.seat, play
    captured, runners = victims(game, state, play), list(state.runners)
    for loser, victim in captured:
        runners[loser] = _swap(runners[loser], victim, victim.parted(game.restart))
    arrived = runner.parted(end) if end == game.castle else (Runner(end, runner.counters),)
    runners[seat] = _swap(runners[seat], runner, arrived)
    used = state.throws.index(throw)
    meets = not runner.twin and joins_at(game, end) and len(singles(runners[seat], end)) > 1
    return state._replace(
        runners=tuple(runners),
        cleared=(*state.cleared[:seat], True, *state.cleared[seat + 1 :]) if captured else state.cleared,
        throws=(Throw(left, PART),) if left else state.throws[:used] + state.throws[used + 1 :],
        again=state.again or (bool(captured) and game.bonus == "throw"),
        moved=runner.counters[0] if left else None,
        meeting=end if meets else None,
        trail=Trail(seat, play, captured),
    )


def _swap(runners: tuple[Runner, ...], old: Runner, new: tuple[Runner, ...]) -> tuple[Runner, ...]:
    """`new` takes the place of `old`, which may be half of a twin: the other half stays behind."""
    index = next(n for n, runner in enumerate(runners) if old.counters[0] in runner.counters)
    behind = [half for half in runners[index].parted(old.step) if half.counters[0] not in old.counters]
    return (*runners[:index], *behind, *new, *runners[index + 1 :])


def joins_at(game: Options, step: int) -> bool:
    if game.twins == "slow":
        return step == game.layout.lap // 2
    return game.twins != "none" and PALACE < step < game.castle


def blocks_at(game: Options, step: int) -> bool:
    """Whether a twin made on this step bars the way for a turn."""
    return game.twins == "block" and step < game.layout.lap


def singles(runners: tuple[Runner, ...], step: int) -> list[Runner]:
    return [runner for runner in runners if runner.step == step and not runner.twin]


def after_meeting(game: Options, state: State, join: bool) -> State:
    step, own = state.meeting, state.runners[state.seat]
    if join and step is not None:
        pair = singles(own, step)[:2]
        twin = Runner(step, pair[0].counters + pair[1].counters, blocks_at(game, step))
        state = _with_runners(state, (*(runner for runner in own if runner not in pair), twin))
    return state._replace(meeting=None, trail=None)


def after_declining(state: State) -> State:
    return state._replace(throws=(), trail=None)


def without(game: Options, state: State, seat: Seat) -> State:
    """The seat's counters leave the game, and its throws with them."""
    left = state._replace(
        runners=(*state.runners[:seat], (), *state.runners[seat + 1 :]),
        cleared=(*state.cleared[:seat], True, *state.cleared[seat + 1 :]),
        trail=None,
    )
    if seat != state.seat:
        return left
    return settle(game, left._replace(throwing=False, throws=(), moved=None, meeting=None))


def _with_runners(state: State, own: tuple[Runner, ...]) -> State:
    return state._replace(runners=(*state.runners[: state.seat], own, *state.runners[state.seat + 1 :]))


def settle(game: Options, state: State) -> State:
    """Go on to the next throw or choice. Throws that cannot be played are lost."""
    if state.throwing or state.meeting is not None or (state.throws and any(plays(game, state))):
        return state
    if state.throws and not all(state.cleared) and _standstill(game, state):
        state = state._replace(cleared=(True,) * game.players)
    if state.again and not finished(game, state, state.seat):
        return state._replace(throwing=True, throws=(), again=False)
    following = ((state.seat + n) % game.players for n in range(1, game.players + 1))
    seat = next((seat for seat in following if not finished(game, state, seat)), state.seat)
    return _unblocked(state._replace(seat=seat, throwing=True, throws=(), again=False))


def _unblocked(state: State) -> State:
    own = state.runners[state.seat]
    if not any(runner.blocks for runner in own):
        return state
    return _with_runners(state, tuple(runner._replace(blocks=False) for runner in own))


def _standstill(game: Options, state: State) -> bool:
    """Whether no throw would let anybody move, even once the blocks have lapsed."""
    for seat in range(game.players):
        state = _unblocked(state._replace(seat=seat))
    throws = tuple(throw for fall in game.dice.falls.values() for throw in fall.throws)
    return not any(any(plays(game, state._replace(seat=s, throws=throws))) for s in range(game.players))
