/** @import { Frame, Move } from "#protocol" */
/** @import { Picker } from "./picker.js" */
import { all, h, part, reducedMotion, remembering, svg } from "../dom.js";
import { animate, glide } from "./motion.js";
import { patch } from "./patch.js";
import { playMove } from "./sound.js";

/** @typedef {{ x: number, y: number, w: number, h: number }} Box A place's centre and size. */

/** Places narrower than this many pixels take a second tap to confirm. */
const FINGER = 26;

/**
 * @param {Element} place
 * @returns {Box}
 */
export function boxOf(place) {
  const [cx, cy, r, x, y, w, tall] = ["cx", "cy", "r", "x", "y", "width", "height"].map((name) =>
    Number(place.getAttribute(name)),
  );
  return r ? { x: cx, y: cy, w: 2 * r, h: 2 * r } : { x: x + w / 2, y: y + tall / 2, w, h: tall };
}

/** The renderer's layers in an element, with the places and pieces on them. It knows nothing of a game. */
export class Stage {
  /** @type {Set<Element>} */
  dragged = new Set();

  /** @param {HTMLElement} table */
  constructor(table) {
    this.table = table;
    this.svg = /** @type {SVGSVGElement} */ (/** @type {Element} */ (part(table, ".fb-board")));
    this.layer = remembering((name) => part(table, `[data-layer="${name}"]`));
    /** @type {(pick: string) => HTMLElement | null} */
    this.place = remembering((pick) =>
      this.layer("places").querySelector(`[data-pick="${CSS.escape(pick)}"]`),
    );
    this.aids = this.layer("aids");
  }

  /**
   * The pieces that a pick would lift.
   * @param {string} pick
   */
  piecesAt(pick) {
    return all(this.layer("pieces"), `[data-key][data-at~="${CSS.escape(pick)}"]`);
  }

  /** @param {string} pick */
  isSmall(pick) {
    const box = this.place(pick)?.getBoundingClientRect();
    return box !== undefined && Math.max(box.width, box.height) < FINGER;
  }

  /** Make ready for a scene of this size and art. @param {Pick<Frame, "viewBox" | "art">} frame */
  fit(frame) {
    if (this.svg.getAttribute("viewBox") !== frame.viewBox) {
      const [, , width, height] = frame.viewBox.split(" ").map(Number);
      for (const pane of all(this.table, ".fb-stage > svg")) pane.setAttribute("viewBox", frame.viewBox);
      part(this.table, ".fb-layout").style.setProperty("--fb-ratio", (width / height).toFixed(4));
    }
    for (const sheet of frame.art) this.#fetchSheet(sheet);
  }

  putDown() {
    for (const piece of this.dragged) piece.removeAttribute("style");
    this.dragged.clear();
  }

  /**
   * Options can call for art that the page was not built with.
   * @param {string} name
   */
  async #fetchSheet(name) {
    if (document.querySelector(`[data-sheet="${name}"]`)) return;
    const sheet = svg("svg", {
      class: "fb-sheet",
      "data-sheet": name,
      width: 0,
      height: 0,
      "aria-hidden": "true",
    });
    this.table.prepend(sheet);
    const response = await fetch(new URL(`../art/${name}.svg`, import.meta.url)).catch(() => null);
    if (response?.ok) sheet.innerHTML = await response.text();
    else sheet.remove();
  }
}

/** The table's picture: the stage, and above it the aids that show what can be picked. */
export class Board extends Stage {
  /** A move that was made while the engine loaded is on show, ahead of its frame. */
  #ahead = false;
  #switches = part(this.table, ".fb-overlays");
  #buttons = part(this.table, ".fb-picks");

  /**
   * @param {Frame} frame
   * @param {boolean} stepped The change is one move, which is shown and heard.
   * @returns {number} The milliseconds that the motion takes.
   */
  draw(frame, stepped) {
    this.fit(frame);
    if (stepped)
      for (const piece of this.dragged) for (const motion of piece.getAnimations()) motion.cancel();
    let time = 0;
    for (const [name, items] of Object.entries(frame.layers ?? {})) {
      const played = name === "pieces" && stepped;
      const moving = played && !reducedMotion();
      const changes = patch(this.layer(name), items, moving);
      if (played) playMove(frame, changes);
      if (moving) time = animate(this.layer(name), changes, this.dragged);
    }
    this.putDown();
    this.#listOverlays(frame);
    const burst = stepped && frame.banner?.at ? this.place(frame.banner.at) : null;
    this.layer("burst").replaceChildren(...(burst ? [rays(boxOf(burst), time)] : []));
    return time;
  }

  /** @param {Frame} frame */
  #listOverlays(frame) {
    const switches = frame.overlays.map(([id, label]) => {
      const box = h("input", { type: "checkbox", "data-overlay": id });
      const chip = h("label", { class: "fb-chip", "data-key": id }, box, h("span", {}, label));
      return /** @type {[string, string]} */ ([id, chip.outerHTML]);
    });
    patch(this.#switches, switches);
    this.showOverlays();
  }

  showOverlays() {
    const on = all(this.#switches, ":checked").map((box) => box.dataset.overlay);
    for (const layer of all(this.layer("overlays"), ".fb-overlay"))
      layer.classList.toggle("on", on.includes(layer.dataset.key));
  }

  /**
   * Mark the picks so far, where they can lead, and what a hint or the pointer suggests.
   * @param {Picker} picker
   * @param {{ hint: Move, pointed: string | null, confirming: boolean, inspected: string[] }} extra
   *   `inspected` is a piece that is being looked at, then the places that it could go to.
   */
  drawAids(picker, { hint, pointed, confirming, inspected }) {
    const { picks, frame } = picker;
    /** @type {Element[]} */
    const aids = [];
    /** @type {(pick: string | undefined, draw: (box: Box, place: Element) => Element) => void} */
    const at = (pick, draw) => {
      const place = pick && !frame.draws.length ? this.place(pick) : null;
      if (place) aids.push(draw(boxOf(place), place));
    };
    /** @type {(style: string) => (box: Box, place: Element) => Element} */
    const outline = (style) => (box, place) => ring(box, place.tagName === "circle", style);

    for (const [start, end] of frame.threats) {
      at(end, outline("fb-threatened"));
      at(end, (to) => arrow(boxOf(this.place(start) ?? /** @type {Element} */ (this.place(end))), to));
    }
    const moves = picker.locked || inspected.length ? [] : picker.continuing();
    const everywhere = frame.ghost && !picks.length;
    const ending = new Map(moves.map((move) => [move[picks.length], move.length === picks.length + 1]));
    for (const [pick, ends] of ending) {
      if (everywhere && ends) continue;
      const source = !picks.length && !ends;
      if (source) at(pick, outline("fb-source"));
      else at(pick, this.piecesAt(pick).length ? outline("fb-target") : (box) => dot(box, "fb-dot"));
    }
    for (const pick of picks) at(pick, outline("fb-picked"));
    for (const [nth, pick] of inspected.entries())
      at(
        pick,
        nth && !this.piecesAt(pick).length
          ? (box) => dot(box, "fb-reach")
          : outline(nth ? "fb-reached" : "fb-picked"),
      );
    for (const pick of hint) at(pick, outline("fb-hinted"));

    const filling = picker.locked
      ? picks.length === 1 && picks[0]
      : everywhere && ending.get(pointed ?? "") && pointed;
    if (filling && frame.ghost) at(filling, (box) => ghost(box, frame.ghost));
    const waiting = picker.locked && !confirming && picks.length > 0;
    this.#ahead = waiting && (this.#ahead || this.table.dataset.state === "loading");
    for (const button of all(this.#buttons, "[data-pick]"))
      button.classList.toggle("fb-chosen", this.#ahead && picks.includes(button.dataset.pick ?? ""));
    if (this.#ahead && picks.length === 2) this.#carry(picks[0], picks[1]);
    if (confirming) at(picks.at(-1), crosshair);
    for (const move of moves.filter((move) => move.length === picks.length + 1)) {
      const note = frame.notes[move.join("-")];
      if (note?.place && (move.at(-1) === pointed || moves.length <= 8)) at(note.place, outline("fb-target"));
      if (note?.badge) at(note.place || move.at(-1), (box) => this.#badge(box, note.badge));
    }
    this.aids.replaceChildren(...aids);
    this.svg.querySelector(".fb-aimed")?.classList.remove("fb-aimed");
    if (pointed && picker.next().has(pointed)) this.place(pointed)?.classList.add("fb-aimed");
  }

  /**
   * Hold the pieces of one place over another, as a drag would, until they are put down.
   * @param {string} start
   * @param {string} end
   */
  #carry(start, end) {
    const places = [this.place(start), this.place(end)];
    if (!places[0] || !places[1]) return;
    const [from, to] = [boxOf(places[0]), boxOf(places[1])];
    const offset = `${to.x - from.x}px ${to.y - from.y}px`;
    for (const piece of this.piecesAt(start)) {
      if (!this.dragged.has(piece)) {
        this.dragged.add(piece);
        this.layer("pieces").append(piece);
        if (this.table.dataset.state === "loading" && !reducedMotion()) glide(piece, offset);
      }
      piece.setAttribute("style", `translate:${offset}`);
    }
  }

  /**
   * @param {Box} box
   * @param {string} text
   */
  #badge(box, text) {
    const size = this.svg.viewBox.baseVal.width / 30;
    const width = size * (0.58 * text.length + 0.7);
    const y = Math.max(size * 0.7, box.y - box.h / 2 + size * 0.3);
    return svg(
      "g",
      { class: "fb-badge-note", transform: `translate(${box.x} ${y})` },
      svg("rect", { x: -width / 2, y: -size * 0.65, width, height: size * 1.3, rx: size * 0.65 }),
      svg("text", { "font-size": size, dy: ".34em", "text-anchor": "middle" }, text),
    );
  }
}

/**
 * @param {Box} box
 * @param {boolean} round
 * @param {string} style
 */
export function ring({ x, y, w, h: tall }, round, style) {
  const inset = Math.min(w, tall) * 0.04;
  const rx = round ? w / 2 : inset * 3;
  const shape = {
    x: x - w / 2 + inset,
    y: y - tall / 2 + inset,
    width: w - 2 * inset,
    height: tall - 2 * inset,
  };
  return svg("rect", { ...shape, rx, class: style });
}

/**
 * @param {Box} box
 * @param {string} style
 */
function dot({ x, y, w, h: tall }, style) {
  return svg("circle", { cx: x, cy: y, r: Math.min(w, tall) * 0.18, class: style });
}

/**
 * @param {Box} from
 * @param {Box} to
 */
function arrow(from, to) {
  const size = Math.min(to.w, to.h) * 0.3;
  const length = Math.hypot(to.x - from.x, to.y - from.y) - size;
  const turn = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const d =
    length > size ? `M${size} 0H${length}m${-size} ${-size / 2}L${length} 0l${-size} ${size / 2}` : "";
  return svg("path", { d, class: "fb-threat", transform: `translate(${from.x} ${from.y}) rotate(${turn})` });
}

/**
 * A burst of light on a place.
 * @param {Box} box
 * @param {number} delay
 */
function rays({ x, y, w }, delay) {
  const star = svg("circle", { r: w * 0.75, "stroke-width": w * 0.5, pathLength: 24, class: "fb-burst" });
  star.style.animationDelay = `${delay}ms`;
  return svg("g", { transform: `translate(${x} ${y})` }, star);
}

/** @param {Box} box */
function crosshair({ x, y, w }) {
  return svg("path", {
    d: `M${x} 0V${y - w}m0 ${2 * w}V9999M0 ${y}H${x - w}m${2 * w} 0H9999`,
    class: "fb-crosshair",
  });
}

/**
 * @param {Box} box
 * @param {string} markup
 */
function ghost({ x, y }, markup) {
  const group = svg("g", { class: "fb-ghost", transform: `translate(${x} ${y})` });
  group.innerHTML = markup;
  return group;
}
