"""Chop, poker and As Nas as the table plays them."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from random import Random

from fableboard.core.errors import BadOption
from fableboard.core.game import Game
from fableboard.core.options import option
from fableboard.core.scene import Scene
from fableboard.core.turns import Choice, Event, Move, Note, Seat, Turn
from fableboard.games.cards import hands
from fableboard.games.cards.faces import REGION_LABELS
from fableboard.games.cards.hands import HAND, Ranking
from fableboard.games.cards.packs import HIDDEN, Cards
from fableboard.games.purses import gains, price_option
from fableboard.games.vying import commentary, rules, scene, showdown
from fableboard.games.vying.options import Options, Stage
from fableboard.games.vying.state import Player, State

BUY, BET, DRAW = Stage("buy"), Stage("bet"), Stage("draw")


def settle(state: State, ranking: Ranking, names: Sequence[str]) -> tuple[State, list[Event]]:
    matched = showdown.refund(state)
    headline, reason, others, events = commentary.result(state, matched, ranking, names)
    return showdown.pay_out(matched, ranking, headline, reason, others), events


class Vying(Options, Game[State]):
    secrets = True
    personal_seats = True

    def start(self) -> State:
        return State(tuple(map(Player, self.first_purses)), dealer=self.players - 1)

    def turn(self, state: State) -> Turn:
        if state.stage is None:
            solvent = sum(state.players[seat].purse > 0 for seat in state.present)
            if solvent == 1 or state.hands == self.hands:
                return commentary.ending(self, state)
            cards, prompt = solvent * self.stages[0].cards, commentary.deal_prompt(self, state)
            return self.pack.deal(self.pack.cards, cards, prompt, seat=state.present[0])
        if state.owed:
            return self.pack.deal(self.pack.without(rules.dealt(state)), len(state.owed), "The dealer deals.")
        return Choice(state.waiting[0], rules.moves(self, state), commentary.prompt(self, state))

    def apply(self, state: State, move: Move) -> tuple[State, tuple[Event, ...]]:
        events: list[Event] = []
        if state.stage is None:
            state = rules.open_hand(self, state)
            events += commentary.opening(self, state)
        if state.owed:
            played = rules.deal(self, state, move)
        else:
            played = rules.act(self, state, move, commentary.said(state, move))
            events += commentary.events(self, state, move, played)
        return self._carry_on(played, events)

    def play_on_without(self, state: State, seat: Seat) -> tuple[State, tuple[Event, ...]]:
        left = rules.leave(state, seat)
        if left.stage is None:
            return left, ()
        return self._carry_on(left, commentary.refunds(state, left, self.seats))

    def _carry_on(self, played: State, events: list[Event]) -> tuple[State, tuple[Event, ...]]:
        after = rules.advance(self, played)
        if after.owed and not played.owed:
            events.append(commentary.free_cards(self, after))
        elif not after.owed and rules.is_played_out(self, after):
            after, told = settle(after, self.ranking, self.seats)
            events += told
        return after, tuple(events)

    def scene(self, state: State, viewer: Seat | None) -> Scene:
        return scene.draw(self, self.view(state, viewer), viewer)

    def covered_scene(self, state: State, chair: Seat) -> Scene:
        return scene.draw(self, self.view(state, None), None, chair)

    def explain(self, state: State, picks: Move) -> Event | None:
        return commentary.explain(self, state, picks)

    def notes(self, state: State) -> Mapping[Move, Note]:
        return commentary.notes(self, state) if state.waiting and not state.owed else {}

    def view(self, state: State, seat: Seat | None) -> State:
        return rules.view(state, seat)

    def sample(self, view: State, seat: Seat, rng: Random) -> State:
        unseen = list(self.pack.without(rules.dealt(view)))
        rng.shuffle(unseen)

        def filled(cards: Cards) -> Cards:
            return tuple(unseen.pop() if card == HIDDEN else card for card in cards)

        players = (p._replace(cards=filled(p.cards), discards=filled(p.discards)) for p in view.players)
        return view._replace(players=tuple(players))

    def stock(self, state: State) -> object:
        dealt = rules.dealt(state)
        coins = state.pot + sum(player.purse for player in state.players)
        return coins, len(dealt) + len(self.pack.without(dealt))

    def rivals(self, state: State, seat: Seat) -> tuple[Seat, ...]:
        """Those of the others who have gained most, counting what they have staked as theirs."""
        gained = gains([p.purse + p.stake for p in state.players], self.first_purses)
        worth = {other: gained[other] for other in state.present if other != seat}
        return tuple(other for other, coins in worth.items() if coins == max(worth.values()))


@dataclass(frozen=True)
class Chop(Vying):
    names = ("Mat", "Reimon", "Edorion", "Estean", "Carlomin", "Baran")
    cloth = "crimson"

    runs: bool = option(False, "Straights and flushes count", rule="straights")
    region: str = option("tear", "Pack painted in", rule="regions", choices=REGION_LABELS)
    _: KW_ONLY
    ante: int = price_option(3, "What everyone pays to be dealt in", "deal")
    card_price: int = price_option(1, "The price of a fourth or fifth card", "buy")

    @property
    def ranking(self) -> Ranking:
        return hands.CHOP_WITH_RUNS if self.runs else hands.CHOP

    @property
    def stages(self) -> tuple[Stage, ...]:
        return (Stage("deal", 3), BUY, BUY, BET)


@dataclass(frozen=True)
class Poker(Vying):
    cloth = "green"

    draw: bool = option(False, "A draw, and a second round of betting", rule="draw")

    @property
    def ranking(self) -> Ranking:
        return hands.POKER

    @property
    def stages(self) -> tuple[Stage, ...]:
        return (Stage("deal", HAND), BET, *((DRAW, BET) if self.draw else ()))


@dataclass(frozen=True)
class AsNas(Vying):
    cloth = "blue"

    players: int = option(5, "Players", rule="deal", low=2, high=5)
    cards: int = option(25, "Pack", rule="pack", choices={25: "25 cards", 20: "20 cards"})
    flushes: bool = option(False, "Five suits, and flushes count", rule="flushes")

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.players * HAND > self.cards:
            raise BadOption(f"A pack of {self.cards} cards serves at most four players.", "pack")
        if self.flushes and self.cards != 25:
            raise BadOption("Flushes need the pack of 25 cards in five suits.", "flushes")

    @property
    def ranking(self) -> Ranking:
        if self.flushes:
            return hands.AS_NAS_WITH_FLUSHES
        return hands.AS_NAS if self.cards == 25 else hands.AS_NAS_20

    @property
    def stages(self) -> tuple[Stage, ...]:
        return (Stage("deal", 2), BET, Stage("deal", 2), BET, Stage("deal", 1), BET)
