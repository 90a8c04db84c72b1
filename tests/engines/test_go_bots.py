from itertools import islice
from random import Random

import pytest

from fableboard import bots, new_game
from fableboard.bots.go.fast_board import FastBoard
from fableboard.bots.go.instinct import ladders
from fableboard.bots.selfplay import play_out
from fableboard.games.go.board import grid
from tests.engines.test_go import SETTLED, played

LEVELS = ("easy", "medium", "hard")
CORNERS = "q16 d4 q4 d16"


def choice(table, level, seed=1):
    """What the bot would play if it were cut short after 60 slices."""
    *_, move = islice(bots.think(table, level, Random(seed)), 60)
    return "-".join(move)


def lines(name):
    return sorted(min(step, 18 - step) + 1 for step in divmod(grid(19).squares[name], 19))


def test_on_the_full_board_it_opens_in_the_corners_and_then_on_the_sides():
    table = played(size=19)
    for seed in range(4):
        table.play(move := choice(table, "medium", seed))
        assert set(lines(move)) <= {3, 4}
    assert lines(choice(table, "hard"))[0] in (3, 4)


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_on_the_full_board_it_saves_and_takes_stones_in_atari(level):
    fight = f"{CORNERS} k10 k11 l10 l11 j11 j10 l12 k9 m9 l9"
    assert choice(played(fight, size=19), level) == "m10"
    assert choice(played(f"{fight} c10", size=19), level) == "m10"


def test_it_reads_a_ladder_to_the_far_side():
    ladder, stone = "d5 d4 c4 pass e3", grid(19).squares["d4"]
    working, broken = (played(f"{ladder} {reply}", size=19).state.board for reply in ("pass", "q16"))
    assert grid(19).squares["d3"] in ladders(FastBoard(working), stone)
    assert grid(19).squares["d3"] not in ladders(FastBoard(broken), stone)


@pytest.mark.parametrize("level", LEVELS)
def test_it_passes_rather_than_fill_an_eye(level):
    for colour in "bw":
        assert bots.choose(played(position=f".XXO./XXXOO/.XXOO/XXOO./XXOOO {colour}"), level, Random(1)) == (
            "pass",
        )


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("moves", ["", "pass"])
def test_it_passes_when_the_game_is_settled_winning_or_not(level, moves):
    assert bots.choose(played(moves, SETTLED), level, Random(1)) == ("pass",)


def test_it_plays_on_after_a_pass_while_there_is_ground_to_win():
    assert choice(played("c3 g7 pass"), "medium") != "pass"
    assert choice(played("pass"), "easy") != "pass"


def test_a_reader_who_only_passes_soon_reaches_the_count():
    table = played("c3 g7 c7")
    while table.state.phase == "playing":
        table.play("pass" if table.turn.seat == 0 else bots.choose(table, "easy", Random(table.cursor)))
    assert table.cursor < 90


def test_it_agrees_to_fair_marks_and_contests_unfair_ones():
    assert bots.choose(played("pass pass agree", SETTLED), "easy", Random(1)) == ("agree",)
    table = play_out(played("pass pass d4 f5 agree", SETTLED), ["easy"], Random(1))
    assert table.state.dead == played("pass pass agree", SETTLED).state.dead
    assert bots.choose(played("pass pass agree c4 agree", SETTLED), "easy", Random(1)) == ("resume",)


def test_it_uses_its_extra_stones():
    assert choice(played(game="stones", spare=1), "easy").startswith("extra-")


def test_easy_finishes_a_game_and_beats_random_play():
    table = play_out(new_game("stones"), ["easy", "random"], Random(2))
    assert table.result.winners == (0,)


def test_hard_starts_from_what_it_found_on_its_last_turn():
    table, mind = played("e5 c3"), bots.Mind(0.2)
    table.play(move := bots.choose(table, "hard", Random(0), mind=mind))
    root = mind.kept[0]
    replies = root.children[root.points.index(grid(9).squares[move[0]])]
    known = sum(replies.children[replies.points.index(replies.favourite())].games)
    table.play(grid(9).names[replies.favourite()])
    mind.effort = 0
    bots.choose(table, "hard", Random(0), mind=mind)
    assert known / 2 < sum(mind.kept[0].games) <= known


def test_hard_takes_nothing_from_the_tree_of_another_position():
    mind = bots.Mind(0.05)
    bots.choose(played("e5 c3"), "hard", Random(0), mind=mind)
    mind.effort = 0
    bots.choose(played("e5 g7"), "hard", Random(0), mind=mind)
    assert [sum(root.games) > 0 for root in mind.kept] == [False, True]
