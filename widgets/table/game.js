/** @import { Open, Reply, Request, Save, Source, TableRequest } from "#protocol" */
/** @import { Slot } from "./saves.js" */
/** @import { View } from "./view.js" */
import { call, EngineError, randomSeed, warm } from "../engine.js";
import { Changes } from "./changes.js";
import { Clock } from "./clock.js";
import { rest } from "./pace.js";
import { Saves } from "./saves.js";

/** @typedef {TableRequest extends infer R ? (R extends R ? Omit<R, "table"> : never) : never} Question */
/**
 * @typedef {object} Opening
 * @property {Source} request
 * @property {Slot | null} [slot] The save that it comes from.
 * @property {string} [link] The share link that it comes from, which makes it a guest.
 * @property {boolean} [untouched] It is the game that the page was built with.
 */

/** The bots wait this much longer after a great moment. */
const BANNER_PAUSE_MS = 900;

let tables = 0;

/** The conversation with the engine about one table. It saves each frame, and outlives the worker. */
export class Game {
  #table = `table-${++tables}`;
  /** Goes up with each frame, which stops whatever was being thought about the last. */
  #turn = 0;
  /** @type {Promise<unknown> | null} */
  #started = null;
  /** What a new worker needs to take the game up again. @type {Open | null} */
  #resume = null;
  #changes = new Changes();
  #closed = false;
  #inLesson = false;
  /** @type {Save | null} */
  save = null;

  /**
   * @param {string} id
   * @param {View} view
   * @param {() => Promise<unknown>} begin Opens whichever game the page should start with.
   */
  constructor(id, view, begin) {
    this.id = id;
    this.view = view;
    this.begin = begin;
    this.saves = new Saves(id);
    this.clock = new Clock(view.table, (player) => this.act({ op: "control", kind: "flag", player }));
  }

  /** @param {string} state */
  #setState(state) {
    this.view.table.dataset.state = state;
    this.view.panel.part(".fb-progress").hidden = state !== "loading";
  }

  #settle() {
    const { over, automatic } = this.view.frame;
    this.#setState(over ? "over" : automatic ? "busy" : "ready");
  }

  /** Load the engine and open a game, once. */
  start() {
    if (!this.#started) {
      this.#setState("loading");
      this.view.refresh();
      warm(this.id);
      this.#started = this.begin().catch((error) => {
        this.#started = null;
        throw error;
      });
    }
    return this.#started;
  }

  /**
   * Do something that needs the engine. If the engine fails, say so and offer to do it again.
   * @param {() => Promise<unknown>} task
   */
  async run(task = async () => {}) {
    this.view.panel.clearNotice("engine");
    try {
      await this.start();
      await task();
    } catch (error) {
      if (!(error instanceof EngineError)) throw error;
      this.#setState("error");
      this.clock.stop();
      this.view.refresh();
      if (!error.fatal) console.error(error.detail);
      const Retry = () => (error.kind === "outdated" ? location.reload() : this.run(() => this.#retry(task)));
      this.view.panel.notice("engine", error.message, { Retry });
    }
  }

  /** @param {() => Promise<unknown>} task */
  #retry(task) {
    this.#settle();
    this.clock.follow(this.view.frame.clock);
    return task();
  }

  /**
   * Put another game on the table. If it is refused, the present one stays.
   * @param {Opening} opening
   * @returns {Promise<Reply>}
   */
  async open({ request, slot = null, link = "", untouched = false }) {
    /** @type {Open} */
    const whole = { random: randomSeed(), ...request, op: "open", table: this.#table, game: this.id };
    const reply = await call(whole).catch((error) => this.#again(error, whole));
    if (reply.elsewhere) location.assign(new URL(reply.elsewhere, this.view.panel.root));
    if (!reply.frame || this.#closed) return reply;
    this.#inLesson = "lesson" in request || "guide" in request || "review" in request;
    // The save that goes with it has all that a friend's link or notes brought.
    const { link: _link, notes: _notes, ...again } = whole;
    this.#resume = again;
    if (!this.#inLesson) this.saves.use(slot, link);
    this.clock.reset(reply.save?.record.meta.clock);
    this.#show(reply, untouched);
    if (!slot && !link && !untouched) this.keep();
    if (reply.say) this.view.panel.notice("opened", reply.say);
    return reply;
  }

  /**
   * A worker that was working has died: the next call starts another.
   * @param {unknown} error
   * @param {Request} request
   */
  #again(error, request) {
    if (!(this.#resume && error instanceof EngineError && error.fatal)) throw error;
    return call(request);
  }

  /**
   * @param {Question} request
   * @returns {Promise<Reply>}
   */
  async ask(request) {
    const { numbers, fill } = this.#changes.next();
    /** @type {TableRequest} */
    const whole = { ...request, ...numbers, table: this.#table, clock: this.clock.left };
    let reply = await call(whole).catch((error) => this.#again(error, whole));
    if (reply.lost && !this.#closed && this.#resume) {
      await call({ ...this.#resume, ...this.save });
      reply = await call(whole);
    }
    fill(reply.frame);
    return reply;
  }

  /**
   * Ask for a change, and show the frame or the refusal that comes back.
   * @param {Question} request
   */
  async act(request) {
    let accepted = false;
    if (this.view.table.dataset.state === "ready") this.#setState("busy");
    await this.run(async () => {
      this.#setState("busy");
      const reply = await this.ask(request);
      accepted = this.#take(reply);
      // Asking for a size lays the page out now, in the idle wait for the screen's next refresh.
      this.view.table.getBoundingClientRect();
    });
    return accepted;
  }

  /**
   * Say what stands on a place, and mark where it could go.
   * @param {string} pick
   */
  inspect(pick) {
    return this.run(async () => {
      const { say, reach = [], refused } = await this.ask({ op: "inspect", pick });
      if (refused) return this.view.refuse(refused);
      this.view.inspected = [pick, ...reach];
      this.view.say({ text: say ?? "" });
    });
  }

  /**
   * Ask again and again until a search is done. Null if the game has moved on meanwhile.
   * @param {"advance" | "ponder" | "hint"} op
   */
  async think(op) {
    const turn = this.#turn;
    while (turn === this.#turn) {
      const reply = await this.ask({ op });
      if (!reply.thinking) return turn === this.#turn || reply.frame ? reply : null;
    }
    return null;
  }

  /** @param {Reply | null} reply */
  #take(reply) {
    if (this.#closed || !reply) return false;
    if (reply.control) {
      this.#settle();
      this.view.table.dispatchEvent(new CustomEvent("typedcontrol", { detail: reply.control }));
      return true;
    }
    if (reply.refused) {
      this.view.refuse(reply.refused);
      this.#settle();
      return false;
    }
    this.#show(reply);
    this.keep();
    if (reply.say) this.view.panel.notice("live", reply.say);
    return true;
  }

  /**
   * @param {Reply} reply
   * @param {boolean} untouched
   */
  #show({ frame, save }, untouched = false) {
    if (!frame || !save) return;
    const turn = ++this.#turn;
    this.save = save;
    this.#setState("busy");
    const motion = this.view.show(frame, untouched);
    this.clock.follow(frame.clock);
    if (!this.view.picker.locked || this.view.confirming) this.#settle();
    this.view.table.dispatchEvent(new CustomEvent("frame"));
    if (!frame.automatic && !frame.pondering) return;
    rest(motion + (frame.banner ? BANNER_PAUSE_MS : 0), frame.dealing).then(() => {
      if (turn !== this.#turn) return;
      this.run(async () =>
        frame.automatic ? this.#take(await this.think("advance")) : this.think("ponder"),
      );
    });
  }

  /** Autosave, and say so if that cannot be done. */
  keep() {
    if (!this.save || this.#inLesson) return;
    if (this.clock.left) this.save.record.meta.clock = this.clock.left;
    const saved = this.saves.write(this.save, this.view.frame.over);
    if (saved) this.view.panel.clearNotice("storage");
    else if (!this.unsaved) {
      const text =
        "The table cannot save: this browser's storage is full or blocked. Play goes on, and Share keeps a copy.";
      this.view.panel.notice("storage", text);
    }
    this.unsaved = !saved;
  }

  close() {
    if (this.clock.left) this.keep();
    this.#closed = true;
    this.#turn++;
    this.clock.stop();
    if (this.#resume) call({ op: "close", table: this.#table }).catch(() => {});
  }
}
