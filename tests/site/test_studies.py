import json
from dataclasses import replace
from functools import cache
from importlib import import_module
from itertools import islice
from pathlib import Path

import pytest

from fableboard import Refused, Table, bots
from fableboard.core.turns import Choice, Over
from fableboard.games import FAMILIES
from fableboard.games.cards.hands import Ranking
from fableboard.games.go.board import BLACK, grid
from fableboard_site.bench import share, sparring
from fableboard_site.commands.figures import studies
from fableboard_site.families import patience
from fableboard_site.families.go.gnu_go import is_own_eye

DATA = Path(__file__).parents[2] / "docs" / "data"
STUDIES = studies()
AT_THE_TABLE = [name for name in STUDIES if name != "three-rulers"]  # which only ranks hands
WITH_BOTS = [name for name in AT_THE_TABLE if not name.startswith(("patience", "tips-"))]  # fixed policies


def saved(name):
    return json.loads((DATA / f"{name}.json").read_text("utf-8"))


def is_stale(name):
    return STUDIES[name].fingerprint() != saved(name)["rules"]


def replace_bots(monkeypatch, think):
    for family in FAMILIES:
        monkeypatch.setattr(import_module(f"fableboard.bots.{family}"), "think", think)


@cache
def start_of(name):
    """Enough of a sample to tell a change of rules, without waiting for the bots."""
    return list(islice(STUDIES[name].sample(), 25))


@pytest.mark.parametrize("name", STUDIES)
def test_a_studys_file_is_not_stale(name):
    assert not is_stale(name), f"what it measures has changed: run `fableboard study {name}`"
    assert saved(name)["method"] == STUDIES[name].method


def test_every_file_belongs_to_a_study():
    assert {file.stem for file in DATA.glob("*.json")} == set(STUDIES)


@pytest.mark.parametrize("name", WITH_BOTS)
def test_a_changed_bot_makes_a_study_stale(name, monkeypatch):
    replace_bots(monkeypatch, lambda seated: iter([seated.rng.choice(seated.moves)]))
    assert is_stale(name)


@pytest.mark.parametrize("name", WITH_BOTS)
def test_a_crashing_bot_fails_the_check(name, monkeypatch):
    replace_bots(monkeypatch, lambda seated: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        is_stale(name)


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_a_change_at_one_level_makes_a_study_stale(level, monkeypatch):
    def hasty(table, asked, rng, mind, think=bots.think):
        return islice(think(table, asked, rng, mind=mind), 1 if asked == level else None)

    def wayward(table, asked, rng, mind, think=bots.think):
        return iter(table.turn.moves[-1:]) if asked == level else think(table, asked, rng, mind=mind)

    monkeypatch.setattr(bots, "think", hasty if level == "hard" else wayward)
    assert is_stale("strength-fox-and-geese")


@pytest.mark.parametrize("name", AT_THE_TABLE)
def test_a_changed_rule_changes_a_studys_sample(name, monkeypatch):
    def forbid_the_last_move(table, turn=Table.turn.fget):
        found = turn(table)
        return replace(found, moves=found.moves[:-1] or found.moves) if isinstance(found, Choice) else found

    before = start_of(name)
    monkeypatch.setattr(Table, "turn", property(forbid_the_last_move))
    assert start_of.__wrapped__(name) != before


def test_a_changed_ranking_makes_three_rulers_stale(monkeypatch):
    monkeypatch.setattr(Ranking, "strength", lambda _, cards: max(cards))
    assert is_stale("three-rulers")


def test_a_changed_policy_makes_the_patience_study_stale(monkeypatch):
    layout = patience.FastLayout
    monkeypatch.setattr(layout, "play_out", lambda self, careful, play=layout.play_out: play(self, False))
    assert is_stale("patience")


@pytest.mark.parametrize("name", ["strength-dice", "strength-fox-and-geese"])
def test_new_words_leave_a_study_fresh(name, monkeypatch):
    def reworded(table, turn=Table.turn.fget):
        found = turn(table)
        return replace(found, text="Done.") if isinstance(found, Over) else replace(found, prompt="Go on.")

    monkeypatch.setattr(Table, "turn", property(reworded))
    assert not is_stale(name)


def test_a_share_has_the_wilson_interval():
    result = share("wins", 8, 10, at_least=90)
    assert (result.value, round(result.low, 1), round(result.high, 1), result.met) == (80, 49.0, 94.3, False)


@pytest.mark.parametrize(
    ("name", "package"), [("strength-gnu-go", "gnugo"), ("strength-los-alamos", "fairy-stockfish")]
)
def test_a_missing_sparring_partner_is_named_by_its_package(name, package, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(sparring, "DEBIAN_GAMES", str(tmp_path))
    with pytest.raises(Refused, match=f"Debian package “{package}”"):
        STUDIES[name].run()


@pytest.mark.parametrize(
    ("rows", "point", "eye"),
    [
        ("OXX./X.X./XXX./....", "b3", True),
        ("OXO./X.X./XXX./....", "b3", False),
        (".X../XX../..../....", "a4", True),
        (".X../XO../..../....", "a4", False),
        (".O../XX../..../....", "a4", False),
    ],
)
def test_a_false_eye_is_not_counted_as_an_eye(rows, point, eye):
    assert is_own_eye("".join(reversed(rows.split("/"))), grid(4).squares[point], BLACK) == eye


def test_the_performance_page_shows_every_benchmark():
    page = (DATA.parent / "manual" / "performance.md").read_text("utf-8")
    shown = {line.removeprefix("name: ") for line in page.splitlines() if line.startswith("name: ")}
    assert shown == {name for name, study in STUDIES.items() if study.benchmark}
