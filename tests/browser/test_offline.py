"""Playing with no signal, and meeting a new deployment."""

import re
import shutil
import time

import pytest
from playwright.sync_api import expect

from fableboard_site.bundle.seal import seal
from tests.browser.visitor import Visitor

NEW_HASH = "0123456789abcdef"
KEPT = """async (build) => Object.fromEntries(await Promise.all((await caches.keys()).map(async (name) => [
    name.split(" ").pop(),
    // To open another build's cache might bring it back just after it was deleted.
    name.endsWith(build) ? (await (await caches.open(name)).keys()).map(({ url }) => url) : [],
])))"""


def cut_signal(server):
    server.intercept = lambda _path, _handler: True


def build_of(page):
    return page.locator('meta[name="build"]').get_attribute("content")


def play_a_move(page):
    table = page.locator("game-table").first
    table.hover()
    expect(table).to_have_attribute("data-state", "ready")
    before = table.get_attribute("data-moves")
    table.locator("[data-legal]").first.click()
    expect(table).not_to_have_attribute("data-moves", before)


def wait_until_kept(page, *parts):
    """Wait until the page's build is the only one cached, and holds an address with each of these."""
    for _ in range(600):
        kept = page.evaluate(KEPT, build_of(page))
        urls = " ".join(kept.get(build_of(page), ()))
        if len(kept) == 1 and all(part in urls for part in parts):
            return urls
        time.sleep(0.1)
    pytest.fail(f"Not all of {parts} came to be kept: {kept}")


def wait_until_game_is_kept(page):
    loaded = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    scripts = [url for url in loaded if url.endswith((".js", ".css")) and "service-worker" not in url]
    runtime = ("worker.js", "runtime.json", "pyodide.mjs", "asm.mjs", ".wasm", "/stdlib-", "/core-", "/go-")
    return wait_until_kept(page, page.url, *scripts, *runtime)


@pytest.fixture
def next_build(site_dir, tmp_path):
    """The site after an edit to the engines: its scripts and its core pack have new addresses."""
    site = shutil.copytree(site_dir, tmp_path / "next")
    for old in (next(site.glob("assets/widgets-*")), next(site.glob("assets/packs/core-*"))):
        new = old.rename(old.with_name(re.sub("[0-9a-f]{16}", NEW_HASH, old.name)))
        for file in (*site.rglob("*.html"), *site.glob("assets/*/runtime.json")):
            file.write_bytes(file.read_bytes().replace(old.name.encode(), new.name.encode()))
    seal(site, live_reload=False)
    return site


def test_a_game_once_played_works_with_no_signal(server, new_page):
    page = new_page()
    page.goto(f"{server.url}games/stones/")
    play_a_move(page)
    assert "/pariah-" not in wait_until_game_is_kept(page)
    cut_signal(server)
    page.goto(f"{server.url}games/stones?from=a-friend#rule-capture")  # without the last slash
    assert page.url == f"{server.url}games/stones/?from=a-friend#rule-capture"
    page.goto(f"{server.url}games/stones/")
    play_a_move(page)

    page.goto(f"{server.url}games/pariah/")
    expect(page.get_by_role("heading", name="No signal")).to_be_visible()
    page.get_by_role("link", name="games/stones/").click()
    expect(page.locator('game-table[game="stones"]')).to_be_visible()


def test_a_page_from_the_cache_keeps_to_it_after_the_browser_stops_the_service_worker(server, new_page):
    page = new_page()
    page.goto(f"{server.url}essays/")
    wait_until_kept(page, page.url, "routes.xml", "theme.js")
    cut_signal(server)
    page.reload()

    devtools = page.context.new_cdp_session(page)
    states = []
    devtools.on("ServiceWorker.workerVersionUpdated", lambda event: states.extend(event["versions"]))
    devtools.send("ServiceWorker.enable")
    devtools.send("ServiceWorker.stopAllWorkers")
    for _ in range(600):
        if any(state["runningStatus"] == "stopped" for state in states):
            break
        page.wait_for_timeout(100)
    assert any(state["runningStatus"] == "stopped" for state in states)  # a fetch may have started it again

    def newer(_path, handler):
        handler.send_response(200)
        handler.end_headers()
        handler.wfile.write(b"from a newer build")
        return True

    server.intercept = newer
    assert page.evaluate("fetch('../routes.xml').then((reply) => reply.text())").startswith("<urlset>")


def test_one_control_saves_the_whole_site_and_it_stays_whole_through_an_update(server, new_page, next_build):
    page = new_page()
    page.goto(server.url)
    control = page.locator("offline-control")
    server.intercept = lambda path, _handler: path.endswith(".wasm")
    control.get_by_role("button").click()
    expect(control).to_contain_text("The connection was lost")
    server.intercept = lambda _path, _handler: False
    control.get_by_role("button").click()
    expect(control).to_have_attribute("data-state", "saved")

    server.folder = next_build
    server.requests.clear()
    page.reload()
    wait_until_kept(page, ".whole")
    assert not [path for path in server.requests if "pyodide" in path], (
        "unchanged files are not fetched again"
    )
    cut_signal(server)
    page.goto(f"{server.url}games/go/")
    play_a_move(page)
    expect(control).to_have_attribute("data-state", "saved")
    expect(Visitor(page, server.url).search("Yedai").first).to_contain_text("Pariah")


def test_a_new_deployment_never_mixes_with_the_old(server, new_page, next_build):
    page = new_page()
    page.goto(f"{server.url}games/stones/")
    play_a_move(page)
    wait_until_game_is_kept(page)
    old = build_of(page)

    server.folder = next_build
    page.reload()
    play_a_move(page)
    assert build_of(page) != old
    kept = wait_until_game_is_kept(page)
    assert set(re.findall(r"(?:widgets|core)-([0-9a-f]{16})", kept)) == {NEW_HASH}
    cut_signal(server)
    page.reload()
    play_a_move(page)
    assert build_of(page) != old


def test_following_a_link_into_a_new_deployment_loads_its_scripts(server, new_page, next_build):
    page = new_page(service_workers="block")
    page.goto(server.url)
    page.wait_for_load_state("networkidle")
    server.folder = next_build
    with page.expect_event("load"):
        page.locator('article a[href$="games/stones/"]').first.click()
    assert NEW_HASH in page.locator('script[src$="/main.js"]').get_attribute("src")
    play_a_move(page)


def test_the_browser_finds_the_site_fit_to_install(site, new_page):
    page = new_page()
    page.goto(f"{site}games/stones/")
    devtools = page.context.new_cdp_session(page)
    found = devtools.send("Page.getAppManifest")
    assert found["errors"] == []
    assert found["manifest"]["startUrl"] == site
    errors = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}
