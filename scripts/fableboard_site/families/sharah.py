"""Sha'rah's kit, and whether its reconstruction is a fair game that gets decided."""

from collections.abc import Mapping
from statistics import median
from typing import NamedTuple

from fableboard import ruleset
from fableboard.bots.selfplay import series
from fableboard.core.turns import Over
from fableboard.games.sharah.pieces import SEATS
from fableboard_site.bench import Result, Study, share
from fableboard_site.bench.behaviour import behaviour
from fableboard_site.bench.contests import ladder
from fableboard_site.bench.first_release import against_first_release
from fableboard_site.paper.kit import standard_kit

GAMES, SHORT_GAMES = 100, 200
SHORT = next(preset.options for preset in ruleset("sharah").presets if preset.id == "short")
QUICK = 20  # a win in this many moves, counting both sides', would be a quick one
VICTORIES = {"goal": "first", "own-goal": "second", "annihilation": "third"}


print_kit = standard_kit


class _Game(NamedTuple):
    end: Over
    length: int
    seizures: int


def _play(games: int, options: Mapping[str, object]) -> list[_Game]:
    played = []
    for table in series(ruleset("sharah"), games, ["medium"], options=options):
        assert table.result
        seizures = sum(event.rule == "seize" for moment in table.moments for event in moment.events)
        played.append(_Game(table.result, table.cursor, seizures))
    return played


def _held(result: Result, target: str, met: bool) -> Result:
    return result._replace(target=target, met=met)


def _sides(played: list[_Game]) -> dict[str, Result]:
    winners = [game.end.winners[0] for game in played if game.end.winners]
    results = {}
    for seat, name in enumerate(SEATS):
        wins = share(f"Decided games won by {name}", winners.count(seat), len(winners))
        results[name.lower()] = _held(wins, "60% or less", wins.value <= 60)
    return results | {"draws": share("Games drawn", len(played) - len(winners), len(played))}


def _lengths(played: list[_Game]) -> dict[str, Result]:
    games, lengths = len(played), [game.length for game in played]
    seizures = sum(game.seizures for game in played) / games
    return {
        "shortest": Result("Shortest game", min(lengths), "moves", games=games),
        "length": Result("Median game", median(lengths), "moves", games=games),
        "seizures": Result("Seizures of the Fisher", seizures, "a game", games=games),
    }


def _balance() -> dict[str, Result]:
    played = _play(GAMES, {})
    results, reasons = _sides(played), [game.end.reason for game in played]
    for reason, place in VICTORIES.items():
        results[place] = share(f"Games ended by the {place} victory", reasons.count(reason), GAMES)
    results |= _lengths(played)
    draws, shortest = results["draws"], results["shortest"]
    return results | {
        "draws": _held(draws, "under 20%", draws.value < 20),
        "shortest": _held(shortest, f"over {QUICK}", shortest.value > QUICK),
    }


def _short_balance() -> dict[str, Result]:
    played = _play(SHORT_GAMES, SHORT)
    results, reasons = _sides(played), [game.end.reason for game in played if game.end.winners]
    for reason, place in VICTORIES.items():
        least = None if place == "third" else 20
        results[place] = share(f"Wins by the {place} victory", reasons.count(reason), len(reasons), least)
    results |= _lengths(played)
    draws, length = results["draws"], results["length"]
    return results | {
        "draws": _held(draws, "15% or less", draws.value <= 15),
        "length": _held(length, "60 or fewer", length.value <= 60),
    }


_BALANCE = Study(
    "Sha'rah: the balance of the reconstruction",
    f"{GAMES} seeded games under the default rules, with the medium opponent on both sides. It searches two "
    "moves ahead by alpha-beta, follows captures beyond that, and varies its play at random among nearly "
    "equal moves. Lengths count both sides' moves. Intervals are 95% Wilson intervals. The shortest game is "
    "evidence against a quick forced win, not a proof, and stronger players may find a bias that this one "
    "cannot.",
    _balance,
    lambda: behaviour("sharah", {}, ["medium"]),
)
_SHORT_BALANCE = Study(
    "Sha'rah: the balance of the short game",
    f"{SHORT_GAMES} seeded games on the 7×7 board, with medium opponents on both sides. We chose the array "
    "from several hundred by such games, and none of those is counted here. Lengths count both sides' moves. "
    "Intervals are 95% Wilson intervals. Stronger players may find a bias that this one cannot.",
    _short_balance,
    lambda: behaviour("sharah", SHORT, ["medium"]),
)
STUDIES = {
    "sharah-short": _SHORT_BALANCE,
    "sharah-balance": _BALANCE,
    "strength-sharah": ladder("Sha'rah: the opponents", "sharah", games=12),
    "progress-sharah": against_first_release("Sha'rah", {"sharah": 40}),
}
