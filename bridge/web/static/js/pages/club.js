// @ts-check
// A loaded club session: its pairs, and where one pair's percentage went.

import { ApiError, get } from "../api.js";
import { draw, h, panel } from "../dom.js";
import { diagramView } from "../parts/cards.js";
import { SEAT, VULS, rich } from "../words.js";
import { askForPairs } from "./pairs.js";

/**
 * @typedef {[label: string, text: string]} Fact A further line of one has no label.
 *
 * @typedef {object} ClubBoard
 * @property {number} id
 * @property {number | string | null} number
 * @property {keyof typeof SEAT} dealer
 * @property {keyof typeof VULS} vul
 * @property {string} heading
 * @property {Fact[]} facts
 * @property {number} bar from -1 for a bottom to 1 for a top
 * @property {Record<string, string>} hands
 *
 * @typedef {object} Club
 * @property {number} id
 * @property {string} label
 * @property {number} size
 * @property {{pair: string, title: string, figure: string}[]} ranking
 * @property {{title: string, totals: Fact[], boards: ClubBoard[]}} [review]
 */

/** @param {Fact[]} facts */
const factsView = (facts) =>
  h(
    "dl.summary",
    facts.map(([label, text]) => [h("dt", label), h("dd", rich(text))]),
  );

/** @param {Club} club */
function rankingView({ id, ranking }) {
  if (!ranking.length) return h(".empty", h("p", "These travellers do not say which pairs played."));
  const rows = ranking.map(({ pair, title, figure }) => {
    const link = h("a", { href: `#/club/${id}?${new URLSearchParams({ pair })}` }, title);
    return h("li", link, h("b", figure));
  });
  return panel("Choose your pair", h("ol.ranking", rows));
}

/** @param {ClubBoard} board */
function boardView(board) {
  const hands = Object.entries(SEAT).map(([seat, name]) => [h("dt", name), h("dd", diagramView(board.hands[seat]))]);
  const start = h("p.aside", `${SEAT[board.dealer]} deals. ${VULS[board.vul]} vulnerable.`);
  const link = h("a", { href: `#/review/${board.id}` }, "See how our robots bid it");
  const facts = h("div", start, factsView(board.facts), link);
  return panel(board.heading, h(".club-board", h("dl.summary", hands), facts));
}

/**
 * @param {ClubBoard[]} boards
 * @param {HTMLElement[]} views
 */
function chartView(boards, views) {
  const bars = boards.map(({ number, heading, bar }, place) => {
    const onclick = () => views[place].scrollIntoView({ block: "center" });
    const mark = h("i", { class: bar < 0 ? "below" : "above", vars: { "--size": Math.abs(bar) } });
    return h("button", { onclick, title: heading, "aria-label": heading }, mark, number ?? place + 1);
  });
  return h(".session-chart", { role: "group", "aria-label": "Each board against average" }, bars);
}

/** @param {NonNullable<Club["review"]>} review */
function reviewView({ totals, boards }) {
  const views = boards.map(boardView);
  const note = h("p.aside", "Each board above or below average. Scores are your side's.");
  return [panel("Summary", factsView(totals), chartView(boards, views), note), views];
}

/**
 * @param {HTMLElement} root
 * @param {{part?: string, query: URLSearchParams}} address
 */
export async function clubPage(root, { part = "", query }) {
  if (!/^\d+$/.test(part)) throw new ApiError("there is no such file. Choose one under Deals", 404);
  const pair = query.get("pair");
  if (pair) draw(root, h(".empty", h("p", "Solving the deals…")));
  /** @type {Club} */
  const club = await get(`deals/${part}/club${pair ? `?${new URLSearchParams({ pair })}` : ""}`);
  const actions = h(
    ".actions",
    club.review && h("a.button", { href: `#/club/${club.id}` }, "All pairs"),
    h("button.primary", { onclick: () => askForPairs(club) }, "Play against the field"),
  );
  draw(
    root,
    h(".page-head", h("h1", club.review?.title ?? club.label), actions),
    club.review ? reviewView(club.review) : rankingView(club),
  );
}
