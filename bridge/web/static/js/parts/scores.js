// Scores: the running totals, a deal's arithmetic, the rubber sheet, a match's card, par and the double-dummy table.

import { h } from "../dom.js";
import { SEAT, STRAIN, STRAINS, SYMBOL, capital, contractText, counted, rich, signed } from "../words.js";

const SIDES = ["We", "They"];

export function totalsView(score) {
  const side = (name, at) => {
    const games = score.games?.filter((winner) => winner === at).length;
    const part = score.partscore?.[at] && !score.over ? ` ${score.partscore[at]} on` : "";
    const pips = games
      ? h("i", { role: "img", "aria-label": `${counted(games, "game")} won` }, "●".repeat(games))
      : null;
    return h("div", h("small", name, pips), h("b", score.totals[at]), part && h("em", part));
  };
  return h(".totals", { role: "group", "aria-label": `${capital(score.scoring)} score` }, SIDES.map(side));
}

/** A deal's contract and how it fared. */
export function outcomeView({ contract, tricks }) {
  if (!contract) return h("span.aside", "Passed out");
  const over = tricks == null ? null : tricks - contract.level - 6;
  const made = over == null ? "" : over ? `, ${over > 0 ? signed(over) : `down ${-over}`}` : ", made";
  return [h("b.chip", rich(contractText(contract))), ` by ${SEAT[contract.declarer]}${made}`];
}

export const pointsView = (points) =>
  h("b.points", { class: points > 0 ? "plus" : points < 0 && "minus" }, points == null ? "" : signed(points));

/** A team match, board by board. Each result leads to its replay. */
export function scoreCard({ boards, totals }) {
  const result = (table) =>
    table && h("a", { href: `#/review/${table.id}` }, h("span", outcomeView(table)), pointsView(table.score));
  const row = ({ number, yours, other, imps }, at) =>
    h(
      "tr",
      h("th", { scope: "row" }, number ?? at + 1),
      h("td", result(yours)),
      h("td", result(other) ?? (yours && h("span.aside", "Still playing…"))),
      h("td", pointsView(imps)),
    );
  const heads = ["Board", "Your table", "Other table", "IMPs"].map((text) => h("th", { scope: "col" }, text));
  const total = h(
    "tr",
    h("th", { colspan: 3 }, `We ${totals[0]}, they ${totals[1]}`),
    h("td", pointsView(totals[0] - totals[1])),
  );
  return h("table.score-card", h("thead", h("tr", heads)), h("tbody", boards.map(row)), h("tfoot", total));
}

export function matchVerdict({ totals, over, played, boards }) {
  const lead = totals[0] - totals[1];
  const margin = counted(Math.abs(lead), "IMP");
  if (over) return lead ? `${SIDES[+(lead < 0)]} win by ${margin}` : "The match is tied";
  return `${lead ? `${SIDES[+(lead < 0)]} lead by ${margin}` : "Level"} after ${played} of ${boards.length}`;
}

export function arithmeticView(result) {
  if (result.side == null) return null;
  const rows = result.items.map(([label, points]) =>
    h("tr", h("th", { scope: "row" }, capital(label)), h("td", points)),
  );
  const total = h("tr", h("th", { scope: "row" }, `${SIDES[result.side]} score`), h("td", result.points));
  return h("table.arithmetic", { "aria-label": "The score" }, h("tbody", rows), h("tfoot", total));
}

/** Bonuses pile up above the line. Trick scores go below it, and each game is ruled off. */
export function rubberSheet(score) {
  const block = (kind, entries, label) => {
    const column = (side) => entries.filter((entry) => entry.side === side).map(figure);
    return h(
      "tr",
      { class: kind, "aria-label": label },
      [0, 1].map((side) => h("td", column(side))),
    );
  };
  const cause = (entry) => (entry.below ? counted(entry.level, "trick") : capital(entry.label));
  const figure = (entry) => h("div", h("small", cause(entry)), h("b", entry.points));
  const games = Array.from({ length: score.games.length + (score.over ? 0 : 1) }, (_, game) =>
    block(
      "below",
      score.entries.filter((entry) => entry.below && entry.game === game),
      `Below the line, game ${game + 1}`,
    ),
  );
  return h(
    "table.rubber",
    h(
      "thead",
      h(
        "tr",
        SIDES.map((name) => h("th", { scope: "col" }, name)),
      ),
    ),
    h("tbody", block("above", score.entries.filter((entry) => !entry.below).reverse(), "Above the line"), games),
    h(
      "tfoot",
      h(
        "tr",
        score.totals.map((total) => h("td", h("div", h("small", "Total"), h("b", total)))),
      ),
    ),
  );
}

/** If a board has a result, that is the first line of its review's summary. */
export const hasResult = (review) => Boolean(review.contract ?? review.result);

/** Par, and the tricks that each declarer takes with every card in view. */
export function parView(review) {
  const lines = review.summary.slice(hasResult(review) ? 1 : 0);
  const rows = lines.map(([label, text]) => [h("dt", label), h("dd", rich(text))]);
  const summary = [
    h("dl.summary", rows),
    review.rubber && h("p.aside", "This is a rubber's deal, but par and the figures above are by duplicate scoring."),
  ];
  if (!review.table) return summary;
  const cell = (seat, strain) => {
    const tricks = review.table[seat][strain];
    const isPlayed = review.contract?.declarer === seat && review.contract.strain === strain;
    return h("td", { class: [tricks > 6 && "makes", isPlayed && "played"] }, tricks);
  };
  const heads = STRAINS.map((strain) => h("th", { scope: "col", "aria-label": STRAIN[strain] }, rich(SYMBOL[strain])));
  const declarers = [..."NSEW"].map((seat) =>
    h(
      "tr",
      h("th", { scope: "row" }, SEAT[seat]),
      STRAINS.map((each) => cell(seat, each)),
    ),
  );
  const caption = h("caption", "Declarer's tricks with best play, double dummy");
  return [summary, h("table.tricks", caption, h("thead", h("tr", h("td"), heads)), h("tbody", declarers))];
}
