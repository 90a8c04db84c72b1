/** @import { Openings } from "../table/openings.js" */
import { all, button, h, part } from "../dom.js";
import { feat } from "../progress/record.js";
import { today } from "./days.js";
import { Deal } from "./deal.js";
import { showResult } from "./result.js";
import { Tries } from "./tries.js";

/**
 * @typedef {{ id: string, grade: number }} Puzzle The engine reads the rest.
 * @typedef {object} Contents
 * @property {string} name
 * @property {string[]} grades
 * @property {string[]} rota The games that take turns to give the day's puzzle.
 * @property {Puzzle[]} puzzles
 * @property {object} options
 * @property {number[]} [deals]
 */

/**
 * @param {Openings} openings
 * @param {HTMLElement} holder
 */
export function openBook(openings, holder) {
  /** @type {Contents} */
  const contents = JSON.parse(holder.dataset.puzzles ?? "");
  return contents.deals ? new Deal(openings, contents.name, contents.deals) : new Book(openings, contents);
}

/** One game's puzzles: choosing one, its card beside the board, and the ticks in the list below. */
class Book {
  /** @type {{ puzzle: Puzzle, tries: Tries, daily: string } | undefined} */
  #open;
  #said = "";

  /**
   * @param {Openings} openings
   * @param {Contents} contents
   */
  constructor(openings, contents) {
    this.openings = openings;
    this.game = openings.game;
    this.contents = contents;
    this.game.view.table.addEventListener("frame", () => this.#draw());
  }

  /** @param {Puzzle} puzzle */
  #featName(puzzle) {
    return `puzzle:${this.game.id}:${puzzle.id}`;
  }

  /**
   * Ids are as good as shuffled, so the days go through them in order.
   * @param {number} day
   */
  #ofDay(day) {
    const { puzzles, rota } = this.contents;
    const shuffled = [...puzzles].sort((a, b) => (a.id < b.id ? -1 : 1));
    return shuffled[Math.floor(day / rota.length) % puzzles.length];
  }

  /** The first that is unsolved after the present one, going round. */
  #next() {
    const { puzzles } = this.contents;
    const from = this.#open ? puzzles.indexOf(this.#open.puzzle) + 1 : 0;
    const ahead = [...puzzles.slice(from), ...puzzles.slice(0, from)];
    return ahead.find((each) => each !== this.#open?.puzzle && !feat(this.#featName(each))?.done) ?? ahead[0];
  }

  /** @param {string} fragment */
  async open(fragment) {
    const { puzzles, rota } = this.contents;
    const { date, number } = today();
    const id = fragment.match(/^#puzzle=(.*)/)?.[1];
    const named = id === "today" ? this.#ofDay(number) : puzzles.find((each) => each.id === id);
    const puzzle = named ?? this.#next();
    const daily = rota[number % rota.length] === this.game.id && puzzle === this.#ofDay(number) ? date : "";
    const tries = new Tries(this.#featName(puzzle), ...(daily ? [`daily:${daily}`] : []));
    await this.#setOut({ puzzle, tries, daily });
    const { panel } = this.openings;
    if (id && !named) panel.notice("puzzle", "That link names no puzzle of this game, so here is another.");
    else panel.clearNotice("puzzle");
  }

  /** @param {{ puzzle: Puzzle, tries: Tries, daily: string }} open */
  async #setOut(open, shown = false) {
    const { table } = this.game.view;
    this.#open = undefined;
    const puzzle = { ...open.puzzle, options: this.contents.options, shown };
    const reply = await this.game.open({ request: { puzzle } });
    if (!reply.frame) return this.openings.report(reply, "The puzzle cannot be opened.");
    if (!table.isConnected) return;
    this.openings.own = false;
    this.#open = open;
    this.#said = "";
    table.dataset.puzzle = open.puzzle.id;
    if (this.openings.fragment) history.replaceState(history.state, "", `#puzzle=${open.puzzle.id}`);
    this.#draw();
  }

  /**
   * A button of the card. The card is about to be redrawn, so the focus moves to the words beside it.
   * @param {() => Promise<unknown>} task
   */
  #doing(task) {
    return () => {
      this.openings.panel.part(".fb-words").focus({ preventScroll: true });
      return this.game.run(task);
    };
  }

  #draw() {
    const { view } = this.game;
    const { coaching, solved: ended, moves } = view.frame;
    const open = this.#open;
    const said = JSON.stringify([coaching?.text, ended, ended && moves]);
    if (!open || !coaching || said === this.#said) return;
    this.#said = said;
    const { puzzle, tries, daily } = open;
    const outcome = ended ? (coaching.step === coaching.steps ? "solved" : "missed") : "";
    if (outcome === "solved") tries.note({ done: true });
    if (outcome === "missed") tries.miss(this.game.save?.record.moves ?? []);
    view.table.dataset.outcome = outcome;

    const { name, grades, puzzles } = this.contents;
    const number = puzzles.indexOf(puzzle) + 1;
    const heading = daily
      ? `Fableboard’s puzzle for ${daily}: ${name}`
      : `Fableboard: ${name} puzzle ${number}`;
    const onward = this.#doing(() => this.open(`#puzzle=${this.#next().id}`));
    const again = this.#doing(() => this.game.act({ op: "control", kind: "undo" }));
    const reveal = this.#doing(() => {
      tries.note({ shown: true });
      return this.#setOut(open, true);
    });
    const share = () => showResult(view.table, heading, tries.feat, `#puzzle=${puzzle.id}`);
    const buttons = {
      solved: [button("Next puzzle", onward, true), button("Share", share)],
      missed: [button("Try again", again, true), button("Show me", reveal)],
      "": [],
    }[outcome];
    const which = `${daily ? "Today’s" : `No. ${number}`} · ${grades[puzzle.grade]}`;
    const skip = h("button", { type: "button", class: "fb-leave", click: onward }, "Skip");
    view.panel.banner(
      h("header", {}, h("b", {}, coaching.title), h("small", {}, which), outcome !== "solved" && skip),
      h("p", {}, coaching.text),
      coaching.show.length > 0 && h("p", { class: "fb-aside" }, "Play the move that is marked in blue."),
      ended && h("footer", {}, ...buttons),
    );
    const move = coaching.show.length ? ` Play ${coaching.show.join(" to ")}.` : "";
    view.panel.announce(coaching.text + move);
    if (view.focus.byKeys) buttons[0]?.focus();
    this.#tick(puzzle);
  }

  /** @param {Puzzle} present */
  #tick(present) {
    for (const link of all(document, ".fb-puzzle-list a")) {
      const tried = feat(`puzzle:${this.game.id}:${link.dataset.puzzle}`);
      link.dataset.tried = part(link, "i").textContent = tried ? (tried.done ? "solved" : "tried") : "";
      link.ariaCurrent = link.dataset.puzzle === present.id ? "true" : null;
    }
  }
}
