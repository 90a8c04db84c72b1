"""Mindless ways to bet and to bid, which the opponents at dice must stand up to, and their levels."""

from fableboard import Table
from fableboard.core.turns import Choice, Move
from fableboard_site.bench.tricks import Trick, Venue, levels, prefers, tricks

_MOST, _LEAST = ("stake5", "stake2", "stake1"), ("stake1",)


def _sixes(table: Table, turn: Choice) -> Move:
    """The least bid on sixes."""
    return next((move for move in turn.moves if move[-1] == "6"), ("liar",))


def _least_raise(table: Table, turn: Choice) -> Move:
    return min((m for m in turn.moves if len(m) > 1), key=lambda m: (int(m[0][1:]), m[1]), default=("liar",))


def _apart(table: Table, turn: Choice) -> Move:
    """The largest stake, on a symbol that nobody has backed if there is one."""
    backed = {bet.on for bet in table.state.bets}
    return max(turn.moves, key=lambda move: (move[-1], move[0] not in backed))


POT = (
    prefers("the largest stake", *_MOST, "match"),
    prefers("the least stake", *_LEAST, "match"),
    prefers("the largest stake and every side bet", *_MOST, "side", "match"),
)
SHOOTING = (
    prefers("the largest stake, and against every shooter", *_MOST, "against"),
    prefers("the largest stake, and with every shooter", *_MOST, "with"),
    prefers("the least stake, and against every shooter", *_LEAST, "against"),
    prefers("the least stake, and with every shooter", *_LEAST, "with"),
)
BANK = (Trick("the largest stake", _apart), prefers("the least stake", *_LEAST))
BIDDING = (
    Trick("always challenge", lambda t, turn: ("liar",) if t.state.bids else _least_raise(t, turn)),
    Trick("always the least raise", _least_raise),
    Trick("always bid sixes", _sixes),
)

_EVENINGS = (
    "Each game is a whole evening at the usual table: two at Barbudi and Liar’s Dice, and otherwise three."
)
TRICKS = tricks(
    "Mindless tricks at dice",
    f"{_EVENINGS} Crowns stands for the other contests of one throw, whose bets are the same. The tricks are "
    "the largest and the least stake, with every side bet or none, and always with or always against the "
    "shooter. At Liar’s Dice they are to challenge every bid, to make the least raise, and to bid only "
    "sixes. Poker Dice has no rethrows here, and at Zara the medium bot calls the player’s totals.",
    Venue("crowns", 400, tricks=POT),
    Venue("poker-dice", 400, tricks=POT),
    Venue("zara", 400, tricks=POT),
    Venue("piri", 300, tricks=SHOOTING),
    Venue("cats-paw", 400, tricks=SHOOTING),
    Venue("craps", 1200, tricks=SHOOTING),
    Venue("barbudi", 400, tricks=POT[:2]),
    Venue("crown-and-anchor", 200, tricks=BANK),
    Venue("liars-dice", 20, tricks=BIDDING),
)
LEVELS = levels(
    "The levels at dice",
    f"{_EVENINGS} Crowns stands for the other contests, and Piri and Craps for those with a shooter. "
    "At Barbudi every bet is even and only the stake is chosen, so the best play gains little, and it takes "
    "many games to show it.",
    Venue("crowns", 800),
    Venue("zara", 1200),
    Venue("piri", 2400),
    Venue("craps", 800),
    Venue("barbudi", 4000),
    Venue("crown-and-anchor", 300),
    Venue("liars-dice", 120),
)
