// @ts-check
// Marks on whole lines. They follow their lines as the text changes.

import { Decoration, EditorView, StateEffect, StateField } from "../../../vendor/codemirror.js";

/** @typedef {import("@codemirror/state").Text} Text */
/** @typedef {{file: string, line: number, cause?: string}} Place A `cause` is shown under its line. */
/** @typedef {"found" | "matched" | "remarked" | "at-fault"} Kind The class that a marked line gets. */

/**
 * Replaces all the marks of one kind.
 * @type {import("@codemirror/state").StateEffectType<{kind: Kind, places: Place[]}>}
 */
export const marking = StateEffect.define();

/**
 * The server may name a line past the end, or one that has gone since it was asked.
 * @param {Text} doc
 * @param {number} line
 */
export const nearestLine = (doc, line) => doc.line(Math.max(1, Math.min(line, doc.lines)));

/**
 * @param {Text} doc
 * @param {Kind} kind
 * @param {Place} place
 */
function markAt(doc, kind, { line, cause }) {
  const attributes = cause ? { "data-message": cause } : undefined;
  return Decoration.line({ class: kind, attributes }).range(nearestLine(doc, line).from);
}

export const lineMarks = StateField.define({
  create: () => Decoration.none,
  update(before, transaction) {
    let marks = before.map(transaction.changes);
    for (const effect of transaction.effects) {
      if (!effect.is(marking)) continue;
      const { kind, places } = effect.value;
      const add = places.map((place) => markAt(transaction.newDoc, kind, place));
      marks = marks.update({ filter: (_from, _to, mark) => mark.spec.class !== kind, add, sort: true });
    }
    return marks;
  },
  provide: (field) => EditorView.decorations.from(field),
});
