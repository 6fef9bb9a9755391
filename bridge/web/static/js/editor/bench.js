// The tests of a draft: what it changes, the checker, and a match.

import { field, h, select } from "../dom.js";
import { callChip } from "../parts/auction.js";
import { diagramView } from "../parts/cards.js";
import { systemOptions } from "../systems.js";
import { VULS, auctionText, capital, counted, imps, rich } from "../words.js";
import { Job } from "./job.js";

const BOARDS = [200, 1000, 5000].map((count) => [`${count}`, count.toLocaleString("en")]);

export class Bench {
  /** `ontry(position)` hears of a wish to try a position, `onopen(file, line)` to see a place, `onrule(id)` a rule. */
  constructor(draft, { ontry, onopen, onrule, onfindings }) {
    Object.assign(this, { ontry, onopen, onrule });
    const against = select({}, systemOptions(draft.name), draft.name);
    const boards = select({}, BOARDS, "1000");
    this.checker = new Job(draft, "check", {
      title: "The checker",
      label: "Check the system",
      intro: "Looks for gaps, rules that can never fire, and artificial calls that may be passed.",
      view: (result) => this.#findingsView(result),
      onfinish: onfindings,
    });
    this.jobs = [
      new Job(draft, "compare", {
        title: "Your edit",
        label: "What does my edit change?",
        intro: "Finds hands on which your draft and the saved system differ.",
        options: () => ({ against: draft.name }),
        view: (result, isFinished) => this.#differencesView(result, isFinished),
      }),
      this.checker,
      new Job(draft, "match", {
        title: "A match",
        label: "Play a match",
        intro: "Your draft bids against a saved system at two tables, scored double dummy.",
        controls: h(".fields", field("Against", against), field("Boards", boards)),
        options: () => ({ against: against.value, boards: Number(boards.value) }),
        view: (result) => this.#matchView(result),
        isKept: true,
      }),
    ];
    this.compare = this.jobs[0];
    this.elements = this.jobs.map((job) => job.element);
  }

  update(hasFault) {
    for (const job of this.jobs) job.update(hasFault);
  }

  /** The checker's findings in those files that have not changed since. */
  findings(files) {
    const { run } = this.checker;
    return (run?.status.result?.findings ?? []).filter(({ file }) => files[file] === run.files[file]);
  }

  #tryButton(position) {
    return h("button.link", { onclick: () => this.ontry(position) }, "Try it");
  }

  #ruleButton(rule) {
    return rule && h("button.link", { onclick: () => this.onrule(rule) }, h("code", rule));
  }

  /** One position, with the draft's call and the other system's. */
  #exampleView(position, calls, names, remark) {
    const { hand, auction, vul } = position;
    const where = `${auction ? `After ${auctionText(auction)}` : "As dealer"}${vul === "None" ? "" : `, ${VULS[vul]} vulnerable`}`;
    const callView = ({ call, reason, rule }, at) =>
      h(
        ".version",
        h("small", names[at]),
        callChip(call),
        h("p", rich(reason), " ", at ? null : this.#ruleButton(rule)),
      );
    return h(
      "li",
      diagramView(hand),
      h("p.aside", rich(where)),
      calls.map(callView),
      h("footer", h("span.aside", remark), this.#tryButton(position)),
    );
  }

  #differencesView({ deals, changed, kinds, examples }, isFinished) {
    const summary = `The auction changes on ${changed} of ${deals.toLocaleString("en")} random deals${isFinished ? "" : " so far"}.`;
    const example = ({ position, calls, deals: count, same_call }) =>
      this.#exampleView(
        position,
        calls,
        ["Draft", "Saved"],
        same_call
          ? "The same call, explained differently"
          : count
            ? `${counted(count, "deal")} like this`
            : "Dealt for the rule",
      );
    return [
      h(
        "p",
        h(
          "b",
          isFinished && !kinds ? `No call and no reason changed on ${deals.toLocaleString("en")} deals.` : summary,
        ),
      ),
      h("ol.examples", examples.map(example)),
      kinds > examples.length && h("p.aside", `And ${kinds - examples.length} more kinds of difference.`),
    ];
  }

  #findingsView({ findings, positions }) {
    const faults = findings.filter(({ fault }) => fault).length;
    const finding = ({ file, line, kind, cause, fault, example }) =>
      h(
        "li",
        h(
          "p",
          h("span.tag", { class: fault && "warning" }, capital(kind)),
          " ",
          h("button.link", { onclick: () => this.onopen(file, line) }, `${file}, line ${line}`),
        ),
        h("p", rich(cause), " ", example && this.#tryButton(example)),
      );
    const counts = `${faults ? counted(faults, "fault") : "No faults"} and ${counted(findings.length - faults, "remark")}`;
    return [
      h("p", h("b", `${counts}, in ${positions.toLocaleString("en")} auctions.`)),
      h("ol.examples", findings.map(finding)),
    ];
  }

  #matchView({ mean, margin, against, boards, verdict, counts, rules = [], swings = [] }) {
    const score = `${mean < 0 ? "−" : "+"}${Math.abs(mean).toFixed(2)} ± ${margin.toFixed(2)} IMPs a board for your draft, against ${against} over ${counted(boards, "board")}.`;
    return [
      h("p", h("b", score), " ", verdict),
      counts && h("p.aside", counts),
      rules.map(({ rule, imps: won }) => h("p.aside", this.#ruleButton(rule), ` ${imps(won)}`)),
      h(
        "ol.examples",
        swings.map(({ position, calls, gain }) => this.#exampleView(position, calls, ["Draft", "Other"], gain)),
      ),
    ];
  }
}
