// Cards and hands.

import { h, svg } from "../dom.js";
import { SEAT, SYMBOL, cardAloud, cardText, rankOf, rich } from "../words.js";

// Where the pips stand: [column from -1 to 1, row from -1 to 1].
const both = (...rows) =>
  rows.flatMap((row) => [
    [-1, row],
    [1, row],
  ]);
const middle = (...rows) => rows.map((row) => [0, row]);
const PIPS = {
  2: middle(-1, 1),
  3: middle(-1, 0, 1),
  4: both(-1, 1),
  5: [...both(-1, 1), ...middle(0)],
  6: both(-1, 0, 1),
  7: [...both(-1, 0, 1), ...middle(-0.5)],
  8: [...both(-1, 0, 1), ...middle(-0.5, 0.5)],
  9: [...both(-1, -1 / 3, 1 / 3, 1), ...middle(0)],
  T: [...both(-1, -1 / 3, 1 / 3, 1), ...middle(-2 / 3, 2 / 3)],
};
const TURNED = "rotate(180 50 70)";

function pip(suit, x, y, size, isTurned = false) {
  const transform = isTurned ? `rotate(180 ${x} ${y})` : null;
  return svg("use", { href: `#${suit}`, x: x - size / 2, y: y - size / 2, width: size, height: size, transform });
}

function index(card, x, size, transform) {
  const squeezed = card[1] === "T" ? { textLength: size * 0.88, lengthAdjust: "spacingAndGlyphs" } : {};
  const rank = svg("text", { x, y: size * 0.8 + 5, "font-size": size, ...squeezed }, rankOf(card));
  return svg("g", { transform }, rank, pip(card[0], x, size * 1.32 + 6, size * 0.7));
}

function picture([suit, rank]) {
  if (rank === "A") return pip(suit, 50, 70, suit === "S" ? 54 : 44);
  if (rank in PIPS)
    return PIPS[rank].map(([x, y]) => pip(suit, 50 + 13.5 * x, 70 + 42 * y, "9T".includes(rank) ? 16.5 : 18.5, y > 0));
  const halves = [null, TURNED].map((transform) => svg("use", { href: `#${rank}`, transform }));
  return [svg("rect.frame", { x: 27, y: 12, width: 46, height: 116, rx: 3 }), halves];
}

/** Each card has a full face, and a bolder one that the style sheet shows where cards are small. */
function face(card) {
  const full = svg("g.full", index(card, 14.5, 26), index(card, 14.5, 26, TURNED), picture(card));
  const bold = svg("g.bold", index(card, 23, 43), svg("g.large", pip(card[0], 66, 106, 46)));
  return svg("svg", { viewBox: "0 0 100 140", "aria-hidden": true }, full, bold);
}

/** A card; a button if it has `onclick`. */
export function cardView(card, properties = {}) {
  const common = { "data-card": card, "aria-label": cardAloud(card), ...properties };
  if (properties.onclick) return h(`button.card.${card[0]}`, { "data-key": card, ...common }, face(card));
  return h(`.card.${card[0]}`, { role: "img", ...common }, face(card));
}

/** The suits with trumps first and the colours alternating. */
function suitOrder(trump) {
  const order = ["S", "H", "C", "D"];
  const first = Math.max(0, order.indexOf(trump));
  return [...order.slice(first), ...order.slice(0, first)];
}

/** A hand in one row, or with `bySuit` a row for each suit. The `legal` cards can be played. */
export function handView(seat, cards, { trump, legal = [], onplay, bySuit = false } = {}) {
  const suits = suitOrder(trump).map((suit) => cards.filter((card) => card[0] === suit));
  const slot = (card, place) => {
    const isLegal = legal.includes(card);
    const view = cardView(card, isLegal ? { onclick: (event) => onplay(card, event) } : {});
    return h(".slot", { class: [isLegal && "legal", !place && "first"] }, view);
  };
  const rows = bySuit ? suits.map((suit) => suit.map(slot)) : [suits.map((suit) => suit.map(slot))];
  const kinds = [bySuit && "by-suit", legal.length > 0 && "choosing", legal.length < cards.length && "following"];
  return h(
    ".hand",
    { class: kinds, role: "group", "aria-label": `${SEAT[seat]}'s hand` },
    rows.map((row) => h(".row", row)),
  );
}

export function backsView(seat, count) {
  const backs = Array.from({ length: count }, (_, place) => h("i", { vars: { "--turn": place - (count - 1) / 2 } }));
  return h(".backs", { role: "img", "aria-label": `${SEAT[seat]} holds ${count} cards` }, backs);
}

/** A hand on one line, from its text. */
export function diagramView(hand) {
  const suits = hand
    .split(".")
    .map((ranks, at) => h("span", rich(SYMBOL["SHDC"[at]] + (ranks.replace("T", "10") || "–"))));
  return h("p.diagram", suits);
}

/** A card as a small label. */
export const cardChip = (card, kind) =>
  h("span.chip", { class: kind, role: "img", "aria-label": cardAloud(card) }, rich(cardText(card)));

export const highCardPoints = (cards) => cards.reduce((sum, card) => sum + "JQKA".indexOf(card[1]) + 1, 0);

export const planView = (plan) => h("p.numbers", h("b", "Declarer's plan. "), rich(plan));
