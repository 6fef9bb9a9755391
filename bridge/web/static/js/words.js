// Bridge's names for things, in writing and aloud.

import { h } from "./dom.js";

export const SEATS = ["N", "E", "S", "W"];
export const SEAT = { N: "North", E: "East", S: "South", W: "West" };
export const STRAINS = ["C", "D", "H", "S", "NT"];
export const SYMBOL = { C: "♣", D: "♦", H: "♥", S: "♠", NT: "NT" };
export const STRAIN = { C: "clubs", D: "diamonds", H: "hearts", S: "spades", NT: "notrump" };
export const VULNERABLE = { None: "Nobody vul", NS: "We are vul", EW: "They are vul", All: "Both vul" };
const RANK = { A: "ace", K: "king", Q: "queen", J: "jack", T: "10" };
const PLAIN = { P: "Pass", X: "Double", XX: "Redouble" };
const BUILT_IN = { standard: "Standard", sayc: "SAYC", acol: "Acol" };

export const sideOf = (seat) => SEATS.indexOf(seat) % 2;
export const isVulnerable = (seat, vul) => vul === "All" || (vul !== "None" && vul.includes(seat));
export const isBid = (call) => !(call in PLAIN);
export const rankOf = (card) => (card[1] === "T" ? "10" : card[1]);
export const systemName = (name) => (Object.hasOwn(BUILT_IN, name) ? BUILT_IN[name] : name);
export const counted = (count, thing) => `${count} ${thing}${count === 1 ? "" : "s"}`;
export const signed = (number) => (number > 0 ? `+${number}` : number < 0 ? `−${-number}` : "0");
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const sentence = (text) => capital(text) + (/[.?!]$/.test(text) ? "" : ".");

export const cardAloud = (card) => `${RANK[card[1]] ?? card[1]} of ${STRAIN[card[0]]}`;
export const callAloud = (call) =>
  PLAIN[call] ?? `${call[0]} ${STRAIN[call.slice(1)].replace(call[0] === "1" ? /s$/ : "", "")}`;
export const callText = (call) => PLAIN[call] ?? call[0] + SYMBOL[call.slice(1)];
export const cardText = (card) => SYMBOL[card[0]] + rankOf(card);
export const contractText = (contract) => contract.level + SYMBOL[contract.strain] + ["", "×", "××"][contract.doubled];

export function boardTitle(deal) {
  if (deal.kind === "practice") return "Practice";
  return deal.number == null ? "Deal" : `Board ${deal.number}`;
}

/** Text with its suit symbols in colour. The selector after each keeps phones from drawing it as an emoji. */
export function rich(text) {
  return text.split(/([♣♦♥♠])/).map((part, place) => {
    const suit = STRAINS["♣♦♥♠".indexOf(part)];
    return place % 2 ? h(`span.suit.${suit}`, `${part}\ufe0e`) : part;
  });
}
