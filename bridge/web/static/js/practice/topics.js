// @ts-check
// The list of topics to practise: whose it is, which of them a word finds, and which can be dealt.

import { post, report } from "../api.js";
import { pause } from "../dom.js";
import { game } from "../game.js";
import { systemCalled } from "../systems.js";

/**
 * @typedef {object} Topic
 * @property {string} name
 * @property {string} title
 * @property {string} description
 * @property {string} [part_of] the convention that a situation belongs to
 * @property {boolean} ready whether it is known that it can be dealt
 * @property {boolean} [isImpossible]
 */

const POLL = 500;
const STORED = "practice-system";
/**
 * Players' short names that are not simply a title's initials.
 * @type {Record<string, string>}
 */
const SHORT_NAMES = { "4sf": "fourth suit", "4th": "fourth", nt: "notrump", xfer: "transfer" };

/** @returns {string} */
const ourSystem = () => /** @type {any} */ (game.state).settings.our_system;

/** @param {string} system */
export function rememberSystem(system) {
  localStorage.setItem(STORED, JSON.stringify({ system, ours: ourSystem() }));
}

/**
 * The system last chosen on this page, until the player takes another for the table.
 * @returns {string}
 */
export function chosenSystem() {
  const { system, ours } = JSON.parse(localStorage.getItem(STORED) ?? "{}");
  return ours === ourSystem() && systemCalled(system) ? system : ourSystem();
}

/** @param {string} text */
const wordsOf = (text) => text.toLowerCase().match(/[\p{L}\p{N}♣♦♥♠]+/gu) ?? [];

/** @param {string} title */
const initialsOf = (title) => wordsOf(title).reduce((letters, word) => letters + word[0], "");

/**
 * Every word must be there, however it is spaced or hyphenated: "keycard" and "RKCB" find Roman key-card Blackwood.
 * @param {Topic} topic
 * @param {string} text
 */
export function isFound({ name, title, description, part_of = "" }, text) {
  const letters = [title, name, description, part_of].map((each) => wordsOf(each).join("")).join(" ");
  const initials = [title, part_of].map(initialsOf);
  /** @param {string} word */
  const isThere = (word) => letters.includes(word) || initials.some((each) => each.startsWith(word));
  /** @param {string} word */
  const isThereInFull = (word) => Object.hasOwn(SHORT_NAMES, word) && wordsOf(SHORT_NAMES[word]).every(isThere);
  return wordsOf(text).every((word) => isThere(word) || isThereInFull(word));
}

/**
 * Have the server try to deal the topics that are not known to be ready. `onsettled` hears of each in turn.
 * @param {string} system
 * @param {Topic[]} topics
 * @param {(topic: Topic) => void} onsettled
 * @param {AbortSignal} signal
 */
export async function followSurvey(system, topics, onsettled, signal) {
  const waiting = new Set(topics.filter((topic) => !topic.ready));
  while (waiting.size && !signal.aborted) {
    const progress = document.hidden ? null : await post("practice/survey", { system }).catch(report);
    if (progress === undefined) return;
    for (const topic of progress ? waiting : []) {
      topic.ready = progress.ready.includes(topic.name);
      topic.isImpossible = progress.impossible.includes(topic.name);
      if (!topic.ready && !topic.isImpossible) continue;
      waiting.delete(topic);
      onsettled(topic);
    }
    if (progress?.waiting === 0) return;
    await pause(POLL);
  }
}
