/** @import { Finding, Report, Save, Source } from "#protocol" */
/** @import { Openings } from "./openings.js" */
import { button, h, present } from "../dom.js";
import { Graph } from "./review-graph.js";
import { Marks } from "./review-marks.js";

const NAMED = 3;

/**
 * A review's card beside the board. The table holds a copy of the game meanwhile, which is not saved, and
 * the card follows whichever move of it is shown.
 */
export class Review {
  /** The game under review, as it was saved. @type {Save | null} */
  #save = null;
  /** @type {Source | undefined} */
  #source;
  /** @type {Report | undefined} */
  #report;
  /** @type {Finding | undefined} */
  #chosen;
  #revealed = false;
  #bothSides = false;
  #body = h("div", { class: "fb-review-body" });
  #leave = h("button", { type: "button", class: "fb-leave", click: () => this.#end() });

  /** @param {Openings} openings */
  constructor(openings) {
    this.openings = openings;
    this.game = openings.game;
    this.view = this.game.view;
    this.graph = new Graph((to) => this.#seek(to));
    this.marks = new Marks(this.view.board);
    this.view.table.addEventListener("frame", () => this.#follow());
  }

  get #onTable() {
    return Boolean(
      this.#source && this.openings.teaching.source === this.#source && this.view.frame.coaching,
    );
  }

  async start() {
    const { game } = this;
    if (game.clock.left) game.keep();
    this.#save = game.save;
    this.#report = this.#chosen = undefined;
    this.#bothSides = false;
    if (!(await this.#open(game.save?.record.moves.length ?? 0))) return;
    this.view.panel.announce("Reviewing the game.");
    await game.run(() => this.#work());
  }

  /** @param {number} cursor */
  async #open(cursor) {
    const source = { ...this.#save, cursor, review: true };
    if (!(await this.openings.teaching.begin(source))) return false;
    this.#source = source;
    const header = h("header", {}, h("b", {}, "Review"), this.#leave);
    this.view.panel.banner(h("div", { class: "fb-review" }, header, this.graph.element, this.#body));
    this.#draw();
    this.#focus();
    this.view.reveal();
    return true;
  }

  async #work() {
    const source = this.#source;
    const wanted = () => source === this.#source && this.#onTable && this.view.table.isConnected;
    while (wanted()) {
      const { report, thinking } = await this.game.ask({ op: "review" });
      if (!report || !wanted()) return;
      this.#report = report;
      if (thinking) this.#drawProgress();
      else break;
    }
    if (!wanted()) return;
    this.#bothSides = !this.#report?.mistakes.some(({ own }) => own);
    this.#draw();
    this.view.panel.announce(`The review is ready. ${this.#report?.caveat} ${this.#report?.fortune}`);
  }

  #end() {
    const { game, openings } = this;
    const save = this.#save;
    this.#source = undefined;
    this.view.panel.part(".fb-words").focus({ preventScroll: true });
    return game.run(() => (game.unsaved && save ? openings.load(save) : openings.fromAddress()));
  }

  /** @param {number} to */
  #seek(to) {
    return this.game.act({ op: "seek", to });
  }

  /** After each frame. A finding stays open only while the board shows its moment. */
  #follow() {
    if (!this.#onTable) return this.marks.draw();
    if (this.#chosen && this.#chosen.shown !== this.view.frame.moves) {
      this.#chosen = undefined;
      this.#draw();
    } else this.graph.point(this.view.frame.moves);
  }

  /** @param {Finding} [finding] With none, the list is shown. */
  async #choose(finding) {
    if (finding) await this.#seek(finding.shown);
    this.#chosen = finding;
    this.#revealed = false;
    this.#draw();
    this.#focus();
    if (finding) this.view.reveal();
  }

  #reveal() {
    this.#revealed = true;
    this.#draw();
    this.#focus(".fb-review-remedy");
  }

  /** @param {Finding} finding */
  #retry(finding) {
    const { game, view } = this;
    const go = () => game.run(() => this.#open(finding.shown));
    return game.run(async () => {
      view.panel.part(".fb-words").focus({ preventScroll: true });
      await this.openings.teaching.begin({ retry: finding.retry ?? {} }, false, {
        label: "Back to the review",
        go,
      });
      view.reveal();
    });
  }

  #focus(selector = "[tabindex]") {
    /** @type {HTMLElement | null} */ (this.#body.querySelector(selector))?.focus({ preventScroll: true });
  }

  /** The mistakes that are listed, the worst first. */
  get #mistakes() {
    return (this.#report?.mistakes ?? []).filter(({ own }) => own || this.#bothSides).slice(0, NAMED);
  }

  #verdict() {
    const all = this.#report?.mistakes ?? [];
    if (!all.length) return "The engine finds no clear mistake.";
    const moves = this.#mistakes.length > 1 ? "moves" : "move";
    if (!this.#bothSides) return `Your ${moves} that mattered most:`;
    const blameless = this.#report?.alone && !all.some(({ own }) => own);
    return `${blameless ? "The engine finds no clear mistake of yours. " : ""}The ${moves} that mattered most:`;
  }

  #draw() {
    const report = this.#report;
    const done = report?.standings.length ? report : undefined;
    const had = this.#body.contains(document.activeElement);
    this.#leave.textContent = done ? "Back to the game" : "Stop";
    if (!done) this.#body.replaceChildren(waiting());
    else
      this.#body.replaceChildren(...present(this.#chosen ? this.#finding(this.#chosen) : this.#list(done)));
    if (had) this.#focus();
    this.#drawProgress();
    this.marks.draw(this.#chosen, this.#revealed);
  }

  #drawProgress() {
    const { frame } = this.view;
    this.#body.querySelector("progress")?.setAttribute("value", String(this.#report?.progress ?? 0));
    this.graph.draw(this.#report, frame.total, this.#mistakes, this.#chosen);
    this.graph.point(frame.moves);
  }

  /** @param {Report} report */
  #list({ mistakes, luck, fortune, caveat, trusted }) {
    /** @type {(finding: Finding, badge: string) => HTMLElement} */
    const row = (finding, badge) =>
      h(
        "li",
        {},
        h(
          "button",
          { type: "button", click: () => this.#choose(finding) },
          h("i", { "aria-hidden": "true", class: finding.retry ? "" : "luck" }, badge),
          h("span", {}, `Move ${finding.move}: ${finding.title}`),
          finding.swing && h("small", {}, finding.swing),
        ),
      );
    const click = () => {
      this.#bothSides = !this.#bothSides;
      this.#draw();
    };
    const mixed = mistakes.some(({ own }) => own) && mistakes.some(({ own }) => !own);
    const other = this.#bothSides ? "Only mine" : "Both sides";
    return [
      !trusted && h("p", { class: "fb-review-warning" }, caveat),
      h(
        "div",
        { class: "fb-review-line" },
        h("p", { tabindex: -1 }, this.#verdict()),
        mixed && h("button", { type: "button", class: "fb-link", click }, other),
      ),
      mistakes.length > 0 && h("ol", {}, ...this.#mistakes.map((each, nth) => row(each, String(nth + 1)))),
      fortune && h("p", { class: "fb-review-luck" }, fortune),
      luck.length > 0 && h("ul", {}, ...luck.map((each) => row(each, ""))),
      trusted && caveat && h("p", { class: "fb-review-caveat" }, caveat),
    ];
  }

  /** @param {Finding} finding */
  #finding(finding) {
    const { move, title, why, remedy, retry } = finding;
    const all = h("button", { type: "button", class: "fb-link", click: () => this.#choose() }, "All moves");
    const told = h("p", { tabindex: -1 }, h("b", {}, `Move ${move}: ${title}.`), " ", why);
    return [
      told,
      this.#revealed && h("p", { class: "fb-review-remedy", tabindex: -1 }, remedy),
      h(
        "footer",
        {},
        retry && button("Try again from here", () => this.#retry(finding), true),
        retry && !this.#revealed && button("Show better move", () => this.#reveal()),
        all,
      ),
    ];
  }
}

function waiting() {
  const label = "Going through the moves…";
  return h("p", { tabindex: -1 }, label, h("progress", { max: 1, value: 0, "aria-label": "Progress" }));
}
