"""Chop, poker and As Nas: their odds, by the rankings that they are played by, their kit and studies."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import combinations
from random import Random
from typing import Any, cast

from fableboard import Table, ruleset
from fableboard.core.game import Ruleset
from fableboard.core.scene import Text
from fableboard.core.turns import Choice, Move
from fableboard.core.words import sentence
from fableboard.draw.svg import figures
from fableboard.games.cards import hands, packs
from fableboard.games.cards.hands import HAND, KINDS, Ranking, grouped
from fableboard.games.cards.packs import Card
from fableboard.games.vying.game import Vying
from fableboard_site.bench import Result, Study, share
from fableboard_site.bench.contests import METHOD, Contest, strength
from fableboard_site.bench.tricks import Trick, Venue, levels, prefers, tricks
from fableboard_site.families.cards import pack_kit, small_card
from fableboard_site.odds import Distribution, Figure, Odds, Row
from fableboard_site.paper import COLUMN, Box
from fableboard_site.paper.counters import purses
from fableboard_site.paper.kit import Kit, Request
from fableboard_site.paper.pictures import Picture, picture

DEALS, RIVALS = 100_000, 5


def _rows(counts: dict[str, int]) -> tuple[Row, ...]:
    return tuple(Row(kind, sentence(KINDS[kind].removeprefix("a ")), ways) for kind, ways in counts.items())


def _hands(title: str, ranking: Ranking) -> Distribution:
    return Distribution(title, _rows(ranking.counts()), "Hand")


def _chop() -> Odds:
    ranking, pack = hands.CHOP, packs.CHOP
    dealt, ruler = _hands("Hands of Chop", ranking), len(pack.ranks) - 1
    three = tuple(Card(ruler, suit) for suit in range(3))
    bought = Counter(ranking.kind((*three, *two)) for two in combinations(pack.without(three), 2))
    improved = {kind: bought[kind] for kind in reversed(ranking.order) if bought[kind]}
    bare = (*three, Card(0, 0), Card(1, 0))
    rivals = [(ranking.strength(cards), ways) for cards, ways in ranking.patterns(gone=bare)]
    beating = sum(ways for strength, ways in rivals if strength > ranking.strength(bare))
    rulers = sum(ways for cards, ways in ranking.patterns() if {card.rank for card in cards} == {ruler})
    return Odds(
        {
            "hands": dealt,
            "runs": _hands("With straights and flushes", hands.CHOP_WITH_RUNS),
            "rulers": Distribution("What three Rulers become with two more cards", _rows(improved), "Hand"),
            "ten-ranks": _hands("Hands from a pack of ten ranks", replace(ranking, pack=packs.SHORT)),
        },
        {
            "five-rulers": Figure("Five Rulers in one hand", Fraction(rulers, dealt.total)),
            "three-rulers-beaten": Figure(
                "One rival beats three unimproved Rulers", Fraction(beating, sum(ways for _, ways in rivals))
            ),
        },
    )


def exact_odds(ruleset: Ruleset) -> Odds:
    if ruleset.id == "chop":
        return _chop()
    if ruleset.id == "poker":
        return Odds({"hands": _hands("Hands of poker, before any draw", hands.POKER)})
    return Odds(
        {
            "hands": _hands("Hands from 25 cards", hands.AS_NAS),
            "twenty": _hands("Hands from 20 cards", hands.AS_NAS_20),
            "flushes": _hands("Hands from 25 cards in five suits", hands.AS_NAS_WITH_FLUSHES),
        }
    )


def print_kit(request: Request) -> Kit:
    game: Any = ruleset(request.games[0]).game
    return pack_kit(game.ranking.pack, _hand_ladder(game.ranking), coins=purses(game))


def _hand_ladder(ranking: hands.Ranking) -> Picture:
    """A hand of each kind, drawn from five ranks so that there are few hands to look through."""
    examples: dict[str, Sequence[Card]] = {}
    unused = tuple(card for card in ranking.pack.cards if card.rank not in (2, 4, 7, 9, 11))
    for cards, _ in ranking.patterns(gone=unused):
        examples[ranking.kind(cards)] = [card for group in hands.grouped(cards) for card in group]
    kinds = [kind for kind in reversed(ranking.order) if kind in examples]
    body = ""
    for row, kind in enumerate(kinds):
        y = 6 + 11.6 * row
        body += "".join(
            small_card(ranking.pack, card, 5 + 8.2 * n, y, 7.6) for n, card in enumerate(examples[kind])
        )
        body += figures((Text(sentence(hands.KINDS[kind]), 47, y, 3.8, "ink-text", "start"),))
    return picture(
        body, Box(0, 0, COLUMN, 11.6 * len(kinds) + 0.5), COLUMN, "The hands, with the best at the top."
    )


def _rulers_win(ranking: Ranking, deals: int) -> int:
    rulers = tuple(Card(len(ranking.pack.ranks) - 1, suit) for suit in range(3))
    rest, rng, wins = ranking.pack.without(rulers), Random(4), list[bool]()
    while len(wins) < deals:
        cards = rng.sample(rest, 2 + RIVALS * HAND)
        if len(grouped(own := (*rulers, *cards[:2]))) == 3:
            best = max(ranking.strength(cards[first : first + HAND]) for first in range(2, len(cards), HAND))
            wins.append(ranking.strength(own) > best)
    return sum(wins)


def _three_rulers(deals: int) -> dict[str, Result]:
    return {
        "matches": share("Only matched ranks count", _rulers_win(hands.CHOP, deals), deals),
        "runs": share("Straights and flushes count", _rulers_win(hands.CHOP_WITH_RUNS, deals), deals),
    }


_RULERS = Study(
    "How often three Rulers beat five rivals",
    f"{DEALS:,} seeded deals for each row, in which three Rulers are not improved by their last two cards "
    "and all five rivals stay to the showdown. Intervals are 95% Wilson intervals.",
    lambda: _three_rulers(DEALS),
    lambda: (row.value for row in _three_rulers(2000).values()),
)
_STRENGTH = strength(
    "The opponents at Chop, poker and As Nas",
    *(Contest(game_id, 100, {"players": 2}) for game_id in ("chop", "poker", "as-nas")),
    method=f"Each game is an evening of five hands between two players. {METHOD}",
)


def _last_throw(table: Table, turn: Choice) -> Move | None:
    """Pay for cards but for no bet, until the last hand. Then stake everything, unless ahead."""
    coins, stay = [player.purse + player.stake for player in table.state.players], turn.moves[0]
    if stay in (("stand",), ("draw",)):
        return None
    if table.state.hands == cast("Vying", table.game).hands and coins.pop(turn.seat) <= max(coins):
        return next((move for move in turn.moves if "all" in move), stay)
    return ("fold",) if stay == ("call",) else stay


_STAY = ("call", "check", "buy")
_TRICKS = (
    prefers("all in on every hand", "all", *_STAY),
    prefers("always raise ten", "10", "all", *_STAY),
    prefers("always raise one", "1", *_STAY),
    prefers("always call", *_STAY),
    prefers("always fold to a bet", "check", "buy", "fold"),
    Trick("all in on the last hand", _last_throw),
)
_VENUES = (
    Venue("chop", 150, tricks=_TRICKS),
    Venue("poker", 2400, tricks=_TRICKS),
    Venue("poker", 200, {"players": 2}, _TRICKS, "two seats"),
    Venue("as-nas", 500, tricks=_TRICKS),
)
_EVENINGS = "Each game is an evening of five hands, with four seats at Chop and poker and five at As Nas."
STUDIES = {
    "three-rulers": _RULERS,
    "strength-vying": _STRENGTH,
    "tricks-vying": tricks(
        "Mindless tricks at Chop, poker and As Nas",
        f"{_EVENINGS} The tricks are: {'; '.join(trick.name for trick in _TRICKS)}. In a draw, the medium "
        "bot chooses which of the player’s cards to change.",
        *_VENUES[:3],
        Venue("poker", 300, {"draw": True}, _TRICKS, "with a draw"),
        *_VENUES[3:],
    ),
    "levels-vying": levels(
        "The levels at Chop, poker and As Nas",
        _EVENINGS,
        *(venue._replace(games=games) for venue, games in zip(_VENUES, (600, 600, 2000, 400), strict=True)),
    ),
}
