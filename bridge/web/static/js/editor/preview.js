// The hand and the auction on which the edited system is tried.

import { draw, h, panel } from "../dom.js";
import { auctionView, noteView } from "../parts/auction.js";
import { handView, highCardPoints } from "../parts/cards.js";
import { SEAT, SEATS, sentence } from "../words.js";

const START = { hand: "KQ82.AJ3.K97.Q64", auction: "", dealer: "S", vul: "None" };
const VULS = { None: "Nobody", NS: "North-South", EW: "East-West", All: "Both" };

export class Preview {
  /** `onchange()` hears of any change of position, and `onrule(id)` of a wish to see a rule. */
  constructor({ onchange, onrule, onexample }) {
    const text = (label, placeholder, maxlength) =>
      h("input", {
        "aria-label": label,
        placeholder,
        maxlength,
        spellcheck: "false",
        autocomplete: "off",
        oninput: onchange,
      });
    const select = (label, options) =>
      h(
        "select",
        { "aria-label": label, onchange },
        options.map(([value, name]) => h("option", { value }, name)),
      );
    this.fields = {
      hand: text("Hand", START.hand, 200),
      auction: text("Auction so far", "1NT P", 1500),
      dealer: select(
        "Dealer",
        SEATS.map((seat) => [seat, SEAT[seat]]),
      ),
      vul: select("Vulnerable", Object.entries(VULS)),
    };
    this.problems = { hand: h("small.problem"), auction: h("small.problem") };
    [this.cards, this.auction] = [h(".hand-preview"), h("div")];
    this.answer = h("section.panel.coach.answer", { "aria-label": "The system's call", "aria-live": "polite" });
    this.example = h("button", { onclick: onexample, disabled: true }, "Deal a hand for this rule");
    this.onrule = onrule;
    const field = (name, wide = "") =>
      h(`label.field${wide}`, h("span", this.fields[name].ariaLabel), this.fields[name], this.problems[name]);
    const form = h(".fields", field("hand", ".wide"), field("auction", ".wide"), field("dealer"), field("vul"));
    this.elements = [this.answer, panel("Try it on", this.cards, form, this.auction, h(".actions", this.example))];
    this.position = START;
  }

  get position() {
    return Object.fromEntries(Object.entries(this.fields).map(([name, field]) => [name, field.value]));
  }

  set position(position) {
    for (const [name, field] of Object.entries(this.fields)) field.value = position[name] ?? START[name];
  }

  /** While the system has a fault, the last answer stays, dimmed. */
  show(answer, practise) {
    this.answer.classList.toggle("stale", Boolean(answer.fault));
    if (answer.fault)
      return this.answer.children.length || draw(this.answer, h("p.aside.idle", "Mend the fault to see the call."));
    const { choice, hand, problems } = answer;
    for (const [name, line] of Object.entries(this.problems)) draw(line, problems[name] && sentence(problems[name]));
    draw(this.cards, hand && [handView(answer.turn ?? "S", hand), h("small", `${highCardPoints(hand)} HCP`)]);
    const calls = [...answer.calls, ...(choice ? [choice] : [])];
    const explain = (picked) => {
      const note = calls[picked];
      const turn = !choice && answer.turn;
      draw(this.auction, answer.dealer && auctionView({ ...this.position, calls, turn, picked, onpick: explain }));
      if (!note) return draw(this.answer, h("p.aside.idle", "Give a hand and an auction to see the system's call."));
      const view = noteView(`${SEAT[note.seat]} ${note === choice ? "calls" : "called"}`, note);
      const toRule = h("button.link", { onclick: () => this.onrule(note.rule) }, "Rule ", h("code", note.rule));
      const toTable =
        !note.off_system && h("button.link", { onclick: () => practise(note.rule) }, "Practise this rule");
      if (note.rule) view.append(h("footer", toRule, toTable));
      return draw(this.answer, view);
    };
    return explain(choice ? calls.length - 1 : -1);
  }
}
