"""The chess family's kit and studies, and the odds of Large Chess's duels."""

from fractions import Fraction
from random import Random

from fableboard import Table, bots, new_game
from fableboard.bots.selfplay import play_out
from fableboard.core.game import Ruleset
from fableboard.games.chess.duel import tally
from fableboard.games.chess.game import LargeChess
from fableboard.games.chess.variants import LOS_ALAMOS
from fableboard_site.bench import Result, Study, share
from fableboard_site.bench.behaviour import behaviour
from fableboard_site.bench.contests import Contest, ladder
from fableboard_site.bench.sparring import Ask, partner
from fableboard_site.odds import Figure, Odds
from fableboard_site.paper.kit import standard_kit

GAMES, NODES, RANDOM_MOVES, FIRST_SEED = 40, 3000, 2, 1000


def exact_odds(ruleset: Ruleset) -> Odds:
    """Of duels between unhurt fighters. The three real games have none."""
    if not isinstance(ruleset.game, LargeChess):
        return Odds()
    fighters = {LOS_ALAMOS.name(letter): fighter for letter, fighter in ruleset.game.usual.items()}
    figures = {}
    for name, attacker in fighters.items():
        for other, defender in fighters.items():
            wins, losses = tally(attacker, defender, free_blow=True)
            label = f"A {name} attacks a {other} and wins"
            figures[f"{name}-{other}"] = Figure(label, Fraction(wins, wins + losses))
    for name, checker in fighters.items():
        if name != "king":
            deaths, lives = tally(checker, fighters["king"], free_blow=False)
            label = f"A king challenges a {name} and lives"
            figures[f"challenge-{name}"] = Figure(label, Fraction(lives, lives + deaths))
    return Odds(figures=figures)


print_kit = standard_kit


def _best_move(ask: Ask, table: Table) -> str:
    moves = " ".join(move.replace("-", "") for move in table.record().moves)
    return ask(f"position startpos moves {moves}\ngo nodes {NODES}").split()[1]


def _spar(number: int) -> float:
    """The hard opponent's score in one game. Each opening is played from both sides."""
    opening, seat = divmod(number, 2)
    table, rng = play_out(new_game("los-alamos"), ["random"], Random(opening), RANDOM_MOVES), Random(number)
    mind = bots.Mind()
    with partner("Fairy-Stockfish", "fairy-stockfish", ("readyok", "bestmove")) as ask:
        ask("uci\nsetoption name UCI_Variant value losalamos\nucinewgame\nisready")
        while not (over := table.result):
            ours = table.cursor % 2 == seat
            table.play(bots.choose(table, "hard", rng, mind=mind) if ours else _best_move(ask, table))
    return float(seat in over.winners) if over.winners else 0.5


def _run() -> dict[str, Result]:
    points = sum(map(_spar, range(FIRST_SEED, FIRST_SEED + GAMES)))
    return {"fairy-stockfish": share("Los Alamos chess: hard against Fairy-Stockfish", points, GAMES, 50)}


_SPARRING = Study(
    "Los Alamos chess: against Fairy-Stockfish",
    "The hard opponent, at the node budget that the browser uses, against Debian's Fairy-Stockfish at full "
    f"skill and {NODES:,} nodes a move. Each opening is one seeded random move by each side, and is played "
    "with both colours. Neither thinks on the other's time. A draw counts as half a win. The interval is a "
    "95% Wilson interval.",
    _run,
    lambda: behaviour("los-alamos", {}, ["hard"]),
    benchmark=True,
)
_STRENGTH = ladder(
    "The chess family: the opponents",
    "los-alamos",
    Contest("large-chess", 20, {"duels": "once"}, effort=bots.BRISK),
)
STUDIES = {"strength-chess": _STRENGTH, "strength-los-alamos": _SPARRING}
