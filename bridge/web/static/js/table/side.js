// The panels beside the table.

import { h, panel } from "../dom.js";
import { parView } from "../parts/scores.js";
import { systemName } from "../systems.js";
import { SEAT, STRAIN, SYMBOL, counted, rich, sideOf } from "../words.js";

const SUITS = [..."SHDC"];
const BAR_HCP = 26;
const JUDGING = { N: "North bids", EW: "East and West bid", NEW: "The robots bid" };

function lengthShown([least, most]) {
  if (least === most) return `${least}`;
  if (most > 6) return least ? `${least}+` : "";
  return least ? `${least}–${most}` : most < 6 ? `≤${most}` : "";
}

function shownRow(seat, last) {
  const unknown = () => h("span.unknown", { role: "img", "aria-label": "unknown" }, "·");
  const [low, high] = last?.likely.hcp ?? [];
  const ends = { "--from": Math.min(low, BAR_HCP - 1) / BAR_HCP, "--to": Math.min(high + 1, BAR_HCP) / BAR_HCP };
  return h(
    "tr",
    h("th", { scope: "row" }, seat === "S" ? "You" : SEAT[seat]),
    h("td.range", last ? [h("span", low === high ? low : `${low}–${high}`), h("i", { vars: ends })] : unknown()),
    SUITS.map((suit) => {
      const length = last && lengthShown(last.shows[suit]);
      return h("td", { class: last?.shows[suit][0] > 3 && "long" }, length || unknown());
    }),
  );
}

export function shownPanel(state) {
  const suits = SUITS.map((suit) => h("th", { scope: "col", "aria-label": STRAIN[suit] }, rich(SYMBOL[suit])));
  const rows = [..."NSWE"].map((seat) =>
    shownRow(
      seat,
      state.calls.findLast((made) => made.seat === seat),
    ),
  );
  const [ours, theirs] = state.systems.map(systemName);
  return panel(
    "Shown so far",
    h("table.shown", h("thead", h("tr", h("td"), h("th", { scope: "col" }, "Likely HCP"), suits)), h("tbody", rows)),
    h("p.aside", ours === theirs ? `Both sides play ${ours}.` : `We play ${ours}; they play ${theirs}.`),
    state.judging ? h("p.aside", `${JUDGING[state.judging]} with judgement. The evidence shows afterwards.`) : null,
  );
}

/** Par and a line on the player's own game, once the review has come. */
export function verdictPanel(state, review) {
  if (!review) return panel("Par", h("p.aside", "Solving the deal…"));
  const differing = review.calls.filter((made) => made.seat === "S" && made.system_call);
  const [calls, sound] = [differing.length, differing.filter(({ grade }) => grade === "sound").length];
  const costly = differing.filter(({ grade }) => grade === "error" || grade === "blunder").length;
  const aside = (count, words) => ` (${count < calls ? `${count} ` : ""}${words})`;
  const excuse = costly ? aside(costly, "at a real cost") : sound ? aside(sound, "with good reason") : "";
  const costing = review.cards.filter((card) => card.player === state.seat && !sideOf(card.seat) && card.cost);
  const lost = costing.filter(({ grade }) => grade !== "unlucky").reduce((sum, card) => sum + card.cost, 0);
  const blameless = costing.length ? "no card of yours was a mistake" : "no card of yours cost a trick";
  const lines = [
    calls ? `${counted(calls, "call")} of yours differed from the system${excuse}` : "Your calls were the system's",
    review.cards.some((card) => card.player === state.seat) &&
      (lost ? `your cards cost ${counted(lost, "trick")}` : blameless),
  ];
  const link = h("a", { href: `#/review/${state.id}` }, "Step through the deal");
  return panel("Par", parView(review), h("p.verdict", `${lines.filter(Boolean).join(", and ")}. `, link));
}
