// Put into every page that the speed benchmark opens. All times are the page's own, in milliseconds.

const PATIENCE_MS = 60_000;

/** @returns {HTMLElement} */
const table = () => /** @type {HTMLElement} */ (document.querySelector("game-table"));

/** @param {() => unknown} done */
function until(done) {
  return new Promise((resolve, reject) => {
    const giveUp = setTimeout(
      () => reject(new Error(`${location.pathname}: never came to ${done}`)),
      PATIENCE_MS,
    );
    const check = () => {
      if (table()?.dataset.state === "error")
        reject(new Error(table().querySelector(".fb-notices")?.textContent));
      else if (done()) {
        clearTimeout(giveUp);
        resolve(observer.disconnect());
      }
    };
    const observer = new MutationObserver(check);
    observer.observe(document, { subtree: true, childList: true, attributes: true });
    check();
  });
}

const atRest = () => until(() => ["ready", "over"].includes(table()?.dataset.state ?? ""));
/** A task queued from an animation frame runs once that frame is painted. */
const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
const nextFrame = () => new Promise((resolve) => table().addEventListener("frame", resolve, { once: true }));
/** @param {string | Element | null} target An element, or its selector. */
function click(target) {
  const element = typeof target === "string" ? document.querySelector(target) : target;
  if (!element) throw new Error(`There is nothing to click: ${target}`);
  element.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
}

/** @param {number} time */
const sleep = (time) => new Promise((resolve) => setTimeout(resolve, time));

let seed = 1;
/** A seeded choice among the legal picks, which passes only when it must. */
function anyPick() {
  const picks = [...table().querySelectorAll('[data-legal]:not([data-pick="pass"])')];
  seed = (seed * 48271) % 2147483647;
  return picks[seed % picks.length] ?? table().querySelector("[data-legal]");
}

/** @param {() => unknown} task */
async function timed(task) {
  const start = performance.now();
  await task();
  return performance.now() - start;
}

/** What stock Pyodide, in a module worker, makes of a script that has it as `python`. @param {string} script */
async function inStock(script) {
  const source = `import { loadPyodide } from "${location.origin}/stock/pyodide.mjs";
    const python = await loadPyodide();
    ${script}`;
  const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const answer = await new Promise((onmessage, onerror) =>
    Object.assign(new Worker(url, { type: "module" }), { onmessage, onerror }),
  );
  return answer.data;
}

/** @param {object} request */
async function call(request) {
  const main = /** @type {HTMLScriptElement} */ (document.querySelector('script[src$="/main.js"]'));
  return (await import(new URL("engine.js", main.src).href)).call(request);
}

const probe = {
  shift: 0,

  /** Stock Pyodide's start, with no game. */
  stock: () => timed(() => inStock(`postMessage(python.runPython("1"));`)),

  /** The last value of some Python, which may import the site's `engines.zip`. @param {string} code */
  python: (code) =>
    inStock(`python.unpackArchive(await (await fetch("${location.origin}/engines.zip")).arrayBuffer(), "zip");
      postMessage(python.runPython(${JSON.stringify(code)}));`),

  /** From pointing at the table to the engine's first answer. */
  wake: () =>
    timed(() => {
      table().dispatchEvent(new PointerEvent("pointermove"));
      return atRest();
    }),

  /** From the first click on a table that places a piece with one, to the engine's accepting that move. */
  firstMove: () =>
    timed(() => {
      click(anyPick());
      return until(() => Number(table().dataset.moves) > 0);
    }),

  /** The same, so long after the page's text appeared. @param {number} reading */
  async firstMoveAfter(reading) {
    await painted();
    const [shown] = performance.getEntriesByName("first-contentful-paint");
    await sleep(shown.startTime + reading - performance.now());
    return probe.firstMove();
  },

  /** Follow a link from the site's root, as a reader would. @param {string} path */
  async go(path) {
    const left = table();
    const link = Object.assign(document.createElement("a"), { href: `/${path}` });
    document.querySelector("main article")?.appendChild(link).click();
    await until(() => table() && table() !== left);
    await painted();
  },

  /** Put a person, or a bot of some level, in every seat. @param {string} value */
  async seatAll(value) {
    await atRest();
    click('[data-control="seats"]');
    await until(() => table().querySelector("dialog[open] .fb-seat"));
    for (const seat of table().querySelectorAll(".fb-seat select")) Object.assign(seat, { value });
    const seated = nextFrame();
    /** @type {HTMLFormElement} */ (table().querySelector("dialog[open] form")).requestSubmit();
    await seated;
  },

  /** From a random move's last click, made with the pieces still, to its painted frame. */
  async move() {
    for (;;) {
      await atRest();
      for (const motion of table().getAnimations({ subtree: true })) motion.finish();
      await painted();
      const pick = anyPick();
      if (!pick) {
        await Promise.all([nextFrame(), click(".fb-offers .main")]); // a hand to uncover, or a game to begin
        continue;
      }
      const start = performance.now();
      click(pick);
      if (table().dataset.state !== "busy") continue;
      await nextFrame().then(painted);
      return performance.now() - start;
    }
  },

  /** A hard bot's move, from taking its seat, and the longest that the page's own timers waited meanwhile. */
  async think() {
    await atRest();
    const before = Number(table().dataset.moves);
    await probe.seatAll("hard");
    let [last, stall] = [performance.now(), 0];
    const ticks = setInterval(() => {
      [last, stall] = [performance.now(), Math.max(stall, performance.now() - last)];
    });
    const time = await timed(() => until(() => Number(table().dataset.moves) > before));
    clearInterval(ticks);
    return [time, stall];
  },

  /** @param {{ game: string }} record */
  open: (record) => timed(() => call({ op: "open", table: "probe", game: record.game, record })),

  async newGame() {
    await Promise.all([nextFrame(), click('[data-control="new"]')]);
    await atRest();
  },

  /** Bytes in use by the page and its workers. */
  memory: async () => (await /** @type {any} */ (performance).measureUserAgentSpecificMemory()).bytes,
};

new PerformanceObserver((list) => {
  for (const entry of list.getEntries()) probe.shift += /** @type {any} */ (entry).value;
}).observe({ type: "layout-shift", buffered: true });
Object.assign(globalThis, { probe });
