/** @import { Finding } from "#protocol" */
/** @import { Board, Box } from "./board.js" */
import { svg } from "../dom.js";
import { boxOf } from "./board.js";

/** A finding's moves on the board: the one that was played and its answer, or else the better one. */
export class Marks {
  #layer = svg("g", { class: "fb-review-marks", "aria-hidden": "true" });

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
    board.svg.append(this.#layer);
  }

  /** @param {Finding} [finding] With none, the board is left clear. */
  draw(finding, revealed = false) {
    if (!finding) return this.#layer.replaceChildren();
    const { played, reply, better } = finding;
    this.#layer.replaceChildren(
      ...(revealed ? [] : this.#move(reply, "reply", "")),
      ...this.#move(played, "played", "M-1-1 1 1M1-1-1 1"),
      ...(revealed ? this.#move(better, "better", "M-1.2 0l.9 1 1.5-2") : []),
    );
  }

  /**
   * An arrow, or a ring for a move of one place. A cross or a tick says what its colour does.
   * @param {string[]} picks
   * @param {string} kind
   * @param {string} sign A path, within about a unit of the origin.
   */
  #move(picks, kind, sign) {
    const boxes = [...new Set(picks)].flatMap((pick) => this.board.place(pick) ?? []).map(boxOf);
    const [from, to] = [boxes[0], boxes.at(-1)];
    if (!from || !to) return [];
    const wide = this.board.svg.viewBox.baseVal.width;
    const size = Math.min(Math.max(Math.min(to.w, to.h), wide / 16), wide / 8);
    const shape = from === to ? svg("circle", { cx: to.x, cy: to.y, r: size * 0.42 }) : arrow(from, to, size);
    const aside = from === to ? 0 : size * 0.3;
    const x = from.x + (kind === "played" ? -aside : aside); // both moves may be of the same piece
    const transform = `translate(${x} ${from.y - aside}) scale(${size / 11})`;
    const badge = svg("g", { transform }, svg("circle", { r: 2.4 }), svg("path", { d: sign, class: "sign" }));
    return [svg("g", { class: `fb-${kind}` }, shape, sign && badge)];
  }
}

/**
 * @param {Box} from
 * @param {Box} to
 * @param {number} size
 */
function arrow(from, to, size) {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const turn = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const [tail, neck] = [Math.min(size * 0.2, length * 0.2), length - Math.min(size * 0.5, length * 0.5)];
  const [shaft, head] = [size * 0.1, size * 0.28];
  const d = `M${tail} ${shaft}H${neck}V${head}L${length} 0 ${neck} ${-head}V${-shaft}H${tail}Z`;
  return svg("path", { d, transform: `translate(${from.x} ${from.y}) rotate(${turn})` });
}
