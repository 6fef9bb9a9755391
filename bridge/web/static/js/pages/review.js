// The replay of a finished deal, a call or a card at a time, with what the review found.

import { ApiError, get } from "../api.js";
import { announce, draw, h, icon, panel } from "../dom.js";
import { openDeal } from "../game.js";
import { askLink, auctionView, callChip, noteView, positionOf, ruleLink } from "../parts/auction.js";
import { cardChip, handView, highCardPoints, planView } from "../parts/cards.js";
import { downloadLink } from "../parts/download.js";
import { boardView, contractView, roleOf, seatView, tallyView, trickView } from "../parts/felt.js";
import { pairsView } from "../parts/pairs.js";
import { arithmeticView, hasResult, parView } from "../parts/scores.js";
import {
  SEAT,
  SEATS,
  callAloud,
  callText,
  cardAloud,
  counted,
  handText,
  partscoreText,
  rich,
  sentence,
  sideOf,
} from "../words.js";

/** The player's name in the file, if it tells the seats apart. */
function nameOf({ players }, seat) {
  const name = players[SEATS.indexOf(seat)];
  return name && players.indexOf(name) === players.lastIndexOf(name) ? name : SEAT[seat];
}

/** The position after `step` moves: calls first, then cards. */
function positionAt(review, step) {
  const cards = review.cards.slice(0, Math.max(0, step - review.calls.length));
  const shown = review.tricks[Math.ceil(cards.length / 4) - 1];
  const count = cards.length % 4 || 4;
  return {
    calls: review.calls.slice(0, step),
    cards,
    trick: shown && { cards: shown.cards.slice(0, count), winner: count === 4 && shown.winner },
    winners: review.tricks.slice(0, Math.floor(cards.length / 4)).map((trick) => sideOf(trick.winner)),
    move: [...review.calls, ...review.cards][step - 1],
  };
}

function seatsAt(review, { calls, cards, trick, winners, move }) {
  const seat = (at) => {
    const held = review.hands[at].filter((card) => !cards.some((played) => played.card === card));
    const hand = handView(at, held, { trump: review.contract?.strain, bySuit: sideOf(at) === 1 });
    for (const card of move?.seat === at ? (move.better ?? []) : [])
      hand.querySelector(`[data-card="${card}"]`).classList.add("hinted");
    return seatView(at, hand, {
      name: nameOf(review, at),
      detail: (trick && roleOf(at, review.contract)) || `${highCardPoints(review.hands[at])} HCP`,
      active: move?.seat === at,
      vul: review.vul,
      beside: at === "S" && trick ? [tallyView(winners, review.contract), h("span")] : [],
    });
  };
  const lastCalls = calls
    .slice(-4)
    .map((made) => h("span", { class: [`at-${made.seat}`, made === move && "newest"] }, callChip(made.call)));
  return h(
    ".seats.play.all-open",
    h(".centre", trick ? trickView(trick) : h(".trick.calls", lastCalls)),
    SEATS.map(seat),
  );
}

function commentAt(review, { calls, cards, move }) {
  if (!move) return h("p.aside.idle", rich(`Step through the deal with the arrows. ${review.before_play}`));
  if (move.call)
    return noteView(nameOf(review, move.seat), move, ruleLink(review, calls.length - 1, move, review.hands[move.seat]));
  return h(
    ".note",
    h("header", cardChip(move.card), h("h3", `${nameOf(review, move.seat)}, trick ${Math.ceil(cards.length / 4)}`)),
    move.reason ? h("p.reason", rich(move.reason)) : null,
    move.meaning ? h("p.aside", rich(move.meaning)) : null,
    cards.length === 1 && review.plan ? planView(review.plan) : null,
    move.finding ? h(".finding", h("p", rich(move.finding))) : null,
    move.cost === 0 &&
      h("p.numbers", `This cost nothing: with best play declarer takes ${counted(move.makes, "trick")}.`),
    cards.length === review.cards.length && review.after_play ? h("p.aside", review.after_play) : null,
  );
}

/** A review stored by an earlier release has no headlines, and may have no grades. */
function callFinding({ headline, grade, system_call }) {
  if (headline) return headline;
  if (grade === "other convention") return "another convention, not judged";
  if (grade === "sound") return `sound judgement, where the system calls ${callText(system_call)}`;
  return `${grade ? `${grade}: ` : ""}the system calls ${callText(system_call)}`;
}

const isNote = ({ headline, grade }) => grade === "sound" || (headline && !["error", "blunder"].includes(grade));

function findingsView(review, go) {
  const item = (step, seat, chip, text) =>
    h(
      "li",
      h(
        "button",
        { class: seat === "S" && review.kind !== "other" && "yours", onclick: () => go(step) },
        chip,
        h("span", h("b", nameOf(review, seat)), " ", rich(text)),
      ),
    );
  const callItems = (wanted) =>
    review.calls
      .map(
        (made, at) =>
          made.system_call && wanted(made) && item(at + 1, made.seat, callChip(made.call), `— ${callFinding(made)}`),
      )
      .filter(Boolean);
  const [calls, notes] = [callItems((made) => !isNote(made)), callItems(isNote)];
  const cards = review.cards.map(
    (played, at) =>
      played.cost > 0 &&
      played.grade !== "unlucky" &&
      item(
        review.calls.length + at + 1,
        played.player,
        cardChip(played.card),
        `— cost ${counted(played.cost, "trick")} at trick ${Math.floor(at / 4) + 1}`,
      ),
  );
  const items = [...calls, ...cards].filter(Boolean);
  const isSolved = review.cards.length > 0 && review.cards[0].cost !== undefined;
  const calling = notes.length ? "No call was found to be a mistake" : "Every call was the system's";
  const playing = review.cards.some(({ cost }) => cost) ? "was a mistake" : "cost a trick";
  const clean = `${calling}${isSolved ? `, and no card ${playing}` : ""}.`;
  const remark = review.incomplete || (!items.length && review.calls.length > 0 && clean);
  return [
    panel("Turning points", remark ? h("p.aside", remark) : null, items.length > 0 && h("ol.findings", items)),
    notes.length > 0 && panel("Other departures from the system", h("ol.findings", notes)),
  ];
}

/** The Ask page at this move: for a call, with the caller's hand and that call in question. */
function askAt(review, { calls, cards, move }) {
  const seat = move?.player ?? move?.seat ?? review.dealer;
  const [ns, ew] = review.systems;
  const at = move?.call && { at: calls.length - 1 };
  const hands = SEATS.map((each) => handText(review.hands[each])).join(" ");
  const back = { review: review.id, move: calls.length + cards.length, hands };
  return askLink({ ...positionOf(review, calls.length, review.hands[seat]), seat, ns, ew, ...at, ...back });
}

function ribbonsOf({ kind, room, match, partscore, damaged, problems, warning }) {
  const isOther = kind === "other";
  const facts = [match && (isOther ? "The other table" : "Your table"), room, partscoreText(partscore)].filter(Boolean);
  const links = match && [
    match.twin && h("a", { href: `#/review/${match.twin}` }, isOther ? "Your table" : "The other table"),
    h("a", { href: `#/match/${match.id}` }, "Score card"),
  ];
  const damage = damaged && `This board is damaged in its file. ${problems.map(sentence).join(" ")}`;
  return [
    facts.length > 0 && h("p.ribbon", h("span", facts.join(" · ")), links),
    [damage, warning].filter(Boolean).map((text) => h("p.ribbon.warning", { role: "alert" }, text)),
  ];
}

export async function reviewPage(root, { part, query, signal }) {
  if (!/^\d+$/.test(part)) throw new ApiError("there is no such deal. Choose one under Deals", 404);
  draw(root, h(".empty", h("p", "Solving the deal…")));
  const review = await get(`deals/${encodeURIComponent(part)}/review`);
  if (signal.aborted) return;
  const last = review.calls.length + review.cards.length;
  let step = 0;
  const [seats, auction] = [h(".holder"), h("div")];
  const comment = h("section.panel.coach", { "aria-label": "Explanation", "aria-live": "polite" });
  const slider = h("input", {
    type: "range",
    min: 0,
    max: last,
    "aria-label": "Move",
    oninput: () => show(slider.valueAsNumber),
    onchange: () => go(slider.valueAsNumber),
  });

  function show(to) {
    slider.value = step = Math.max(0, Math.min(last, to));
    const position = positionAt(review, step);
    const { move } = position;
    draw(seats, seatsAt(review, position));
    draw(auction, auctionView({ ...review, picked: step - 1, onpick: (place) => jump(place + 1) }));
    draw(
      comment,
      commentAt(review, position),
      h("a.ask-link", { href: askAt(review, position) }, "Ask about this auction"),
    );
    if (move) announce(`${SEAT[move.seat]}: ${move.call ? callAloud(move.call) : cardAloud(move.card)}.`);
  }

  /** The address keeps the place, for Back and for bookmarks. */
  function go(to) {
    show(to);
    history.replaceState(history.state, "", `#/review/${review.id}${step ? `?move=${step}` : ""}`);
  }

  /** The lists that lead to a move may lie well below its comment. */
  function jump(to) {
    go(to);
    comment.scrollIntoView({ block: "nearest" });
  }

  const stepper = (picture, label, to) =>
    h("button.tool", { "aria-label": label, title: label, onclick: () => go(to()) }, icon(picture));
  const controls = [
    stepper("first", "First move", () => 0),
    stepper("back", "Back", () => step - 1),
    slider,
    stepper("forward", "Forward", () => step + 1),
    stepper("last", "Last move", () => last),
  ];
  const actions = h(
    ".actions",
    downloadLink(review),
    review.kind !== "other" &&
      h(
        "button.primary",
        { onclick: () => openDeal("again", { deal: review.id }) },
        review.kind === "file" ? "Play this board" : "Play it again",
      ),
  );
  const result = hasResult(review) && review.summary[0][1];
  draw(
    root,
    h(
      ".felt",
      h(".rail", boardView(review), contractView(review.contract, "Replay"), h("span")),
      ribbonsOf(review),
      seats,
      h(".rail.foot.stepper", controls),
    ),
    h(
      "aside.side",
      comment,
      findingsView(review, jump),
      pairsView(review.pairs),
      review.calls.length > 0 && panel("Auction", auction),
      panel(
        "Result",
        result && h("p", rich(review.result?.text ?? result)),
        review.result && arithmeticView(review.result),
        parView(review),
        actions,
      ),
    ),
  );
  const onkeydown = (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (by && !event.altKey && !event.target.matches("input, select") && !document.querySelector("dialog"))
      go(step + by);
  };
  document.addEventListener("keydown", onkeydown, { signal });
  show(Math.trunc(Number(query.get("move"))) || 0);
}
