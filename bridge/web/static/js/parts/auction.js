// The auction table, and the explanation of one call.

import { h } from "../dom.js";
import { openDeal } from "../game.js";
import { SEAT, callAloud, callText, handText, isBid, isVulnerable, rich, sideOf } from "../words.js";

const COLUMNS = ["W", "N", "E", "S"];
const FORCE = { round: "Forcing", game: "Forcing to game" };

export const callFace = (call) => (isBid(call) || call === "P" ? rich(callText(call)) : call);
export const callKind = (call) => (isBid(call) ? "bid" : `call-${call}`);
export const isTheirAlert = (made) => Boolean(made.alert && sideOf(made.seat));
export const callChip = (call) =>
  h("span.call", { class: callKind(call), role: "img", "aria-label": callAloud(call) }, callFace(call));

/**
 * Each call is a button for `onpick(place)`; with `alertsOnly` just the opponents' alerts are, as at a real table.
 * `turn` is the seat that has yet to call.
 */
export function auctionView({ calls, dealer, vul, turn, picked, onpick, alertsOnly = false }) {
  const cell = (made, place) => {
    const kinds = [callKind(made.call), made.alert && "alerted", made.findings?.length > 0 && "queried"];
    const label = `${SEAT[made.seat]}: ${callAloud(made.call)}${made.alert ? ", alerted" : ""}`;
    const common = { class: kinds, "aria-label": label };
    if (!onpick || (alertsOnly && !isTheirAlert(made)))
      return h("span.call", { ...common, role: "img" }, callFace(made.call));
    const picking = { "data-key": `call-${place}`, "aria-pressed": place === picked, onclick: () => onpick(place) };
    return h("button.call", { ...common, ...picking }, callFace(made.call));
  };
  const waiting = turn ? [h("span.call.awaited", { role: "img", "aria-label": `${SEAT[turn]} to call` }, "?")] : [];
  const cells = [...Array(COLUMNS.indexOf(dealer)).fill(null), ...calls.map(cell), ...waiting];
  const rows = Array.from({ length: Math.ceil(cells.length / 4) }, (_, row) =>
    h(
      "tr",
      COLUMNS.map((_, column) => h("td", cells[row * 4 + column])),
    ),
  );
  const heads = COLUMNS.map((seat) => h("th", { scope: "col", class: isVulnerable(seat, vul) && "vul" }, SEAT[seat]));
  return h(".auction", h("table", { "aria-label": "The auction" }, h("thead", h("tr", heads)), h("tbody", rows)));
}

/** The position after `count` of a deal's calls, as the fields of an address. */
export function positionOf(deal, count, hand) {
  const auction = deal.calls.slice(0, count).map((made) => made.call);
  const [ns_score = 0, ew_score = 0] = deal.partscore ?? [];
  const position = { auction: auction.join(" "), dealer: deal.dealer, vul: deal.vul };
  return {
    ...position,
    hand: hand?.length === 13 ? handText(hand) : "",
    ...(ns_score + ew_score && { ns_score, ew_score }),
  };
}

/** The editor's address for a call's rule, with the position in which the call was made. */
export function ruleLink(deal, place, note, hand) {
  const system = deal.systems[sideOf(note.seat)];
  const query = new URLSearchParams({ system, rule: note.rule, ...positionOf(deal, place, hand) });
  return { system, example: positionOf(deal, place), href: `#/system?${query}` };
}

export const askLink = (fields) => `#/ask?${new URLSearchParams(fields)}`;

/** All that a player at a real table is told of an opponent's call. */
export const alertView = ({ seat, call, alert }) =>
  h(".note", h("header", callChip(call), h("h3", SEAT[seat])), h("p.alert", h("b", "Alert: "), rich(alert), "."));

/** A call with its reason. `link` leads to its rule. */
export function noteView(title, note, link) {
  // A note stored by the first release has only its whole `reason`.
  // That is also what says that a hand does not fit its call, unless the system's own call is explained beside it.
  const isWhole = note.text == null || (note.misfit && !note.instead);
  const tags = isWhole ? [] : [FORCE[note.force], note.off_system && "Outside the system"];
  tags.push(note.evidence && "Judgement");
  const practise = () => openDeal("practise", { rule: note.rule, system: link.system, example: link.example });
  return h(
    ".note",
    h(
      "header",
      callChip(note.call),
      h("h3", title),
      tags.filter(Boolean).map((tag) => h("span.tag", tag)),
    ),
    note.alert && h("p.alert", h("b", "Alert: "), rich(note.alert), "."),
    h("p.reason", rich(isWhole ? note.reason : note.text)),
    note.may_stretch && h("p.aside", "This robot uses judgement, which may stretch that."),
    note.evidence &&
      h("p.numbers", rich(`The system's call is ${callText(note.evidence.against)}. ${note.evidence.text}`)),
    note.numbers && h("p.numbers", rich(note.numbers)),
    note.denies?.length > 0 && h("p.aside", rich(`Denies ${note.denies.join("; and ")}.`)),
    note.why_not && h(".finding", h("p", rich(note.why_not))),
    note.said ? h("p.aside", note.said) : null,
    note.findings?.length > 0 &&
      h(
        ".finding",
        note.findings.map((text) => h("p", rich(text))),
      ),
    note.rule &&
      link &&
      h(
        "footer",
        h("a", { href: link.href }, "Rule ", h("code", note.rule)),
        !(note.off_system || note.evidence || note.by_judgement) && h("button.link", { onclick: practise }, "Practise this rule"),
      ),
  );
}
