// A text area over a coloured copy of its text, with line numbers and a mark on the line at fault.

import { h } from "../dom.js";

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
  constructor(oninput) {
    this.lines = [];
    this.copy = h(".lines", { "aria-hidden": true });
    this.area = h("textarea", {
      "aria-label": "The system's YAML",
      "aria-describedby": "editor-status",
      spellcheck: "false",
      autocapitalize: "off",
      autocomplete: "off",
      oninput: () => {
        this.#paint();
        oninput(this.area.value);
      },
      onkeydown: (event) => this.#keepIndent(event),
    });
    this.element = h(".code", h(".code-layers", this.copy, this.area));
  }

  /** The number of the line that holds the caret. */
  get line() {
    return this.area.value.slice(0, this.area.selectionStart).split("\n").length;
  }

  set text(text) {
    this.area.value = text;
    this.area.setSelectionRange(0, 0);
    this.#paint();
    this.element.scrollTop = 0;
  }

  /** Only the lines between the unchanged top and bottom are drawn again. */
  #paint() {
    const [old, lines] = [this.lines, this.area.value.split("\n")];
    const most = Math.min(old.length, lines.length);
    let [top, bottom] = [0, 0];
    while (top < most && old[top] === lines[top]) top++;
    while (bottom < most - top && old.at(-1 - bottom) === lines.at(-1 - bottom)) bottom++;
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
    // Unlike setting the value, this can be undone.
    if (document.execCommand("insertText", false, `\n${" ".repeat(indent)}`)) event.preventDefault();
  }

  /** Give one line, or none, the class `kind`. A `message` is shown under it. */
  mark(kind, line, message = "") {
    this.copy.querySelector(`.${kind}`)?.classList.remove(kind);
    const row = this.#row(line);
    row?.classList.add(kind);
    if (row && message) row.dataset.message = message;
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
