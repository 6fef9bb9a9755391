// @ts-check
// The choice between team matches and pairs games.

import { h } from "../dom.js";

const LABELS = { match: "Teams", pairs: "Pairs" };

/** @param {keyof typeof LABELS} here */
export function gameTabs(here) {
  const tabs = Object.entries(LABELS).map(([page, label]) =>
    h("a", { href: `#/${page}`, "aria-current": page === here && "page" }, label),
  );
  return h("nav.tabs", { "aria-label": "Kind of game" }, tabs);
}
