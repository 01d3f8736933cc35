// This browser's preferences, and moving to another device.

import { openPage } from "../community/pages.js";
import { hasOwnVoice, say } from "../core/announcer.js";
import { allowNotifications } from "../core/attention.js";
import { Refusal } from "../core/connection.js";
import { openDialog } from "../core/dialogs.js";
import { button, fill, h } from "../core/dom.js";
import { loadLabels, t } from "../core/labels.js";
import { LANGUAGES, prefs, remember } from "../core/prefs.js";
import { route } from "../core/router.js";
import { arriveWith, refuse, send, session } from "../core/session.js";
import { playSound } from "../core/sounds.js";
import { avatarPicker } from "../parts/avatar.js";
import { checkbox, field, select, textForm } from "../parts/forms.js";
import { ownPaceField } from "../table/options.js";
import { nameForm } from "./name.js";

const LANGUAGE_NAMES = ["Português", "English", "Français", "Español"];
const SOUNDS = [
  "turn",
  "card",
  "trick",
  "penalty",
  "bonus",
  "chat",
  "private",
  "invitation",
  "people",
  "reaction",
  "end",
];

/** @param {string} label @param {"fourColours" | "calm" | "muted" | "voice" | "highFirst" | "playForced" | "showQuestions"} name @param {string} [note] */
function toggle(label, name, note) {
  return checkbox(t(label), prefs[name], (on) => remember({ [name]: on }), note && t(note)).element;
}

/** The browser is asked for permission only when the player ticks the box. */
function notificationToggle() {
  const problem = h("small", { class: "penalty" });
  const change = async (/** @type {boolean} */ on) => {
    const reason = on ? await allowNotifications() : "";
    input.checked = on && !reason;
    remember({ notifyTurn: input.checked });
    fill(problem, reason);
    if (reason) say(reason, "table");
  };
  const allowed = prefs.notifyTurn && window.Notification?.permission === "granted";
  const { element, input } = checkbox(t("notify-turn"), allowed, change, t("notify-turn-note"));
  element.append(problem);
  return element;
}

/** @param {string} label @param {"volume" | "voiceRate"} name @param {number[]} range @param {() => void} sample */
function slider(label, name, [min, max, step], sample) {
  const onchange = () => {
    remember({ [name]: input.valueAsNumber });
    sample();
  };
  const input = h("input", { type: "range", min, max, step, value: prefs[name], onchange });
  return field(t(label), input);
}

/** @param {() => void} redraw */
function devices(redraw) {
  if (session.me?.account)
    return [
      h("p", { class: "muted" }, t("devices-account")),
      button(t("my-account"), () => openPage({ type: "get-account" })),
    ];
  const shown = h("p", { class: "personal-code" });
  const ask = async () => {
    const reply = await send({ type: "get-personal-code" });
    if (!reply) return;
    fill(shown, h("strong", { class: "code" }, reply.code), " ", h("small", {}, reply.text));
    shown.scrollIntoView({ block: "nearest" });
    say(reply.text, "table");
  };
  const arrive = async (/** @type {string} */ code) => {
    try {
      await arriveWith(code);
      remember({ named: true });
      redraw();
      say(t("welcome-back", { name: session.me?.name ?? "" }));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refuse(error.message);
    }
  };
  return [
    h("p", { class: "muted" }, t("devices-why")),
    button(t("get-code"), ask),
    shown,
    !session.view && textForm(t("personal-code"), t("use-code"), arrive, { autocapitalize: "characters" }).element,
  ];
}

export function openSettings() {
  /** Says everything afresh in other words. @param {"lang" | "wording"} name */
  const reword = (name) => async (/** @type {string} */ value) => {
    const [lang, wording] = name === "lang" ? [value, prefs.wording] : [prefs.lang, value];
    try {
      await loadLabels(lang, wording);
    } catch {
      return refuse(t("offline-refusal"));
    }
    remember({ lang, wording });
    await send({ type: "prefer", lang, wording });
    route({ again: true });
    dialog.retitle(t("settings"));
    fill(dialog.body, content());
  };
  const content = () => {
    const language = select(
      LANGUAGES.map((lang, index) => [lang, LANGUAGE_NAMES[index]]),
      prefs.lang,
      reword("lang"),
    );
    for (const option of language.options) option.lang = option.value;
    const wording = select(
      [
        ["full", t("wording-full")],
        ["short", t("wording-brief")],
      ],
      prefs.wording,
      reword("wording"),
    );
    language.dataset.key = "lang";
    wording.dataset.key = "wording";
    const theme = select(
      ["system", "light", "dark"].map((name) => [name, t(`theme-${name}`)]),
      prefs.theme,
      (value) => remember({ theme: value }),
    );
    const suitOrder = select(
      ["alternate", "fixed"].map((name) => [name, t(`suits-${name}`)]),
      prefs.suitOrder,
      (value) => remember({ suitOrder: value }),
    );
    /** @param {string} title @param {Child[]} children */
    const group = (title, ...children) => h("section", { class: "stack" }, h("h3", {}, t(title)), children);
    return h(
      "div",
      { class: "columns" },
      group(
        "settings-you",
        field(t("language"), language),
        nameForm(t("save"), () => say(t("name-saved"))).element,
        avatarPicker(),
      ),
      group(
        "settings-play",
        ownPaceField(),
        toggle("play-forced", "playForced", "play-forced-note"),
        toggle("show-questions", "showQuestions", "show-questions-note"),
        notificationToggle(),
      ),
      group(
        "settings-look",
        field(t("theme"), theme),
        field(t("suit-order"), suitOrder),
        toggle("high-first", "highFirst"),
        toggle("four-colours", "fourColours"),
        toggle("calm", "calm"),
      ),
      group(
        "settings-speech",
        field(t("wording"), wording),
        hasOwnVoice && [
          toggle("own-voice", "voice", "own-voice-note"),
          slider("voice-rate", "voiceRate", [0.6, 3, 0.2], () => say(t("your-turn"))),
        ],
      ),
      group(
        "settings-sound",
        slider("volume", "volume", [0, 100, 10], () => playSound("turn")),
        toggle("mute-sounds", "muted"),
        h(
          "details",
          {},
          h("summary", {}, t("learn-sounds")),
          h(
            "div",
            { class: "buttons" },
            SOUNDS.map((name) =>
              button(t(`sound-${name}`), () => playSound(name), { class: "small", "data-repeats": true }),
            ),
          ),
        ),
      ),
      group(
        "devices",
        devices(() => fill(dialog.body, content())),
      ),
    );
  };
  const dialog = openDialog(t("settings"), content(), { wide: true });
}
