"""The table's own behaviour: picks, controls, dialogs and the engine's arrival."""

import re
import threading

import pytest
from playwright.sync_api import expect

from fableboard import new_game
from tests.browser.table import Reader

CAPTURE = "a2 a1"  # b1 now takes the corner stone


def test_with_save_data_no_wasm_before_intent_and_a_move_made_while_loading_is_kept(new_page, server):
    reader, release = Reader(new_page(), server.url), threading.Event()
    server.intercept = lambda path, _: path.endswith(".wasm") and not release.wait(60)
    reader.visit("pariah").page.wait_for_load_state("networkidle")
    assert (reader.state, reader.engines) == ("static", [])
    assert not [path for path in server.requests if "wasm" in path]

    reader.at("a1").click()
    assert sorted(reader.legal()) == ["a2", "b1"], "the first frame answers picks by itself"
    before = reader.table.locator(".fb-stage").bounding_box(), reader.table.bounding_box()
    reader.at("b1").click()
    expect(reader.table.locator(".fb-prompt")).to_contain_text("kept")
    expect(reader.table.locator("progress")).to_be_visible()
    assert (reader.state, reader.moves, reader.legal()) == ("loading", 0, [])
    release.set()
    reader.expect_moves(2)
    assert (reader.table.locator(".fb-stage").bounding_box(), reader.table.bounding_box()) == before
    assert reader.record()["moves"][0] == "a1-b1"


def test_a_refusal_is_explained_and_linked_and_events_are_logged_and_announced(reader):
    reader.visit("go", CAPTURE).seat("person", "person").play("b1").type("a2")
    status = reader.table.locator(".fb-status.refused")
    rule = status.get_by_role("link").get_attribute("href")
    assert (reader.moves, reader.page.locator(rule).count()) == (3, 1)
    taken = reader.table.locator(".fb-log li").last
    assert reader.page.locator(taken.get_by_role("link").get_attribute("href")).count() == 1
    expect(reader.table.locator(".fb-live")).to_contain_text(taken.inner_text().split(".")[0])
    expect(reader.table.locator(".fb-mark.last")).to_have_count(1)


def test_drag_typing_undo_redo_stepping_and_resigning(reader):
    reader.visit("pariah").wake().seat("person", "person")
    mouse = reader.page.mouse
    mouse.move(*reader.centre("a1"))
    mouse.down()
    mouse.move(*reader.centre("b1"), steps=4)
    mouse.up()
    reader.expect_moves(1).type(" kD3l2 ").expect_moves(2)
    reader.type("nonsense")
    expect(reader.move_field).to_have_value("nonsense")
    for control, moves in (("undo", 1), ("redo", 2), ("first", 0), ("forward", 1), ("last", 2), ("back", 1)):
        reader.use(control).expect_moves(moves)
    reader.dialog("resign").get_by_role("button", name="White resigns").click()
    reader.expect_moves(2)
    assert (reader.state, reader.legal()) == ("over", [])
    assert reader.record()["moves"] == ["a1-b1", "resign-white"]
    reader.use("again").expect_moves(0)


def test_presets_options_and_a_hint(reader):
    reader.visit("go").preset("Thirteen lines").click()
    expect(reader.table.locator(".fb-place")).to_have_count(169)
    dialog = reader.dialog("options")
    dialog.locator("[name=size]").select_option("9")
    dialog.locator("[name=komi]").fill("0.5")
    dialog.get_by_role("button", name="Start a new game").click()
    expect(reader.table.locator(".fb-place")).to_have_count(81)
    reader.hint()
    expect(reader.table.locator(".fb-hinted")).to_have_count(1)
    assert (reader.moves, reader.record()["options"]) == (0, {"komi": 0.5})


@pytest.mark.parametrize("control", ["new", "undo"])
def test_a_bots_reply_is_dropped_when_the_game_has_moved_on(reader, control):
    reader.visit("go").wake().seat("person", "hard")
    reader.at("e5").click()
    expect(reader.table).to_have_attribute("data-moves", "1")
    reader.control(control).dispatch_event("click")
    reader.expect_moves(0).hint()  # as long a search as the one that was dropped
    expect(reader.table.locator(".fb-hinted")).to_have_count(1)
    assert reader.moves == 0


def test_the_hard_bot_thinks_while_the_reader_does_and_gives_way_to_their_move(reader):
    reader.visit("los-alamos").wake().seat("person", "hard")
    reader.page.evaluate(
        """() => {
          const post = Worker.prototype.postMessage;
          window.pondered = 0;
          Worker.prototype.postMessage = function (message) {
            window.pondered += message.json?.includes('"ponder"') ?? 0;
            post.call(this, message);
          };
        }"""
    )
    reader.at("c2").click()
    reader.at("c3").click()
    reader.page.wait_for_function("() => pondered > 20")
    expect(reader.table).to_have_attribute("data-state", "ready")
    reader.at("b1").click()
    reader.at("a3").click()
    expect(reader.table).to_have_attribute("data-moves", "3")
    reader.use("new").expect_moves(0)


def test_real_dice_are_entered_by_buttons_or_typed(reader):
    reader.visit("snakes-and-foxes", "").seat("person", real_dice=True)
    reader.play(*["wave"] * 6).type("triangle 2 wave 4 pip 6")
    assert reader.record()["moves"][:2] == ["-".join(["wave"] * 6), "triangle-triangle-wave-wave-pip-pip"]


def test_pursuers_move_step_by_step_unless_motion_is_reduced(reader):
    for motion, moving in (("reduce", False), ("no-preference", True)):
        reader.page.emulate_media(reduced_motion=motion)
        reader.page.evaluate("sessionStorage.clear(); delete window.slides")
        reader.visit("snakes-and-foxes", "wave-wave-wave-wave-wave-wave").seat("person", real_dice=True)
        reader.table.evaluate(
            """table => table.addEventListener("frame", () => {
                window.slides = [...table.querySelectorAll(".fb-piece")]
                    .flatMap(piece => piece.getAnimations())
                    .map(({effect}) => [effect.getTiming().delay, effect.getKeyframes().length]);
            })"""
        )
        slides = reader.type("wave wave triangle pip pip pip").page.evaluate("slides")
        assert len({delay for delay, stops in slides if stops == 3}) == (3 if moving else 0)


def test_a_flag_falls(reader):
    reader.visit("pariah", "Cc4L2 Kd3L2", options={"minutes": 3}, meta={"clock": [300, 9000]})
    expect(reader.table).to_have_attribute("data-state", "over")
    assert reader.record()["moves"][-1] == "flag-black"


def test_another_seats_cards_are_nowhere_in_the_page(reader):
    """Two deals that differ only in the other seat's cards give the same page, behind a cover and not."""
    pages = []
    table = new_game("chop", players=2, seed=3)
    table.draw()
    dealt, pack = table.now.move, list(new_game("chop").turn.draws[0])
    own = table.game.view(table.state, table.turn.seat)
    for spare in [card for card in pack if card not in dealt][::40]:
        for index in range(len(dealt)):
            table.seek(0)
            table.play((*dealt[:index], spare, *dealt[index + 1 :]))
            if table.game.view(table.state, table.turn.seat) == own:
                break
        reader.visit("chop", table.record().moves[0], options={"players": 2})
        seen = [reader.table.inner_html()]
        reader.seat("person", "person")
        expect(reader.table).to_have_class(re.compile("fb-hands-hidden"))
        assert reader.legal() == []
        seen.append(reader.table.inner_html())
        seen.append(reader.use("uncover").rest().table.inner_html())
        expect(reader.dialog("share")).to_contain_text("every hidden hand")
        pages.append(seen)
    assert pages[0] == pages[1]


def test_after_five_navigations_and_back_there_is_one_table_one_worker_and_one_move_a_click(reader):
    page = reader.visit("go").wake().seat("person", "person").page
    for game in ("stones", "pariah", "chop", "stones", "go", "pariah"):
        reader.follow(game)
    page.go_back()
    expect(reader.table).to_have_attribute("game", "go")
    reader.rest().play("d4")
    assert (reader.table.count(), len(reader.engines), reader.moves) == (1, 1, 1)


def test_with_wasm_blocked_the_table_says_so_takes_the_move_back_and_retries(new_page, site):
    reader = Reader(new_page(service_workers="block"), site)
    reader.page.context.route("**/*.wasm", lambda route: route.abort())
    reader.visit("go").at("d4").click()
    expect(reader.table).to_have_attribute("data-state", "error")
    expect(reader.page.locator("#rule-ko")).to_be_visible()
    status = reader.table.locator(".fb-status")
    expect(status).to_contain_text("Your move is taken back")
    assert reader.table.locator(".fb-picked").count() == 0
    reader.page.context.unroute("**/*.wasm")
    reader.table.get_by_role("button", name="Retry").click()
    assert reader.rest().moves == 0
    expect(status).not_to_contain_text("taken back")
    reader.play("d4").expect_moves(2)


def test_an_embedded_table_plays_in_a_fans_own_page(new_page, site):
    reader = Reader(new_page(), site)
    snippet = reader.visit("go").wake().dialog("share").get_by_label("Embed this table").first.input_value()
    reader.page.goto(f"{reader.site}licences.txt")
    reader.page.set_content(f"<h1>My page</h1>{snippet}")
    table = reader.page.frame_locator("iframe").locator("game-table")
    table.evaluate("async () => void await customElements.whenDefined('game-table')")
    table.locator('[data-pick="d4"]').click()
    expect(table).to_have_attribute("data-moves", "2")
    table.locator('[data-control="menu"]').click()
    table.locator('[data-control="resign"]').click()
    assert table.locator(".fb-log a").first.get_attribute("href") == f"{site}manual/playing/#rule-resign"
