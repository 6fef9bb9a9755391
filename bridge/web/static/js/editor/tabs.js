// @ts-check
// The tools beside the editor, which take turns.

import { h } from "../dom.js";

/** The one in front, which stays so from one visit to the next. */
let chosen = "";

export class Tabs {
  #tabs;

  /** @param {Record<string, unknown>} panels Each one's elements, by its label. */
  constructor(panels) {
    this.#tabs = Object.entries(panels).map(([label, content]) => ({
      label,
      input: h("input", { type: "radio", name: "tool", onchange: () => this.choose(label) }),
      body: h(".holder", content),
    }));
    const labels = this.#tabs.map(({ label, input }) => h("label", input, h("span", label)));
    const chooser = h(".segments.tools-tabs", { role: "radiogroup", "aria-label": "Tools" }, labels);
    this.elements = [chooser, this.#tabs.map(({ body }) => body)];
    this.choose(chosen || this.#tabs[0].label);
  }

  /** @param {string} wanted */
  choose(wanted) {
    chosen = wanted;
    for (const { label, input, body } of this.#tabs) {
      input.checked = label === wanted;
      body.hidden = label !== wanted;
    }
  }
}
