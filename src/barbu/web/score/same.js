// Compares what the server sent with what the page made.

/** The server leaves out fields that are empty, and has its own order of keys. @param {string} _ @param {unknown} value */
function canonical(_, value) {
  if (!value || typeof value !== "object" || Array.isArray(value)) return value;
  const isGiven = (/** @type {[string, unknown]} */ [key, field]) =>
    typeof field === "object" ? Object.keys(field ?? {}).length > 0 : field || (key === "buyer" && field === 0);
  return Object.fromEntries(
    Object.entries(value)
      .filter(isGiven)
      .sort(([a], [b]) => (a < b ? -1 : 1)),
  );
}

/** @param {unknown} one @param {unknown} other */
export const same = (one, other) => JSON.stringify(one ?? null, canonical) === JSON.stringify(other ?? null, canonical);
