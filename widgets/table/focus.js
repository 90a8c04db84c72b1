import { all, part } from "../dom.js";

/** Keeps a keyboard player's place through redraws. The whole board is one tab stop. */
export class Focus {
  /** Whether the last thing that the reader used on this table was a key. */
  byKeys = false;
  /** The place that Tab comes back to. @type {string | undefined} */
  #stop;

  /** @param {HTMLElement} table */
  constructor(table) {
    this.table = table;
    this.places = part(table, '[data-layer="places"]');
  }

  /**
   * Run a redraw. If it takes away what had the focus, the focus goes to the next thing to do.
   * @template T
   * @param {() => T} redraw
   */
  keep(redraw) {
    const had = /** @type {HTMLElement | null} */ (document.activeElement);
    const result = redraw();
    if (had && (this.table.contains(had) || !had.isConnected)) this.#restore(had);
    this.setStop();
    return result;
  }

  /** @param {HTMLElement} had */
  #restore(had) {
    const words = part(this.table, ".fb-words");
    const legal = all(this.table, "[data-legal]");
    const next =
      legal.find((pick) => pick.matches(".main")) ?? legal[0] ?? all(this.table, ".fb-offers button")[0];
    const stranded = had.matches(".fb-place") && !legal.some((pick) => pick.matches(".fb-place"));
    const moveOn = !had.isConnected || had === words || (stranded && next !== undefined);
    const target = moveOn ? (this.byKeys && next) || words : had;
    if (target !== document.activeElement && (this.byKeys || !had.isConnected))
      target.focus({ preventScroll: true });
  }

  /** Tab leads to the focused place, or else to a legal one. */
  setStop() {
    const { places } = this;
    const active = /** @type {HTMLElement} */ (document.activeElement);
    if (places.contains(active)) this.#stop = active.dataset.pick;
    const last = `[data-pick="${CSS.escape(this.#stop ?? "")}"]`;
    const choices = [
      places.contains(active) ? last : `${last}[data-legal]`,
      "[data-legal]",
      last,
      "[data-pick]",
    ];
    const stop = choices.map((selector) => places.querySelector(selector)).find(Boolean);
    for (const place of all(places, '[tabindex="0"]'))
      if (place !== stop) place.setAttribute("tabindex", "-1");
    stop?.setAttribute("tabindex", "0");
  }
}
