// A screen whose code is loaded when it is first opened.

import { speak } from "./announcer.js";
import { h } from "./dom.js";
import { t } from "./labels.js";
import { rescueFocus, retitle } from "./router.js";
import { refuse } from "./session.js";

/** @param {() => Promise<(...parts: string[]) => Page>} load @param {Partial<Page>} [known] beforehand @returns {(...parts: string[]) => Page} */
export function lazily(load, known = {}) {
  return (...parts) => {
    const element = h("div");
    /** @type {Page | undefined} */
    let page;
    load().then(
      (create) => {
        if (!element.isConnected) return;
        page = create(...parts);
        element.append(page.element);
        retitle();
        rescueFocus();
        if (page.title) speak(page.title);
      },
      () => refuse(t("offline-refusal")),
    );
    return {
      ...known,
      element,
      focus: () => page?.focus(),
      destroy: () => page?.destroy?.(),
      get title() {
        return page?.title ?? "";
      },
      get commands() {
        return page?.commands;
      },
      get help() {
        return page?.help;
      },
    };
  };
}
