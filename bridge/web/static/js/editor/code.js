// A text area over a coloured copy of its text, with line numbers and marks on lines.

import { h } from "../dom.js";
import { commonEnds } from "./text.js";
import { UndoHistory } from "./undo.js";

const LINE = /^(\s*(?:- )?)([\w().,' -]+?:(?=\s|$))?(.*?)((?:^|\s)#.*)?$/s;
const WORDS = /(\{[^}]*\}|\b\d+\b|\b(?:and|or|not|in|if|else)\b)/;
const PROSE = /^(why|alert|title|description|name|say|deny):/;
const LONGEST_COLOURED = 1000;

function coloured(text) {
  if (text.trimStart().startsWith("#")) return [h("span.comment", text)];
  if (text.length > LONGEST_COLOURED) return [text];
  const [, indent, key = "", value, comment = ""] = LINE.exec(text);
  const token = (part, place) => (place % 2 ? h(/^[a-z]/.test(part) ? "span.word" : "span.number", part) : part);
  const whole = PROSE.test(key) ? "span.prose" : /^(id|call):/.test(key) && "span.name";
  return [
    indent,
    h("span.key", key),
    whole ? h(whole, value) : value.split(WORDS).map(token),
    h("span.comment", comment),
  ];
}

export class CodeArea {
  #histories = new Map();

  /** `oninput(text)` hears of what the user types, undoes and redoes. */
  constructor(oninput) {
    this.lines = [];
    this.oninput = oninput;
    this.copy = h(".lines", { "aria-hidden": true });
    this.area = h("textarea", {
      "aria-label": "The system's YAML",
      "aria-describedby": "editor-status",
      spellcheck: "false",
      autocapitalize: "off",
      autocomplete: "off",
      oninput: ({ data, inputType }) => {
        this.#history.record(this.area.value, data?.length === 1 || inputType === "deleteContentBackward");
        this.#paint();
        oninput(this.area.value);
      },
      onbeforeinput: (event) => this.#travel(event, { historyUndo: -1, historyRedo: 1 }[event.inputType]),
      onkeydown: (event) => {
        const by = { z: event.shiftKey ? 1 : -1, y: 1 }[event.key.toLowerCase()];
        if ((event.ctrlKey || event.metaKey) && !event.altKey) this.#travel(event, by);
        else this.#keepIndent(event);
      },
    });
    this.element = h(".code", h(".code-layers", this.copy, this.area));
  }

  /** The number of the line that holds the caret. */
  get line() {
    return this.area.value.slice(0, this.area.selectionStart).split("\n").length;
  }

  get #history() {
    if (!this.#histories.has(this.file)) this.#histories.set(this.file, new UndoHistory());
    return this.#histories.get(this.file);
  }

  /** Show another file from its top, or this one's new text, which is then a step that can be undone. */
  show(file, text) {
    const [isSame, old, caret] = [file === this.file, this.area.value, this.area.selectionStart];
    if (isSame && text === old) return;
    this.file = file;
    this.#history.record(text);
    const shift = caret > commonEnds(old, text)[0] ? text.length - old.length : 0;
    this.#set(text, isSame ? Math.max(0, caret + shift) : 0);
    if (!isSame) this.element.scrollTop = 0;
  }

  #set(text, caret) {
    this.area.value = text;
    this.area.setSelectionRange(caret, caret);
    this.#paint();
  }

  #travel(event, by) {
    if (!by) return;
    event.preventDefault();
    const [old, text] = [this.area.value, this.#history.move(by)];
    if (text === old) return;
    this.#set(text, text.length - commonEnds(old, text)[1]);
    this.#row(this.line).scrollIntoView({ block: "nearest" });
    this.oninput(text);
  }

  /** Only the lines between the unchanged top and bottom are drawn again. */
  #paint() {
    const [old, lines] = [this.lines, this.area.value.split("\n")];
    const [top, bottom] = commonEnds(old, lines);
    for (const row of [...this.copy.children].slice(top, old.length - bottom)) row.remove();
    const following = this.copy.children[top] ?? null;
    for (const line of lines.slice(top, lines.length - bottom))
      this.copy.insertBefore(h("div", coloured(line)), following);
    this.lines = lines;
  }

  #keepIndent(event) {
    if (event.key !== "Enter" || event.isComposing) return;
    const before = this.area.value.slice(0, this.area.selectionStart);
    const indent = /^ *(- )?/.exec(before.slice(before.lastIndexOf("\n") + 1))[0].length;
    if (document.execCommand("insertText", false, `\n${" ".repeat(indent)}`)) event.preventDefault();
  }

  /** Give the class `kind` to the lines of these places that are in this file. A place's `cause` is shown under it. */
  mark(kind, places) {
    for (const row of this.copy.querySelectorAll(`.${kind}`)) row.classList.remove(kind);
    for (const { line, cause } of places.filter((place) => place?.file === this.file)) {
      const row = this.#row(line);
      row.classList.add(kind);
      if (cause) row.dataset.message = cause;
    }
  }

  reveal(line) {
    const start = this.lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
    this.area.setSelectionRange(start, start);
    this.element.scrollTop = (this.#row(line)?.offsetTop ?? 0) - this.element.clientHeight / 4;
  }

  #row(line) {
    return line ? this.copy.children[Math.min(line, this.lines.length) - 1] : null;
  }
}
