// What the coach keeps through a reload of this tab. Where storage is refused, it is kept while the page lives.

/** @typedef {"record" | "back-to-review" | "back-to-game" | "back-to-page"} Name */

/** @type {Map<Name, string>} */
const values = new Map();

/** @param {Name} name @param {string} value */
export function keep(name, value) {
  values.set(name, value);
  try {
    // Removed first, so that an older value does not return if this one is too large to store.
    sessionStorage.removeItem(`barbu.${name}`);
    sessionStorage.setItem(`barbu.${name}`, value);
  } catch {
    // The copy in memory serves until a reload.
  }
}

/** Null if nothing was kept. @param {Name} name */
export function kept(name) {
  try {
    return values.get(name) ?? sessionStorage.getItem(`barbu.${name}`);
  } catch {
    return null;
  }
}
