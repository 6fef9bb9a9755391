// The system being edited: its files as saved, and the edits, which outlive a reload.

import { get } from "../api.js";

export const TOP = "system.yaml";
const key = (name) => `bridge.edits.1.${name}`;

function keptEdits(name) {
  try {
    return JSON.parse(localStorage.getItem(key(name))) ?? {};
  } catch {
    return {};
  }
}

export class Draft {
  static async open(name) {
    return new Draft(name, await get(`systems/${encodeURIComponent(name)}/files`));
  }

  constructor(name, saved) {
    Object.assign(this, { name, saved, edits: keptEdits(name) });
  }

  get files() {
    return { [TOP]: "", ...this.saved, ...this.edits };
  }

  get isEdited() {
    return Object.keys(this.edits).length > 0;
  }

  edit(file, text) {
    if (text === this.saved[file]) delete this.edits[file];
    else this.edits[file] = text;
    this.#keep();
  }

  discard() {
    this.edits = {};
    this.#keep();
  }

  /** These files were saved under a name. Whatever was typed in the meantime is still an edit. */
  savedAs(name, files) {
    const typed = this.edits;
    this.discard();
    Object.assign(this, { name, saved: files });
    Object.entries(typed).forEach(([file, text]) => this.edit(file, text));
    this.#keep();
  }

  #keep() {
    try {
      if (this.isEdited) localStorage.setItem(key(this.name), JSON.stringify(this.edits));
      else localStorage.removeItem(key(this.name));
    } catch {
      // Storage is full or switched off. The edits then last as long as the page.
    }
  }
}
