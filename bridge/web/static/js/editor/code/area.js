// @ts-check
// The text of a system's files, in CodeMirror. Each file keeps its own undo history, cursor and place.

import {
  Annotation,
  EditorState,
  EditorView,
  defaultKeymap,
  highlightActiveLine,
  highlightSpecialChars,
  history,
  historyKeymap,
  isolateHistory,
  keymap,
  lineNumbers,
  redo,
  search,
  searchKeymap,
} from "../../../vendor/codemirror.js";
import { h } from "../../dom.js";
import { commonEnds } from "../text.js";
import { systemLanguage } from "./language.js";
import { lineMarks, marking, nearestLine } from "./marks.js";
import { theme } from "./theme.js";
import { wordHelp } from "./words.js";

/** @typedef {import("./marks.js").Place} Place */

/** On a change that the page made, and so need not be told of. */
const fromPage = Annotation.define();

/** A line is revealed a quarter of the way down. CodeMirror's own way would scroll the whole page as well. */
const revealing = EditorView.scrollHandler.of((view, { head }, { y }) => {
  if (y !== "start") return false;
  view.scrollDOM.scrollTop = view.lineBlockAt(head).top - view.scrollDOM.clientHeight / 4;
  return true;
});

/** Left to type over a selection itself, Chromium adds inline styles, which the server forbids. */
const typingOver = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    if (inputType !== "insertText" || !data || view.state.selection.main.empty) return false;
    view.dispatch(view.state.replaceSelection(data), { userEvent: "input.type", scrollIntoView: true });
    return true;
  },
});

/** What every file has. Tab is left unbound, so that it leads out of the editor. */
const EXTENSIONS = [
  EditorView.contentAttributes.of({ "aria-label": "The system's YAML" }),
  EditorView.lineWrapping,
  EditorState.tabSize.of(2),
  highlightActiveLine(),
  highlightSpecialChars(),
  history(),
  keymap.of([...defaultKeymap, ...historyKeymap, { key: "Mod-Shift-z", run: redo }, ...searchKeymap]),
  lineMarks,
  lineNumbers(),
  revealing,
  search({ top: true }),
  systemLanguage,
  theme,
  typingOver,
];

export class CodeArea {
  /** @type {HTMLElement} */
  element = h(".code");
  /** The name of the file in view. */
  file = "";
  /** @type {Map<string, {state: EditorState, scroll: ReturnType<EditorView["scrollSnapshot"]>}>} */
  #outOfView = new Map();
  #view;
  #extensions;

  /**
   * @param {object} options
   * @param {(text: string) => void} options.oninput Hears of what the user types, undoes and redoes.
   * @param {() => void} options.oncursor
   * @param {Element} options.describedBy
   * @param {import("./words.js").Lexicon} options.lexicon
   */
  constructor({ oninput, oncursor, describedBy, lexicon }) {
    const listener = EditorView.updateListener.of(({ transactions, state, selectionSet }) => {
      if (transactions.some((each) => each.docChanged && !each.annotation(fromPage))) oninput(state.doc.toString());
      if (selectionSet) oncursor();
    });
    this.#extensions = [wordHelp(lexicon), EXTENSIONS, listener];
    // The server forbids <style> elements, and it is only in a shadow root that CodeMirror does without one.
    const root = this.element.attachShadow({ mode: "open" });
    this.#view = new EditorView({ root, parent: root });
    this.#view.contentDOM.ariaDescribedByElements = [describedBy];
  }

  /** The number of the line that holds the cursor. */
  get line() {
    const { doc, selection } = this.#view.state;
    return doc.lineAt(selection.main.head).number;
  }

  /**
   * Show a file as it was left. If its text is now another, that is a step that can be undone.
   * @param {string} file
   * @param {string} text
   */
  show(file, text) {
    if (file !== this.file) this.#switchTo(file, text);
    const old = this.#view.state.doc.toString();
    if (text === old) return;
    const [start, end] = commonEnds(old, text);
    this.#view.dispatch({
      changes: { from: start, to: old.length - end, insert: text.slice(start, text.length - end) },
      annotations: [fromPage.of(true), isolateHistory.of("full")],
    });
  }

  /**
   * @param {string} file
   * @param {string} text
   */
  #switchTo(file, text) {
    this.mark("found", []);
    this.#outOfView.set(this.file, { state: this.#view.state, scroll: this.#view.scrollSnapshot() });
    this.file = file;
    const left = this.#outOfView.get(file);
    this.#view.setState(left?.state ?? EditorState.create({ doc: text, extensions: this.#extensions }));
    this.#view.dispatch({ effects: left?.scroll ?? EditorView.scrollIntoView(0, { y: "start" }) });
  }

  /**
   * Give one kind of mark to those of these places that are in this file, and to no other line.
   * @param {import("./marks.js").Kind} kind
   * @param {Place[]} places
   */
  mark(kind, places) {
    this.#view.dispatch({ effects: marking.of({ kind, places: places.filter(({ file }) => file === this.file) }) });
  }

  /**
   * Put the cursor on a line, and scroll to it.
   * @param {number} line
   */
  reveal(line) {
    const { from } = nearestLine(this.#view.state.doc, line);
    this.#view.dispatch({ selection: { anchor: from }, effects: EditorView.scrollIntoView(from, { y: "start" }) });
  }

  close() {
    this.#view.destroy();
  }
}
