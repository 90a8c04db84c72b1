"""Whether a review finds a blunder that was planted in an otherwise sound game.

A blunder is chosen by the rules and a count of pieces alone. No judge has a say in it.
"""

from collections.abc import Iterator, Mapping
from itertools import count
from random import Random
from typing import Any, NamedTuple

from fableboard import Table, bots, new_game, open_record
from fableboard.bots import BRISK, Mind
from fableboard.bots.review.report import review
from fableboard.bots.selfplay import play_out
from fableboard.core.game import Game
from fableboard.core.turns import Choice, Move, Over, Seat
from fableboard_site.bench import Result, Study, share
from fableboard_site.bench.behaviour import behaviour

FIRST_SEED = 9000  # the judges, their ranking and this study were developed on seeds below 6000
SPREAD, PATIENCE, AFTERWARDS = 8, 20, 8  # moves
_WIN, _WHOLE_GAME = 1000, 200


class Plot(NamedTuple):
    """`worths` has each letter of a position's text, and what that piece is worth to the first seat."""

    game_id: str
    games: int
    worths: Mapping[str, int]
    loss: int  # the least that a plain blunder gives away
    opening: int = 8  # the fewest moves before it
    bot: str = "hard"

    def lead(self, game: Game[Any], state: Any, seat: Seat) -> int:
        if isinstance(turn := game.turn(state), Over):
            return _WIN * ((seat in turn.winners) - (1 - seat in turn.winners))
        board = game.write_position(state).split()[0]
        return sum(self.worths.get(letter, 0) for letter in board) * (-1 if seat else 1)

    def punishment(self, game: Game[Any], state: Any, seat: Seat, move: Move) -> Any:
        """The state after a reply that wins the game, or wins pieces that no answer wins back, if any."""
        floor, after = self.lead(game, state, seat) - self.loss, game.apply(state, move)[0]
        for taken in _next(game, after, 1 - seat):
            if self.lead(game, taken, seat) <= floor:
                answers = (self.lead(game, answered, seat) for answered in _next(game, taken, seat))
                if all(lead <= floor for lead in answers):
                    return taken
        return None

    def loses(self, game: Game[Any], state: Any, seat: Seat, move: Move) -> bool:
        return self.punishment(game, state, seat, move) is not None

    def lost_anyway(self, table: Table, seat: Seat, sound: Move, _taken: Any) -> bool:
        """Whether as much goes after the bot's own move too, so that the other was no blunder."""
        sequel = self.sequel(table, sound, table.cursor + 1 + AFTERWARDS)
        return self.lead(table.game, sequel, seat) <= self.lead(table.game, table.state, seat) - self.loss

    def sequel(self, table: Table, move: Move, until: int) -> Any:
        twin = open_record(table.record())
        twin.play(move)
        return play_out(twin, [self.bot], Random(0), until, BRISK).state

    def planted(self, seed: int) -> tuple[Table, int] | None:
        """A game and the number of its blunder. None if there was no moment for one."""
        table, rng = new_game(self.game_id), Random(seed)
        game, level = table.game, self.lead(table.game, table.state, 0)
        play_out(table, [self.bot], rng, self.opening + rng.randrange(SPREAD), BRISK)
        while isinstance(turn := table.turn, Choice) and table.cursor < self.opening + PATIENCE:
            state, sound = table.state, bots.choose(table, self.bot, rng, mind=Mind(BRISK))
            even = abs(self.lead(game, state, 0) - level) < self.loss
            if even and not self.loses(game, state, turn.seat, sound):
                for move in rng.sample(turn.moves, len(turn.moves)):
                    if (taken := self.punishment(game, state, turn.seat, move)) is None:
                        continue
                    if self.lost_anyway(table, turn.seat, sound, taken):
                        return None
                    table.play(move)
                    number = table.cursor
                    return play_out(table, [self.bot], rng, number + AFTERWARDS, BRISK), number
            table.play(sound)
        return None

    def all_planted(self, first_seed: int) -> Iterator[tuple[Table, int]]:
        """No two have their blunder in the same position."""
        found: dict[str, tuple[Table, int]] = {}
        for table, number in filter(None, map(self.planted, count(first_seed))):
            found.setdefault(table.game.write_position(table.moments[number - 1].state), (table, number))
            if len(found) == self.games:
                break
        return iter(found.values())


class GoPlot(Plot):
    def lost_anyway(self, table: Table, seat: Seat, sound: Move, taken: Any) -> bool:
        """Dead stones are left on the board, so only the end of the game shows which they are."""
        before, end = table.state.board, self.sequel(table, sound, _WHOLE_GAME)
        stones = [at for at, mark in enumerate(before) if mark in self.worths and taken.board[at] != mark]
        return any(end.board[at] != before[at] or at in (end.dead or ()) for at in stones)


def _next(game: Game[Any], state: Any, seat: Seat) -> Iterator[Any]:
    turn = game.turn(state)
    for move in turn.moves if isinstance(turn, Choice) and turn.seat == seat else ():
        yield game.apply(state, move)[0]


def _armies(**worths: int) -> dict[str, int]:
    return {**worths, **{letter.lower(): -worth for letter, worth in worths.items()}}


_CHESS, _TAFL = _armies(P=1, N=3, B=3, R=5, Q=9), {"t": 1, "T": -1}
PLOTS = (
    Plot("sharah", 7, _armies(F=1, G=3, R=3, H=3, T=5, C=9), 3),
    Plot("pariah", 7, {}, 1),  # nothing is ever taken, so its blunder lets the king be trapped
    Plot("brandubh", 4, _TAFL, 1),
    Plot("tablut", 3, _TAFL, 1),
    Plot("fox-and-geese", 6, {"g": 1}, 1),
    Plot("los-alamos", 4, _CHESS, 3),
    Plot("chess", 2, _CHESS, 3),
    Plot("shatranj", 1, _armies(P=1, N=4, B=1, R=6, Q=2), 3),
    GoPlot("go", 6, {"X": 1, "O": -1}, 2, opening=30, bot="medium"),
)
GAMES = sum(plot.games for plot in PLOTS)


def _run() -> dict[str, Result]:
    ranks: dict[str, list[int]] = {}
    moves = 0
    for plot in PLOTS:
        for table, number in plot.all_planted(FIRST_SEED):
            named = [mistake.move for mistake in review(table).worst()]
            moves += table.cursor
            ranks.setdefault(plot.game_id, []).append(named.index(number) + 1 if number in named else 0)
    every = [rank for found in ranks.values() for rank in found]
    return {
        "first": share("The blunder is ranked first", every.count(1), len(every), 90),
        "named": share("It is among the three that are named", sum(map(bool, every)), len(every)),
        **{
            game_id: share(f"Ranked first in {new_game(game_id).ruleset.name}", found.count(1), len(found))
            for game_id, found in ranks.items()
        },
        "moves": Result("The average game's length", round(moves / len(every)), "moves"),
    }


def judged(game_id: str, moves: int = 3) -> Iterator[object]:
    """A sample of how a game is played, and of what a review makes of a few random moves."""
    yield from behaviour(game_id, {}, ["hard"], 30, 3)
    found = review(play_out(new_game(game_id), ["random"], Random(1), moves))
    yield [round(chance, 3) for chance in found.chances], [mistake.move for mistake in found.mistakes]


STUDY = Study(
    "Review: planted blunders",
    f"The hard bot, at the effort of a hint, plays both sides of {GAMES} seeded games (in Go, the medium bot "
    "does). After an opening of 8 to 15 moves (in Go, 30 to 37), at the first moment when the pieces are "
    "about even and there is a blunder to be made, one is picked at random. The game then goes on for up to "
    f"{AFTERWARDS} moves. A blunder lets the reply win the game, or take what no answer wins back: three "
    "pawns' worth in chess and Sha'rah, a man in tafl, a goose, or three stones (two, after a pass) in Go on "
    "9×9. This is found by trying every move and counting pieces, with no help from the review. The bot's "
    "own move must allow no such thing. A game is passed over if the loss was coming anyway: if, after the "
    f"bot's own move, as much is lost within {AFTERWARDS} moves, or in Go those stones end the game dead. So "
    "is one that repeats another's position. The bots' other moves are not checked, so if one of them is "
    "ranked first, that is a miss even if it was the worse mistake. The judges, the ranking and these rules "
    "were developed on other seeds. Intervals are 95% Wilson intervals.",
    _run,
    lambda: judged("pariah"),
)
