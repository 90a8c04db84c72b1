/** @import { Config, Frame, Move, Refusal } from "#protocol" */
import { all } from "../dom.js";
import { Board } from "./board.js";
import { Focus } from "./focus.js";
import { Guard } from "./guard.js";
import { Menu } from "./menu.js";
import { News } from "./news.js";
import { Panel } from "./panel.js";
import { Picker } from "./picker.js";

const PENDING_AFTER_MS = 100;

/** What the reader sees of a frame and of their own half-made move. It answers picks without the engine. */
export class View {
  /** @type {Move} */
  hint = [];
  /** A piece that the reader has pressed to ask about, then the places that it could go to. @type {string[]} */
  inspected = [];
  /** The pick under the pointer or the focus. @type {string | null} */
  pointed = null;
  /** A whole move that waits for a second tap. */
  confirming = false;
  /** A hint, an answer or a refusal, shown until the next pick. @type {Refusal & { refused?: boolean } | null} */
  message = null;

  /**
   * @param {HTMLElement} table
   * @param {Config} config
   * @param {(move: Move) => void} submit Takes a whole move, or picks that lead nowhere.
   * @param {(pick: string) => void} inspect Takes a place whose piece cannot be moved now.
   */
  constructor(table, config, submit, inspect) {
    this.table = table;
    this.submit = submit;
    this.inspect = inspect;
    this.frame = config.frame;
    this.picker = new Picker(this.frame);
    this.board = new Board(table);
    this.panel = new Panel(table, config);
    this.focus = new Focus(table);
    this.menu = new Menu(table);
    this.news = new News(table);
    this.guard = new Guard(table, () => this.frame.seat);
    this.hint = this.frame.coaching?.show ?? [];
    this.panel.drawSwitches(this.frame);
  }

  /**
   * @param {Frame} frame
   * @param {boolean} same It is the frame that the page was built with, so picks made on that one stand.
   * @returns {number} The milliseconds until the pieces are still.
   */
  show(frame, same = false) {
    const before = this.frame;
    const stepped = frame.moves === before.moves + 1;
    const handsHidden = frame.controls.includes("uncover");
    // News from a friend that changes no move, such as a name, leaves the reader's half-made move alone.
    same ||=
      Boolean(frame.apart?.live) &&
      !this.picker.locked &&
      JSON.stringify([frame.moves, frame.legal]) === JSON.stringify([before.moves, before.legal]);
    this.frame = this.picker.frame = frame;
    if (!same) this.#forget();
    return this.focus.keep(() => {
      const time = this.board.draw(frame, stepped && !handsHidden);
      this.news.show(frame, stepped, time);
      this.table.classList.toggle("fb-hands-hidden", handsHidden);
      this.table.dataset.moves = String(frame.moves);
      this.panel.draw(frame);
      if (frame.moves < before.moves || handsHidden) this.panel.part(".fb-live").replaceChildren();
      this.#refresh();
      const news = stepped ? frame.log.filter(([move]) => move === frame.moves).map(([, text]) => text) : [];
      const turn = frame.automatic || news.includes(frame.prompt) ? [] : [frame.prompt, frame.status];
      if (!same) this.panel.announce([...news, ...turn].join(" ").trim());
      return time;
    });
  }

  #forget() {
    this.picker.picks = [];
    this.picker.locked = this.confirming = false;
    this.hint = this.frame.coaching?.show ?? [];
    this.inspected = [];
    this.message = null;
  }

  /**
   * @param {string} pick
   * @param {boolean} finger
   */
  pick(pick, finger = false) {
    const { picker } = this;
    if (this.confirming) {
      if (pick === picker.picks.at(-1)) return this.confirm();
      picker.picks = picker.picks.slice(0, -1);
      picker.locked = this.confirming = false;
    }
    if (picker.locked) return;
    const { picks, legal } = picker.with(pick);
    const again = this.inspected[0] === pick;
    this.message = null;
    this.inspected = [];
    if (again) return this.refresh();
    if (!legal && picks.length === 1 && this.board.place(pick)?.dataset.help) return this.inspect(pick);
    if (this.frame.automatic) return;
    if (!legal) return this.submit(picks);
    picker.picks = picks;
    picker.locked = picker.isWhole(picks);
    this.confirming = picker.locked && finger && this.board.isSmall(pick);
    if (picker.locked && !this.confirming) return this.#send();
    this.refresh();
    this.panel.announce(`${this.#prompt()} ${this.#status().text}`);
  }

  /** A running engine answers so soon that showing the move as pending would only hold up the answer. */
  #send() {
    const { frame } = this;
    if (this.table.dataset.state === "ready") {
      this.#markLegal();
      setTimeout(() => frame === this.frame && this.refresh(), PENDING_AFTER_MS);
    } else this.refresh();
    this.submit(this.picker.picks);
  }

  confirm() {
    this.confirming = false;
    this.refresh();
    this.submit(this.picker.picks);
  }

  cancel() {
    this.menu.close();
    if (this.picker.locked && !this.confirming) return;
    this.#forget();
    this.board.putDown();
    this.refresh();
  }

  /** On a phone the controls lie below the board, so starting a game there would show nothing of it. */
  reveal() {
    this.panel.part(".fb-play").scrollIntoView({ block: "nearest" });
  }

  /** Turn the picks off: another game is about to take this one's place. */
  lock() {
    this.#forget();
    this.picker.locked = true;
    this.refresh();
  }

  /** @param {Refusal} refusal */
  refuse(refusal) {
    if (this.picker.locked) this.#forget();
    this.board.putDown();
    this.say({ ...refusal, refused: true });
  }

  /**
   * @param {Refusal & { refused?: boolean }} message
   * @param {Move} hint
   */
  say(message, hint = this.hint) {
    this.message = message;
    this.hint = hint;
    this.panel.announce(message.text);
    this.refresh();
  }

  /** @param {string | null} pick */
  point(pick) {
    if (pick === this.pointed) return;
    this.pointed = pick;
    this.#drawPointed();
  }

  refresh() {
    this.focus.keep(() => this.#refresh());
  }

  #refresh() {
    const { frame, picker } = this;
    // While a move is on its way the buttons stay where they are, though none can be picked.
    if (!picker.locked || this.confirming) this.panel.showPicks(frame, [...picker.next()]);
    this.#markLegal();
    const undecided = this.confirming || (picker.picks.length > 0 && !picker.locked);
    this.panel.offer([...frame.controls, this.confirming && "confirm", undecided && "cancel"]);
    this.#drawPointed();
    this.guard.mark();
  }

  #markLegal() {
    const { frame } = this;
    const next = this.picker.next();
    for (const button of all(this.panel.part(".fb-picks"), "[data-pick]")) {
      const pick = button.dataset.pick ?? "";
      button.classList.toggle("fb-suggested", this.hint[this.picker.picks.length] === pick);
      setLegal(button, next.has(pick) && pick in frame.buttons);
    }
    const places = new Set([...next].map((pick) => (pick in frame.buttons ? null : this.board.place(pick))));
    for (const place of all(this.board.layer("places"), "[data-legal]"))
      if (!places.has(place)) setLegal(place, false);
    for (const place of places) if (place) setLegal(place, true);
  }

  #drawPointed() {
    this.board.drawAids(this.picker, this);
    this.panel.speak(this.#prompt(), this.#status(), Boolean(this.message?.refused));
  }

  #prompt() {
    const { picks, locked } = this.picker;
    if (this.confirming) return `${picks.join(" to ")}: tap again to confirm.`;
    if (locked && this.table.dataset.state === "loading") {
      return picks.length ? "Your move is kept while the game loads…" : "Opening your game…";
    }
    if (!picks.length || locked) return this.frame.prompt;
    if (this.frame.draws.length)
      return `${picks.length} of ${this.frame.draws.length} entered: ${picks.join(", ")}.`;
    const name = this.#nameOf(picks.at(-1) ?? "");
    const kinds = new Set([...this.picker.next()].map((pick) => pick in this.frame.buttons));
    const next =
      kinds.size > 1
        ? "Pick on the board, or choose below."
        : kinds.has(true)
          ? "Choose below."
          : "Where to?";
    return `${(name.length > 48 ? name.split(":")[0] : name).replace(/[….]$/, "")}. ${next}`;
  }

  /** @param {string} pick */
  #nameOf(pick) {
    const place = this.board.place(pick)?.ariaLabel?.split(". ")[0];
    return this.frame.buttons[pick]?.label || place || pick;
  }

  /** @returns {Refusal} */
  #status() {
    if (this.message) return this.message;
    const { frame, picker } = this;
    const { picks } = picker;
    const noteOn = (/** @type {Move} */ move) => frame.notes[move.join("-")]?.text;
    const ahead = picks.length ? picker.continuing() : [];
    const note =
      noteOn([...picks, this.pointed ?? ""]) ?? (ahead.length === 1 ? noteOn(ahead[0]) : undefined);
    const help = picks.length ? this.board.place(picks[0])?.dataset.help : undefined;
    const latest = frame.log.findLast(([, text]) => !frame.prompt.includes(text))?.[1];
    const threat = frame.threats.length && !picks.length ? frame.threats[0][2] : "";
    return { text: note || help || threat || frame.status || latest || "" };
  }
}

/**
 * @param {Element} element
 * @param {boolean} legal
 */
function setLegal(element, legal) {
  element.toggleAttribute("data-legal", legal);
  if (!legal) element.removeAttribute("aria-description");
  else if (!element.hasAttribute("aria-description")) element.setAttribute("aria-description", "legal");
}
