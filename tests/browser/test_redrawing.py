"""A move redraws no more than it must. The work is counted, not timed."""

import json

from playwright.sync_api import expect

from fableboard import new_game
from tests.browser.table import link

PATCH = """async ([before, after]) => {
    const main = performance.getEntriesByType("resource").find(({ name }) => name.endsWith("/main.js"));
    const { patch } = await import(new URL("table/patch.js", main.name));
    const [layer, fresh] = [0, 1].map(() => document.createElementNS("http://www.w3.org/2000/svg", "g"));
    patch(layer, [["a", before]]);
    const art = layer.querySelector("use");
    patch(layer, [["a", after]]);
    fresh.innerHTML = after;
    return [layer.isEqualNode(fresh), layer.contains(art)];
}"""
RESTYLE = """(table) => {
    table.classList.toggle("fb-hands-hidden");
    return table.querySelector(".fb-stage").offsetHeight;
}"""
WATCH = """(table) => {
    window.inserted = [];
    const note = (records) => inserted.push(...records.flatMap(({ addedNodes }) => [...addedNodes]));
    new MutationObserver(note).observe(table.querySelector("[data-layer=pieces]"), { childList: true });
    table.addEventListener("frame", () => {
        const pieces = [...table.querySelectorAll("[data-layer=pieces] > *")];
        window.fading = pieces.flatMap((piece, nth) => (piece.dataset.key ? [] : nth));
        window.waiting = table.querySelectorAll(".fb-waiting").length;
    });
}"""
DRAWN = """(table) => [...table.querySelectorAll("[data-layer] > [data-key]")].map((element) => {
    const copy = element.cloneNode(true);
    for (const name of ["data-legal", "aria-description", "tabindex"]) copy.removeAttribute(name);
    copy.classList.remove("fb-aimed");
    return [...copy.attributes].map(({ name, value }) => `${name}=${value}`).sort().join() + copy.innerHTML;
})"""


def test_a_changed_piece_is_as_if_new_and_keeps_its_art(reader):
    plain = '<g data-key="a" data-at="x"><g><use href="#a" x="1"/><text>12</text></g></g>'
    more = '<g data-key="a"><g><use href="#a" y="2" class="b"/><text>7</text><rect width="3"/></g></g>'
    other = '<g data-key="a"><g><use href="#b"/><circle r="1"/></g>words</g>'
    page = reader.visit("chop").page
    for pair in ((plain, more), (more, plain), (more, other), (other, plain)):
        assert page.evaluate(PATCH, pair) == [True, True]


def test_a_class_on_the_table_does_not_restyle_all_that_is_in_it(reader, browser):
    reader.visit("chop").table.evaluate(RESTYLE)
    browser.start_tracing(page=reader.page, categories=["devtools.timeline"])
    reader.table.evaluate(RESTYLE)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    restyled = [
        event["args"].get("elementCount", 0) for event in events if event["name"] == "UpdateLayoutTree"
    ]
    assert 0 < max(restyled) < reader.table.locator("*").count() / 4


def test_a_move_restyles_nothing_round_the_table(reader, browser):
    """A `:has()` on an ancestor has the whole article searched whenever a node is added to the table."""
    reader.visit("sharah", "").seat("person", "person")
    categories = ["disabled-by-default-devtools.timeline.invalidationTracking"]
    browser.start_tracing(page=reader.page, categories=categories)
    for _ in range(2):
        reader.legal_at(reader.legal()[0]).dispatch_event("click")
    reader.expect_moves(1)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    causes = [event["args"]["data"] for event in events if event["name"].startswith("ScheduleStyle")]
    assert causes
    assert not {cause["nodeName"].split()[0] for cause in causes} & {"HTML", "BODY", "ARTICLE", "GAME-TABLE"}


def test_a_board_drawn_change_by_change_is_the_same_as_one_drawn_whole(reader):
    reader.visit("go", "a2 a1").seat("person", "person")
    reader.play("b1").play("e5").play("e4").use("undo").expect_moves(4).play("d4")
    by_changes = reader.table.evaluate(DRAWN)
    reader.page.reload()
    assert reader.expect_moves(5).table.evaluate(DRAWN) == by_changes


def test_a_captured_stone_fades_where_it_lies(reader):
    reader.page.emulate_media(reduced_motion="no-preference")
    reader.visit("go", "a8 a9").seat("person", "person").table.evaluate(WATCH)
    reader.play("b9")
    assert reader.page.evaluate("[fading.length, inserted.map((piece) => piece.dataset.key)]") == [
        1,
        ["b-b9"],
    ]
    expect(reader.table.locator("[data-layer=pieces] > *")).to_have_count(2)


def test_a_taken_piece_fades_under_its_taker(reader):
    reader.page.emulate_media(reduced_motion="no-preference")
    reader.visit("chess", "e2-e4 d7-d5").seat("person", "person").table.evaluate(WATCH)
    assert reader.play("e4", "d5").page.evaluate("fading") == [0]
    expect(reader.table.locator("[data-layer=pieces] > *")).to_have_count(31)


def test_cards_that_wait_to_be_turned_up_are_all_shown_in_the_end(reader):
    table = new_game("poker", seed=3, players=4)
    while not table.state.outcome:
        quiet = [move for move in getattr(table.turn, "moves", ()) if move[0] in ("check", "stand")]
        table.play(quiet[0]) if quiet else table.draw()
    table.undo()
    reader.page.emulate_media(reduced_motion="no-preference")
    reader.page.goto(link(reader.site, table.record()))
    reader.rest().seat(*["person"] * 4).main_offer.click()
    reader.rest().table.evaluate(WATCH)
    reader.play("check")
    assert reader.page.evaluate("waiting") == 12  # all but the first card of each rival
    expect(reader.table.locator('.fb-piece use[href="#cards-blank"]').filter(visible=True)).to_have_count(20)
