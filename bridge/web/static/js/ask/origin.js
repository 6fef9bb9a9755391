// @ts-check
// What a question keeps of where it came from: the hands of a link or a review, and the way back.

import { h } from "../dom.js";
import { SEATS } from "../words.js";

/** The hands of one deal, so that each seat is only ever given its own. */
export class KnownHands {
  /** @type {Record<string, string>} */
  #hands;

  /** @param {string | null} text as in the address */
  constructor(text) {
    const hands = (text ?? "").split(/\s/);
    this.#hands = Object.fromEntries(SEATS.map((seat, at) => [seat, hands[at] ?? ""]));
  }

  /** @param {Record<string, string>} hands by seat; any may be missing */
  take(hands) {
    this.#hands = hands;
  }

  /** @param {string} seat */
  of(seat) {
    return this.#hands[seat] ?? "";
  }

  /** For the address: North's first, with a space after each. It is empty if no hand is known. */
  get text() {
    const hands = SEATS.map((seat) => this.of(seat));
    return hands.join(" ").trimEnd();
  }
}

/** @param {{review: string | null, move: string | null}} origin a deal's id, and the place in its replay */
export function backToReview({ review, move }) {
  if (!/^\d+$/.test(review ?? "")) return null;
  return h("a.ask-link", { href: `#/review/${review}?move=${Number(move) || 0}` }, "← Back to the review");
}
