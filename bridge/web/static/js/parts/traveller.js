// @ts-check
// The score of a pairs game: a board's traveller, the card of all the boards, and the running figure.

import { h } from "../dom.js";
import { counted, signed } from "../words.js";
import { outcomeView, pointsView } from "./scores.js";

/**
 * @typedef {object} Result
 * @property {number | null} id the deal to step through, if its auction and play are known
 * @property {object | null} contract
 * @property {number | null} tricks
 * @property {number} score North-South's
 *
 * @typedef {Result & {pairs: string[], tables: number, is_yours: boolean, figure: string}} Line
 *
 * @typedef {object} PairsBoard
 * @property {number | string | null} number
 * @property {Result | null} yours
 * @property {string | null} figure
 * @property {Line[]} traveller
 *
 * @typedef {object} PairsGame
 * @property {number} id
 * @property {string} label
 * @property {string} created
 * @property {PairsBoard[]} boards
 * @property {string | null} figure
 * @property {number} played
 * @property {boolean} over
 */

export const WAITING = "Waiting for the field…";

/** @param {PairsGame} game */
export function pairsVerdict({ figure, over, played, boards }) {
  if (over) return `You scored ${figure}`;
  return figure ? `${figure} after ${played} of ${boards.length}` : `${played} of ${boards.length} played`;
}

/** @param {PairsGame} game */
export const runningView = ({ figure }) =>
  h(".totals", { role: "group", "aria-label": "Pairs score" }, h("div", h("small", "Pairs"), h("b", figure ?? "–")));

/**
 * How the player's finished board compares.
 * @param {PairsGame & {place: number}} game
 */
export function boardWorthView({ boards, place }) {
  const { yours, figure } = boards[place];
  if (!yours || !figure) return h("p.aside", WAITING);
  /** @type {(label: string, value: string) => HTMLElement} */
  const row = (label, value) => h("tr", h("th", { scope: "row" }, label), h("td", value));
  const body = h("tbody", row("Your table", signed(yours.score)));
  return h("table.arithmetic", { "aria-label": "The score" }, body, h("tfoot", row("Against the field", figure)));
}

/** @param {Line} line */
function lineView(line) {
  const [ns, ew] = line.pairs;
  const names = ns && ew ? `${ns} v ${ew}` : ns || ew;
  const who = line.tables > 1 ? counted(line.tables, "table") : names;
  const result = [h("span", (line.contract || !line.score) && outcomeView(line)), h("small", who)];
  return h(
    "tr",
    { class: line.is_yours && "own" },
    h("td", line.id ? h("a", { href: `#/review/${line.id}` }, result) : result),
    h("td", pointsView(line.score)),
    h("td", line.figure),
  );
}

/** @param {PairsBoard} board */
export function travellerView({ traveller }) {
  if (!traveller.length) return h("p.aside", WAITING);
  const heads = ["Table", "Score", "North-South"].map((text) => h("th", { scope: "col" }, text));
  return h("table.traveller", h("thead", h("tr", heads)), h("tbody", traveller.map(lineView)));
}

/**
 * The boards that have been played. Each unfolds into its traveller.
 * @param {PairsGame} game
 */
export function pairsCard({ boards }) {
  return boards.map((board, place) => {
    if (!board.yours) return null;
    const summary = h(
      "summary",
      h("b", `Board ${board.number ?? place + 1}`),
      h("span", outcomeView(board.yours)),
      pointsView(board.yours.score),
      h("b.worth", board.figure ?? "…"),
    );
    return h("details.pairs-board", summary, travellerView(board));
  });
}
