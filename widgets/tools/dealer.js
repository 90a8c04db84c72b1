/** `<card-dealer>`: wires the cloth in the page to `fableboard.tools.dealer`, which deals, judges and draws. */

import { all, around, h, part } from "../dom.js";
import { Tool } from "./tool.js";

/** @import { DealerRequest, Dealt, Hand } from "#protocol" */

/** The picture that each element was last given. @type {WeakMap<Element, string>} */
const pictures = new WeakMap();

/**
 * Only a changed picture is redrawn, so only it turns. It is the renderer's markup, with all text escaped.
 * @param {Element} element
 * @param {string} picture
 */
function paint(element, picture) {
  if (pictures.get(element) !== picture) element.innerHTML = picture;
  pictures.set(element, picture);
}

/** @extends {Tool<DealerRequest, Dealt>} */
class CardDealer extends Tool {
  /** Where every card lies, as of the last reply. @type {object | null} */
  spread = null;
  /** The hand that the request under way is about. @type {string | undefined} */
  hand;

  constructor() {
    super("dealer", "Fetching the cards…");
    this.onApproach(() => this.ask({ act: "shuffle" }));
    this.addEventListener("click", (event) => {
      const button = around(event.target, "button[data-act]");
      const { act, place } = button?.dataset ?? {};
      if (act) this.ask({ act, hand: handOf(button), place: Number(place ?? 0) });
    });
    this.addEventListener("submit", (event) => {
      event.preventDefault();
      const form = /** @type {HTMLFormElement} */ (event.target);
      const typed = (/** @type {Element} */ from) =>
        String(new FormData(/** @type {HTMLFormElement} */ (from)).get("cards"));
      const dealt = all(this, "form").every((other) => other === form || !typed(other).trim());
      this.ask({ act: "hold", hand: handOf(form), text: typed(form), dealt });
    });
    this.addEventListener("change", ({ target }) => {
      if (target === this.field("pack")) this.ask({ act: "shuffle" });
      if (target === this.field("region")) this.ask({ act: "look", quiet: true });
    });
    this.addEventListener("toggle", () => this.ask({ act: "look", quiet: true }), true);
  }

  /** @param {string} name */
  field(name) {
    return /** @type {HTMLInputElement} */ (part(this, `[name=${name}]`));
  }

  /** The settings are read at once, since the reader may change them while the request waits. @param {DealerRequest & { quiet?: boolean }} request */
  ask({ quiet, ...request }) {
    /** @type {DealerRequest} */
    const settings = {
      pack: this.field("pack").value,
      region: this.field("region").value,
      down: this.field("down").checked,
      whole: part(this, "details").hasAttribute("open"),
    };
    const first = this.dataset.state === "static";
    this.enqueue(
      () => {
        this.hand = request.hand;
        return { ...settings, ...request, spread: this.spread };
      },
      (reply) => {
        if (first || !quiet) this.say(`${reply.said} ${reply.verdict}`.trim());
        if (reply.pack !== settings.pack) this.field("pack").value = reply.pack;
        this.show(reply);
      },
    );
  }

  /** A problem with a hand is shown at that hand, since on a phone the status is out of sight. @override @param {string} text */
  say(text, problem = false) {
    for (const line of all(this, ".dealer-problem"))
      line.textContent = problem && handOf(line) === this.hand ? text : "";
    super.say(problem && this.hand ? "" : text, problem);
  }

  /** @param {Dealt} reply */
  show(reply) {
    this.spread = reply.spread;
    this.classList.add("dealer-dealt");
    this.field("region").disabled = !reply.regional;
    for (const name of /** @type {const} */ (["stock", "pile"])) {
      paint(part(this, `.dealer-${name} .dealer-card`), reply[name].picture);
      part(this, `.dealer-${name} b`).textContent = String(reply[name].count);
    }
    for (const [number, section] of all(this, "[data-hand]").entries())
      showHand(section, reply.hands[number]);
    const rows = reply.whole.map((cards) => {
      const row = h("div");
      paint(row, cards.join(""));
      return row;
    });
    if (rows.length) part(this, ".dealer-whole").replaceChildren(...rows);
  }
}

/** @param {Element | null} element */
function handOf(element) {
  return around(element, "[data-hand]")?.dataset.hand;
}

/** @param {HTMLElement} section @param {Hand} hand */
function showHand(section, { cards, name, rarity, wins }) {
  all(section, ".dealer-card").forEach((button, place) => {
    paint(button, cards[place] ?? "");
    button.toggleAttribute("disabled", !cards[place]);
    button.ariaLabel = cards[place] ? null : "No card";
  });
  section.classList.toggle("wins", wins);
  part(section, ".dealer-name").textContent = name;
  part(section, ".dealer-rarity").textContent = rarity;
}

customElements.define("card-dealer", CardDealer);
