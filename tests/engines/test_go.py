import json
from pathlib import Path
from random import Random

import pytest

from fableboard import Record, Refused, new_game, open_record
from fableboard.bots.go.fast_board import FastBoard, points_of
from fableboard.core.perft import count_sequences
from fableboard.games.go import rules
from fableboard.games.go.board import EMPTY, STONES, grid_of, liberties, patches, place
from fableboard.games.go.counting import count
from fableboard.games.go.estimate import proposal
from tests.engines import contract

SEKI = Path(__file__).parents[3] / "shared" / "expected" / "sgf" / "seki.json"

KO = ".XO../XO.O./.XO../...../....."
# Black has the left and White the right, where one black stone lies dead.
SETTLED = "..XO.../..XO.../..XO.X./..XO.../..XO.../XXXOOOO/..XO..."


def played(moves="", position=None, game="go", **options):
    table = new_game(game, position=position, **options)
    for move in moves.split():
        table.play(move)
    return table


def board(table):
    return table.game.write_position(table.state).split()[0]


def refused(table, move):
    with pytest.raises(Refused) as refusal:
        table.play(move)
    return refusal.value.rule


def names(table, points):
    return sorted(grid_of(table.state.board).names[point] for point in points)


@pytest.mark.parametrize(
    ("before", "move", "after", "prisoners"),
    [
        (".X./XO./.X.", "c2", ".X./X.X/.X.", 1),
        ("OX./.../...", "a2", ".X./X../...", 1),
        ("O.O/XOX/.X.", "b3", ".X./X.X/.X.", 3),
        ("OOO/O.O/OOO", "b2", ".../.X./...", 8),
        ("OO./OOX/XX.", "c3", "..X/..X/XX.", 4),
        ("O../.../...", "b2", "O../.X./...", 0),
    ],
)
def test_a_group_with_no_liberty_is_captured(before, move, after, prisoners):
    table = played(move, before)
    assert (board(table), table.state.prisoners) == (after, (prisoners, 0))


@pytest.mark.parametrize(
    ("position", "move", "rule"),
    [
        (".O./O../...", "a3", "suicide"),
        ("X.O/OO./...", "b3", "suicide"),
        (".../.../X.. w", "a1", "place"),
        (".../.../...", "a1-a2", "place"),
        (".../.../...", "d1", "board"),
        (None, "i5", "board"),
        (None, "agree", "pass"),
        (None, "extra-e5", "spare-stones"),
    ],
)
def test_a_refusal_names_its_rule(position, move, rule):
    assert refused(played(position=position), move) == rule


def test_move_counts_from_the_empty_board():
    table = played()
    assert [count_sequences(table.game, table.state, depth) for depth in (1, 2)] == [82, 81 * 81 + 82]


@pytest.mark.parametrize("repetition", ["ko", "superko"])
def test_a_ko_is_retaken_only_after_a_move_elsewhere(repetition):
    table = played("c4", KO, repetition=repetition)
    assert refused(table, "b4") == "ko"
    assert refused(played(position=table.game.write_position(table.state)), "b4") == "ko"
    assert played("c4 e1 a1 b4", KO, repetition=repetition).state.prisoners == (1, 1)


def test_a_capture_can_be_made_again_after_undo():
    table = played("c4", KO)
    captured = table.state
    table.undo()
    table.play("c4")
    assert table.state == captured


def test_a_snapback_is_no_ko():
    assert played("b1 a1 b1", "...../...../XXXO./OOXO./..OO.").state.prisoners == (3, 1)


def test_only_superko_bars_a_longer_cycle():
    """Black gives two stones and takes one back, which would restore the board."""
    position, cycle = "...../...../...../XOOO./.X.O.", "c1 a1"
    assert refused(played(cycle, position), "b1") == "superko"
    assert board(played(f"{cycle} b1", position, repetition="ko")) == position


def test_legal_moves_are_those_of_the_plainest_reading_of_the_rules():
    superkos = 0
    for seed in range(12):
        table, rng = played(position=".../.../..."), Random(seed)
        while table.state.phase == "playing" and table.cursor < 80:
            state, earlier, legal = table.state, {moment.state.board for moment in table.moments}, []
            for point in (point for point, mark in enumerate(state.board) if mark == EMPTY):
                after, _ = place(state.board, point, state.colour)
                superkos += after in earlier and point != state.ko and bool(liberties(after, point))
                if liberties(after, point) and after not in earlier:
                    legal.append(point)
            assert sorted(table.legal()) == [*names(table, legal), "pass"]
            table.play(rng.choice(names(table, legal) or ["pass"]))
    assert superkos


def test_the_fast_board_keeps_step_with_the_engine():
    table, rng, captures = played(position="/".join(["......"] * 6), repetition="ko"), Random(3), 0
    sketch = FastBoard(table.state.board)
    for _ in range(300):
        state, squares = table.state, grid_of(table.state.board).squares
        legal = [squares[move] for move in table.legal() if move != "pass"]
        assert {p for p in sketch.empty if sketch.sensible(p, state.colour + 1)} <= set(legal)
        point = rng.choice(legal or [-1])
        sketch.play(point, state.colour + 1)
        table.play(names(table, [point])[0] if legal else "pass")
        after, captures = table.state.board, captures + len(table.state.taken)
        assert "".join(".XO"[colour] for colour in sketch.colour) == after
        assert (sketch.code, sketch.ko) == (
            FastBoard(after).code,
            -1 if table.state.ko is None else table.state.ko,
        )
        for stones, _ in patches(after, STONES):
            assert sorted(points_of(sketch.liberties[sketch.head[stones[0]]])) == sorted(
                liberties(after, stones[0])
            )
    assert captures > 100


@pytest.mark.parametrize(
    ("size", "stones", "points"),
    [
        (19, 2, "d4 q16"),
        (19, 3, "d4 q16 q4"),
        (19, 5, "d16 d4 k10 q16 q4"),
        (19, 6, "d10 d16 d4 q10 q16 q4"),
        (19, 7, "d10 d16 d4 k10 q10 q16 q4"),
        (19, 8, "d10 d16 d4 k16 k4 q10 q16 q4"),
        (13, 4, "d10 d4 k10 k4"),
        (9, 9, "c3 c5 c7 e3 e5 e7 g3 g5 g7"),
    ],
)
def test_handicap_stones_go_on_the_star_points_and_white_starts(size, stones, points):
    table = played(size=size, handicap=stones)
    assert names(table, (p for p, mark in enumerate(table.state.board) if mark == "X")) == points.split()
    assert table.turn.seat == 1


def test_extra_stones_are_blacks_alone_and_keep_the_turn():
    table = played("extra-c3 e5", game="stones", spare=2)
    assert refused(table, "extra-g7") == "spare-stones"
    table = played("extra-c3 e5 c7 extra-g7", game="stones", spare=2)
    assert (table.turn.seat, table.state.board.count("X")) == (0, 3)
    assert refused(table, "extra-g3") == "spare-stones"


@pytest.mark.parametrize(("stone", "black"), [("black", 0), ("white", 1)])
def test_the_chosen_hand_settles_who_is_black(stone, black):
    table = played(f"left {stone}", game="stones", hands=True)
    assert table.turn.seat == black
    table = played(f"left {stone} e5 pass pass agree agree", game="stones", hands=True)
    assert table.result.winners == (black,)


@pytest.mark.parametrize("clash", [{"match": True}, {"handicap": 2}, {"spare": 1}])
def test_hands_are_not_chosen_where_colours_are_settled_already(clash):
    with pytest.raises(Refused, match="hands"):
        new_game("stones", hands=True, **clash)


def test_two_passes_lead_to_one_main_button_and_a_count():
    table = played("pass pass", SETTLED)
    assert names(table, table.game.dead(table.state)) == ["f5"]
    buttons = table.game.scene(table.state, 0).buttons
    assert [move for move in table.legal() if move in buttons and buttons[move].main] == ["agree"]
    table = played("pass pass agree agree", SETTLED)
    assert rules.scores(table.game, table.state) == (12, 18 + 1 + 6.5)
    assert table.result.text == "White wins by 13.5, counting territory."


def test_stones_names_the_winner_and_keeps_the_margin_for_those_who_ask():
    over = played("pass pass agree agree", SETTLED, "stones").result
    assert over.text == "White wins, holding more of the board."
    assert over.detail.startswith("The margin is 7. Black has 21 ")


def test_area_counting_pays_white_for_handicap_stones():
    table = played("pass pass agree agree", handicap=3, komi=0.5, counting="area")
    assert rules.scores(table.game, table.state) == (81, 3.5)


def test_half_the_board_each_is_a_draw():
    over = played("pass pass agree agree", ".X.O./.X.O./XX.OO/.X.O./.X.O.", "stones").result
    assert (over.winners, over.rule) == ((), "draw")


def test_changed_marks_go_back_to_the_first_player():
    table = played("pass pass agree f5 agree", SETTLED)
    assert (table.turn.seat, table.legal()) == (0, ["agree", "resume"])
    table.play("agree")
    assert rules.scores(table.game, table.state)[1] < 10
    assert played("pass pass f5 agree agree", SETTLED).result
    assert played("pass pass agree f5 f5 agree", SETTLED).result


def test_play_resumes_in_turn_three_times_at_most():
    table = played("pass pass f5 agree resume", SETTLED)
    assert (table.turn.seat, table.state.phase) == (0, "playing")
    table = played("pass pass resume " * 3 + "pass pass", SETTLED)
    assert rules.scores(table.game, table.state) == (12, 25.5)
    assert table.result.winners == (1,)


def test_a_match_adds_the_margins():
    first = "e5 pass pass agree agree"
    table = played(f"{first} next e5 pass c3 pass pass agree agree", match=True, komi=0)
    assert table.now.standing.points == (80, 79)
    assert table.result.winners == (0,)
    assert played("resign-black next resign-black", match=True).result.winners == ()


def test_the_computer_leaves_a_seki_alive_and_it_holds_no_territory():
    table = played(
        "pass pass agree agree",
        ".X.O.OX../XXXOOOX../OOOXXXX../..OX...../..OX...../..OX...../..OX...../..OX...../..OX.....",
    )
    assert not table.state.dead
    assert rules.count(table.game, table.state).points == (36, 12)
    assert count(table.state.board, frozenset(), (0, 0), "area").points == (37, 13)


@pytest.mark.skipif(not SEKI.exists(), reason="../shared is absent")
def test_territory_in_the_published_seki_positions():
    for case in json.loads(SEKI.read_text("utf-8")):
        side = max(len(case["board"]), len(case["board"][0]))
        drawn, expected = (
            "".join(row.ljust(side, "#") for row in case[key]).ljust(side**2, "#")
            for key in ("board", "territory")
        )
        dead = frozenset(point for point, mark in enumerate(drawn) if mark in "bw")
        owners = count(drawn.translate(str.maketrans("xobw", "XOXO")), dead, (0, 0), "territory").owners
        marked = "".join(
            {"x": "z", "o": "a"}.get(owner, mark) for owner, mark in zip(owners, drawn, strict=True)
        )
        assert marked == expected, case["name"]


def test_one_eye_is_dead_and_two_are_alive():
    one, two = (f"{top}/OOOOX../XXXXX../......./......./.X.X.X./......." for top in (".OOOX..", ".O.OX.."))
    assert len(proposal(played(position=one).state.board)) == 7
    assert not proposal(played(position=two).state.board)


def test_a_plain_record_replays():
    record = {"format": 1, "game": "go", "options": {"size": 9}, "moves": ["d4", "e5", "pass"]}
    assert board(open_record(Record.from_json(record))).split("/")[4:6] == ["....O....", "...X....."]


def test_a_position_brings_its_size_and_may_be_untidy():
    assert played(position="/".join(["." * 13] * 13)).game.size == 13
    table = played(position=" .x. / o.. /...  White 2 3 ")
    assert table.game.write_position(table.state) == ".X./O../... w 2 3"


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ("../...", "square"),
        (".", "square"),
        ("/".join(["." * 20] * 20), "square"),
        ("X?/..", "X, O or a dot"),
        ("XO/O.", "a2 has no liberty"),
        ("../.. purple", "After the board"),
        ("../.. b 0 0 a1", "no ko"),
    ],
)
def test_a_bad_position_is_refused_with_its_cause(position, cause):
    with pytest.raises(Refused, match=cause):
        new_game("go", position=position)


def test_notes_warn_of_captures_and_of_self_atari():
    table = played(position="OX../..../...O/....")
    notes = {move[0]: note.text for move, note in table.game.notes(table.state).items()}
    assert notes == {"a3": "Captures 1 stone.", "d1": "Leaves your own group with one liberty."}


def test_notes_agree_with_playing_each_stone():
    table, rng = new_game("go"), Random(1)
    for _ in range(100):
        state, wanted = table.state, {}
        stones = [move for move in table.turn.moves if move != ("pass",)]
        for move in stones:
            point = grid_of(state.board).squares[move[0]]
            after, taken = place(state.board, point, state.colour)
            if taken or len(liberties(after, point)) == 1:
                wanted[move] = f"Captures {len(taken)} stone" if taken else "Leaves your own group"
        notes = table.game.notes(state)
        assert notes.keys() == wanted.keys()
        assert all(notes[move].text.startswith(text) for move, text in wanted.items())
        table.play(rng.choice(stones))


def test_simple_ko_with_extra_stones_keeps_the_contract():
    assert contract.check_game("go", {"repetition": "ko", "spare": 3, "handicap": 2}, seed=6).result
