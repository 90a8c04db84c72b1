"""A cheap sample of how a game and its bots play. Words, art and the layout of the code are no part of it."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from random import Random

from fableboard import bots
from fableboard.core.turns import Chance, Choice
from fableboard_site.random_play import random_play

_MOST_THOUGHTS = 20


def behaviour(
    game_id: str,
    options: Mapping[str, object],
    levels: Sequence[str] = (),
    moves: int = 400,
    effort: int = 150,
) -> Iterator[object]:
    """The legal moves, odds and endings along some random moves, and each level's thoughts on the way.

    A thought is every move that the bot yields, so a change of budget shows even where the last move stays.
    Hard thinks briskly, at a fixed share of its budget.
    A level thinks until it has yielded `effort` times: a quick bot is asked more often than a slow one.
    """
    choices = []
    for table in islice(random_play(game_id, options), moves):
        if isinstance(turn := table.turn, Choice):
            yield turn.seat, sorted(turn.moves)
            choices += [(table, table.cursor)] * (len(turn.moves) > 1)
        else:
            yield [*map(dict, turn.draws)] if isinstance(turn, Chance) else (turn.winners, turn.reason)
    for level in levels:
        rng, spent = Random(0), 0
        for table, cursor in rng.sample(choices, min(len(choices), _MOST_THOUGHTS)):
            table.seek(cursor)
            yield (thought := list(bots.think(table, level, rng, mind=bots.Mind(bots.BRISK))))
            if (spent := spent + len(thought)) >= effort:
                break
