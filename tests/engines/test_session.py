"""The requests that the widget makes, without a browser."""

import json

import pytest

from fableboard import ruleset, ruleset_ids
from fableboard.live import session as sessions
from fableboard.live.api import handle


def ask(op, **request):
    return json.loads(handle(json.dumps({"op": op, "table": "t", **request})))


def settle(reply):
    """Let the bots and the dice move until a person is asked."""
    while reply.get("thinking") or reply["frame"]["automatic"]:
        reply = ask("advance")
    return reply


def test_undo_takes_back_the_bots_reply_too_and_redo_restores_both():
    ask("open", game="pariah", players=["person", "random"])
    assert settle(ask("play", move="Cc4L2"))["frame"]["moves"] == 2
    assert ask("undo")["frame"]["moves"] == 0
    assert ask("redo")["frame"]["moves"] == 2


def test_no_bot_moves_while_an_earlier_move_is_shown():
    ask("open", game="pariah", players=["person", "random"])
    settle(ask("play", move="Cc4L2"))
    frame = ask("seek", to=1)["frame"]
    assert (frame["automatic"], frame["legal"], "resume" in frame["controls"]) == (False, [], True)
    assert ask("advance")["frame"]["moves"] == 1
    assert ask("resume")["frame"]["automatic"]


def test_undo_drops_a_bots_thought(monkeypatch):
    monkeypatch.setattr(sessions, "SLICE_SECONDS", 0)
    ask("open", game="pariah", players=["person", "hard"])
    ask("play", move="Cc4L2")
    assert ask("advance") == {"thinking": True}
    ask("undo")
    assert ask("advance")["frame"]["moves"] == 0


def test_a_bot_out_of_time_plays_its_best_so_far(monkeypatch):
    monkeypatch.setattr(sessions, "SLICE_SECONDS", 0)
    monkeypatch.setattr(sessions, "THINKING_SECONDS", 0)
    ask("open", game="pariah", players=["hard", "person"])
    assert ask("advance")["frame"]["moves"] == 1


def test_a_hard_bot_thinks_on_the_readers_time_and_then_stops(monkeypatch):
    monkeypatch.setattr(sessions, "ALL_OUT", 0.01)
    monkeypatch.setattr(sessions, "PONDERING_SECONDS", 0)
    monkeypatch.setattr("fableboard.bots.pondering.EFFORTS", (0.01,))
    assert not ask("open", game="los-alamos", players=["person", "hard"])["frame"]["pondering"]
    assert settle(ask("play", move="c2-c3"))["frame"]["pondering"]
    slices = sum(1 for _ in iter(lambda: ask("ponder")["thinking"], False))
    assert slices > 10
    assert ask("ponder") == {"thinking": False}
    frame = ask("play", move="b1-a3")["frame"]
    assert (frame["moves"], frame["pondering"]) == (3, False)
    assert ask("ponder") == {"thinking": False}


@pytest.mark.parametrize(("game", "level"), [("los-alamos", "medium"), ("large-chess", "hard")])
def test_a_bot_that_keeps_nothing_does_not_ponder(game, level, monkeypatch):
    monkeypatch.setattr(sessions, "ALL_OUT", 0.01)
    ask("open", game=game, players=["person", level])
    assert not settle(ask("play", move="c2-c3"))["frame"]["pondering"]


def test_a_bot_hurries_when_its_clock_is_low(monkeypatch):
    monkeypatch.setattr(sessions, "SLICE_SECONDS", 0)
    ask("open", game="los-alamos", players=["hard", "person"], options={"minutes": 1})
    assert ask("advance", clock=[0, 60_000])["frame"]["moves"] == 1
    ask("open", game="los-alamos", players=["hard", "person"], options={"minutes": 1})
    assert ask("advance", clock=[60_000, 0]) == {"thinking": True}


def test_a_bots_move_passes_the_same_check_as_a_persons(monkeypatch):
    monkeypatch.setattr(sessions.bots, "think", lambda *_: iter([("d4",)]))
    ask("open", game="go")
    ask("play", move="d4")
    assert ask("advance")["refused"]["rule"]


def test_a_person_cannot_move_for_a_bot_or_choose_the_dice():
    ask("open", game="go")
    ask("play", move="d4")
    assert ask("play", move="e5")["refused"]["text"] == "It is not your turn."
    ask("open", game="snakes-and-foxes")
    assert "real dice" in ask("play", move="pip pip pip pip pip pip")["refused"]["text"]


def test_real_dice_are_entered_face_by_face():
    frame = ask("open", game="snakes-and-foxes", realDice=True)["frame"]
    assert [sorted(faces) for faces in frame["draws"]] == [["pip", "triangle", "wave"]] * 6
    moves = ask("play", move="Pip, pip wave wave triangle pip")["save"]["record"]["moves"]
    assert moves == ["pip-pip-wave-wave-triangle-pip"]


def test_people_who_share_a_screen_each_uncover_their_own_hand():
    ask("open", game="chop", options={"players": 2}, players=["person", "person"], seed=1)
    covered = settle(ask("play", move="deal"))["frame"]
    assert ("uncover" in covered["controls"], covered["legal"]) == (True, [])
    assert "refused" in ask("hint")
    shown = ask("uncover")["frame"]
    assert shown["layers"]["pieces"] != covered["layers"]["pieces"]
    assert "uncover" in settle(ask("play", move=shown["legal"][0]))["frame"]["controls"]


def test_a_shared_card_table_turns_only_when_the_next_hand_is_uncovered():
    def chairs(frame):
        return [markup.split('aria-label="')[1].split("'s")[0] for _, markup in frame["layers"]["places"][3:]]

    ask("open", game="chop", options={"players": 3}, players=["person"] * 3, seed=1)
    settle(ask("play", move="deal"))
    faced = set()
    for _ in range(3):
        shown = ask("uncover")["frame"]
        covered = settle(ask("play", move="buy"))["frame"]
        assert chairs(covered) == chairs(shown)
        assert "cards-blank" in str(shown["layers"])
        assert "cards-blank" not in str(covered["layers"])
        faced.update(chairs(shown))
    assert len(faced) == 3


def test_a_page_is_sent_only_the_markup_that_it_lacks():
    def sent(frame):
        return {(name, key) for name, items in frame["layers"].items() for key, markup in items if markup}

    ask("open", game="go", players=["person", "person"])
    held = ask("play", move="e5", serial=1, since=0)["frame"]
    changes = ask("play", move="c3", serial=2, since=1)["frame"]
    places = {("places", "e5"), ("places", "c3")}
    assert sent(changes) == {("pieces", "w-c3"), ("marks", "c3"), ("above", "above"), *places}
    whole = ask("seek", to=2)["frame"]["layers"]
    for name, items in changes["layers"].items():
        assert [[key, markup or dict(held["layers"][name])[key]] for key, markup in items] == whole[name]


@pytest.mark.parametrize("numbers", [{}, {"serial": 3}, {"serial": 3, "since": 1}])
def test_a_page_that_does_not_hold_the_last_frame_is_sent_all_of_the_next(numbers):
    ask("open", game="go", players=["person", "person"])
    ask("play", move="e5", serial=1, since=0)
    ask("play", move="c3", serial=2, since=1)
    layers = ask("play", move="g7", **numbers)["frame"]["layers"]
    assert all(markup for items in layers.values() for _, markup in items)


def test_a_long_games_log_seldom_drops_its_first_lines():
    ask("open", game="go", options={"size": 19}, players=["person", "person"])
    points = [f"{column}{row}" for row in range(1, 20, 2) for column in "abcdefghjklmnopqrst"]
    starts = [ask("play", move=point)["frame"]["log"][0][0] for point in points]
    assert sorted(set(starts)) == [1, 40]
    assert all(start == 1 or moves - start >= 120 for moves, start in enumerate(starts, 1))


def test_a_draw_offer_waits_for_a_person_and_is_answered_by_a_bot():
    ask("open", game="pariah", players=["person", "person"])
    assert {"accept", "decline"} <= set(ask("control", kind="offer")["frame"]["controls"])
    assert ask("control", kind="accept")["frame"]["over"]
    ask("open", game="pariah")
    assert settle(ask("control", kind="offer"))["save"]["record"]["moves"][1] in ("accept", "decline")


def test_resigning_is_the_persons_even_on_the_bots_turn():
    ask("open", game="go")
    ask("play", move="d4")
    assert ask("control", kind="resign")["save"]["record"]["moves"] == ["d4", "resign-black"]


def test_in_a_match_the_reader_changes_sides():
    ask("open", game="pariah", options={"games": 3})
    ask("control", kind="resign")
    assert ask("play", move=["next"])["frame"]["automatic"]


def test_a_record_opens_with_the_reader_at_the_move():
    reply = ask("open", game="go", record={"format": 1, "game": "go", "moves": ["d4"]})
    assert reply["save"]["players"] == ["medium", "person"]


def test_another_games_record_is_sent_to_its_own_page():
    reply = ask("open", game="go", record={"format": 1, "game": "pariah", "moves": []})
    assert reply["elsewhere"].startswith("games/pariah/#g=")


def test_a_lesson_gives_a_reason_for_a_wrong_move_and_plays_only_a_right_one():
    lesson = {
        "task": "",
        "moves": ["a2", "a1"],
        "answers": ["b1"],
        "wrong": {"b2": "Too far."},
        "otherwise": "No.",
    }
    ask("open", game="go", lesson=lesson)
    assert [ask("play", move=move)["refused"]["text"] for move in ("b2", "c3")] == ["Too far.", "No."]
    frame = ask("play", move="b1")["frame"]
    assert (frame["solved"], frame["legal"], frame["automatic"]) == (True, [], False)
    assert ask("seek", to=0)["frame"]["moves"] == 2


@pytest.mark.parametrize(
    "meta", [{"names": ["<img src=x>", 5]}, {"names": "x", "comments": [], "warnings": 3}]
)
def test_meta_may_hold_anything_and_stays_text(meta):
    frame = ask("open", game="go", record={"format": 1, "game": "go", "moves": [], "meta": meta})["frame"]
    assert "<img" not in json.dumps([frame["plates"], frame["layers"]])


@pytest.mark.parametrize("game_id", ruleset_ids())
def test_every_ruleset_answers_every_question(game_id):
    frame = ask("open", game=game_id)["frame"]
    assert frame["legal"], "the first frame always offers a pick"
    assert ask("setup")["setup"]["seats"] == list(ruleset(game_id).game.seats)
    assert all(ask("speak", what=what)["say"] for what in ("position", "moves"))
    record = ask("play", move=frame["legal"][0])["save"]["record"]
    for form in ("record", "moves", "link"):
        text = ("#g=" if form == "link" else "") + ask("export", form=form)["text"]
        assert ask("open", game=game_id, text=text)["save"]["record"]["moves"] == record["moves"]


def test_a_deal_that_the_table_chooses_has_a_short_number():
    def seed(game, **more):
        reply = ask("open", game=game, random=4_123_456_789, **more)
        return reply["save"]["record"]["seed"]

    assert (seed("arrays"), seed("arrays", seed=2**40), seed("chop")) == (456_789, 2**40, 4_123_456_789)
