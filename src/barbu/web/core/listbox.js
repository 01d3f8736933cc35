// The one widget in which screen readers pass every key to the page. Its options are kept, never rebuilt.

import { focusMoved, voiceFocus } from "./announcer.js";
import { fill, h, setAttribute } from "./dom.js";
import { keyName } from "./keys.js";

/** @typedef {{key: string, name: string, content: Child, class?: string}} Item */

export class Listbox {
  /** @type {Map<string, HTMLElement>} */
  #options = new Map();
  #hooks;
  #touched = false;
  /** The key of the option that has, or would get, the focus. */
  selected = "";
  /** The key of the option that one more tap would activate. */
  armed = "";

  /**
   * @param {object} hooks
   * @param {string} hooks.label
   * @param {string} hooks.className
   * @param {(key: string, target?: Element) => void} [hooks.activate] Enter, or a click or second tap on `target`; the key is empty in an empty list
   * @param {(key: string, target: Element) => void} [hooks.click] replaces `activate` for every click and tap
   * @param {() => void} [hooks.select] the selected or the armed option changed
   * @param {() => void} [hooks.walk] the player, and not the page, moved to an option
   * @param {(key: string) => void} [hooks.arm] a first tap armed an option, which must be said
   * @param {(name: string) => boolean} [hooks.key] takes a key before the list does, by returning true
   */
  constructor(hooks) {
    this.#hooks = hooks;
    this.element = h("div", {
      role: "listbox",
      class: hooks.className,
      "aria-label": hooks.label,
      tabindex: 0,
      onkeydown: (/** @type {KeyboardEvent} */ event) => this.#press(event),
      onpointerdown: (/** @type {PointerEvent} */ event) => {
        // VoiceOver's double tap arrives as a touch under 1 px wide. It is no slip of a finger.
        this.#touched = event.pointerType !== "mouse" && (event.pointerType === "pen" || event.width >= 1);
      },
      // A tap that closes a dialog over the list may be followed by one more, which must find nothing armed.
      onfocusout: (/** @type {FocusEvent} */ { relatedTarget }) => {
        if (!this.armed || !(relatedTarget instanceof Element) || !relatedTarget.closest("dialog")) return;
        this.armed = "";
        this.select(this.selected);
      },
    });
  }

  get keys() {
    return [...this.#options.keys()];
  }

  get index() {
    return this.keys.indexOf(this.selected);
  }

  get hasFocus() {
    return this.element.contains(document.activeElement);
  }

  /** @param {string} key */
  option(key) {
    return this.#options.get(key);
  }

  /** @param {Item[]} items @param {string} [wanted] the key to select, in place of the present one or its neighbour */
  update(items, wanted) {
    const { hasFocus, index } = this;
    const before = this.#options;
    this.#options = new Map(items.map(({ key }) => [key, before.get(key) ?? this.#create(key)]));
    /** @type {HTMLElement | null} */
    let next = null;
    for (const item of [...items].reverse()) {
      const option = /** @type {HTMLElement} */ (this.#options.get(item.key));
      setAttribute(option, "aria-label", item.name);
      option.className = item.class ?? "";
      fill(option, item.content);
      if (!option.parentNode || (next && option.compareDocumentPosition(next) & Node.DOCUMENT_POSITION_PRECEDING)) {
        this.element.insertBefore(option, next);
      }
      next = option;
    }
    if (wanted) this.selected = wanted;
    if (!this.#options.has(this.selected))
      this.selected = items[Math.max(0, Math.min(index, items.length - 1))]?.key ?? "";
    if (this.armed !== this.selected) this.armed = "";
    this.#mark();
    // The neighbour gets the focus before an option goes, or the focus would fall to the page and the keys stop.
    if (hasFocus && document.activeElement !== (this.option(this.selected) ?? this.element)) {
      this.focus();
      focusMoved();
    }
    for (const [key, option] of before) if (!this.#options.has(key)) option.remove();
  }

  /** @param {string} [key] */
  focus(key = this.selected) {
    const target = this.option(key) ?? this.element;
    if (target !== document.activeElement) target.focus({ preventScroll: true });
  }

  activate() {
    this.#hooks.activate?.(this.selected);
  }

  /** Selects an option without moving the focus into the list. @param {string} key */
  select(key) {
    if (!this.#options.has(key)) return;
    if (this.armed !== key) this.armed = "";
    this.selected = key;
    this.#mark();
    if (this.hasFocus) this.focus();
    this.#hooks.select?.();
  }

  /** @param {string} key */
  #create(key) {
    const option = h("div", {
      role: "option",
      onfocus: () => {
        if (key !== this.selected) this.#hooks.walk?.();
        this.select(key);
        voiceFocus(option.getAttribute("aria-label") ?? "");
      },
      onclick: (/** @type {MouseEvent} */ event) => {
        // The second half of a double click would fall on whatever has taken this option's place.
        if (!this.#touched && event.detail > 1 && !this.#hooks.click) return;
        const slip = !this.#hooks.click && this.#touched && this.armed !== key;
        this.#touched = false;
        this.armed = slip ? key : "";
        this.focus(key);
        this.select(key);
        if (slip) this.#hooks.arm?.(key);
        else (this.#hooks.click ?? this.#hooks.activate)?.(key, /** @type {Element} */ (event.target));
      },
    });
    return option;
  }

  #mark() {
    setAttribute(this.element, "tabindex", this.#options.size ? -1 : 0);
    for (const [key, option] of this.#options) {
      setAttribute(option, "tabindex", key === this.selected ? 0 : -1);
      setAttribute(option, "aria-selected", key === this.selected);
      option.toggleAttribute("data-armed", key === this.armed);
    }
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const name = keyName(event);
    const { index, keys } = this;
    const last = keys.length - 1;
    const target = {
      ArrowUp: index - 1,
      ArrowLeft: index - 1,
      ArrowDown: index + 1,
      ArrowRight: index + 1,
      Home: 0,
      End: last,
    }[name];
    if (this.#hooks.key?.(name)) {
      event.preventDefault();
    } else if (target !== undefined) {
      event.preventDefault();
      this.#hooks.walk?.();
      this.focus(keys[Math.max(0, Math.min(target, last))]);
      this.option(this.selected)?.scrollIntoView({ block: "nearest" });
    } else if (name === "Enter" && this.#hooks.activate) {
      event.preventDefault();
      // A key held down must not play the next card too.
      if (!event.repeat) this.activate();
    } else if (name === "Space") {
      event.preventDefault();
    }
  }
}
