/** Pieces slide, drop, tumble, turn and fade, as each one's data attributes say. */

const STEP = 210;

/** @type {Record<string, Keyframe[]>} */
const ENTRANCES = {
  drop: [
    { opacity: 0, transform: "scale(1.35)" },
    { opacity: 1, transform: "none" },
  ],
  tumble: [
    { opacity: 0, transform: "translate(-26px, -34px) rotate(-290deg) scale(1.3)" },
    { opacity: 1, transform: "translate(3px, 2px) rotate(14deg)", offset: 0.7 },
    { opacity: 1, transform: "none" },
  ],
  turn: [{ transform: "scaleX(0)" }, { transform: "none" }],
};

/**
 * @param {Element} layer
 * @param {import("./patch.js").Changes} changes
 * @param {Set<Element>} dragged Pieces that the reader has already carried to their place.
 * @returns {number} The milliseconds until all is still.
 */
export function animate(layer, { added, changed, removed }, dragged) {
  const moved = changed.filter(([piece]) => !dragged.has(piece)).map(([piece, from]) => slide(piece, from));
  const end = Math.max(0, ...moved, ...added.map(enter));
  const arrived = changed.filter(([piece, from]) => from !== piece.getAttribute("transform"));
  const reached = new Set(arrived.flatMap(([piece]) => piece.getAttribute("data-at") ?? []));
  for (const piece of removed) {
    // A piece that is taken goes under its taker. No other is moved, which would have it drawn afresh.
    if (reached.has(piece.getAttribute("data-at") ?? "")) layer.prepend(piece);
    const timing = { delay: Math.max(0, end - STEP), duration: STEP };
    piece.animate({ opacity: [1, 0] }, timing).onfinish = () => piece.remove();
  }
  return end;
}

/**
 * Ease a piece to where it is being held.
 * @param {Element} piece
 * @param {string} offset
 */
export function glide(piece, offset) {
  piece.animate({ translate: ["0 0", offset] }, { duration: STEP, easing: "ease-in-out" });
}

/** @param {Element} piece */
function delayOf(piece) {
  return Number(piece.getAttribute("data-wait")) * STEP;
}

/**
 * @param {Element} piece
 * @param {string | null} from
 */
function slide(piece, from) {
  const to = piece.getAttribute("transform");
  if (!from || !to || from === to) return 0;
  const stops = [from, ...(piece.getAttribute("data-via")?.split(" ") ?? []), to].map((point) => {
    const [x, y] = point.match(/-?[\d.]+/g) ?? [];
    return `translate(${x}px, ${y}px)`;
  });
  const path = stops.filter((stop, index) => stop !== stops[index - 1]);
  const timing = { delay: delayOf(piece), duration: Math.min((path.length - 1) * STEP, 6 * STEP) };
  const frames = path.map((transform) => ({ transform, easing: "ease-in-out" }));
  piece.animate(frames, { ...timing, fill: "backwards" });
  return timing.delay + timing.duration;
}

/** @param {Element} piece */
function enter(piece) {
  const kind = piece.getAttribute("data-enter") ?? "";
  if (!(kind in ENTRANCES)) return 0;
  const timing = { delay: delayOf(piece), duration: kind === "tumble" ? 2 * STEP : STEP };
  if (timing.delay) holdBack(piece, timing.delay);
  piece.firstElementChild?.animate(ENTRANCES[kind], { ...timing, easing: "ease-out", fill: "backwards" });
  return timing.delay + timing.duration;
}

/**
 * A piece that waits its turn to enter is not laid out until then. A showdown turns up thirty cards.
 * @param {Element} piece
 * @param {number} time
 */
function holdBack(piece, time) {
  piece.classList.add("fb-waiting");
  const wait = piece.animate(null, time);
  wait.onfinish = wait.oncancel = () => piece.classList.remove("fb-waiting");
}
