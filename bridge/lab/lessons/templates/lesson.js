// @ts-check
// Shows a lesson whose answers are all in the page. Every string becomes a text node.

/**
 * @typedef {object} Made
 * @property {string} call
 * @property {string} public what it shows, with no sight of the hand
 * @property {string} reason
 * @property {boolean} alert
 * @property {Record<string, string>} [wrong] if the student is asked for it: why each other call is wrong
 * @property {string} [remark]
 *
 * @typedef {object} Problem
 * @property {string} question
 * @property {number} turn
 * @property {number | null} dummy
 * @property {[number, string][]} played
 * @property {Record<string, {is_right: boolean, reason: string}>} answers
 * @property {string} explanation
 *
 * @typedef {object} Board Seats are numbers, from North.
 * @property {string} number
 * @property {number} dealer
 * @property {number} seat
 * @property {boolean[]} vulnerable
 * @property {string[][]} hands
 * @property {Made[]} calls
 * @property {string} contract
 * @property {Problem | null} play
 * @property {string[]} commentary
 *
 * @typedef {Node | string | false | null | undefined} Part
 */

const SEATS = ["North", "East", "South", "West"];
const COLUMNS = [3, 0, 1, 2];
/** @type {Record<string, string>} */
const WORDS = { S: "♠", H: "♥", D: "♦", C: "♣", NT: "NT", P: "Pass", X: "Dbl", XX: "Rdbl" };
/** Rows of the bidding box that are shown at first, so that it fits on a phone. */
const LEVELS_SHOWN = 4;

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @type {Board[]} */
const boards = JSON.parse(byId("boards").textContent ?? "");
const score = { right: 0, asked: 0 };

/** @param {string} text */
function withSuits(text) {
  return text.split(/([♠♥♦♣])/).map((part) => {
    if (!/^[♠♥♦♣]$/.test(part)) return part;
    const className = "♥♦".includes(part) ? "red" : "";
    return Object.assign(document.createElement("span"), { className, textContent: `${part}\ufe0e` });
  });
}

/**
 * @param {string} selector a tag, and classes after dots
 * @param {(Part | Part[])[]} parts
 */
function h(selector, ...parts) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag || "div");
  element.classList.add(...classes);
  for (const part of parts.flat()) if (part) element.append(...(typeof part === "string" ? withSuits(part) : [part]));
  return element;
}

/**
 * The second half of a double click is ignored, as it would land on the next question.
 * @param {string} selector
 * @param {string} label
 * @param {(() => void) | false} action
 */
function button(selector, label, action) {
  const onclick = (/** @type {MouseEvent} */ event) => action && event.detail < 2 && action();
  return Object.assign(h(selector, label), { disabled: !action, onclick });
}

const callText = (/** @type {string} */ call) => WORDS[call] ?? call[0] + WORDS[call.slice(1)];
const rankText = (/** @type {string} */ card) => card[1].replace("T", "10");
const cardText = (/** @type {string} */ card) => WORDS[card[0]] + rankText(card);
const paragraphs = (/** @type {(string | undefined)[]} */ ...texts) => texts.map((text) => text && h("p", text));

/**
 * @param {string} title
 * @param {string[]} cards
 * @param {(card: string) => Part} [cardView]
 */
function handView(title, cards, cardView) {
  const suitView = (/** @type {string} */ suit) => {
    const held = cards.filter((card) => card[0] === suit).map(cardView ?? ((card) => h("span", rankText(card))));
    return h(".suit", h("span", WORDS[suit]), held.length ? held : "–");
  };
  return h(cardView ? ".hand.choosing" : ".hand", h("b", title), [..."SHDC"].map(suitView));
}

/**
 * The calls so far, and a question mark if there are more.
 * @param {Board} board
 * @param {number} count
 */
function auctionView({ calls, dealer, vulnerable }, count) {
  const cells = Array.from({ length: COLUMNS.indexOf(dealer) }, () => h("td"));
  cells.push(...calls.slice(0, count).map(({ call, alert }) => h(alert ? "td.alerted" : "td", callText(call))));
  if (count < calls.length) cells.push(h("td", "?"));
  const heads = COLUMNS.map((seat) => h(vulnerable[seat] ? "th.vulnerable" : "th", SEATS[seat]));
  const rows = Array.from({ length: Math.ceil(cells.length / 4) }, (_, row) => cells.slice(4 * row, 4 * row + 4));
  return h("table", h("tr", heads), ...rows.map((row) => h("tr", row)));
}

/**
 * What each bid and double so far means.
 * @param {Board} board
 * @param {number} count
 * @param {"public" | "reason"} kind
 */
function meaningsView({ calls, dealer }, count, kind) {
  const lines = calls.slice(0, count).map((made, place) => {
    const isTelling = made[kind] && (made.call !== "P" || made.wrong);
    return isTelling && h("p", h("b", `${SEATS[(dealer + place) % 4]} ${callText(made.call)} `), made[kind]);
  });
  return lines.some(Boolean) && h("details.told", h("summary", "What the calls mean"), lines);
}

/**
 * @param {string[]} legal
 * @param {(call: string) => void} oncall
 * @param {number} levels
 * @returns {HTMLElement}
 */
function boxView(legal, oncall, levels = LEVELS_SHOWN) {
  const key = (/** @type {string} */ selector) => (/** @type {string} */ call) =>
    button(selector, callText(call), legal.includes(call) && (() => oncall(call)));
  const open = [..."1234567"].filter((level) => legal.includes(`${level}NT`));
  const bids = open.slice(0, levels).flatMap((level) => ["C", "D", "H", "S", "NT"].map((strain) => level + strain));
  const more = button("button.more", "Higher bids", () => box.replaceWith(boxView(legal, oncall, open.length)));
  const box = h(".box", ["P", "X", "XX"].map(key("button.other")), bids.map(key("button")), levels < open.length && more);
  return box;
}

/**
 * @param {number} index
 * @param {(Part | Part[])[]} parts
 */
function show(index, ...parts) {
  const { number, dealer, vulnerable } = boards[index];
  const sides = ["North-South", "East-West"].filter((_, side) => vulnerable[side]);
  const conditions = `Dealer ${SEATS[dealer]}, ${["nobody", sides[0], "both sides"][sides.length]} vulnerable`;
  const heading = h("h2", `Board ${number} `, h("span.aside", `(${index + 1} of ${boards.length}) ${conditions}`));
  byId("board").replaceChildren(h("div", heading, ...parts));
  byId("score").textContent = score.asked ? `Score: ${score.right} of ${score.asked}.` : "";
  heading.tabIndex = -1;
  heading.style.outline = "none";
  heading.focus({ preventScroll: true });
  scrollTo(0, 0);
}

/**
 * @param {boolean} isRight
 * @param {string} heading
 * @param {(string | undefined)[]} texts
 */
function marked(isRight, heading, ...texts) {
  score.asked += 1;
  score.right += Number(isRight);
  const verdict = h(isRight ? ".verdict.right" : ".verdict", h("b", heading), paragraphs(...new Set(texts)));
  verdict.role = "status";
  return verdict;
}

/**
 * Ask for the student's next call, from this place in the auction on.
 * @param {number} index
 * @param {number} from
 */
function askCall(index, from) {
  const board = boards[index];
  const place = board.calls.findIndex(({ wrong }, at) => at >= from && wrong);
  if (place < 0) return showDeal(index);
  const { call, reason, remark, wrong = {} } = board.calls[place];
  const position = (/** @type {number} */ count) =>
    h(".table", handView(`You are ${SEATS[board.seat]}`, board.hands[board.seat]), auctionView(board, count));
  const oncall = (/** @type {string} */ made) => {
    const heading = made === call ? `Right: ${callText(call)}` : `Not ${callText(made)}. The call is ${callText(call)}`;
    const verdict = marked(made === call, heading, reason, made === call ? remark : wrong[made]);
    const next = button("button.primary", "Go on", () => askCall(index, place + 1));
    show(index, position(place), verdict, next);
  };
  const box = boxView([call, ...Object.keys(wrong)], oncall);
  return show(index, position(place), h("p", "What do you call?"), box, meaningsView(board, place, "public"));
}

/** @param {[number, string][]} played */
function tricksView(played) {
  const rows = Array.from({ length: Math.ceil(played.length / 4) }, (_, row) => played.slice(4 * row, 4 * row + 4));
  const rowView = (/** @type {[number, string][]} */ trick, /** @type {number} */ row) => {
    const cards = Object.fromEntries(trick.map(([seat, card], at) => [seat, cardText(card) + (at ? "" : " led")]));
    return h("tr", h("td", `${row + 1}`), ...COLUMNS.map((seat) => h("td", cards[seat])));
  };
  const heads = ["Trick", ...COLUMNS.map((seat) => SEATS[seat])].map((name) => h("th", name));
  return rows.length > 0 && h("table.tricks", h("tr", heads), rows.map(rowView));
}

/**
 * @param {number} index
 * @param {Problem} problem
 */
function askCard(index, { question, turn, dummy, played, answers, explanation }) {
  const board = boards[index];
  const choose = (/** @type {string} */ card) => {
    const { is_right, reason } = answers[card];
    showDeal(index, marked(is_right, `${is_right ? "Right:" : "Not"} the ${cardText(card)}`, reason, explanation));
  };
  const cardView = (/** @type {string} */ card) =>
    Object.assign(button("button", rankText(card), card in answers && (() => choose(card))), { ariaLabel: cardText(card) });
  const seatView = (/** @type {number} */ seat) => {
    const left = board.hands[seat].filter((card) => played.every(([, gone]) => gone !== card));
    return handView(`${seat === dummy ? "Dummy is" : "You are"} ${SEATS[seat]}`, left, seat === turn ? cardView : undefined);
  };
  const other = [dummy, board.seat].find((seat) => seat !== turn);
  const top = h(".table", other != null && seatView(other), auctionView(board, board.calls.length));
  show(index, top, tricksView(played), h("p", h("b", question)), seatView(turn), meaningsView(board, Infinity, "public"));
}

/**
 * @param {number} index
 * @param {Part} [verdict]
 */
function showDeal(index, verdict) {
  const board = boards[index];
  const hands = SEATS.map((name, seat) => {
    const hand = handView(name, board.hands[seat]);
    hand.style.gridArea = name.toLowerCase();
    return hand;
  });
  const isLast = index + 1 === boards.length;
  const next = button("button.primary", isLast ? "See your score" : "Next board", () => start(index + 1));
  const auction = [auctionView(board, board.calls.length), h("p", `${board.contract}.`)];
  const told = meaningsView(board, Infinity, "reason");
  show(index, verdict, h(".deal", hands), auction, paragraphs(...board.commentary), told, next);
}

/** @param {number} index */
function start(index) {
  if (index === boards.length) {
    const again = button("button.primary", "Start again", () => location.reload());
    byId("board").replaceChildren(h("h2", `You got ${score.right} of ${score.asked} right.`), again);
    return;
  }
  const { play } = boards[index];
  if (play) askCard(index, play);
  else askCall(index, 0);
}

start(0);
