// Shows the page that the address names: #/, #/ask?auction=..., #/deals, #/review/7, #/system?rule=..., #/learn/scoring.

import { ApiError } from "./api.js";
import { draw, h, icon } from "./dom.js";
import { game, recover, refresh } from "./game.js";
import { editorPage } from "./editor/page.js";
import { askPage } from "./ask/page.js";
import { clubPage } from "./pages/club.js";
import { dealsPage } from "./pages/deals.js";
import { learnPage } from "./pages/learn.js";
import { matchPage } from "./pages/match.js";
import { pairsPage } from "./pages/pairs.js";
import { practicePage } from "./pages/practice.js";
import { reviewPage } from "./pages/review.js";
import { openSettings } from "./parts/settings.js";
import { keepPlace, returnToPlace } from "./places.js";
import { loadSystems } from "./systems.js";
import { tablePage } from "./table/page.js";

// A page draws itself into `root`. `signal` aborts when the player leaves it.
const PAGES = {
  table: tablePage,
  match: matchPage,
  pairs: pairsPage,
  club: clubPage,
  practice: practicePage,
  ask: askPage,
  deals: dealsPage,
  review: reviewPage,
  system: editorPage,
  learn: learnPage,
};
const main = document.getElementById("page");
let visit = null;

async function show() {
  const [path, query] = location.hash.slice(2).split("?");
  const [first, part] = path.split("/");
  const name = Object.hasOwn(PAGES, first) ? first : "table";
  const root = h(`.page-${name}`);
  keepPlace(main);
  if (visit) main.focus({ preventScroll: true });
  visit?.abort();
  for (const box of document.querySelectorAll("dialog")) box.close();
  visit = new AbortController();
  for (const link of document.querySelectorAll(".top nav a")) {
    const isHere = link.dataset.page.split(" ").includes(name);
    link.setAttribute("aria-current", isHere ? "page" : "false");
    if (isHere) document.title = `${link.textContent} · Bridge`;
  }
  main.replaceChildren(root);
  scrollTo(0, 0);
  try {
    await PAGES[name](root, { part, query: new URLSearchParams(query), signal: visit.signal });
    if (root.isConnected) returnToPlace(main);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    draw(root, h(".empty", h("p", error.message), h("a.button", { href: "#/" }, "Back to the table")));
  }
}

/** A held Enter would press whatever the focus is given next: Pass again, or the next card. Only a replay may run on. */
function ignoreHeldEnter(event) {
  if (event.repeat && event.key === "Enter" && event.target.matches("button:not(.stepper *)")) event.preventDefault();
}

document.addEventListener("keydown", ignoreHeldEnter);
await Promise.all([refresh(), loadSystems()]).catch(recover);
if (game.state) {
  const button = document.getElementById("open-settings");
  button.append(icon("settings"), h("span", "Settings"));
  button.addEventListener("click", openSettings);
  addEventListener("hashchange", show);
  show();
}
