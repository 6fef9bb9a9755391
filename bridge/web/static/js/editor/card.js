// The convention card: a switch for each convention and a field for each value. Both edit the system's own text.

import { ApiError, post } from "../api.js";
import { draw, h, panel } from "../dom.js";
import { rich, sentence, titled } from "../words.js";
import { headingRow, inGroups, relations } from "./conventions.js";
import { TOP } from "./draft.js";

export class Card {
  #rows = new Map();
  #switches = [];
  #queue = Promise.resolve();

  /** `onedit(text)` gets the first file's new text, and `onopen(file, line)` a wish to see a place. */
  constructor(draft, { onedit, onopen }) {
    Object.assign(this, { draft, onedit, onopen });
    [this.conventions, this.values] = [h("ul.card-rows"), h("ul.card-rows")];
    const about = { type: "search", placeholder: "Find a convention", "aria-label": "Find a convention" };
    this.finder = h("input.card-finder", { ...about, oninput: () => this.#fillConventions() });
    const half = (title, ...content) =>
      h("fieldset.card-fields", h("p.finding", "Mend the fault to use the card."), panel(title, ...content));
    this.halves = {
      Conventions: half("Convention card", this.finder, this.conventions),
      Ranges: half("Ranges", this.values),
    };
  }

  show({ fault, card }) {
    for (const half of Object.values(this.halves)) half.disabled = Boolean(fault);
    if (!card) return;
    this.#fill(this.values, "value", card.values);
    this.#switches = card.conventions;
    this.#fillConventions();
  }

  #fillConventions() {
    this.#fill(this.conventions, "switch", inGroups(this.#switches, this.finder.value));
  }

  /** Rows are kept and updated, so that a field being typed in is left alone. */
  #fill(list, kind, entries) {
    const rows = entries.map((entry) => {
      const key = entry.heading ?? `${kind} ${entry.name}`;
      if (!this.#rows.has(key))
        this.#rows.set(key, entry.heading ? headingRow(entry.heading) : this.#row(entry.name, kind === "switch"));
      this.#rows.get(key).update(entry);
      return this.#rows.get(key).element;
    });
    if (rows.length !== list.children.length || rows.some((row, at) => row !== list.children[at])) draw(list, rows);
  }

  #row(name, isSwitch) {
    const property = isSwitch ? "checked" : "value";
    const [title, words, problem] = [h("b"), h("p.aside"), h("small.problem", { role: "alert" })];
    let [shown, isWaiting] = [null, false];
    const onchange = () => {
      const value = input[property];
      isWaiting = true;
      this.#queue = this.#queue.then(async () => {
        const refusal = await this.#set(name, value);
        draw(problem, refusal && sentence(refusal));
        if (refusal && isSwitch) input.checked = !value;
        isWaiting = false;
      });
    };
    const kind = isSwitch ? { type: "checkbox", role: "switch" } : { spellcheck: "false", autocomplete: "off" };
    const input = h("input", { ...kind, onchange });
    const update = (entry) => {
      const label = entry.title ?? titled(name);
      input.setAttribute("aria-label", label);
      const onclick = () => this.onopen(entry.file, entry.line);
      const isOpen = entry.file in this.draft.files;
      draw(title, isOpen ? h("button.link", { onclick, title: entry.file }, rich(label)) : rich(label));
      const formula = /[a-z]/i.test(entry.value ?? "") && ["Follows ", h("code", entry.value), entry.comment && ": "];
      draw(words, entry.varies ? `${entry.varies}. ` : formula, rich(entry.description ?? entry.comment), relations(entry));
      const value = entry.on ?? (entry.varies ? entry.value : entry.numbers.join("-") || entry.value);
      if (isWaiting || (value === shown && !isSwitch)) return;
      if (value !== shown) draw(problem);
      input[property] = shown = value;
    };
    return { update, element: h("li", title, input, words, problem) };
  }

  /** Resolves to the refusal, if there is one. If the text has changed in the meantime, it asks again. */
  async #set(name, value) {
    const { files } = this.draft;
    try {
      const { text, refusal } = await post("editor/card", { files, name, value });
      if (files[TOP] !== this.draft.files[TOP]) return await this.#set(name, value);
      if (!refusal) this.onedit(text);
      return refusal;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      return error.message;
    }
  }
}
