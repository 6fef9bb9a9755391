// The hand and the auction on which the edited system is tried.

import { draw, h, panel } from "../dom.js";
import { auctionView, noteView } from "../parts/auction.js";
import { handView, highCardPoints } from "../parts/cards.js";
import { PositionFields } from "../parts/position.js";
import { SEAT } from "../words.js";

const START = { hand: "KQ82.AJ3.K97.Q64", auction: "", dealer: "S", vul: "None" };

export class Preview {
  /** `onchange()` hears of any change of position, and `onrule(id)` of a wish to see a rule. */
  constructor({ onchange, onrule, onexample }) {
    this.form = new PositionFields({ defaults: START, auctionLabel: "Auction so far", onchange });
    [this.cards, this.auction] = [h(".hand-preview"), h("div")];
    this.answer = h("section.panel.coach.answer", { "aria-label": "The system's call", "aria-live": "polite" });
    this.example = h("button", { onclick: onexample, disabled: true }, "Deal a hand for this rule");
    this.partscores = h("details", h("summary", "Part-scores"), this.form.group("ns_score", "ew_score"));
    this.onrule = onrule;
    const fields = [this.form.group("hand", "auction", "dealer", "vul"), this.partscores];
    this.elements = [this.answer, panel("Try it on", this.cards, fields, this.auction, h(".actions", this.example))];
  }

  get position() {
    return this.form.values;
  }

  set position(position) {
    this.form.values = position;
    this.partscores.open = this.form.hasPartscore;
  }

  /** While the system has a fault, the last answer stays, dimmed. */
  show(answer, practise) {
    this.answer.classList.toggle("stale", Boolean(answer.fault));
    if (answer.fault)
      return this.answer.children.length || draw(this.answer, h("p.aside.idle", "Mend the fault to see the call."));
    const { choice, hand, problems } = answer;
    this.form.show(problems);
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
