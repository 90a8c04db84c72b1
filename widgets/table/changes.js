/** @import { Frame, Keyed } from "#protocol" */

/** The engine leaves out the markup that this table holds from an earlier frame. This puts it back. */
export class Changes {
  #asked = 0;
  /** @type {{ serial: number, layers: Record<string, Keyed> }} */
  #held = { serial: 0, layers: {} };

  /** The numbers to send with a request, and the way to make whole the frame that answers it. */
  next() {
    const [serial, held] = [++this.#asked, this.#held];
    /** @param {Frame | undefined} frame */
    const fill = (frame) => {
      if (!frame?.layers) return;
      for (const [name, items] of Object.entries(frame.layers)) {
        const known = new Map(held.layers[name]);
        for (const item of items) item[1] ||= known.get(item[0]) ?? "";
      }
      this.#held = { serial, layers: frame.layers };
    };
    return { numbers: { serial, since: held.serial }, fill };
  }
}
