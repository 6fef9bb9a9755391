// Bridge's names for things, in writing and aloud.

import { h } from "./dom.js";

export const SEATS = ["N", "E", "S", "W"];
export const SEAT = { N: "North", E: "East", S: "South", W: "West" };
export const STRAINS = ["C", "D", "H", "S", "NT"];
export const SYMBOL = { C: "♣", D: "♦", H: "♥", S: "♠", NT: "NT" };
export const STRAIN = { C: "clubs", D: "diamonds", H: "hearts", S: "spades", NT: "notrump" };
export const VULNERABLE = { None: "Nobody vul", NS: "We are vul", EW: "They are vul", All: "Both vul" };
export const VULS = { None: "Nobody", NS: "North-South", EW: "East-West", All: "Both" };
const RANK = { A: "ace", K: "king", Q: "queen", J: "jack", T: "10" };
const PLAIN = { P: "Pass", X: "Double", XX: "Redouble" };

export const sideOf = (seat) => SEATS.indexOf(seat) % 2;
export const isVulnerable = (seat, vul) => vul === "All" || (vul !== "None" && vul.includes(seat));
export const isBid = (call) => !(call in PLAIN);
export const rankOf = (card) => (card[1] === "T" ? "10" : card[1]);
export const counted = (count, thing) => `${count} ${thing}${count === 1 ? "" : "s"}`;
export const signed = (number) => (number > 0 ? `+${number}` : number < 0 ? `−${-number}` : "0");
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const sentence = (text) => capital(text) + (/[.?!]$/.test(text) ? "" : ".");

export const cardAloud = (card) => `${RANK[card[1]] ?? card[1]} of ${STRAIN[card[0]]}`;
export const callAloud = (call) =>
  PLAIN[call] ?? `${call[0]} ${STRAIN[call.slice(1)].replace(call[0] === "1" ? /s$/ : "", "")}`;
export const callText = (call) => PLAIN[call] ?? call[0] + SYMBOL[call.slice(1)];
export const auctionText = (calls) => calls.split(" ").map(callText).join(" – ");
export const cardText = (card) => SYMBOL[card[0]] + rankOf(card);
export const contractText = (contract) => contract.level + SYMBOL[contract.strain] + ["", "×", "××"][contract.doubled];

export const imps = (count) => `${signed(count)} IMP${Math.abs(count) === 1 ? "" : "s"}`;
export const when = (time) => new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

/** A name from a file, such as `jacoby-2nt` or `one_notrump`, as a heading. A title stays as it is. */
export function titled(name) {
  if (name.includes(" ")) return name;
  const words = name.split("-").map(capital).join(" ").replaceAll("_", " ");
  return words.replace(/\b(?:\d(?:nt|[cdhs])|hcp|sos)\b/gi, (word) => word.toUpperCase());
}

/** A hand as it is typed, from its cards. */
export const handText = (cards) =>
  [..."SHDC"].map((suit) => cards.flatMap((card) => (card[0] === suit ? card[1] : [])).join("")).join(".");

/** A rubber's part-scores, North-South's first; empty if there are none. */
export const partscoreText = (scores = []) =>
  scores.flatMap((points, side) => (points ? `${["We", "They"][side]} have ${points} on` : [])).join(", ");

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
