// The coach's own screens. Each is loaded when it is first opened.

import { lazily } from "../core/lazily.js";
import { addRoute } from "../core/router.js";

const screens = {
  guide: async () => (await import("./guide.js")).guidePage,
  games: async () => (await import("./games.js")).gamesPage,
  review: async () => (await import("./summary.js")).summaryPage,
  round: async () => (await import("./round.js")).roundPage,
};

export function addCoachRoutes() {
  for (const [name, load] of Object.entries(screens)) addRoute(name, lazily(load));
}
