"""The shipped puzzles and deals, the prover, the miner, and a puzzle at the table."""

import json
from collections import Counter
from random import Random

import pytest
from click.testing import CliRunner

from fableboard import Refused, new_game
from fableboard.bots.prover import Prover, TooHard, goal_of
from fableboard.core.turns import Over, move_text
from fableboard.live.api import handle
from fableboard_site.commands.puzzles import puzzles as command
from fableboard_site.puzzles import COLLECTIONS, DEALS, DEALT, choosing, proving, read, write

every_collection = pytest.mark.parametrize("collection", COLLECTIONS.values(), ids=COLLECTIONS)


def of_length(game, within, answers=None):
    found = [puzzle for puzzle in read(game) if puzzle["within"] == within]
    return [puzzle for puzzle in found if answers in (None, len(puzzle["answers"]))]


@every_collection
def test_a_collection_is_full_varied_and_has_no_twins(collection):
    kept, seen = read(collection.game), []
    themes = Counter(puzzle["theme"] for puzzle in kept)
    assert len({puzzle["id"] for puzzle in kept}) == collection.size
    assert {puzzle["grade"] for puzzle in kept} == {0, 1, 2}
    assert len(themes) >= 5
    assert max(themes.values()) <= collection.size / 3
    for puzzle in kept:
        views = choosing.likenesses(collection, puzzle)
        assert not choosing.are_twins(views[0], seen), puzzle["id"]
        seen += views


def test_a_mirrored_puzzle_with_the_colours_swapped_is_a_twin():
    pariah, puzzle = COLLECTIONS["pariah"], read("pariah")[0]
    board, side, _ = puzzle["position"].split()
    mirror = "/".join(",".join(rank.split(",")[::-1]) for rank in board.swapcase().split("/"))
    twin = {**puzzle, "position": f"{mirror} {'white' if side == 'black' else 'black'}", "line": []}
    assert choosing.are_twins(choosing.likenesses(pariah, twin)[0], choosing.likenesses(pariah, puzzle))


@every_collection
def test_a_seeded_sample_is_proved_again(collection):
    rng = Random(16)
    sample = [*rng.sample(of_length(collection.game, 2), 3), rng.choice(of_length(collection.game, 3))]
    assert [fault for puzzle in sample for fault in proving.faults(collection, puzzle)] == []


@every_collection
def test_a_goals_short_cuts_agree_with_the_game(collection):
    """Along solutions and off them: the same moves, the same verdicts, and no last move overlooked."""
    rng, finishes = Random(1), 0
    for puzzle in rng.sample(read(collection.game), 8):
        goal, table = (
            collection.goal(puzzle["position"], puzzle["target"]),
            collection.table(puzzle["position"]),
        )
        prover = Prover(goal)
        for move in puzzle["line"][: 2 * puzzle["within"] - 2]:
            table.play(move)
        for state in (goal.start, table.state):
            by_game = [after for _, after in prover.choices(state)]
            by_goal = [goal.after(state, step) for step in goal.steps(state)]
            assert sorted(map(goal.cells, by_goal)) == sorted(map(goal.cells, by_game))
            for after in by_game if not goal.target else ():
                turn = goal.game.turn(after)
                assert goal.verdict(after) == (goal.seat in turn.winners if isinstance(turn, Over) else None)
            winning = {step for step in goal.steps(state) if prover.holds(goal.after(state, step), 0)}
            assert winning <= set(goal.tries(state, 1))
            finishes += bool(winning)
    assert finishes == 8


def test_the_prover_agrees_with_plain_search_at_the_table():
    puzzle = of_length("brandubh", 2, answers=2)[0]
    table = COLLECTIONS["brandubh"].table(puzzle["position"])
    seat = table.turn.seat

    def wins_after(move, plies):
        table.play(move)
        if table.result or not plies:
            won = bool(table.result) and seat in table.result.winners
        else:
            quantifier = any if table.turn.seat == seat else all
            won = quantifier(wins_after(following, plies - 1) for following in table.turn.moves)
        table.undo()
        return won

    assert [move_text(move) for move in table.turn.moves if wins_after(move, 2)] == puzzle["answers"]


def test_a_search_that_runs_out_proves_nothing():
    puzzle = of_length("pariah", 3)[0]
    goal = COLLECTIONS["pariah"].goal(puzzle["position"], "")
    with pytest.raises(TooHard):
        Prover(goal, limit=10).wins(goal.start, 3)


def test_a_seeded_sample_of_the_deals_is_won_and_not_every_deal_is():
    deals = read(DEALT)
    assert len(set(deals)) == DEALS
    assert all(map(proving.can_be_won, Random(16).sample(deals, 3)))
    assert not proving.can_be_won(next(deal for deal in range(deals[0], deals[-1]) if deal not in deals))
    assert new_game(DEALT).game.numbered_deals


def test_the_command_mines_and_proves_and_names_a_false_puzzle(tmp_path):
    def run(*arguments):
        return CliRunner().invoke(command, [*arguments, "brandubh", "--folder", str(tmp_path), "--json"])

    assert "cannot be read" in str(run("prove").exception)
    found = json.loads(run("mine", "--games", "3").output)["found"]
    assert json.loads(run("prove").output) == {"game": "brandubh", "proved": found}
    first = read("brandubh")[0]
    for change, said in (
        ({"answers": []}, "first moves that win"),
        ({"line": first["line"][:-1]}, "stops short"),
        ({"position": "nonsense"}, "cannot be read"),
    ):
        write("brandubh", [{**first, **change}], tmp_path)
        error = run("prove").exception
        assert isinstance(error, Refused)
        assert said in str(error)


def ask(op, **request):
    reply = json.loads(handle(json.dumps({"op": op, "table": "puzzle", **request})))
    return ask("advance") if reply.get("frame", {}).get("automatic") else reply


def set_out(collection, puzzle, **more):
    return ask("open", game=collection.game, puzzle={**puzzle, "options": collection.options, **more})[
        "frame"
    ]


def is_solved(frame):
    return frame["solved"] and frame["coaching"]["step"] == frame["coaching"]["steps"]


@every_collection
def test_a_wrong_try_is_refuted_and_taken_back_and_any_answer_is_accepted(collection):
    puzzle = max(of_length(collection.game, 2), key=lambda puzzle: len(puzzle["answers"]))
    frame = set_out(collection, puzzle)
    assert frame["coaching"]["text"].endswith("in two moves.")
    assert (frame["coaching"]["show"], frame["buttons"]) == ([], {})
    wrong = [move for move in frame["legal"] if move_text(move) not in puzzle["answers"]]
    for move in Random(2).sample(wrong, 2):
        reply = ask("play", move=move)
        frame, table = reply["frame"], collection.table(puzzle["position"])
        assert frame["solved"]
        assert not is_solved(frame)
        for played in reply["save"]["record"]["moves"]:
            table.play(played)
        assert not Prover(collection.goal(puzzle["position"], puzzle["target"])).wins(table.state, 1)
        assert (table.result or table.now.events[0]).text.partition(" (")[0] in frame["coaching"]["text"]
        assert "This try is over" in ask("play", move=puzzle["answers"][0])["refused"]["text"]
        frame = ask("control", kind="undo")["frame"]
        assert (frame["moves"], frame["total"], frame["solved"]) == (0, 0, False)

    set_out(collection, puzzle, shown=True)
    frame = ask("play", move=puzzle["answers"][-1])["frame"]
    assert frame["coaching"]["text"].startswith("Right.")
    assert is_solved(ask("play", move=frame["coaching"]["show"])["frame"])


def test_a_slip_at_the_last_move_is_taken_back_alone():
    puzzle = of_length("stones", 3)[0]
    frame = set_out(COLLECTIONS["stones"], puzzle)
    assert puzzle["target"] in dict(frame["layers"]["marks"])
    assert "solves no puzzle" in ask("play", move="pass")["refused"]["text"]
    for move in puzzle["line"][:-1:2]:
        frame = ask("play", move=move)["frame"]
    slip = next(move for move in frame["legal"] if move_text(move) != puzzle["line"][-1])
    assert not is_solved(ask("play", move=slip)["frame"])
    assert ask("control", kind="undo")["frame"]["moves"] == 4
    assert ask("hint")["say"] == goal_of("stones").themes[puzzle["theme"]].idea
    assert is_solved(ask("play", move=puzzle["line"][-1])["frame"])
