/** @param {import("../main.js").App} _app */
export function install(_app) {}
