"""A move redraws no more than it must. The work is counted, not timed."""

import json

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
