// The fields in which a hand and an auction are typed.

import { draw, field, h, select } from "../dom.js";
import { SEAT, VULS, sentence } from "../words.js";

const LONGEST = { hand: 200, auction: 1500, known: 500 };
const PARTSCORES = ["0", "20", "30", "40", "50", "60", "70", "80", "90"].map((points) => [points, points]);

const optionCalled = (list, word) =>
  [...list.options].find(({ value, text }) => [value, text].some((each) => each.toLowerCase() === word.toLowerCase()));

export class PositionFields {
  /** `defaults` has a value for every field. `extra` are further lists, as `{name: [label, options]}`. */
  constructor({ defaults, auctionLabel, extra = {}, onchange }) {
    const text = (label, placeholder) =>
      h("input", { "aria-label": label, placeholder, spellcheck: "false", autocomplete: "off", oninput: onchange });
    const lists = {
      dealer: ["Dealer", Object.entries(SEAT)],
      vul: ["Vulnerable", Object.entries(VULS)],
      ...extra,
      ns_score: ["N-S part-score", PARTSCORES],
      ew_score: ["E-W part-score", PARTSCORES],
    };
    this.defaults = { ns_score: "0", ew_score: "0", ...defaults };
    this.controls = { auction: text(auctionLabel, "1NT P 2C"), hand: text("Hand", "KQ82.AJ3.K97.Q64") };
    if ("known" in defaults) this.controls.known = text("Its cards, or a condition", "hcp >= 16 and spades == 4");
    for (const [name, [label, options]] of Object.entries(lists))
      this.controls[name] = select({ "aria-label": label, onchange }, options);
    this.problems = { hand: h("small.problem"), auction: h("small.problem"), known: h("small.problem") };
    this.fields = Object.fromEntries(
      Object.entries(this.controls).map(([name, control]) => [
        name,
        field(control.ariaLabel, control, this.problems[name]),
      ]),
    );
    for (const name of Object.keys(LONGEST)) this.fields[name]?.classList.add("wide");
    this.values = {};
  }

  get values() {
    return Object.fromEntries(
      Object.entries(this.controls).map(([name, { value }]) => [name, value.slice(0, LONGEST[name])]),
    );
  }

  /** A list takes an option by its value or its label, in any case, and its default in place of anything else. */
  set values(values) {
    for (const [name, control] of Object.entries(this.controls)) {
      const value = String(values[name] ?? this.defaults[name]);
      control.value = value;
      if (control.selectedIndex < 0) control.value = optionCalled(control, value)?.value ?? this.defaults[name];
    }
  }

  /** Like setting `values`, but a list takes anything, for the server to read or to refuse. */
  takeAsTyped(values) {
    for (const [name, control] of Object.entries(this.controls)) {
      const typed = String(values[name] ?? "");
      if (typed && control.options && !optionCalled(control, typed)) control.add(new Option(typed));
    }
    this.values = values;
  }

  get hasPartscore() {
    return this.controls.ns_score.value !== "0" || this.controls.ew_score.value !== "0";
  }

  /** The named fields, side by side. */
  group(...names) {
    return h(
      ".fields",
      names.map((name) => this.fields[name]),
    );
  }

  show(problems) {
    for (const [name, line] of Object.entries(this.problems)) draw(line, problems[name] && sentence(problems[name]));
  }
}
