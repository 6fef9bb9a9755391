// The felt of the live table, drawn from the server's state.

import { h, icon } from "../dom.js";
import { backsView, handView, highCardPoints } from "../parts/cards.js";
import { boardView, contractView, lastTrickView, roleOf, seatView, tallyView } from "../parts/felt.js";
import { arithmeticView, matchVerdict, outcomeView, totalsView } from "../parts/scores.js";
import { boardWorthView, pairsVerdict, runningView } from "../parts/traveller.js";
import { SEAT, SEATS, counted, imps, rich, sideOf, signed } from "../words.js";
import { onward, ribbons } from "./onward.js";

const PHASES = { bidding: "Bidding", play: "Play", over: "Result" };

export function statusOf(state) {
  const { phase, turn, yours, contract, play } = state;
  if (state.stuck) return `${SEAT[turn]} cannot go on`;
  if (phase === "over") return state.thrown_in ? "Passed out. Dealing again…" : `${state.result.text}.`;
  if (phase === "bidding") return yours ? "Your call" : `${SEAT[turn]} is thinking…`;
  const verb = play.trick.cards.length ? "play" : "lead";
  if (!yours) return `${SEAT[turn]} to ${verb}…${contract.dummy === state.seat ? " You are dummy." : ""}`;
  if (turn === contract.dummy) return `Your ${verb}, from dummy`;
  return play.last_trick || verb === "play" ? `Your ${verb}` : "Your opening lead";
}

function seatOf(state, seat, actions) {
  const { contract, play, phase } = state;
  const cards = state.hands[seat];
  const legal = seat === state.turn ? (play?.legal ?? []) : [];
  const options = { trump: contract?.strain, legal, onplay: actions.play, bySuit: sideOf(seat) === 1 };
  const points = cards && phase !== "play" ? `${highCardPoints(cards)} HCP` : "";
  return seatView(seat, cards ? handView(seat, cards, options) : backsView(seat, play?.held[seat] ?? 13), {
    name: seat === state.seat ? "You" : SEAT[seat],
    detail: points || roleOf(seat, contract),
    active: seat === state.turn,
    vul: state.vul,
    beside: seat === "S" && phase === "play" ? [tallyView(play.winners, contract), lastTrickView(play.last_trick)] : [],
  });
}

function headline(state) {
  const { result, score, contract } = state;
  if (state.match?.over) return (state.match.scoring ? pairsVerdict : matchVerdict)(state.match);
  if (result.side == null) return state.thrown_in ? "Thrown in" : "No contract";
  if (score.over && state.counts) {
    const lead = score.totals[0] - score.totals[1];
    return lead ? `${lead > 0 ? "We" : "They"} win the rubber by ${Math.abs(lead)}` : "The rubber is tied";
  }
  const isOurs = sideOf(contract.declarer) === 0;
  if (result.over < 0) return isOurs ? `Down ${-result.over}` : "Contract defeated";
  return isOurs ? (contract.level > 5 ? "Slam made!" : "Contract made") : "They made it";
}

function comparisonView({ match }) {
  if (match.scoring) return boardWorthView(match);
  const { yours, other, imps: swing } = match.boards[match.place];
  if (!other) return h("p.aside", "Waiting for the other table…");
  const row = (label, figure) => h("tr", h("th", { scope: "row" }, label), h("td", figure));
  const rows = [row("Your table", signed(yours.score)), row(["Other: ", outcomeView(other)], signed(other.score))];
  return h(
    "table.arithmetic",
    { "aria-label": "The score" },
    h("tbody", rows),
    h("tfoot", row("Our team", imps(swing))),
  );
}

function resultView(state, actions) {
  const { result } = state;
  const how = result.side == null ? "" : ` · ${counted(result.tricks, "trick")}${result.claimed ? ", by a claim" : ""}`;
  const button = (label, onclick, kind = "") => h(`button${kind}`, { onclick, "data-key": label }, label);
  const [label, goOn] = onward(state);
  return h(
    "section.result",
    { class: ["ours", "theirs"][result.side], "aria-label": "Result" },
    h("h2", headline(state)),
    h("p", rich(result.text), how),
    state.match ? comparisonView(state) : arithmeticView(result),
    h(
      ".actions",
      h("a.button", { href: `#/review/${state.id}` }, "Review"),
      button("Play again", actions.again),
      button(label, goOn, ".primary"),
    ),
  );
}

function toolsView(state, actions) {
  const tool = (key, label, picture, enabled, shortcut) =>
    h(
      "button.tool",
      { "data-key": key, disabled: !enabled, title: `${label} (${shortcut})`, onclick: actions[key] },
      icon(picture),
      label,
    );
  return h(
    ".tools",
    tool("undo", "Undo", "undo", state.may_undo, "U"),
    tool("hint", "Hint", "hint", state.yours, "?"),
    tool("claim", "Claim", "claim", state.may_claim, "M"),
    tool("next", "Deal", "deal", !state.match || state.phase === "over", "G"),
  );
}

/** `centre` is the auction with the box, or the trick. After the deal the result stands there. */
export function tableView(state, { centre, below }, actions) {
  const open = [..."EW"].filter((seat) => state.hands[seat]).map((seat) => `open-${seat}`);
  const score = state.match ? { scoring: "IMP", totals: state.match.totals } : state.score;
  const totals = state.match?.scoring ? runningView(state.match) : totalsView(score);
  return [
    h(".rail", boardView(state), contractView(state.contract, PHASES[state.phase]), totals),
    ribbons(state),
    [state.warning, state.stuck].filter(Boolean).map((text) => h("p.ribbon.warning", { role: "alert" }, text)),
    h(
      ".seats",
      { class: [state.phase, open.length > 1 ? "all-open" : open[0]] },
      h(".centre", centre ?? resultView(state, actions)),
      SEATS.map((seat) => seatOf(state, seat, actions)),
    ),
    below,
    h(".rail.foot", h("p.status", { class: state.yours && "yours" }, rich(statusOf(state))), toolsView(state, actions)),
  ];
}
