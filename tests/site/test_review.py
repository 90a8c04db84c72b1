"""The `review` command, and how its study picks a blunder."""

import json

from click.testing import CliRunner

from fableboard import new_game
from fableboard_site.bench.blunders import PLOTS
from fableboard_site.cli import cli


def test_the_command_gives_a_chance_for_each_move_and_the_worst_mistake_first(tmp_path):
    (path := tmp_path / "game.txt").write_text("1. f3 e5 2. g4 Qh4#")
    found = json.loads(CliRunner().invoke(cli, ["review", str(path), "--game", "chess", "--json"]).output)
    assert (list(found), len(found["chances"]), found["chances"][-1]) == (["chances", "mistakes"], 4, 0)
    worst = found["mistakes"][0]
    assert (list(worst), worst["move"], worst["played"]) == (["move", "played", "better", "why"], 3, "g2-g4")
    assert "Checkmate!" in worst["why"]


def test_the_command_tells_of_luck_in_words(tmp_path):
    (path := tmp_path / "game.txt").write_text("throw " * 2)
    assert "Luck was" in CliRunner().invoke(cli, ["review", str(path), "--game", "thayaam"]).output


def test_a_planted_blunder_loses_a_piece_for_nothing_and_a_trade_is_none():
    plot = next(plot for plot in PLOTS if plot.game_id == "chess")
    table = new_game("chess", position="3qk3/8/8/8/8/8/8/3QK3 w - - 0 1")
    verdicts = [plot.loses(table.game, table.state, 0, ("d1", end)) for end in ("d5", "d2", "a1")]
    assert verdicts == [True, False, False]


def test_giving_away_stones_that_are_dead_already_is_no_blunder():
    plot = next(plot for plot in PLOTS if plot.game_id == "go")
    wall = "/".join(["...XO...."] * 6)

    def lost_anyway(rows, sound):
        table = new_game("go", position=f"{wall}/{rows} b")
        taken = plot.punishment(table.game, table.state, 0, ("pass",))
        return plot.lost_anyway(table, 0, (sound,), taken)

    assert lost_anyway("...XO.OO./...XOOXXO/...XO..O.", "g1")
    assert not lost_anyway("...XOOOO./..X.XXXO./...XOOOO.", "d2")
