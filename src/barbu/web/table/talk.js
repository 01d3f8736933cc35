// The history of all that was said, and the chat.

import { recorded, speak, transcript } from "../core/announcer.js";
import { button, h, icon } from "../core/dom.js";
import { t } from "../core/labels.js";
import { send } from "../core/session.js";
import { textForm } from "../parts/forms.js";
import { reactionButtons } from "./reactions.js";

/** A very long list freezes Safari, so older lines are drawn only on request. */
const SHOWN = 200;

/** A list of the lines that pass a test. It is no live region: the announcer does the speaking. @param {string} label @param {(line: wire.Line) => boolean} belongs */
function logOf(label, belongs) {
  const row = (/** @type {wire.Line} */ line) =>
    h("p", { class: `line-${line.kind}${line.private ? " private" : ""}` }, line.private && icon("lock"), line.text);
  const element = h("div", { class: "log", role: "group", "aria-label": label, tabindex: 0 });
  let limit = SHOWN;
  let following = true;
  const earlier = button(
    t("earlier"),
    () => {
      limit += SHOWN;
      following = false;
      draw();
      element.scrollTop = 0;
      element.focus();
    },
    { class: "quiet small" },
  );
  let [leftAt, frame] = [0, 0];
  function follow() {
    leftAt = 0;
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(() => {
      if (following) element.scrollTo(0, element.scrollHeight);
      leftAt = element.scrollTop;
    });
  }
  function draw() {
    const lines = transcript.filter(belongs);
    element.replaceChildren(...lines.slice(-limit).map(row));
    earlier.hidden = lines.length <= limit;
  }
  // Lines that come and go move the scroll too, so only a move up from where the page left it is the reader's.
  element.addEventListener("scroll", () => {
    const atEnd = element.scrollHeight - element.scrollTop - element.clientHeight < 30;
    following = atEnd || (following && element.scrollTop >= leftAt);
  });
  const stopListening = recorded.on((line) => {
    if (!belongs(line)) return;
    element.append(row(line));
    // Nothing is taken from under someone who is reading.
    while (following && !element.contains(document.activeElement) && element.childElementCount > limit) {
      element.firstElementChild?.remove();
      earlier.hidden = false;
    }
    if (!following) limit = Math.max(limit, element.childElementCount);
    follow();
  });
  draw();
  // It loses its scroll when it moves into a drawer or out of one.
  const resizes = new ResizeObserver(follow);
  resizes.observe(element);
  return {
    element,
    earlier,
    destroy() {
      stopListening();
      resizes.disconnect();
    },
  };
}

export function historyPart() {
  const log = logOf(t("history"), () => true);
  /** The line last read, or null when the reader is at the present. @type {number | null} */
  let place = null;
  const leavePast = recorded.on((line) => {
    if (line.kind === "answer" || line.kind === "turn") place = null;
  });
  return {
    element: h(
      "section",
      { class: "box history" },
      h("div", { class: "box-head" }, h("h2", {}, t("history")), log.earlier),
      log.element,
    ),
    /** On the latest line, from which a screen reader reads back. */
    focus() {
      const latest = /** @type {HTMLElement | null} */ (log.element.lastElementChild);
      if (latest) latest.tabIndex = -1;
      (latest ?? log.element).focus();
    },
    /** @param {number} step */
    read(step) {
      const wanted = (place ?? transcript.length) + step;
      place = Math.max(0, Math.min(wanted, transcript.length - 1));
      const edge = wanted === place ? "" : t(step < 0 ? "log-start" : "log-end");
      speak(`${edge} ${transcript[place]?.text ?? ""}`.trim());
      log.element.querySelector(".reading-now")?.classList.remove("reading-now");
      const row = log.element.children[place - transcript.length + log.element.childElementCount];
      if (!(row instanceof HTMLElement)) return;
      row.classList.add("reading-now");
      log.element.scrollTop = row.offsetTop - log.element.clientHeight + row.offsetHeight;
    },
    destroy() {
      log.destroy();
      leavePast();
    },
  };
}

export function chatPart() {
  const log = logOf(t("chat"), (line) => line.kind === "chat");
  const form = textForm(
    t("message"),
    t("send"),
    async (text, input) => {
      if (!text.trim()) return;
      input.value = "";
      // A refused message is given back, so that nothing typed is lost.
      if (!(await send({ type: "chat", text }))) input.value = `${text} ${input.value}`.trim();
    },
    { enterkeyhint: "send", placeholder: t("message") },
  );
  return {
    element: h(
      "section",
      { class: "box chat" },
      h("div", { class: "box-head" }, h("h2", {}, t("chat")), log.earlier),
      log.element,
      form.element,
      reactionButtons(),
    ),
    focus: () => form.input.focus(),
    destroy: log.destroy,
  };
}
