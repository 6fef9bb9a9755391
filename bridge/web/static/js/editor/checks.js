// @ts-check
// What the server makes of the draft, asked again whenever the typing pauses.

import { ApiError, post } from "../api.js";
import { blame, rulesIn } from "./text.js";

/** @typedef {import("./code/marks.js").Place} Place */
/** @typedef {import("./draft.js").Draft} Draft */

/**
 * @typedef {object} Answer
 * @property {Place | null} fault
 * @property {Record<string, [file: string, line: number]>} [rules]
 * @property {Record<string, string>} [added] The built-in files that the draft newly draws in.
 * @property {string[]} [used]
 * @property {Place[]} [warnings]
 * @property {{rule: string} | null} [choice]
 * @property {unknown} card
 * @property {import("./code/words.js").Word[]} [words]
 * @property {string[]} [frozen] The files that are unchanged copies of built-in ones.
 * @property {boolean} [outdated] Whether any of those is from an earlier release.
 */

// In milliseconds: a pause in typing, and the wait before asking again of a server that did not answer.
const SETTLE = 250;
const RETRY = 2000;

export class Checks {
  /** @type {Answer} The latest that came. */
  answer = { fault: null, card: null };
  /** Why there is no newer answer, or nothing. */
  trouble = "";
  /** @type {NonNullable<Answer["rules"]>} Where each rule stands, even while there is a fault. */
  rules = {};
  /** @type {NonNullable<Answer["words"]>} Those of the last draft that loaded, since half a word is a fault. */
  words = [];
  /** @type {Record<string, string> | null} The files when they last loaded. */
  #sound = null;
  /** @type {Place | null} */
  #lastTyped = null;
  /** Counts the changes, so that an answer about an older draft is dropped. */
  #version = 0;
  #timer = 0;
  #draft;
  #options;

  /**
   * @param {Draft} draft
   * @param {{position: () => object, ondone: () => void, signal: AbortSignal}} options
   */
  constructor(draft, options) {
    this.#draft = draft;
    this.#options = options;
  }

  /** @returns {Place | null} The line to mark for the fault. */
  get blamed() {
    const { fault } = this.answer;
    return fault && blame(fault, this.#draft.files, this.#sound, this.#lastTyped);
  }

  /** @param {Place} place */
  typedAt(place) {
    this.#lastTyped = place;
    this.soon();
  }

  soon(delay = SETTLE) {
    this.#version++;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#options.signal.aborted || this.now(), delay);
  }

  async now() {
    const { position, ondone, signal } = this.#options;
    const version = ++this.#version;
    const asked = post("editor/check", { files: this.#draft.files, trial: position() });
    const reply = await asked.catch((error) => (error instanceof ApiError ? error : Promise.reject(error)));
    if (version !== this.#version || signal.aborted) return;
    if (reply instanceof ApiError) this.#fail(reply);
    else this.#accept(reply);
    ondone();
  }

  /** @param {ApiError} error */
  #fail(error) {
    this.trouble = error.message;
    this.rules = rulesIn(this.#draft.files);
    if (error.status === 0) this.soon(RETRY);
  }

  /** @param {Answer} answer */
  #accept(answer) {
    this.trouble = "";
    this.answer = answer;
    this.words = answer.words ?? this.words;
    Object.assign(this.#draft.added, answer.added);
    this.rules = answer.rules ?? rulesIn(this.#draft.files);
    if (!answer.fault) this.#sound = this.#draft.files;
  }

  /**
   * The id of the last rule that starts on or above a line.
   * @param {Place} place
   * @returns {string | undefined}
   */
  ruleAt(place) {
    const above = Object.entries(this.rules).filter(([, [file, line]]) => file === place.file && line <= place.line);
    above.sort(([, one], [, other]) => one[1] - other[1]);
    return above.at(-1)?.[0];
  }
}
