// @ts-check
// A system's YAML, in colour. What a value is, prose, a name or a condition, goes by its key.

import {
  Decoration,
  EditorView,
  HighlightStyle,
  syntaxHighlighting,
  syntaxTree,
  tags,
  yaml,
} from "../../../vendor/codemirror.js";

/** @typedef {import("@codemirror/state").EditorState} EditorState */
/** @typedef {import("@lezer/common").SyntaxNode} SyntaxNode */

const PROSE_KEYS = ["why", "alert", "title", "description", "name", "say", "deny", "explain"];
const NAME_KEYS = ["id", "call"];
const SCALAR = /^(Literal|QuotedLiteral|BlockLiteralContent|Integer|Float|Boolean|Null)$/;
const TOKEN = /\b(?:(?<number>\d+)|and|or|not|in|if|then|else|where)\b/g;

/**
 * The key under which a value stands, directly or in a list.
 * @param {EditorState} state
 * @param {SyntaxNode} value
 */
function keyOf(state, value) {
  let pair = value.parent;
  while (pair && pair.name !== "Pair") pair = pair.parent;
  const key = pair?.getChild("Key");
  return key ? state.sliceDoc(key.from, key.to) : "";
}

/**
 * @param {string} kind
 * @param {number} from
 * @param {number} to
 */
const colour = (kind, from, to) => Decoration.mark({ class: kind }).range(from, to);

/**
 * @param {EditorState} state
 * @param {SyntaxNode} value
 */
function coloursOf(state, value) {
  const key = keyOf(state, value);
  if (PROSE_KEYS.includes(key)) return [colour("prose", value.from, value.to)];
  if (NAME_KEYS.includes(key)) return [colour("name", value.from, value.to)];
  return [...state.sliceDoc(value.from, value.to).matchAll(TOKEN)].map((token) => {
    const from = value.from + token.index;
    return colour(token.groups?.number ? "number" : "word", from, from + token[0].length);
  });
}

/** @param {EditorView} view */
function valueColours({ state, viewport }) {
  /** @type {SyntaxNode[]} */
  const values = [];
  syntaxTree(state).iterate({
    from: viewport.from,
    to: viewport.to,
    enter({ name, from, to, node }) {
      if (SCALAR.test(name) && from < to) values.push(node);
      return name !== "Key";
    },
  });
  const colours = values.flatMap((value) => coloursOf(state, value));
  return Decoration.set(colours, true);
}

const yamlColours = HighlightStyle.define([
  { tag: tags.propertyName, class: "key" },
  { tag: tags.comment, class: "comment" },
]);

export const systemLanguage = [yaml(), syntaxHighlighting(yamlColours), EditorView.decorations.of(valueColours)];
