"""What the benchmark measures in Chromium. `probe.js` does the timing inside the page."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import cycle, islice
from pathlib import Path
from statistics import median, quantiles
from typing import Any

from playwright.sync_api import Browser, Page, ViewportSize, sync_playwright

from fableboard import Refused, Table, ruleset, ruleset_ids
from fableboard.files.link import pack
from fableboard.games import FAMILIES
from fableboard_site import chromium
from fableboard_site.bench import Result, at_most, games
from fableboard_site.bench.games import LARGEST, ONE_OF_EACH, THOUGHT_ABOUT
from fableboard_site.bench.server import Served, gzipped, serving

Results = dict[str, Result]
RUNS = 3
COLD_RUNS = 15  # one start may take half as long again as the next
TIMED_MOVES = 100
LONGEST_PAGES = 3
LINE_BITS, READING_MS = 10_000_000, 5000
DESKTOP: ViewportSize = {"width": 1280, "height": 800}
PHONE: ViewportSize = {"width": 360, "height": 640}
SAVE_DATA = """Object.defineProperty(navigator, "connection", { value: { saveData: true } })"""
NO_PAUSES = """if (origin !== "null") localStorage.setItem("fableboard:pace", "none")"""
USUAL_LENGTH = {"go": 250, "alea-evangelii": 150}
WASM_GROWTH = """() => {
    if (self.grown === undefined) {
        const { grow } = WebAssembly.Memory.prototype;
        WebAssembly.Memory.prototype.grow = function (pages) {
            self.grown += pages * 65536;
            return grow.call(this, pages);
        };
    }
    return (self.grown ??= 0);
}"""
"""The bytes that Python's heap has gained since this was first run. The browser's own count leaves it out."""


@dataclass
class Bench:
    browser: Browser
    served: Served

    @contextmanager
    def page(
        self, path: str, window: ViewportSize = DESKTOP, early: bool = False, offline_copy: bool = False
    ) -> Iterator[Page]:
        """A first visit, in a fresh profile. Unless the engine may start `early`, it declares Save-Data."""
        with self.browser.new_context(
            viewport=window,
            has_touch=window == PHONE,
            service_workers="allow" if offline_copy else "block",
        ) as context:
            context.add_init_script(path=Path(__file__).with_name("probe.js"))
            context.add_init_script(NO_PAUSES)
            if not early:
                context.add_init_script(SAVE_DATA)
            page = context.new_page()
            self.served.files.clear()
            page.goto(self.served.url + path)
            page.wait_for_selector("game-table:not(:defined)", state="detached")
            yield page

    def downloaded(self) -> int:
        return sum(len(gzipped(file)) for file in set(self.served.files))

    def wasm_files(self) -> int:
        return sum(file.suffix == ".wasm" for file in self.served.files)


def probe(page: Page, name: str, argument: object = None) -> Any:
    return page.evaluate(f"argument => probe.{name}(argument)", argument)


def show(page: Page, table: Table) -> None:
    """Open a game by its link, from another game's page."""
    probe(page, "go", f"{table.ruleset.page}#g={pack(table.record())}")
    page.wait_for_selector("game-table[data-state=ready]")


def page_load(bench: Bench) -> Results:
    def html_size(game_id: str) -> int:
        return len(gzipped(bench.served.site / ruleset(game_id).page / "index.html"))

    longest = sorted(ruleset_ids(), key=html_size)[-LONGEST_PAGES:]
    visits = [(game_id, PHONE) for game_id in dict.fromkeys([*longest, *ONE_OF_EACH])]
    sizes, shifts, wasm = [], [], 0
    for game_id, window in [*visits, *((game_id, DESKTOP) for game_id in longest)]:
        with bench.page(ruleset(game_id).page, window) as page:
            page.wait_for_load_state("networkidle")
            sizes.append((bench.downloaded(), ruleset(game_id).name))
            shifts.append(page.evaluate("probe.shift"))
            wasm += bench.wasm_files()
    with bench.page("", early=True) as page:
        page.wait_for_load_state("networkidle")
        wasm += bench.wasm_files()
    size, name = max(sizes)
    return {
        "page": at_most(f"The heaviest game page ({name})", size / 1e3, "kB", 400),
        "wasm": at_most("WebAssembly fetched unasked with Save-Data, or with no table", wasm, "files", 0),
        "shift": at_most("The largest layout shift of a game page", max(shifts), "", 0),
    }


def seconds(label: str, milliseconds: float) -> Result:
    return Result(label, round(milliseconds / 1e3, 2), "s")


def stock_start(bench: Bench, window: ViewportSize = DESKTOP) -> float:
    with bench.page("licences.txt", window) as page:
        return float(probe(page, "stock"))


def starting(bench: Bench) -> Results:
    stocks, colds, others = [], [], set()
    wakes: dict[str, list[float]] = {game_id: [] for game_id in ONE_OF_EACH[1:]}
    for _ in range(COLD_RUNS):
        stocks.append(stock_start(bench))
        stock_size = bench.downloaded()
        with bench.page(ruleset(ONE_OF_EACH[0]).page) as page:
            page.wait_for_load_state("networkidle")
            bench.served.files.clear()
            colds.append(probe(page, "firstMove"))
            size = bench.downloaded()
            others |= {file.name.partition("-")[0] for file in bench.served.files} & set([*FAMILIES][1:])
            for game_id, times in wakes.items():
                probe(page, "go", ruleset(game_id).page)
                times.append(probe(page, "wake"))
    stock, cold, second = median(stocks), median(colds), max(map(median, wakes.values()))
    return {
        "stock": seconds("Stock Pyodide's cold start", stock),
        "cold-time": seconds("From cold, the first click to its accepted move", cold),
        "cold": at_most("That first move, against stock", cold / stock, "×", 0.5),
        "stock-download": Result("Stock Pyodide's download", round(stock_size / 1e6, 2), "MB"),
        "download": at_most("The download for that first move", size / 1e6, "MB", 5.2),
        "families": at_most("Other families fetched for it", len(others), "packs", 0),
        "second": at_most("A second game's page, slowest family, against stock", second / stock, "×", 0.1),
    }


def reading(bench: Bench) -> Results:
    waits = []
    with bench.served.limited(LINE_BITS):
        stock = stock_start(bench, PHONE)
        for _ in range(RUNS):
            with bench.page(ruleset(ONE_OF_EACH[0]).page, PHONE, early=True, offline_copy=True) as page:
                waits.append(probe(page, "firstMoveAfter", READING_MS))
    return {
        "stock-line": seconds("Stock Pyodide's cold start at 10 Mbit/s", stock),
        "read-time": seconds("The first move after 5 s of reading at 10 Mbit/s", median(waits)),
        "read": at_most("That first move, against stock on the same line", median(waits) / stock, "×", 0.25),
    }


def largest(game_id: str) -> Table:
    """A game under way on the ruleset's preset with the most places."""

    def places(table: Table) -> int:
        return len(table.game.scene(table.state, 0).places)

    rules = ruleset(game_id)
    tables = (Table(rules, options) for options in ({}, *(preset.options for preset in rules.presets)))
    return games.of_length(game_id, 250 if game_id in LARGEST else 4, max(tables, key=places).options)


def move_times(page: Page, game_id: str) -> tuple[float, str, float]:
    """The 95th percentile of a ruleset's moves, its name, and the median."""
    show(page, largest(game_id))
    probe(page, "seatAll", "person")  # so that no bot thinks between the timed moves
    times = [probe(page, "move") for _ in range(TIMED_MOVES)]
    return quantiles(times, n=20, method="inclusive")[-1], ruleset(game_id).name, median(times)


def moving(bench: Bench) -> Results:
    results, slowest = {}, []
    with bench.page("") as page:
        for family, game_ids in FAMILIES.items():
            slowest.append(max(move_times(page, game_id) for game_id in game_ids))
            slow, name, _ = slowest[-1]
            among = f", the slowest of {len(game_ids)} in its family" * (len(game_ids) > 1)
            label = f"A move to its painted frame, 95th percentile: {name}{among}"
            results[f"move-{family.replace('_', '-')}"] = at_most(label, slow, "ms", 50)
    slow, name, usual = max(slowest)
    return {
        **results,
        "move": at_most(f"The slowest of those boards ({name})", slow, "ms", 50),
        "median": Result("The median move on that board", round(usual), "ms"),
    }


def thinking(bench: Bench) -> Results:
    thoughts = []
    with bench.page("") as page:
        for game_id in THOUGHT_ABOUT:
            show(page, games.of_length(game_id, 40 if game_id in LARGEST else 4, LARGEST.get(game_id)))
            thoughts.append(probe(page, "think"))
    time, stall = map(max, zip(*thoughts, strict=True))
    return {
        "thought": at_most("The hard bot's longest thought", time / 1e3, "s", 2),
        "stall": at_most("The page's longest wait during a thought", stall, "ms", 50),
    }


def opening(bench: Bench) -> Results:
    times, memories = [], []
    with bench.page(ruleset("go").page) as page:
        probe(page, "wake")
        for game_id, length in USUAL_LENGTH.items():
            long = games.of_length(game_id, 10 * length, LARGEST[game_id]).record()
            records = replace(long, moves=long.moves[:length]), long
            pairs = [[probe(page, "open", record.to_json()) for record in records] for _ in range(RUNS)]
            times.append(median(long_time / short_time for short_time, long_time in pairs))
            memories.append(games.memory_to_open(records[1]) / games.memory_to_open(records[0]))
    return {
        "long-time": at_most("Time to open a game ten times as long", max(times), "×", 12),
        "long-memory": at_most("Memory to open it", max(memories), "×", 12),
    }


def long_visit(bench: Bench) -> Results:
    used = []
    with bench.page(ruleset(ONE_OF_EACH[-1]).page) as page:
        for _ in range(2):
            for visit, game_id in enumerate(islice(cycle(ONE_OF_EACH), 20)):
                probe(page, "go", ruleset(game_id).page)
                probe(page, "wake")
                for _ in range(2 + visit % 2):
                    probe(page, "newGame")
            engines = [worker for worker in page.workers if worker.url.startswith("blob:")]
            used.append(probe(page, "memory") + engines[0].evaluate(WASM_GROWTH))
    return {
        "memory": at_most("Memory after 50 more games and 20 more pages", used[1] / used[0], "×", 1.05),
        "workers": at_most("Engine workers by then", len(engines), "", 1),
    }


MEASURES = (page_load, starting, reading, moving, thinking, opening, long_visit)


@contextmanager
def launched(site: Path) -> Iterator[Bench]:
    with serving(site) as served, sync_playwright() as playwright:
        program = chromium.on_this_machine() or playwright.chromium.executable_path
        if not Path(program).exists():
            raise Refused("This benchmark needs Chromium: `python3 scripts/dev.py bench` installs it.")
        flags = [*chromium.QUIET, "--enable-blink-features=ForceEagerMeasureMemory"]
        with playwright.chromium.launch(executable_path=program, args=flags) as browser:
            yield Bench(browser, served)


def measure(site: Path) -> Results:
    with launched(site) as bench:
        return {key: result for take in MEASURES for key, result in take(bench).items()}
