// @ts-check
// Completion of the system's words, and a word's sentence on hover, with a jump to its definition.

import { autocompletion, hoverTooltip } from "../../../vendor/codemirror.js";
import { h } from "../../dom.js";

/**
 * @typedef {object} Word
 * @property {string} name
 * @property {string[]} parameters
 * @property {string} sentence
 * @property {boolean} is_core
 * @property {string} file
 * @property {number} line
 */

/**
 * @typedef {object} Lexicon
 * @property {() => Word[]} words
 * @property {(file: string, line: number) => void} onopen
 */

const WORD = /[\p{L}\d_]+/gu;
/** A line that holds a condition or a value, or that goes on with one. A sentence or an id is not completed. */
const KEY = /^[\s-]*([\w.]+)(\(.*?\))?:/;
const PROSE = new Set(
  "why alert say deny explain title name description id call after as_after means forcing passable".split(" "),
);

/** @param {Word} word */
const signature = ({ name, parameters }) => (parameters.length ? `${name}(${parameters.join(", ")})` : name);

/**
 * Whether a place lies in the text of a condition: after its key's colon, or on a later line of it.
 * @param {import("../../../vendor/codemirror.js").EditorState["doc"]} doc
 * @param {number} at
 */
function isInCondition(doc, at) {
  const line = doc.lineAt(at);
  const before = line.text.slice(0, at - line.from);
  if (before.includes("#")) return false;
  const own = KEY.exec(before);
  if (own) return !PROSE.has(own[1]);
  for (let number = line.number - 1; number > 0; number--) {
    const { text } = doc.line(number);
    const key = KEY.exec(text);
    if (key) return !PROSE.has(key[1]) && /[>|]\s*$/.test(text) && text.search(/[^\s-]/) < line.text.search(/\S/);
  }
  return false;
}

/** @param {Lexicon} lexicon */
function completing({ words }) {
  return autocompletion({
    icons: false,
    override: [
      (context) => {
        const typed = context.matchBefore(/[\p{L}_][\p{L}\d_]*/u);
        if (!typed || !isInCondition(context.state.doc, context.pos)) return null;
        const options = words().map((word) => ({
          label: word.name,
          detail: word.parameters.length ? `(${word.parameters.join(", ")})` : "",
          apply: word.parameters.length ? `${word.name}(` : word.name,
          info: word.sentence,
          boost: word.is_core ? 50 : 0,
        }));
        return { from: typed.from, options, validFor: /^[\p{L}\d_]*$/u };
      },
    ],
  });
}

/** @param {Lexicon} lexicon */
function explaining({ words, onopen }) {
  return hoverTooltip(({ state }, at) => {
    const line = state.doc.lineAt(at);
    const column = at - line.from;
    const found = [...line.text.matchAll(WORD)].find(({ index, 0: text }) => index <= column && column <= index + text.length);
    if (!found || !isInCondition(state.doc, at)) return null;
    const dotted = `${/\w+\.$/.exec(line.text.slice(0, found.index))?.[0]}${found[0]}`;
    const word = words().find(({ name }) => name === dotted) ?? words().find(({ name }) => name === found[0]);
    if (!word) return null;
    const jump = h("button", { onclick: () => onopen(word.file, word.line) }, `${word.file}, line ${word.line}`);
    const dom = h(".word-help", h("b", signature(word)), h("p", word.sentence), jump);
    const pos = line.from + found.index;
    return { pos, end: pos + found[0].length, create: () => ({ dom }) };
  });
}

/** @param {Lexicon} lexicon */
export const wordHelp = (lexicon) => [completing(lexicon), explaining(lexicon)];
