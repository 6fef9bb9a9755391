// The system being edited: its files as saved, and the edits, which outlive a reload and are shared by all tabs.

import { get } from "../api.js";

export const TOP = "system.yaml";
const editsKey = (name) => `bridge.edits.1.${name}`;
const basesKey = (name) => `bridge.bases.1.${name}`;
const savedFiles = (name) => get(`systems/${encodeURIComponent(name)}/files`);

function stored(key) {
  try {
    return JSON.parse(localStorage.getItem(key)) ?? {};
  } catch {
    return {};
  }
}

export const hasEdits = (name) => Object.keys(stored(editsKey(name))).length > 0;

export class Draft {
  /** Each edited file's text, or null if it is removed. */
  edits = {};
  /** Each edited file's text when the edit began, by which the server finds a change made elsewhere. */
  bases = {};
  /** Built-in files that the draft has drawn in. */
  added = {};
  /** False once the browser's storage has failed: the edits then last as long as the page. */
  isStored = true;

  static async open(name) {
    return new Draft(name, await savedFiles(name));
  }

  constructor(name, saved) {
    this.name = name;
    this.saved = saved;
    this.read();
  }

  get files() {
    const all = { [TOP]: "", ...this.added, ...this.saved, ...this.edits };
    return Object.fromEntries(Object.entries(all).filter(([, text]) => text != null));
  }

  get isEdited() {
    return Object.keys(this.edits).length > 0;
  }

  /** The edited files that have also been changed on disk. */
  get conflicts() {
    const isChanged = (file) => ![undefined, this.bases[file], this.edits[file]].includes(this.saved[file]);
    return Object.keys(this.edits).filter(isChanged);
  }

  /** Take in what other tabs have typed. */
  read() {
    if (!this.isStored) return;
    const bases = stored(basesKey(this.name));
    this.edits = stored(editsKey(this.name));
    const baseOf = (file) => (file in bases ? bases[file] : this.#original(file));
    this.bases = Object.fromEntries(Object.keys(this.edits).map((file) => [file, baseOf(file)]));
  }

  /** Take in what has been saved elsewhere. */
  async reload() {
    const { name } = this;
    const saved = await savedFiles(name);
    if (name === this.name) this.saved = saved;
  }

  edit(file, text) {
    this.read();
    if (!(file in this.edits)) this.bases[file] = this.#original(file);
    this.edits[file] = text;
    if (text == null) delete this.added[file];
    if (text === this.#original(file)) for (const each of [this.edits, this.bases]) delete each[file];
    this.#write();
  }

  discard() {
    [this.edits, this.bases, this.added] = [{}, {}, {}];
    this.#write();
  }

  /** The system is now saved as `saved` under a name. Of the edits, those that were `sent` are in it. */
  async savedAs(name, sent = {}) {
    const saved = await savedFiles(name);
    this.read();
    const [later, bases] = [Object.entries(this.edits).filter(([file, text]) => text !== sent[file]), this.bases];
    this.discard();
    Object.assign(this, { name, saved });
    this.read();
    for (const [file, text] of later)
      [this.edits[file], this.bases[file]] = [text, file in sent ? sent[file] : bases[file]];
    this.#write();
  }

  #original(file) {
    return this.saved[file] ?? this.added[file] ?? null;
  }

  #write() {
    try {
      for (const [key, value] of [
        [basesKey(this.name), this.bases],
        [editsKey(this.name), this.edits],
      ]) {
        if (this.isEdited) localStorage.setItem(key, JSON.stringify(value));
        else localStorage.removeItem(key);
      }
      this.isStored = true;
    } catch {
      this.isStored = false;
    }
  }
}
