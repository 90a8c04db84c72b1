"""The deep search, the boards that it works on, and thinking on the reader's time."""

import json
from pathlib import Path
from random import Random

import pytest

from fableboard import bots, new_game
from fableboard.bots import Mind, deep
from fableboard.bots.pariah import traps
from fableboard.bots.pondering import ponder
from fableboard.bots.prover import Prover, goal_of
from fableboard.bots.review.families import judge_of
from fableboard.bots.review.judge import finish
from fableboard.bots.selfplay import play_out
from fableboard.bots.sharah.hunting import HuntingBoard
from fableboard.games import FAMILIES
from fableboard.games.pariah.rules import after, exits, legal_plays
from fableboard.games.sharah.rules import MELEE
from fableboard.games.tafl.rules import play
from tests.engines import contract

SEARCHED = ("los-alamos", "chess", "shatranj", "sharah", "pariah", "fox-and-geese", *FAMILIES["tafl"])
PUZZLES = Path(__file__).parents[2] / "docs" / "data" / "puzzles"


def positions(game_id, step=9):
    """Each with its board for the hard bot, and the board's legal moves."""
    table = contract.random_game(game_id, seed=3)
    judge = judge_of(table)
    for moment in table.moments[2:-1][:180:step]:
        state = moment.state
        if getattr(state, "jumper", None) is None:
            board = HuntingBoard(table.game, state) if game_id == "sharah" else judge.board(state)
            options = judge.options(state, table.game.turn(state))
            yield state, board, {own for own, move in options.items() if move != MELEE}


@pytest.mark.parametrize("game_id", SEARCHED)
def test_a_board_offers_the_legal_moves_and_no_others(game_id):
    for _, board, legal in positions(game_id):
        key, score = board.key(), board.evaluate()
        assert set(board.moves()) == legal
        assert {*board.forcing(), *board.threats()} <= legal
        if not board.pressed() and board.skip():
            assert board.key() != key
            board.unmake()
            assert (board.key(), board.evaluate()) == (key, score)


@pytest.mark.parametrize("game_id", FAMILIES["tafl"])
def test_every_ordinary_capture_in_tafl_is_followed(game_id):
    seen = 0
    for state, board, legal in positions(game_id, 5):
        rules = {move: set(play(board.field, state.board, *move).fallen.values()) for move in legal}
        takes = {move for move in legal if rules[move] - {"shieldwall", "between"}}
        assert board.pressed() or takes <= set(board.forcing())
        seen += len(takes)
    assert seen


def test_pariahs_board_follows_exactly_the_moves_that_take_a_kings_last_step():
    seen = 0
    for state, board, _ in positions("pariah", 1):
        if exits(state.stacks, state.seat) and len(exits(state.stacks, 1 - state.seat)) == 1:
            plays = legal_plays(state.stacks, state.seat)
            closing = [move for move in plays if not exits(after(state.stacks, move), 1 - state.seat)]
            assert sorted(board.forcing()) == sorted(closing)
            seen += len(closing)
    assert seen


def test_the_fisher_is_seized_past_the_horizon():
    table = new_game("sharah", size=7, position="f6/7/7/2G4/4G2/7/7 r d4 -")
    board, names = HuntingBoard(table.game, table.state), table.state.layout.names
    start, end = board.forcing()[0]
    table.play((names[start], names[end]))
    assert table.state.holder == 0


@pytest.mark.parametrize("game_id", ["pariah", "brandubh", "tablut"])
def test_a_score_is_the_sum_of_its_weighted_terms(game_id):
    for _, board, _ in positions(game_id):
        terms = board.terms()
        rounding = 1 + sum(map(abs, terms.values())) / 2
        total = sum(board.weights[name] * count for name, count in terms.items())
        assert abs(terms.get("road to block", 0)) > 1 or abs(board.evaluate() - total) <= rounding


@pytest.mark.parametrize("game_id", ["los-alamos", "sharah", "pariah", "brandubh", "fox-and-geese"])
def test_a_seed_repeats_a_game_between_bots_that_remember(game_id):
    first, again = (play_out(new_game(game_id), ["hard"], Random(5), 8, effort=0.02) for _ in range(2))
    assert first.record().moves == again.record().moves


@pytest.mark.parametrize(("game_id", "options"), [("pariah", {}), ("tablut", {}), ("sharah", {"size": 7})])
def test_pruning_does_not_hide_a_proved_win(game_id, options):
    puzzles = [each for each in json.loads((PUZZLES / f"{game_id}.json").read_bytes()) if each["within"] == 3]
    assert puzzles
    for puzzle in puzzles[:6]:
        table = new_game(game_id, position=puzzle["position"], **options)
        seat = table.turn.seat
        assert play_out(table, ["hard"], Random(0), 9).result.winners == (seat,)


def test_effort_sets_the_length_of_a_search():
    table = play_out(new_game("los-alamos"), ["medium"], Random(0), 4)
    brief, longer = (len([*bots.think(table, "hard", Random(0), mind=Mind(e))]) for e in (0.02, 0.08))
    assert 3.5 * brief < longer < 4.5 * brief


def test_what_a_bot_remembers_is_bounded(monkeypatch):
    monkeypatch.setattr(deep, "_MOST_KEPT", 300)
    table, mind, sizes = new_game("los-alamos"), Mind(0.02), []
    for _ in range(10):
        table.play(bots.choose(table, "hard", Random(0), mind=mind))
        sizes.append(len(mind.kept))
    assert 300 < max(sizes) < 1000


@pytest.mark.parametrize("game_id", ["los-alamos", "pariah", "brandubh", "go"])
def test_pondering_tries_different_guesses_and_leaves_the_table_alone(game_id, monkeypatch):
    monkeypatch.setattr("fableboard.bots.pondering.EFFORTS", (0.02, 0.02, 0.02))
    monkeypatch.setattr("fableboard.bots.pondering.BRISK", 0.02)
    table, mind = play_out(new_game(game_id), ["medium"], Random(0), 4), Mind()
    record, answered = table.record(), set()

    def noted(table, state, *rest):
        answered.add(table.game.write_position(state))
        return bots.think_at(table, state, *rest)

    monkeypatch.setattr("fableboard.bots.pondering.think_at", noted)
    assert set(ponder(table, table.turn, "steady", mind)) <= set(table.turn.moves)
    assert len(answered - {table.game.write_position(table.state)}) == 3
    assert mind.kept
    assert (table.record(), mind.effort) == (record, 1)


def test_a_search_goes_deeper_after_pondering_on_the_move_that_was_made(monkeypatch):
    monkeypatch.setattr("fableboard.bots.pondering.EFFORTS", (0.2,))
    monkeypatch.setattr("fableboard.bots.pondering.BRISK", 0.02)
    table, ready, fresh = play_out(new_game("los-alamos"), ["medium"], Random(0), 4), Mind(0.01), Mind(0.01)
    *_, guess = ponder(table, table.turn, "steady", ready)
    table.play(guess)
    for mind in (ready, fresh):
        bots.choose(table, "hard", Random(0), mind=mind)
    assert max(entry[0] for entry in ready.kept.values()) > max(entry[0] for entry in fresh.kept.values())


@pytest.mark.parametrize("game_id", ["los-alamos", "sharah", "pariah", "tablut", "fox-and-geese"])
def test_easy_plays_moves_that_look_good_at_first_sight(game_id):
    """A move picked at random is in the worse half every other time."""
    poor = []
    for seed in range(3):
        table, rng = new_game(game_id), Random(seed)
        judge = judge_of(table)
        while not table.result and table.cursor < 24:
            move, board, looks = bots.choose(table, "easy", rng), judge.board(table.state), {}
            for own, picks in judge.options(table.state, table.turn).items():
                board.make(own)
                looks[picks] = -board.evaluate()
                board.unmake()
            poor.append(2 * sum(look > looks[move] for look in looks.values()) > len(looks))
            table.play(move)
    assert sum(poor) < 0.2 * len(poor)


def test_pariahs_checks_are_the_moves_that_leave_the_other_king_no_step():
    carried = 0
    for state, board, legal in positions("pariah", 1):
        checks = {move for move in legal if not exits(after(state.stacks, move), 1 - state.seat)}
        assert set(board.checks()) == checks
        carried += len(checks) * (len(exits(state.stacks, 1 - state.seat)) > 1)
    assert carried


@pytest.mark.parametrize("seed", range(6))
def test_hard_does_not_fall_for_pariahs_opening_trap(seed):
    """After any other answer Black wins in four more moves, such as capstone-c4, d3-c3, c3-b3 and c4-b2."""
    table = new_game("pariah")
    table.play("column-c3")
    defences = {("d4", "c4"), ("d4", "d3"), ("column", "c2"), ("column", "b3")}
    defences |= {(piece, square) for piece in ("column", "capstone") for square in ("a2", "b1", "c3")}
    assert bots.choose(table, "hard", Random(seed), mind=Mind(0.25)) in defences


def test_a_trap_that_pariahs_bot_fears_is_one_that_the_prover_can_spring(monkeypatch):
    monkeypatch.setattr(traps, "_RUNS", (2,))
    game = new_game("pariah").game
    feared = [state for state, board, _ in positions("pariah", 1) if finish(traps.Traps(board).sprung())[0]]
    assert feared
    for state in feared[:6]:
        assert Prover(goal_of("pariah")(game, state)).wins(state, 3)
