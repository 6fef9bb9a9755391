// One file's undo history. The browser's own is lost whenever a script sets the text.

const RUN_OF_TYPING = 700;
const MOST_STEPS = 300;

export class UndoHistory {
  #steps = [];
  #at = -1;
  #typedAt = -Infinity;

  /** Keys that follow each other closely make one step. */
  record(text, isKey = false) {
    if (text === this.#steps[this.#at]) return;
    const joins = isKey && performance.now() - this.#typedAt < RUN_OF_TYPING;
    this.#steps = [...this.#steps.slice(0, this.#at + (joins ? 0 : 1)), text].slice(-MOST_STEPS);
    [this.#at, this.#typedAt] = [this.#steps.length - 1, isKey ? performance.now() : -Infinity];
  }

  /** The text a step back (-1) or forward (1), as far as there is one. */
  move(by) {
    [this.#at, this.#typedAt] = [Math.max(0, Math.min(this.#steps.length - 1, this.#at + by)), -Infinity];
    return this.#steps[this.#at];
  }
}
