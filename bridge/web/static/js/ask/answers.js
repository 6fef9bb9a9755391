// What the Ask page says: of each call made, and of each that could come next.

import { h, panel, select } from "../dom.js";
import { auctionView, callChip, noteView, ruleLink } from "../parts/auction.js";
import { SEAT, callAloud, callText, counted, rich } from "../words.js";

/** A list of the other calls, and the answer for the one chosen. */
function whyNotView({ alternatives, why_not, problems }, made, instead, onchoose) {
  const options = alternatives.filter((call) => call !== made).map((call) => [call, callText(call)]);
  const properties = {
    "aria-label": "Why not",
    "data-key": "why-not",
    onchange: (event) => onchoose(event.target.value),
  };
  const said = why_not ?? problems.instead;
  return h(
    ".why-not",
    h("label", "Why not ", select(properties, [["", "…"], ...options], instead)),
    said ? h("p.finding", { role: "status" }, h("span", rich(said))) : null,
  );
}

/**
 * `question` is the place of the call in question (null for the next), the call to ask "why not?" of, and whether to
 * simulate. `chart` is the simulation's element.
 */
export function answerViews(answer, deal, question, { onquestion, oncall, chart }) {
  const { calls, next, choice, turn, leader } = answer;
  const simulation = (at, seat, what) => {
    if (!answer.hand || seat !== answer.seat)
      return at == null && h("p.aside", `Give ${SEAT[seat]}'s hand to simulate the ${what}.`);
    if (at === question.at && question.simulate) return chart;
    const onclick = () => onquestion({ at, instead: at === question.at ? question.instead : "", simulate: 1 });
    if (at != null) return h("button.link", { onclick }, "Simulate this turn");
    return h("button.simulate", { onclick }, `Simulate the ${what}`);
  };
  const handOf = (note) => (note.seat === answer.seat ? answer.hand : null);
  const noteAt = (title, note, place) => noteView(title, note, ruleLink(deal, place, note, handOf(note)));
  const whyNot = (at, made) =>
    at === question.at
      ? whyNotView(answer, made, question.instead, (instead) => onquestion({ ...question, instead }))
      : h("button.link", { onclick: () => onquestion({ at, instead: "" }) }, "Why not another call?");
  const differs = ({ wrong_pass, fits, instead: { why_not, call, reason } }) =>
    h(
      ".finding",
      fits && h("p", rich(`${fits} The later calls are read that way.`)),
      !wrong_pass && h("p", rich(why_not)),
      h("p", rich(`With this hand the system calls ${callText(call)}: ${reason}`)),
    );
  const madeView = (note, place) =>
    h(
      "li",
      { class: place === question.at && "picked" },
      noteAt(SEAT[note.seat], note, place),
      note.instead ? differs(note) : null,
      whyNot(place, note.call),
      simulation(place, note.seat, "calls"),
    );
  const nextView = (note) =>
    h(
      "li",
      h(
        "button.quiet",
        { "aria-label": `Add ${callAloud(note.call)}`, onclick: () => oncall(note.call) },
        callChip(note.call),
      ),
      h("p", note.alert ? h("span.alert", h("b", "Alert: "), rich(`${note.alert}. `)) : null, rich(note.reason)),
    );
  const [known, outside] = [false, true].map((isOutside) => next.filter((note) => note.off_system === isOutside));
  const onpick = (at) => onquestion({ at, instead: "" });
  return [
    panel("The auction", auctionView({ ...deal, turn, picked: question.at, onpick })),
    leader && panel(`${SEAT[leader]} to lead`, simulation(null, leader, "leads")),
    calls.length > 0 && panel("The calls so far", h("ol.made", calls.map(madeView))),
    turn &&
      panel(
        `${SEAT[turn]} to call`,
        choice && noteAt("is the system's call", choice, calls.length),
        h(".in-question", whyNot(null, choice?.call), simulation(null, turn, "calls")),
        h("ol.meanings", { "aria-label": "What each call would mean" }, known.map(nextView)),
        outside.length > 0 &&
          h(
            "details",
            h("summary", `${counted(outside.length, "call")} outside the system`),
            h("ol.meanings", outside.map(nextView)),
          ),
      ),
  ];
}
