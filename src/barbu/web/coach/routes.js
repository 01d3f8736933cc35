// The coach's own screens. Each is loaded when it is first opened.

import { h } from "../core/dom.js";
import { t } from "../core/labels.js";
import { addRoute, rescueFocus, retitle } from "../core/router.js";
import { refuse } from "../core/session.js";

/** @param {() => Promise<(...parts: string[]) => Page>} load @returns {(...parts: string[]) => Page} */
function lazily(load) {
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
      },
      () => refuse(t("offline-refusal")),
    );
    return {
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

const screens = {
  guide: async () => (await import("./guide.js")).guidePage,
  games: async () => (await import("./games.js")).gamesPage,
  review: async () => (await import("./summary.js")).summaryPage,
  round: async () => (await import("./round.js")).roundPage,
};

export function addCoachRoutes() {
  for (const [name, load] of Object.entries(screens)) addRoute(name, lazily(load));
}
