// The live table: draws each state, takes the player's moves, and asks for the robots' at the chosen pace.

import { get, post, report } from "../api.js";
import { announce, confirmed, draw, h, isEcho, panel, pause } from "../dom.js";
import { accept, ask, game, move, recover, refresh } from "../game.js";
import { auctionView } from "../parts/auction.js";
import { trickView } from "../parts/felt.js";
import { rubberSheet, scoreCard } from "../parts/scores.js";
import { travellerView } from "../parts/traveller.js";
import { SEAT, callAloud, callText, cardAloud, rich, sideOf } from "../words.js";
import { biddingBox } from "../parts/box.js";
import { openClaim } from "./claim.js";
import { tableView, statusOf } from "./view.js";
import { Coach } from "./coach.js";
import { listenForKeys, offerFocus } from "./keys.js";
import { animateArrival, animatePlay, cardsPlayed, originOf, restAfter, restAtEnd } from "./motion.js";
import { onward, verdictText } from "./onward.js";
import { shownPanel, verdictPanel } from "./side.js";

const LONGEST_PRESS = 3000;
const CLICK_FOLLOWS = 60;

const playedBoards = (match) => ({ ...match, boards: match.boards.slice(0, match.played) });
const matchPanel = (match) =>
  match.scoring
    ? panel("Traveller", travellerView(match.boards[match.place]))
    : panel("Score card", scoreCard(playedBoards(match)));

async function dealAnother() {
  const state = game.state;
  const text = "This deal is not scored. You can come back to it under Deals.";
  const isAtStake = state.phase !== "over" && state.may_undo && state.kind !== "practice";
  if (!isAtStake || (await confirmed("Leave this deal?", text, "Deal another"))) onward(state)[1]();
}

export function tablePage(root, { signal }) {
  const [felt, side] = [h(".felt"), h("aside.side")];
  const coach = new Coach(pointOut, signal);
  let review = null;
  let usesKeys = false;
  let pressed = null;
  let otherTableAt = null;
  let isPlacingFocus = false;

  const showLastCalls = () => felt.querySelector(".auction")?.scrollTo(0, 10_000);

  function mark(selector, kind) {
    felt.querySelector(".hinted, .held")?.classList.remove("hinted", "held");
    felt.querySelector(selector)?.classList.add(kind);
  }

  /** Show the hinted call or card. For a player on the keyboard, Enter then takes the hint. */
  function pointOut(selector) {
    mark(selector, "hinted");
    draw(felt.querySelector(".status"), rich(statusOf(game.state)));
    showLastCalls();
    felt.querySelector(`.box ${selector}`)?.scrollIntoView({ block: "nearest" });
    if (usesKeys) felt.querySelector(selector)?.focus({ preventScroll: true });
  }

  /** A finger cannot point, so with explanations on its first tap asks and its second calls. */
  function oncall(call, event, byTouch) {
    const selector = `[data-call="${call}"]`;
    if (felt.querySelector(`${selector}.held`)) return move("call", { call });
    if (!byTouch || !game.state.settings.explain) return isEcho(event) || move("call", { call });
    mark(selector, "held");
    draw(felt.querySelector(".status"), rich(`Tap ${callText(call)} again`));
    return coach.point(call);
  }

  const actions = {
    play: (card, event) => isEcho(event) || move("card", { card }),
    undo: (event) => isEcho(event) || move("undo"),
    hint: () => coach.askForHint(),
    claim: openClaim,
    next: dealAnother,
    again: () => move("again", { deal: game.state.id }),
  };

  function auction(state) {
    const picking = { picked: coach.picked, onpick: (place) => coach.pick(place), alertsOnly: !state.settings.explain };
    return auctionView({ ...state, turn: state.phase === "bidding" && state.turn, ...picking });
  }

  function drawSide(state) {
    const isOver = state.phase === "over";
    const sheet = state.score.scoring === "rubber" && state.counts && panel("Score sheet", rubberSheet(state.score));
    const shown = !isOver && state.settings.explain && shownPanel(state);
    draw(
      side,
      isOver && state.match && matchPanel(state.match),
      isOver && [sheet, !state.thrown_in && verdictPanel(state, review)],
      state.phase !== "bidding" && panel("Auction", auction(state)),
      state.phase === "bidding" ? [shown, coach.home] : [coach.home, shown],
      !isOver && sheet,
    );
  }

  /** A focus that the page places points at no call, so the last call's explanation stays in view. */
  function keepingFocus(action = () => {}) {
    isPlacingFocus = true;
    action();
    if (usesKeys) offerFocus(felt);
    isPlacingFocus = false;
  }

  function drawTable(state, trick) {
    const onpoint = (call) => isPlacingFocus || coach.point(call);
    const parts = {
      bidding: () => ({ centre: [auction(state), coach.dock, biddingBox(state, { oncall, onpoint })] }),
      play: () => ({ centre: trickView(trick), below: [state.settings.explain && coach.cue, coach.dock] }),
      over: () => ({}),
    };
    keepingFocus(() => {
      draw(felt, tableView(state, parts[state.phase](), actions));
      drawSide(state);
    });
    showLastCalls();
    Object.assign(root.dataset, { phase: state.phase, yours: state.yours, revision: state.revision });
  }

  async function show(state, previous) {
    const isSameDeal = state.id === previous?.id;
    const isOneCardOn = isSameDeal && cardsPlayed(state) === cardsPlayed(previous) + 1;
    const trick = isOneCardOn && !state.play.trick.cards.length ? state.play.last_trick : state.play?.trick;
    const origin = isOneCardOn && originOf(felt, trick.cards.at(-1));
    review = null;
    coach.update(state, previous);
    narrate(state, previous, isOneCardOn && trick);
    if (isOneCardOn && state.phase === "over" && restAtEnd(state)) {
      const emptyHands = Object.fromEntries(Object.keys(previous.hands).map((seat) => [seat, []]));
      drawTable({ ...previous, hands: emptyHands, play: state.play, yours: false, may_claim: false }, trick);
      animatePlay(felt, state, trick, origin);
      await pause(restAtEnd(state));
      if (state !== game.state) return;
    }
    drawTable(state, trick);
    if (isOneCardOn) animatePlay(felt, state, trick, origin);
    if (!isSameDeal) animateArrival(felt.querySelectorAll(".at-S .slot"), state);
    else if (state.phase === "over" && previous.phase !== "over")
      animateArrival(felt.querySelectorAll(".result"), state);
    else if (isOneCardOn && cardsPlayed(state) === 1)
      animateArrival(felt.querySelectorAll(`.at-${state.contract.dummy} .slot`), state);
    advance(state);
    if (state.match) startOtherTable(state);
    if (state.phase === "over" && !state.thrown_in) {
      const answer = await get(`deals/${state.id}/review`).catch((error) => state === game.state && report(error));
      await pressed;
      if (state !== game.state || !answer) return;
      review = answer;
      drawSide(state);
    }
  }

  /** A robot thinks during the rest, so a slow one adds no more to the wait than it must. */
  async function advance(state) {
    if (state.yours || (state.phase === "over" && !state.thrown_in)) return;
    const rest = pause(restAfter(state));
    if (state.thrown_in) await rest;
    if (state !== game.state || signal.aborted) return;
    const refused = (error) =>
      error.status >= 400 && error.status !== 409 && state === game.state
        ? drawTable({ ...state, stuck: error.message }, state.play?.trick)
        : recover(error);
    const [next] = await Promise.all([ask("step").catch(refused), rest]);
    await pressed;
    if (next) accept(next);
  }

  /** The other table plays while the player does. Its answer holds nothing of a board that is not over here. */
  async function startOtherTable({ id, match }) {
    if (otherTableAt === id) return;
    otherTableAt = id;
    if (!(await post(`matches/${match.id}/other-table`, {}).catch(recover))) otherTableAt = null;
    else if (game.state.id === id && game.state.phase === "over") await refresh(true).catch(recover);
  }

  /** A button that is drawn afresh between the press and the release gets no click, so the robots wait for both. */
  function onpointerdown() {
    usesKeys = false;
    const released = (name) => new Promise((resolve) => addEventListener(name, resolve, { once: true, signal }));
    pressed = Promise.race([released("pointerup"), released("pointercancel"), pause(LONGEST_PRESS)]).then(() =>
      pause(CLICK_FOLLOWS),
    );
  }

  root.append(felt, side);
  listenForKeys(root, signal);
  document.addEventListener("keydown", () => (usesKeys = true), { signal });
  document.addEventListener("pointerdown", onpointerdown, { signal });
  // A dialog cannot give the focus back to a button that was drawn again while it was open.
  document.addEventListener("close", () => setTimeout(keepingFocus), { signal, capture: true });
  game.addEventListener("change", (event) => show(game.state, event.detail), { signal });
  show(game.state, null);
}

function narrate(state, previous, trick) {
  const said = [];
  if (state.id === previous?.id && state.calls.length === previous.calls.length + 1) {
    const { seat, call, alert } = state.calls.at(-1);
    const isTold = alert && (state.settings.explain || sideOf(seat));
    said.push(`${SEAT[seat]}: ${callAloud(call)}${isTold ? `, alerted as ${alert}` : ""}.`);
    if (state.judged?.place === state.calls.length - 1) said.push(`${verdictText(state.judged)}.`);
  }
  if (trick) said.push(`${SEAT[trick.cards.at(-1).seat]}: ${cardAloud(trick.cards.at(-1).card)}.`);
  if (trick?.winner) said.push(`${SEAT[trick.winner]} wins the trick.`);
  if (state.yours || state.phase === "over") said.push(statusOf(state));
  if (said.length) announce(said.join(" "));
}
