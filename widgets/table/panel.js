/** @import { Config, Frame, PickButton, Refusal } from "#protocol" */
/** @import { Child } from "../dom.js" */
import { all, button, h, part, present, remembering, svg } from "../dom.js";
import { drawLog } from "./log.js";
import { patch } from "./patch.js";
import { soundIsOn } from "./sound.js";

const ANNOUNCEMENTS_KEPT = 12;

/** All the words around the board: plates, prompt, controls, log, notices and what is announced. */
export class Panel {
  /** The status line as last written, so that its link is not replaced under the pointer. */
  #said = "";

  /**
   * @param {HTMLElement} table
   * @param {Config} config
   */
  constructor(table, config) {
    this.table = table;
    this.config = config;
    this.part = remembering((selector) => part(table, selector));
    // The address changes under a table that is being left, so links are fixed now.
    this.root = new URL(config.root, location.href);
    this.rulesPage = config.rulesPage && new URL(config.rulesPage, location.href).href;
  }

  /** @param {Frame} frame */
  draw(frame) {
    patch(this.part(".fb-plates"), frame.plates);
    this.part(".fb-layout").dataset.seats = String(frame.plates.length);
    this.part(".fb-count").textContent = frame.total ? `${frame.moves} of ${frame.total}` : "";
    const sometimes = new Set(this.config.controls.flatMap(({ name, sometimes }) => (sometimes ? name : [])));
    for (const control of all(this.table, "[data-control]")) {
      const name = control.dataset.control ?? "";
      const disabled = frame.controls.includes(name) ? null : "true";
      if (sometimes.has(name) && control.ariaDisabled !== disabled) control.ariaDisabled = disabled;
    }
    for (const chip of all(this.part(".fb-presets"), "[data-preset]"))
      chip.ariaPressed = String(chip.dataset.preset === frame.preset);
    for (const swap of all(this.part(".fb-tools"), "[data-preset]"))
      swap.hidden = (swap.dataset.from === "opening") !== (frame.preset === this.config.opening);
    this.table.classList.toggle("fb-looking-back", frame.over || frame.moves < frame.total);
    this.table.classList.toggle("fb-taught", Boolean(frame.coaching));
    this.drawSwitches(frame);
    drawLog(this.part(".fb-log"), frame, (rule) => this.ruleLink(rule, true));
  }

  /** @param {Frame} frame */
  drawSwitches(frame) {
    const on = [...frame.switches, soundIsOn() && "sound"];
    for (const control of all(this.part(".fb-switches"), "[data-control]"))
      control.ariaPressed = String(on.includes(control.dataset.control ?? ""));
  }

  /** The field for typed moves appears for those who ask for it or use keys. */
  showTyping() {
    this.part(".fb-typed").hidden = false;
  }

  /**
   * A link to a rule on the game's page or, for the table's own rules, in the manual.
   * @param {string | undefined} rule
   * @param {boolean} inLog Only the log itself is a tab stop, however long it grows; arrow keys reach its links.
   */
  ruleLink(rule, inLog = false) {
    if (!rule) return null;
    const title = this.config.rules[rule];
    const page = title ? this.rulesPage : new URL("manual/playing/", this.root).href;
    const attributes = { class: "fb-why", href: `${page}#rule-${rule}`, tabindex: inLog && -1 };
    const away = window.top !== window && page ? { target: "_blank" } : {};
    return h("a", { ...attributes, ...away }, title ?? "At the table");
  }

  /**
   * @param {string} prompt
   * @param {Refusal} status
   * @param {boolean} refused
   */
  speak(prompt, status, refused) {
    const line = this.part(".fb-status");
    if (this.part(".fb-prompt").textContent !== prompt) this.part(".fb-prompt").textContent = prompt;
    line.classList.toggle("refused", refused);
    const key = `${status.text} ${status.rule}`;
    if (this.#said !== key) line.replaceChildren(...present([status.text, " ", this.ruleLink(status.rule)]));
    this.#said = key;
  }

  /**
   * @param {Frame} frame
   * @param {string[]} picks Those that are not places become buttons.
   */
  showPicks({ buttons }, picks) {
    const shown = picks.filter((pick) => pick in buttons);
    patch(
      this.part(".fb-picks"),
      shown.map((pick) => keyedButton("data-pick", pick, buttons[pick])),
    );
  }

  /** @param {unknown[]} usable The names of the controls that apply now. */
  offer(usable) {
    const offers = this.config.controls.filter(
      ({ name, place }) => place === "offers" && usable.includes(name),
    );
    const buttons = offers.map(({ name, label }, index) => {
      const main = index === 0 && name !== "cancel" && name !== "detail";
      return keyedButton("data-control", name, { label, main, symbol: "" });
    });
    patch(this.part(".fb-offers"), buttons);
  }

  /** @param {string} text */
  announce(text) {
    const live = this.part(".fb-live");
    if (text) live.append(h("p", {}, text));
    while (live.children.length > ANNOUNCEMENTS_KEPT) live.firstElementChild?.remove();
  }

  /**
   * A message that stays until it is dealt with. A new one replaces the last of its kind.
   * @param {string} kind
   * @param {string} text
   * @param {Record<string, () => unknown>} actions Each also clears the notice.
   * @param {string} [rule]
   */
  notice(kind, text, actions = { Dismiss: () => {} }, rule = undefined) {
    this.clearNotice(kind);
    const buttons = Object.entries(actions).map(([label, act]) =>
      button(label, () => {
        this.clearNotice(kind);
        act();
      }),
    );
    const words = h("p", {}, text, " ", this.ruleLink(rule));
    const notice = h("div", { class: "fb-notice", role: "alert", "data-kind": kind }, words, ...buttons);
    this.part(".fb-notices").append(notice);
  }

  /** @param {string} kind */
  clearNotice(kind) {
    const notice = this.table.querySelector(`.fb-notice[data-kind="${CSS.escape(kind)}"]`);
    if (notice?.contains(document.activeElement)) this.part(".fb-words").focus({ preventScroll: true });
    notice?.remove();
  }

  /** @param {Child[]} children What the card beside the board says; nothing hides it. */
  banner(...children) {
    const banner = this.part(".fb-banner");
    banner.replaceChildren(...present(children));
    banner.hidden = !children.length;
  }
}

/**
 * @param {string} attribute
 * @param {string} key
 * @param {PickButton} look
 * @returns {[string, string]}
 */
function keyedButton(attribute, key, { label, symbol, main }) {
  const icon =
    symbol && svg("svg", { class: "fb-symbol", "aria-hidden": "true" }, svg("use", { href: `#${symbol}` }));
  const attributes = {
    type: "button",
    class: main ? "fb-button main" : "fb-button",
    "data-key": key,
    [attribute]: key,
  };
  return [key, h("button", attributes, icon, h("span", {}, label)).outerHTML];
}
