"""Tuning an opponent's weights by self-play."""

from math import exp
from random import Random

import pytest
from click.testing import CliRunner

from fableboard import Refused, new_game
from fableboard.bots.chess import tuning
from fableboard.bots.chess.board import SearchBoard
from fableboard.bots.chess.weights import WEIGHTS
from fableboard.bots.go.fast_board import FastBoard
from fableboard.bots.go.features import features
from fableboard.bots.selfplay import play_out
from fableboard_site.bench import first_release
from fableboard_site.bench.tuning import Played, Sample, Tuner, fit
from fableboard_site.cli import cli
from fableboard_site.families.go.model_games import ModelGame


def test_the_fit_finds_the_term_that_wins_games_and_leaves_the_one_that_does_not():
    rng, games = Random(0), []
    for _ in range(3000):
        real, idle = rng.randint(-3, 3), rng.randint(-3, 3)
        won = rng.random() < 1 / (1 + exp(-0.5 * real))
        games.append(Played([Sample(0, {("", "real"): real, ("", "idle"): idle})], float(won)))
    changes = fit(games)
    assert changes["", "real"] == pytest.approx(0.5, abs=0.08)
    assert changes["", "idle"] == pytest.approx(0, abs=0.05)


def test_each_term_in_chess_counts_as_much_as_its_weight_says(monkeypatch):
    table = play_out(new_game("los-alamos"), ["easy"], Random(2), 15)
    board = SearchBoard(table.game.variant, table.state)
    terms = {name: count for name, count in board.terms().items() if count}
    assert len(terms) > 5
    monkeypatch.setattr(tuning, "placings", tuning.placings.__wrapped__)
    for name, count in terms.items():
        heavier = {**board.weights, name: board.weights.get(name, 0) + 10}
        monkeypatch.setitem(WEIGHTS, board.weights_key, heavier)
        gain = SearchBoard(table.game.variant, table.state).evaluate() - board.evaluate()
        assert gain == pytest.approx(10 * count, abs=2), name


def test_the_command_writes_new_weights_and_keeps_those_of_other_games(tmp_path):
    from fableboard.bots.tafl.weights import WEIGHTS as before

    out, written = tmp_path / "weights.py", {}
    done = CliRunner().invoke(cli, ["tune", "brandubh", "--games", "2", "--out", str(out)])
    assert done.exit_code == 0, done.output
    exec(out.read_text("utf-8"), written)
    changed = [key for key, weights in written["WEIGHTS"].items() if weights != before[key]]
    assert (changed, list(written["WEIGHTS"])) == (["brandubh corner two"], sorted(before))


@pytest.mark.parametrize("game_id", ["sharah", "poker"])
def test_a_game_with_no_weights_is_refused(game_id):
    with pytest.raises(Refused, match="has no weights to tune"):
        Tuner(game_id)


def test_a_clone_without_the_first_release_is_told_so(monkeypatch):
    monkeypatch.setattr(first_release, "COMMIT", "0000000")
    with pytest.raises(Refused, match="has commit 0000000"), first_release.rival():
        pass


def marching(number):
    """A model game in which Black always plays on the third line, and White's moves teach nothing."""
    rng, third = Random(number), [18 + step for step in range(2, 7)] + [54 + step for step in range(2, 7)]
    black, white = rng.sample(third, 4), rng.sample(range(36, 45), 4)
    pairs = zip(black, white, strict=True)
    return ModelGame(9, [move for ours, theirs in pairs for move in ((ours, True), (theirs, False))])


def test_gos_weights_learn_the_habit_of_the_games_that_they_are_shown(tmp_path, monkeypatch):
    monkeypatch.setattr("fableboard_site.families.go.fit.model_game", marching)
    out, written = tmp_path / "weights.py", {}
    done = CliRunner().invoke(cli, ["tune", "stones", "--games", "40", "--out", str(out)])
    assert done.exit_code == 0, done.output
    exec(out.read_text("utf-8"), written)
    weights = {int(code, 16): tenths for tenths, row in written["TENTHS"].items() for code in row.split()}
    points = [20, 21, 0, 1, 10, 40]  # two on the third line, and four off it
    worths = [sum(weights.get(code, 0) for code in row) for row in features(FastBoard("." * 81), 1, points)]
    assert min(worths[:2]) > max(worths[2:])
