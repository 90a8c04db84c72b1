"""Stakes, side bets and calls, weighed by every way in which the round can end."""

from collections import Counter
from collections.abc import Callable, Sequence
from math import erf, prod, sqrt

from fableboard.bots import Seated, Thinking
from fableboard.bots.dice import duel
from fableboard.core.turns import Move, Seat
from fableboard.games.dice.game import CrownAndAnchor, Evening, Shooter, Zara
from fableboard.games.dice.shooter import prospects
from fableboard.games.dice.state import STAKES, State, changed
from fableboard.games.dice.zara import ways_to
from fableboard.games.purses import gains
from fableboard.games.throws import all_throws

SWING = 3.5  # about how far one round moves a purse, for each square root of the players
LEAN = {"steady": 0, "bold": 1, "careful": -1}  # toward laying more coins


def think(seated: Seated[Evening, State]) -> Thinking:
    game, state, seat, moves, level, rng = seated
    lean = LEAN[seated.manner]
    if level == "easy" and lean and rng.random() < 0.6:
        yield max(rng.sample(moves, len(moves)), key=lambda move: lean * _risk(seated, move))
        return
    if level == "easy":
        highest = tuple(game.stake_picks)[1:][-1:]  # none, if there is only one stake
        modest = [move for move in moves if move[-1:] != highest]
        yield moves[0] if state.stake and rng.random() < 0.7 else rng.choice(modest)
        return
    unit, left = unit_of(game), game.rounds - state.played - 1
    for_the_evening = level == "hard" or not left or _is_behind(game, state, seat)
    best, best_worth, standing = moves[0], float("-inf"), _standings(seated, left)
    for move in _unlike(seated):
        side = move[0] == "side"
        if for_the_evening:
            worth = sum(p * standing(purses) for purses, p in _ends(game, state, move))
            worth += 0.004 * (rng.random() - side)
        else:
            # A side bet on the first thrower at zara pays a little, but it eats into its maker's own wins,
            # and that loses evenings. So no side bet counts for more than the plain bet.
            ends = _ends(game, state, moves[0] if side else move)
            worth = sum(p * purses[seat] for purses, p in ends) / unit + 0.1 * (rng.random() - 0.6 * side)
        if lean:
            worth += lean * _risk(seated, move) / unit * (0.04 if for_the_evening else 0.2)
        if worth > best_worth:
            best, best_worth = move, worth
        yield best


def _standings(seated: Seated[Evening, State], left: int) -> Callable[[tuple[int, ...]], float]:
    """For the purses after this round, the chance of winning the evening."""
    game, state, seat = seated.game, seated.state, seated.seat
    if seated.level == "hard" and duel.is_solved(game, state):
        return duel.standings(game, state, seat)
    return lambda purses: _standing(game, purses, seat, left, state.gone)


def _is_behind(game: Evening, state: State, seat: Seat) -> bool:
    """Whether a rival leads by more than the highest stake, counting what each has laid as their own."""
    purses = state.purses
    for bet in state.bets:
        purses = changed(purses, bet.seat, bet.coins)
    gained = gains(purses, game.first_purses)
    return max(gained[other] for other in game.seated(state)) - gained[seat] > max(game.stake_picks.values())


def _unlike(seated: Seated[Evening, State]) -> Sequence[Move]:
    """The moves worth weighing. The symbols that nobody has backed are all alike, so one stands for them."""
    if not isinstance(seated.game, CrownAndAnchor):
        return seated.moves
    free = [face for face in seated.game.faces if all(bet.on != face for bet in seated.state.bets)]
    passed_over = seated.rng.sample(free, len(free))[1:]
    return [move for move in seated.moves if move[0] not in passed_over]


def unit_of(game: Evening) -> float:
    """How many times the usual stakes these are, so that a bot bets alike for coppers and for gold."""
    return max(game.stake_picks.values()) / max(STAKES.values())


def _risk(seated: Seated[Evening, State], move: Move) -> int:
    """The coins that a move lays. Even a bold player is not drawn to one that takes a third of the purse."""
    purse = seated.state.purses[seated.seat]
    laid = purse - seated.game.apply(seated.state, move)[0].purses[seated.seat]
    return 0 if seated.manner == "bold" and 3 * laid > purse else laid


def call(seated: Seated[Zara, State]) -> Thinking:
    """A total in zara: one of the likeliest or, for easy, any that is not far off."""
    ways = [ways_to(spots) for spots in seated.game.totals]
    enough = max(ways) - (6 if seated.level == "easy" else 0)
    yield seated.rng.choice([move for move, n in zip(seated.moves, ways, strict=True) if n >= enough])


def _outcomes(game: Evening, state: State) -> list[tuple[tuple[str, ...], float]]:
    if isinstance(game, CrownAndAnchor):
        backed, paying = {bet.on for bet in state.bets}, Counter[tuple[str, ...]]()
        for dice, ways in all_throws(game.faces, 3).items():
            paying[tuple(face for face in dice if face in backed)] += ways
        return [(dice, ways / 216) for dice, ways in paying.items()]
    if isinstance(game, Shooter):
        wins = prospects(game)[0]
        return [((game.outcome(state, True),), wins), ((game.outcome(state, False),), 1 - wins)]
    # In zara each player's chance is the last one's, less the share of throws that hit the best call.
    decay = 1 - ways_to(10) / 216 if isinstance(game, Zara) else 1
    weights = [decay**order for order in range(len(state.throwing))]
    return [((game.pick(s),), w / sum(weights)) for s, w in zip(state.throwing, weights, strict=True)]


def _ends(game: Evening, state: State, move: Move) -> list[tuple[tuple[int, ...], float]]:
    """The purses after this round, and their chances, if those still to bet do so plainly."""
    state, _ = game.apply(state, move)
    while state.betting and not isinstance(game, CrownAndAnchor):
        state, _ = game.apply(state, game.wagers(state, state.betting[0])[0])
    ends = []
    for outcome, chance in _outcomes(game, state):
        purses = state.purses
        for bet in state.bets:
            purses = changed(purses, bet.seat, game.pays(bet, outcome))
        ends.append((purses, chance))
    return ends


def _standing(
    game: Evening, purses: tuple[int, ...], seat: Seat, rounds_left: int, gone: tuple[Seat, ...]
) -> float:
    """Roughly, the chance of ending the evening with the greatest gain."""
    playing = [purse for other, purse in enumerate(purses) if other not in gone]
    spread = SWING * sqrt(len(playing) * rounds_left) if min(playing) >= game.least_stake else 0
    gained = gains(purses, game.first_purses)
    leads = (
        (gained[seat] - gain) / unit_of(game)
        for other, gain in enumerate(gained)
        if other != seat and other not in gone
    )
    return prod((1 + erf(lead / (spread or 0.1) / sqrt(2))) / 2 for lead in leads)
