// Builds elements. Strings only ever become text nodes, so nothing that a player types can be markup.

/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: never) => unknown)>} Attributes */

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {Attributes} attributes `onclick` adds a listener, `--x` sets a custom property, false leaves one out.
 * @param {Child[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    else if (value === false || value === null || value === undefined) continue;
    else if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...nodes(children));
  return element;
}

/** @param {Child} child @returns {Node[]} */
function nodes(child) {
  if (Array.isArray(child)) return child.flatMap(nodes);
  if (child === false || child === null || child === undefined || child === "") return [];
  return [child instanceof Node ? child : document.createTextNode(String(child))];
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag @param {Attributes} [attributes] @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/** @param {string} tag @param {Attributes} [attributes] @param {Child[]} children */
export function svg(tag, attributes = {}, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** A drawing from art/sprite.svg. @param {string} name @param {string} [className] */
export function icon(name, className = "icon") {
  return svg("svg", { class: className, "aria-hidden": "true" }, svg("use", { href: `#${name}` }));
}

/** @param {Child} label @param {(event: MouseEvent) => unknown} onclick @param {Attributes} [attributes] */
export function button(label, onclick, attributes = {}) {
  return h("button", { type: "button", onclick, ...attributes }, label);
}

/** For the ear only. @param {string} text */
export function unseen(text) {
  return h("span", { class: "unseen" }, text);
}

/** @param {Record<string, unknown>} names */
export function classes(names) {
  return Object.keys(names)
    .filter((name) => names[name])
    .join(" ");
}

/** @param {Element} element @param {string} text */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Even the same value, set again, makes a screen reader repeat a label and Chromium lay out the page for a tabindex.
 * @param {Element} element @param {string} name @param {string | number | boolean} value
 */
export function setAttribute(element, name, value) {
  if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}

/**
 * Replaces an element's children only if they differ, so that a screen reader's place is kept.
 * A focused control passes the focus to its successor with the same `data-key`, or else to its dialog.
 * @param {HTMLElement} parent @param {Child[]} children
 */
export function fill(parent, ...children) {
  const fresh = nodes(children);
  const old = parent.childNodes;
  if (fresh.length === old.length && fresh.every((node, index) => node.isEqualNode(old[index]))) return;
  const focused = document.activeElement;
  const hadFocus = focused !== parent && parent.contains(focused);
  parent.replaceChildren(...fresh);
  if (!hadFocus) return;
  const controls = [...parent.querySelectorAll("[data-key]")];
  const key = focused?.getAttribute("data-key");
  const successor = controls.find((control) => control.getAttribute("data-key") === key);
  const fallback = parent.closest("dialog");
  /** @type {HTMLElement | undefined} */ (successor ?? fallback)?.focus();
}

/** Whether the player took the focus off every control, as a screen reader does to read the page. */
let released = false;
addEventListener("focusin", () => {
  released = false;
});
addEventListener("focusout", ({ target }) =>
  setTimeout(() => {
    const stillShown = target instanceof Element && target.isConnected && !target.closest("[hidden]");
    if (stillShown && document.activeElement === document.body) released = true;
  }),
);

/** Whether what had the focus is gone, or no longer shown. */
export function focusIsLost() {
  const focused = document.activeElement;
  return !focused || focused === document.body ? !released : focused.closest("[hidden]") !== null;
}

/**
 * Marks a part where keys go to the page. Without it, Orca misses a focus that comes from something that has just
 * gone, such as a dialog, and keeps the keys for itself.
 * @param {string} label @param {string} className @param {Child[]} children
 */
export function application(label, className, ...children) {
  return h("div", { role: "application", "aria-label": label, class: className }, children);
}

/** Points with their sign. @param {number} points */
export function signed(points) {
  return points > 0 ? `+${points}` : number(points);
}

/** With a true minus sign, which screen readers speak. @param {number} value */
export function number(value) {
  return String(value).replace("-", "−");
}

/** @param {number} seconds since 1970 */
export function dateAndTime(seconds) {
  const style = /** @type {const} */ ({ dateStyle: "medium", timeStyle: "short" });
  return new Date(seconds * 1000).toLocaleString(document.documentElement.lang, style);
}
