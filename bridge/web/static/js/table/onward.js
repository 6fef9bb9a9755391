// What comes after the deal on the table, and the ribbon that says what kind of deal it is.

import { h } from "../dom.js";
import { deal } from "../game.js";
import { callText, partscoreText, rich, titled } from "../words.js";

const goTo = (address) => () => (location.hash = address);

const inMatch = (id, hasMore) =>
  hasMore ? ["Next board", () => deal("match", { match: id })] : ["Score card", goTo(`#/match/${id}`)];

const inSet = (id, hasMore) =>
  hasMore ? ["Next deal", () => deal("set", { practice_set: id })] : ["Your results", goTo(`#/practice/${id}`)];

/** The label and the action that lead on: to a practice's, a match's or a file's next deal, or the session's. */
export function onward(state) {
  const { match, practice_set: set, interrupts } = state;
  if (match) return inMatch(match.id, match.played < match.boards.length);
  if (set) return inSet(set.id, set.dealt < set.size || !state.judged);
  if (interrupts) return (interrupts.kind === "match" ? inMatch : inSet)(interrupts.id, interrupts.has_more);
  if (state.kind === "practice")
    return ["Another", () => deal("practise", { rule: state.label, system: state.systems[0] })];
  if (state.next_unfinished) return ["Next board", () => deal("resume", { deal: state.next_unfinished })];
  if (state.next_board) return ["Next board", () => deal("again", { deal: state.next_board })];
  return [state.score.over ? "New rubber" : "Next deal", () => deal("next")];
}

/** The verdict on the player's latest call in practice. The next call replaces it, and praise goes after a trick. */
export const verdictOf = (state) => (state.play?.winners.length && !state.judged?.instead ? null : state.judged);

export function verdictText({ made, instead, hinted }) {
  if (instead) return `The system calls ${callText(instead.call)}, not ${callText(made)}`;
  return hinted ? `${callText(made)}, with a hint` : `${callText(made)} is right!`;
}

function practiceRibbon(state, back) {
  const [set, verdict] = [state.practice_set, verdictOf(state)];
  const what = set ? `${titled(state.label)}, ${state.number} of ${set.size}` : ["Practising ", h("code", state.label)];
  const [label, onclick] = onward(state);
  // In a set the whole auction is the exercise.
  const next = state.judged && !(set && state.phase === "bidding") && h("button.link", { onclick }, label);
  const tone = verdict && (verdict.instead ? "warning" : !verdict.hinted && "right");
  return h("p.ribbon", { class: tone }, verdict ? h("b", rich(verdictText(verdict))) : h("span", what), next, back);
}

export function ribbons(state) {
  if (state.counts) return null;
  const back = h("button.link", { onclick: () => deal("next") }, "Back to the game");
  const { match } = state;
  const partscore = partscoreText(state.partscore);
  const plain = (...content) => h("p.ribbon", content, back);
  const kind = match?.scoring ? "Pairs" : "Match";
  if (match)
    return plain(h("a", { href: `#/match/${match.id}` }, `${kind}, ${match.place + 1} of ${match.boards.length}`));
  if (state.interrupts?.kind === "match")
    return plain(h("span", "Played again"), h("a", { href: `#/match/${state.interrupts.id}` }, "The match"));
  const name = state.ends_file ? `The last board of ${state.label}` : state.label || "Outside the score";
  return [
    state.kind === "practice" ? practiceRibbon(state, back) : plain(h("span", name)),
    partscore ? h("p.ribbon.partscore", h("b", `Rubber: ${partscore}`)) : null,
  ];
}
