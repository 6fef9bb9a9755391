// @ts-check
// The bar over the editor: the system, the file, the search for a rule, and Save.

import { draw, h, icon, select } from "../dom.js";
import { systemOptions } from "../systems.js";
import { TOP, hasEdits } from "./draft.js";

/** The list of a saved system's frozen files, which the server keeps. */
const MANIFEST = "built-in.yaml";

/**
 * @typedef {object} Actions
 * @property {(name: string) => void} onsystem
 * @property {(file: string) => void} onfile
 * @property {(id: string) => void} onrule
 * @property {() => void} onmenu
 * @property {() => void} ondiscard
 * @property {() => void} onsave
 */

/**
 * @param {string} label
 * @param {string[][]} options
 * @param {string} chosen
 * @param {(value: string) => void} onchoose
 */
function list(label, options, chosen, onchoose) {
  const properties = { "aria-label": label, "data-key": label, onchange: () => onchoose(element.value) };
  /** @type {HTMLSelectElement} */
  const element = select(properties, options, chosen);
  return element;
}

export class Toolbar {
  #lists = h(".editor-bar");
  #listsShown = "";
  #suggestions = h("datalist", { id: "rule-ids" });
  /** @type {string[]} */
  #ruleIds = [];
  /** @type {string[]} */
  #frozen = [];
  #draft;
  #actions;
  #discard;
  #save;

  /**
   * @param {import("./draft.js").Draft} draft
   * @param {Actions} actions
   */
  constructor(draft, actions) {
    this.#draft = draft;
    this.#actions = actions;
    this.#discard = h("button", { onclick: actions.ondiscard }, "Discard");
    this.#save = h("button.primary", { onclick: actions.onsave }, "Save…");
    const about = { "aria-label": "More", title: "Files and systems" };
    const menu = h("button", { ...about, onclick: actions.onmenu }, icon("more"));
    /** @type {HTMLInputElement} */
    const finder = h("input", {
      type: "search",
      list: "rule-ids",
      placeholder: "Find rule",
      "aria-label": "Find a rule",
      onchange: () => finder.value && actions.onrule(this.#nearestRule(finder.value)),
    });
    this.element = h("header", this.#lists, finder, this.#suggestions, h(".actions", menu, this.#discard, this.#save));
  }

  /** @param {string} typed */
  #nearestRule(typed) {
    if (this.#ruleIds.includes(typed)) return typed;
    return this.#ruleIds.find((id) => id.includes(typed.trim().toLowerCase())) ?? typed;
  }

  /** @param {string[]} ids */
  suggestRules(ids) {
    this.#ruleIds = ids;
    const options = ids.map((value) => h("option", { value }));
    draw(this.#suggestions, options);
  }

  /**
   * @param {string} file The one in view.
   * @param {import("./checks.js").Answer} answer
   */
  show(file, { fault, used, frozen }) {
    this.#frozen = frozen ?? this.#frozen;
    const { name, isEdited } = this.#draft;
    this.#discard.disabled = !isEdited;
    this.#save.disabled = Boolean(fault);
    const systems = systemOptions(name).map(([each, title]) => [each, hasEdits(each) ? `• ${title} (unsaved)` : title]);
    const files = this.#fileOptions(used);
    const lists = JSON.stringify([systems, files, name, file]);
    if (lists === this.#listsShown) return; // Drawing a list again would close it.
    this.#listsShown = lists;
    const { onsystem, onfile } = this.#actions;
    draw(this.#lists, list("System", systems, name, onsystem), list("File", files, file, onfile));
  }

  /** @param {string[]} [used] */
  #fileOptions(used) {
    const { files, edits } = this.#draft;
    const names = Object.keys(files).filter((file) => file !== MANIFEST);
    const builtIn = names.filter((file) => this.#frozen.includes(file)).sort();
    const own = names.filter((file) => !builtIn.includes(file)).sort();
    return [...new Set([TOP, ...own, ...builtIn])].map((file) => {
      const dot = file in edits ? "• " : "";
      const notes = [builtIn.includes(file) && "built in", used && !used.includes(file) && "not in use"].filter(Boolean);
      const remark = notes.length ? ` (${notes.join(", ")})` : "";
      return [file, dot + file + remark];
    });
  }
}
