// The form behind one of the server's buttons.

import { speak } from "../core/announcer.js";
import { h, setText } from "../core/dom.js";
import { t } from "../core/labels.js";
import { session } from "../core/session.js";
import { playSound } from "../core/sounds.js";
import { checkbox, field, select } from "../parts/forms.js";

const AS_TYPED = { autocapitalize: "off", spellcheck: "false" };
/** Password managers go by these. @type {Record<string, import("../core/dom.js").Attributes>} */
const INPUTS = {
  code: AS_TYPED,
  "account-name": { autocomplete: "username", spellcheck: "false" },
  password: { type: "password", autocomplete: "current-password", ...AS_TYPED },
  "new-password": { type: "password", autocomplete: "new-password", ...AS_TYPED },
};

/** @param {wire.Field} given @returns {{element: HTMLElement, input: HTMLElement, read(): unknown}} */
function controlFor({ name, label, kind, value = null, note, values = [], optional }) {
  if (kind === "switch") {
    const { element, input } = checkbox(label, Boolean(value), () => {}, note);
    return { element, input, read: () => input.checked };
  }
  if (kind === "choice") {
    const input = select(
      values.map((each) => [JSON.stringify(each.value), each.label]),
      JSON.stringify(value),
    );
    return { element: field(label, input, note), input, read: () => JSON.parse(input.value) };
  }
  const common = { name, dir: "auto", required: !optional };
  const input =
    kind === "paragraphs"
      ? h("textarea", { ...common, rows: 4 }, String(value ?? ""))
      : h("input", { type: "text", autocomplete: "off", ...common, value: String(value ?? ""), ...INPUTS[kind] });
  return { element: field(label, input, note), input, read: () => input.value };
}

/**
 * What was typed stays if the request is refused.
 * @param {wire.Button} button
 * @param {(request: Message, tell: (problem: string) => void) => Promise<boolean>} submit gives whether it was accepted
 */
export function formFor({ label, request, fields = [], warning, inline }, submit) {
  const controls = fields.map(controlFor);
  const problem = h("p", { class: "penalty problem" });
  let isSending = false;
  /** @param {string} text */
  function tell(text) {
    setText(problem, text);
    playSound("refused");
    speak(text);
  }
  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (isSending) return;
    const filled = /** @type {Message} */ (structuredClone(request));
    fields.forEach(({ name }, index) => {
      const [outer, inner] = name.split(".");
      filled[outer] = inner ? { ...filled[outer], [inner]: controls[index].read() } : controls[index].read();
    });
    setText(problem, "");
    isSending = true;
    const isAccepted = await submit(filled, tell);
    isSending = false;
    const [{ input }] = controls;
    // Whatever was typed while it was on its way begins the next line.
    if (isAccepted && inline && input instanceof HTMLInputElement && input.name === "text")
      input.value = input.value.replace(filled.text, "");
  }
  const secrets = controls.map(({ input }) => input).filter((input) => input.matches("[type=password]"));
  const reveal = (/** @type {boolean} */ on) => {
    for (const input of secrets) input.setAttribute("type", on ? "text" : "password");
  };
  const lacksName = secrets.length > 0 && !fields.some(({ kind }) => kind === "account-name");
  const isOneLine = inline && fields.length === 1;
  const element = h(
    "form",
    { class: isOneLine ? "text-form" : "stack", onsubmit },
    warning && h("p", { id: "consequence" }, warning),
    lacksName && h("input", { type: "text", autocomplete: "username", value: session.me?.name, hidden: true }),
    controls.map((control) => control.element),
    secrets.length > 0 && checkbox(t("show-typing"), false, reveal).element,
    !isOneLine && problem,
    h("button", { class: warning ? "danger" : !inline && "primary", "data-key": label }, label),
    isOneLine && problem,
  );
  if (!inline) (controls.find(({ read }) => read() === "") ?? controls[0]).input.autofocus = true;
  return element;
}
