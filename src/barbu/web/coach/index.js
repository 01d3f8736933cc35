// Adds the coach to the page. Only what a table needs is loaded at once; its own screens load when they are opened.

import { h } from "../core/dom.js";
import { t } from "../core/labels.js";
import { rescueFocus, retitle } from "../core/router.js";
import { refuse } from "../core/session.js";
import { notePart, panelButtons, tableKeys } from "./table.js";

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

/** @param {import("../main.js").App} app */
export function install(app) {
  document.head.append(h("link", { rel: "stylesheet", href: new URL("coach.css", import.meta.url).href }));
  for (const [name, load] of Object.entries(screens)) app.addRoute(name, lazily(load));
  app.addHomeEntry({ label: "guide", description: "guide-note", icon: "cards", href: "#guide" });
  app.addHomeEntry({ label: "my-games", description: "my-games-note", icon: "chart", href: "#games" });
  app.addGamePart(notePart);
  tableKeys.forEach(app.addCommand);
  panelButtons.forEach(app.addPanelButton);
}
