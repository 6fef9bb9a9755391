// What lies on the felt, at the table and in a replay: the board, the seats and the trick.

import { h } from "../dom.js";
import { SEAT, SEATS, VULNERABLE, boardTitle, cardAloud, contractText, isVulnerable, rich, sideOf } from "../words.js";
import { cardChip, cardView } from "./cards.js";

/** The board's number in a compass whose vulnerable sides are red. */
export function boardView(deal) {
  const sides = SEATS.map((seat) => h(`i.at-${seat}`, { class: isVulnerable(seat, deal.vul) && "vul" }));
  return h(
    ".board",
    h(".compass", { "aria-hidden": true }, sides, h("b", deal.dealer)),
    h(
      "div",
      h("h1", boardTitle(deal)),
      h("p", h("span", `${SEAT[deal.dealer]} deals`), h("span", VULNERABLE[deal.vul])),
    ),
  );
}

export function contractView(contract, phase) {
  const name = contract && h("span", h("b.chip", rich(contractText(contract))), ` by ${SEAT[contract.declarer]}`);
  return h(".contract", h("span.phase", phase), name);
}

export function roleOf(seat, contract) {
  return seat === contract?.declarer ? "Declarer" : seat === contract?.dummy ? "Dummy" : "";
}

export function seatView(seat, cards, { name, detail, active, vul, beside = [] }) {
  const badge = h("b", { class: isVulnerable(seat, vul) && "vul", "aria-hidden": true }, seat);
  const plate = h(
    ".plate",
    { class: active && "active" },
    badge,
    h("span.name", name),
    detail ? h("small", detail) : null,
  );
  return h(`section.seat.at-${seat}`, { "aria-label": SEAT[seat] }, cards, h(".place", beside[0], plate, beside[1]));
}

export function trickView(trick) {
  const cards = (trick?.cards ?? []).map(({ seat, card }) =>
    cardView(card, {
      class: [`at-${seat}`, seat === trick.winner && "winner"],
      "aria-label": `${SEAT[seat]}: ${cardAloud(card)}`,
    }),
  );
  return h(".trick", { role: "group", "aria-label": "The current trick" }, cards);
}

/** The tricks won, and a mark for each as players lay them: upright for ours, sideways for theirs. */
export function tallyView(winners, contract) {
  const won = [0, 1].map((side) => winners.filter((winner) => winner === side).length);
  const needs = (side) => (sideOf(contract.declarer) === side ? contract.level + 6 : 8 - contract.level);
  const count = (name, side) => h("span", `${name} `, h("b", won[side]), h("small", `/${needs(side)}`));
  const label = `Tricks: we have ${won[0]} and need ${needs(0)}; they have ${won[1]} and need ${needs(1)}`;
  const marks = h(
    ".marks",
    winners.map((side) => h(side ? "i.theirs" : "i")),
  );
  return h(
    ".tally",
    { role: "img", "aria-label": label, title: label },
    h("small.caption", "Tricks"),
    h("div", count("We", 0), count("They", 1)),
    marks,
  );
}

export function lastTrickView(trick) {
  if (!trick) return h(".last-trick");
  const cards = trick.cards.map(({ seat, card }) =>
    h("span", h("small", seat), cardChip(card, seat === trick.winner && "winner")),
  );
  return h(".last-trick", { role: "group", "aria-label": "The last trick" }, h("small.caption", "Last trick"), cards);
}
