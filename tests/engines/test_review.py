"""Reviews and hints: what they find, what they say, and what they may not know."""

import json
from dataclasses import replace
from random import Random

import pytest

from fableboard import new_game, open_record, ruleset_ids
from fableboard.bots.review import families, report, summary
from fableboard.bots.review.families import judge_of
from fableboard.bots.review.families.go import GoJudge
from fableboard.bots.review.families.go.reading import slip_of
from fableboard.bots.review.judge import GLANCE, Fault, finish
from fableboard.bots.review.ranking import Mistake, ranked
from fableboard.bots.review.reasons import merit
from fableboard.bots.review.report import review
from fableboard.bots.selfplay import play_out
from fableboard.core.turns import Chance, Choice
from fableboard.live import retry
from fableboard.live.api import handle

FOOLS_MATE = "f3 e5 g4 Qh4"
HANGING_QUEEN = "4k3/8/8/3q4/8/2N5/4P3/4K2R w - - 0 1"


@pytest.fixture(autouse=True)
def less_effort(monkeypatch):
    monkeypatch.setattr(report, "SURVEY", 0.3)
    monkeypatch.setattr(report, "SCRUTINY", 1.5)
    monkeypatch.setattr(retry, "SCRUTINY", 1.5)


def played(game_id, moves, **options):
    table = new_game(game_id, **options)
    for move in moves.split():
        table.play(move)
    return table


def ask(op, **request):
    while (reply := json.loads(handle(json.dumps({"op": op, "table": "t", **request})))).get("thinking"):
        pass
    return reply


def put(table, **request):
    return ask("open", game=table.ruleset.id, record=table.record().to_json(), **request)


def test_the_move_that_allows_mate_comes_first_with_the_games_own_ending():
    found = review(played("chess", FOOLS_MATE))
    worst = found.worst()[0]
    assert (worst.move, worst.played, worst.fault.reply) == (3, ("g2", "g4"), ("d8", "h4"))
    assert worst.why.startswith("This loses at once, to Qh4#. Checkmate! Black wins")
    assert 0.3 < found.chances[0] < 0.7
    assert found.chances[3:] == [0, 0]
    assert summary.fortune(found, "you") == ""


@pytest.mark.parametrize(
    ("game_id", "position", "moves", "said"),
    [
        ("chess", None, "e4 d5 Qg4 Bxg4", "This allows Bxg4. Black's bishop takes the queen on g4."),
        ("chess", HANGING_QUEEN, "e3", "misses a chance to gain something at once. Better was Nxd5. White's"),
        ("chess", "6k1/5ppp/8/8/8/8/r4PPP/1R4K1 w - - 0 1", "h3", "lets a win slip away. Better was Rb8#."),
    ],
)
def test_a_reason_is_worked_out_from_what_follows(game_id, position, moves, said):
    assert said in review(played(game_id, moves, position=position)).worst()[0].why


def mistake(move, before, after, reply="", better="", plain=True, exact=True):
    fault = Fault("", (reply or f"reply{move}",), plain)
    return Mistake(move, move % 2, (), (better,), (), before, after, fault, "", ("", ""), exact)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        pytest.param(mistake(31, 0.86, 0.78), mistake(9, 0.6, 0.4, plain=False, exact=False), id="sure"),
        pytest.param(mistake(31, 0.15, 0.04), mistake(9, 0.5, 0.36), id="larger in a lopsided game"),
        pytest.param(mistake(31, 0.5, 0.15), mistake(9, 0.1, 0.02), id="in a level game"),
        pytest.param(mistake(9, 0.5, 0.35), mistake(31, 0.1, 0), id="before the end of a lost game"),
        pytest.param(mistake(9, 0.5, 0.2, "x"), mistake(10, 0.85, 0.45, better="x"), id="unpunished"),
        pytest.param(mistake(9, 0.5, 0.2, "x"), mistake(11, 0.55, 0.15, "x"), id="not repaired"),
        pytest.param(mistake(11, 0.5, 0, "x"), mistake(9, 0.5, 0.4, "x"), id="far worse the second time"),
    ],
)
def test_which_mistake_comes_first(first, second):
    assert ranked([second, first]) == ranked([first, second]) == [first, second]


def test_sound_moves_are_not_blamed_and_a_review_repeats():
    first, again = (review(played("chess", "e4 e5 Nf3 Nc6")) for _ in range(2))
    assert (first.mistakes, first.chances) == ([], again.chances)


def test_a_resignation_and_an_offer_are_not_judged_and_a_match_follows_the_player():
    found = review(
        played("brandubh", "offer-attackers decline resign-attackers next resign-attackers", match=True)
    )
    assert (found.chances[3], found.chances[5], found.mistakes) == (0, 1, [])


@pytest.mark.parametrize(
    ("game_id", "options"),
    [
        *((game_id, {}) for game_id in ruleset_ids()),
        ("brandubh", {"die": True}),
        ("go", {"hands": True}),
        ("fox-and-geese", {"fox_anywhere": True}),
        ("large-chess", {"duels": "once"}),
    ],
)
def test_every_game_has_a_judge_and_a_reason_for_a_move(game_id, options):
    table = play_out(new_game(game_id, seed=1, **options), ["random"], Random(1), 30)
    judge = judge_of(table)
    for moment in table.moments[::10]:
        assert 0 <= finish(judge.chance(moment.state, 0, GLANCE / 4)) <= 1
    while not isinstance(table.turn, Choice):
        table.undo()
    assert finish(merit(judge, table.state, table.turn, table.turn.moves[0])).why


def test_a_throw_is_measured_against_all_that_could_have_fallen():
    table = play_out(new_game("thayaam", seed=3), ["easy"], Random(3), 40)
    while not isinstance(table.turn, Chance):
        table.undo()
    start, swings = table.cursor, []
    for outcome, weight in table.turn.outcomes():
        table.seek(start)
        table.play(outcome)
        swings += [review(table).strokes[-1].swing] * weight
    assert min(swings) < 0 < max(swings)
    assert sum(swings) == pytest.approx(0, abs=1e-9)


def liars_game(own, other):
    return played("liars-dice", f"{own}-{other} x1-2 x2-2 x5-6 liar")


def test_a_choice_is_judged_only_by_what_the_player_could_see():
    lucky, unlucky = (review(liars_game("1-2-3-4-5", cup)) for cup in ("6-6-6-6-6", "1-1-2-3-3"))
    assert lucky.chances[-1] > 0.5 > unlucky.chances[-1]
    assert lucky.chances[:-1] == unlucky.chances[:-1]
    assert lucky.mistakes == unlucky.mistakes
    assert lucky.worst()[0].played == ("x5", "6")
    assert "Going by your dice, five sixes is true" in lucky.worst()[0].why


def test_a_retry_at_dice_is_judged_by_trying_the_move_out():
    table = liars_game("1-2-3-4-5", "6-6-6-6-6")
    table.play("resign-traveller")
    put(table, review=True, players=["person", "easy"])
    found = ask("review")["report"]["mistakes"][0]
    ask("open", game="liars-dice", retry=found["retry"])
    assert "the same move" in ask("play", move="x5-6")["refused"]["text"]
    assert "no better than before" in ask("play", move="x6-6")["frame"]["coaching"]["text"]
    assert "Find something better" in ask("undo")["frame"]["coaching"]["text"]
    assert "not as well" in ask("play", move="x3-1")["frame"]["coaching"]["text"]
    ask("undo")
    assert "about as well" in ask("play", move="x2-3")["frame"]["coaching"]["text"]


def test_luck_is_told_from_choice():
    found = review(played("high-dice", "stake5 match 1-1 6-6", players=2))
    assert summary.fortune(found, "you").startswith("Luck was against you.")
    assert [stroke.move for stroke in found.turns_of_luck] == [3]


def test_large_chess_weighs_a_duel_by_its_odds():
    found = review(played("large-chess", "a2-a3", position="k5/4p1/6/2Q3/P5/4K1 w - - 0 1"))
    assert found.worst()[0].better == ("c3", "e5")
    assert 0.98 < found.chances[0] < 1, "the last pawn might yet win the duel"


def test_a_loss_that_was_already_forced_is_traced_back_to_the_move_that_allowed_it():
    table = play_out(new_game("pariah"), ["easy", "medium"], Random(2))
    worst = review(table).worst(0)[0]
    assert (table.result.winners, worst.after) == ((1,), 0)
    assert worst.move < table.cursor - 2
    assert "forces a win" in worst.why


def test_a_loss_is_traced_back_through_a_move_that_was_the_only_one():
    opening = "a1-b1 d4-d3 column-c3 b1-a1 a1-b1 column-b2 d3-c3 c3-c4 column-b4 column-c1 column-d4"
    table = played("pariah", f"{opening} column-b2 c4-d4 column-c4 capstone-c4")
    assert len(table.turn.moves) == 1
    for move in ("column-d3", "c3-d3-c3l1", "a2-a3", "column-d3"):
        table.play(move)
    assert [(mistake.move, mistake.after) for mistake in review(table).worst(1)][:1] == [(14, 0)]


def test_a_plain_loss_is_named_though_a_lopsided_game_makes_it_look_small(monkeypatch):
    monkeypatch.setattr(report, "SURVEY", 1)
    monkeypatch.setattr(report, "SCRUTINY", 6)
    moves = "c3-b4 d4-c4 b4-a4 c4-c3 a4-a5 c3-d4 c2-c3 d4-c5 c1-c2 c5-d5 c3-d4 d5-c5 a5-b5 c5-a5"
    found = review(played("fox-and-geese", moves))
    assert (found.mistakes[0].move, found.mistakes[0].fault.plain) == (13, True)
    assert found.mistakes[0].cost < found.judge.least


def test_go_stones_that_could_have_been_saved_are_named_and_a_retry_must_save_them():
    start = played("go", "e5 d5 e4 d4 g3 e6 c7 f5 g7 f4")
    table = played("go", "c3", position=start.game.write_position(start.state))
    table.play("resign-white")
    put(table, review=True, players=["person", "easy"])
    (found,) = ask("review")["report"]["mistakes"]
    assert found["why"] == "This lets White capture 2 stones by playing e3."
    ask("open", game="go", retry=found["retry"])
    assert "loses as much" in ask("play", move="b2")["refused"]["text"]
    assert ask("play", move="e3")["frame"]["coaching"]["text"].startswith("Yes")


def test_a_go_group_that_is_lost_already_is_blamed_only_on_a_move_that_adds_to_it():
    state = played("go", "a1 b1 a2 b2 e5 b3 g5 b4").state
    assert slip_of(state, ("e3",)) is None
    slip = slip_of(state, ("a3",))
    assert (len(slip.catch.stones), slip.futile, slip.saved_by(("e3",))) == (3, True, 1)


def test_a_pass_is_a_mistake_only_while_the_board_is_open():
    walls = "/".join([".X.XXOO.O", "XXXXXOOOO"] * 4 + [".X.XXOO.O"])
    assert review(played("go", "pass", position=f"{walls} b 0 0")).mistakes == []
    assert "much of the board is still open" in review(played("go", "e5 pass")).worst()[0].why


def test_a_retry_is_not_praised_where_the_trials_cannot_feel_the_mistake(monkeypatch):
    put(played("go", "pass resign-white"), review=True, players=["person", "easy"])
    (found,) = ask("review")["report"]["mistakes"]
    ask("open", game="go", retry=found["retry"])
    monkeypatch.setattr(GoJudge, "trial", lambda *_: found["retry"]["chance"])
    assert "cannot tell whether a1" in ask("play", move="a1")["frame"]["coaching"]["text"]


def test_a_large_go_board_is_said_to_be_beyond_the_engine():
    assert "too weak" in judge_of(new_game("go", size=19)).caveat
    assert "too weak" not in judge_of(new_game("go")).caveat


def test_a_review_on_the_table_cannot_be_played_on_and_its_retry_takes_only_a_good_move():
    table = played("chess", "e3", position=HANGING_QUEEN)
    table.play("resign-white")
    assert put(table, review=True, players=["person", "easy"], cursor=0)["frame"]["legal"] == []
    assert "This is a review" in ask("play", move="Nxd5")["refused"]["text"]
    (found,) = ask("review")["report"]["mistakes"]
    assert (found["title"], found["played"], found["better"]) == ("You played e3", ["e2", "e3"], ["c3", "d5"])
    assert "Nxd5" not in found["why"]

    ask("open", game="chess", retry=found["retry"])
    assert "the same move" in ask("play", move="e3")["refused"]["text"]
    assert "something better" in ask("play", move="Rh2")["refused"]["text"]
    assert ask("play", move="Nxd5")["frame"]["coaching"]["text"].startswith("Yes")
    assert "no review" in ask("review")["refused"]["text"]


@pytest.mark.parametrize(
    ("game_id", "moves", "end", "seating"),
    [
        ("chess", "e4 e5", "resign-white", {"mine": 0}),
        ("liars-dice", "throw x1-2 x1-3", "resign-traveller", {}),
    ],
)
def test_no_review_until_a_game_with_a_friend_or_with_secrets_is_over(game_id, moves, end, seating):
    table = open_record(replace(played(game_id, moves).record(), meta={"apart": "abc"} if seating else {}))
    assert "review" not in put(table, **seating)["frame"]["controls"]
    assert "once it is over" in put(table, review=True, **seating)["refused"]["text"]
    table.play(end)
    assert "review" in put(table, **seating)["frame"]["controls"]
    assert put(table, review=True, **seating)["frame"]["coaching"]["title"] == "Review"


@pytest.mark.parametrize(
    ("position", "idea", "move", "why"),
    [
        (HANGING_QUEEN, "something to gain at once", ["c3", "d5"], "White's knight takes the queen on d5."),
        ("6k1/5ppp/8/8/8/8/r4PPP/1R4K1 w - - 0 1", "win with this very move", ["b1", "b8"], "Checkmate!"),
    ],
)
def test_a_hint_gives_the_idea_and_then_the_move_with_its_reason(position, idea, move, why):
    ask("open", game="chess", position=position)
    first, second = ask("hint"), ask("hint")
    assert (first["hint"], second["hint"]) == (move[:1], move)
    assert idea in first["say"]
    assert move[1] not in first["say"]
    assert why in second["say"]
    ask("seek", to=0)
    assert ask("hint")["hint"] == move[:1]


def test_a_hint_does_not_look_under_the_other_cup():
    tables = [played("liars-dice", f"1-2-3-4-5-{cup} x1-2 x5-6") for cup in ("6-6-6-6-6", "1-1-2-3-3")]
    one, other = (finish(merit(judge_of(table), table.state, table.turn, ("liar",))) for table in tables)
    assert one == other
    assert "five sixes is true" in one.why


def test_a_family_with_no_judge_is_still_reviewed_and_hinted(monkeypatch):
    monkeypatch.setattr(families, "find_spec", lambda _: None)
    table = played("chess", FOOLS_MATE)
    found = review(table)
    assert (found.chances, found.worst()[0].move) == ([0.5, 0.5, 0.5, 0, 0], 3)
    table.undo()
    assert "Checkmate!" in finish(merit(judge_of(table), table.state, table.turn, ("d8", "h4"))).why
