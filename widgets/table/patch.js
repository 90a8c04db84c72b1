/** @import { Keyed } from "#protocol" */

/**
 * Each changed element comes with the transform that it had.
 * @typedef {{ added: Element[], changed: [Element, string | null][], removed: Element[] }} Changes
 */

/** The markup that each element was last drawn from. @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * Make a parent's keyed children match a list. An element whose markup is unchanged is not touched,
 * and a changed one is altered in place, so it keeps focus. The markup is the renderer's, never a reader's.
 * @param {Element} parent
 * @param {Keyed} items
 * @param {boolean} linger Those that are not listed lose their keys, and stay until the caller removes them.
 * @returns {Changes}
 */
export function patch(parent, items, linger = false) {
  /** @type {Changes} */
  const result = { added: [], changed: [], removed: [] };
  const wanted = new Map(items);
  /** @type {Map<string, Element>} */
  const old = new Map();
  for (let child = parent.firstElementChild; child; child = child.nextElementSibling) {
    const key = child.getAttribute("data-key");
    if (key !== null && wanted.has(key)) old.set(key, child);
    else if (key !== null || !linger) result.removed.push(child);
  }
  const stale = items.filter(([key, markup]) => drawn.get(old.get(key) ?? parent) !== markup);
  const holder = /** @type {Element} */ (parent.cloneNode(false));
  if (stale.length) holder.innerHTML = stale.map(([, markup]) => markup).join("");

  [...holder.children].forEach((fresh, index) => {
    const [key, markup] = stale[index];
    const element = old.get(key) ?? fresh;
    if (element === fresh) {
      result.added.push(fresh);
      old.set(key, fresh);
    } else {
      result.changed.push([element, element.getAttribute("transform")]);
      alter(element, fresh);
    }
    drawn.set(element, markup);
  });

  for (const element of result.removed) {
    if (linger) element.removeAttribute("data-key");
    else element.remove();
  }
  arrange(
    parent,
    items.map(([key]) => /** @type {Element} */ (old.get(key))),
  );
  return result;
}

/**
 * Make an element like another, and keep each node in it that can stay: a new `<use>` has its whole
 * drawing copied, styled and laid out again.
 * @param {Element} element
 * @param {Element} fresh
 */
function alter(element, fresh) {
  for (const name of element.getAttributeNames())
    if (!fresh.hasAttribute(name)) element.removeAttribute(name);
  for (const { name, value } of fresh.attributes)
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  const [old, wanted] = [[...element.childNodes], [...fresh.childNodes]];
  for (const node of old.slice(wanted.length)) node.remove();
  wanted.forEach((node, index) => {
    const kept = old[index];
    if (!kept) element.append(node);
    else if (kept.isEqualNode(node)) return;
    else if (kept instanceof Element && node instanceof Element && kept.tagName === node.tagName)
      alter(kept, node);
    else kept.replaceWith(node);
  });
}

/**
 * Put children in order. One that has gone later is moved by itself, not by moving all that it passed.
 * @param {Element} parent
 * @param {Element[]} order
 */
function arrange(parent, order) {
  let next = keyed(parent.firstElementChild);
  for (const element of order) {
    if (next && next !== element && keyed(next.nextElementSibling) === element) next = element;
    if (next === element) next = keyed(element.nextElementSibling);
    else parent.insertBefore(element, next);
  }
}

/**
 * The first child, from this one on, that is not lingering.
 * @param {Element | null} child
 */
function keyed(child) {
  while (child && !child.hasAttribute("data-key")) child = child.nextElementSibling;
  return child;
}
