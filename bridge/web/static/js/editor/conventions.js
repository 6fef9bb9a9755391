// @ts-check
// The card's list of conventions: in groups, found by any of their names, and with those that each excludes.

import { h } from "../dom.js";
import { rich } from "../words.js";

/**
 * @typedef {object} Convention
 * @property {string} name
 * @property {string} title
 * @property {string} description
 * @property {string} group
 * @property {string[]} also_called
 * @property {string[]} [needs]
 * @property {string[]} [excludes]
 */

const OWN = "Your own";

/** Without case, spaces or hyphens, so that "key card" finds "keycard". @param {string} text */
const plain = (text) => text.toLowerCase().replace(/[^\p{L}\d]/gu, "");

/**
 * Those that match, with a heading before each group.
 * @param {Convention[]} conventions
 * @param {string} typed
 * @returns {(Convention | {heading: string})[]}
 */
export function inGroups(conventions, typed) {
  const found = conventions.filter(({ name, title, description, also_called }) =>
    [name, title, description, ...also_called].some((text) => plain(text).includes(plain(typed))),
  );
  if (!found.length) return [{ heading: "No convention has that name" }];
  const groups = [...new Set(found.map(({ group }) => group))].sort();
  const ordered = [...groups.filter((group) => group === OWN), ...groups.filter((group) => group !== OWN)];
  return ordered.flatMap((heading) => [{ heading }, ...found.filter(({ group }) => group === heading)]);
}

/** @param {string} heading */
export const headingRow = (heading) => ({ update() {}, element: h("li.card-group", h("h3", heading)) });

/** @param {Partial<Convention>} convention */
export function relations({ also_called = [], needs = [], excludes = [] }) {
  const lists = Object.entries({ "Also called": also_called, Needs: needs, "Not with": excludes });
  const sentences = lists.filter(([, names]) => names.length).map(([words, names]) => `${words} ${names.join(", ")}.`);
  return sentences.length ? h("small.card-relations", rich(sentences.join(" "))) : null;
}
