// "Why was this bid made?", for any auction. The address holds the whole question.

import { ApiError, get, post } from "../api.js";
import { draw, h, icon, isEcho, panel } from "../dom.js";
import { game } from "../game.js";
import { askLink } from "../parts/auction.js";
import { biddingBox } from "../parts/box.js";
import { handView, highCardPoints } from "../parts/cards.js";
import { PositionFields } from "../parts/position.js";
import { loadSystems, systemOptions } from "../systems.js";
import { SEAT } from "../words.js";
import { answerViews } from "./answers.js";
import { KnownHands, backToReview } from "./origin.js";
import { Simulation } from "./simulation.js";

const SETTLE = 250;
/** An address, with or without its `https://`, or LIN or PBN text. */
const LINK = /:\/\/|\||%7C|\[\w+ "|www\.|\.(com|org|net|ly|html)\b|\blin=/i;

export async function askPage(root, { query, signal }) {
  await loadSystems();
  if (signal.aborted) return;
  const { our_system: ns, their_system: ew } = game.state.settings;
  const extra = {
    seat: ["Who holds it", [["", "Next to act"], ...Object.entries(SEAT)]],
    ns: ["North-South play", systemOptions(query.get("ns") ?? ns)],
    ew: ["East-West play", systemOptions(query.get("ew") ?? ew)],
    scoring: ["Scoring", Object.entries({ imps: "IMPs", matchpoints: "Matchpoints" })],
    known_of: ["Whose hand", [["", "Partner's"], ...Object.entries(SEAT)]],
  };
  const defaults = { auction: "", hand: "", dealer: "N", vul: "None", seat: "", ns, ew, scoring: "imps" };
  Object.assign(defaults, { known: "", known_of: "" });
  const form = new PositionFields({ defaults, auctionLabel: "Auction, or a BBO link", extra, onchange });
  const [felt, answers, warning] = [h(".ask-felt"), h(".answers"), h("p.finding", { hidden: true })];
  let question = {
    at: /^\d{1,3}$/.test(query.get("at")) ? Number(query.get("at")) : null,
    instead: query.get("instead")?.slice(0, 10) ?? "",
    simulate: query.get("simulate") && 1,
  };
  const simulation = new Simulation(() => onquestion({ ...question, simulate: null }), signal);
  const known = new KnownHands(query.get("hands"));
  const origin = { review: query.get("review"), move: query.get("move") };
  let [calls, asked, timer] = [[], 0, 0];

  function onchange({ target }) {
    const { auction, hand } = form.controls;
    question = target === auction ? { at: null, instead: "" } : { ...question, simulate: null };
    if (target === hand) known.take({});
    asked++;
    clearTimeout(timer);
    timer = setTimeout(() => signal.aborted || (LINK.test(auction.value) ? openLink(auction.value) : ask()), SETTLE);
  }

  async function openLink(text) {
    try {
      const { position, hands, problems } = await post("ask/link", { text });
      known.take(hands);
      const seat = hands.S ? "S" : (Object.keys(hands)[0] ?? "");
      form.takeAsTyped({ ...form.values, ...position, scoring: form.values.scoring, seat, hand: hands[seat] ?? "" });
      await ask();
      if (problems.length) form.show({ auction: problems[0] });
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      form.show({ auction: error.message });
      answers.classList.add("stale");
      if (!error.status) showFailure(error, () => openLink(text));
    }
  }

  async function ask() {
    if (signal.aborted) return;
    const number = ++asked;
    const given = Object.entries({ ...form.values, ...question }).filter(
      ([name, value]) => value !== "" && value != null && !(name.endsWith("_score") && value === "0") && value !== "imps",
    );
    const context = Object.entries({ hands: known.text, ...origin }).filter(([, value]) => value);
    history.replaceState(history.state, "", askLink([...given, ...context]));
    const answer = await get(`ask?${new URLSearchParams(given)}`).catch((error) => {
      if (!(error instanceof ApiError)) throw error;
      if (number === asked) showFailure(error, ask);
    });
    if (!answer || number !== asked) return;
    if (answer.seat && known.text && form.controls.hand.value !== known.of(answer.seat)) {
      form.controls.hand.value = known.of(answer.seat);
      await ask();
      return;
    }
    show(answer);
    const isWanted = question.simulate && answers.contains(simulation.element) && !signal.aborted;
    simulation.show(isWanted ? { ...Object.fromEntries(given), at: question.at } : null);
  }

  /** The answers to an earlier question must not stand beside this one. */
  function showFailure(error, retry) {
    simulation.show(null);
    answers.classList.remove("stale");
    const again = h(".actions", h("button", { onclick: () => retry() }, "Try again"));
    draw(answers, panel("No answer", h("p.finding", { role: "alert" }, error.message), again));
    drawFelt({ calls: [], next: [] });
  }

  /** A hand stays with its holder as the calls go round. */
  function setCalls(list) {
    const { auction, hand, seat } = form.controls;
    if (hand.value.trim() && !seat.value) seat.value = root.dataset.seat;
    [calls, auction.value, question] = [list, list.join(" "), { at: null, instead: "" }];
    return ask();
  }

  async function onquestion(chosen) {
    question = chosen;
    await ask();
    const target = answers.querySelector(".simulation") ?? answers.querySelector(".why-not");
    target?.closest("li, .in-question, .panel").scrollIntoView({ block: "nearest" });
  }

  function show(answer) {
    form.show(answer.problems);
    Object.assign(warning, { textContent: answer.warning, hidden: !answer.warning });
    answers.classList.toggle("stale", !answer.calls);
    if (!answer.calls) return felt.children.length || drawFelt({ calls: [], next: [] });
    calls = answer.calls.map((made) => made.call);
    root.dataset.seat = answer.seat;
    if (question.at >= calls.length) question.at = null;
    const { dealer, vul } = answer;
    const { ns, ew, ns_score, ew_score } = form.values;
    [form.controls.dealer.value, form.controls.vul.value] = [dealer, vul];
    const deal = { calls: answer.calls, dealer, vul, systems: [ns, ew], partscore: [+ns_score, +ew_score] };
    drawFelt(answer);
    const oncall = (call) => setCalls([...calls, call]);
    return draw(answers, answerViews(answer, deal, question, { onquestion, oncall, chart: simulation.element }));
  }

  function drawFelt({ calls: made, next, hand, seat }) {
    // Passes come in runs, so only a bid's second click is taken for a slip.
    const oncall = (call, event) => (isEcho(event) && call !== "P") || setCalls([...calls, call]);
    const tool = (label, picture, count) =>
      h(
        "button.tool",
        { "data-key": label, disabled: !made.length, onclick: () => setCalls(calls.slice(0, count)) },
        icon(picture),
        label,
      );
    draw(
      felt,
      hand && h(".hand-preview", handView(seat, hand), h("small", `${SEAT[seat]}, ${highCardPoints(hand)} HCP`)),
      biddingBox({ calls: made, legal_calls: next.map((note) => note.call) }, { oncall, onpoint: () => {} }),
      h(".tools", tool("Take back", "undo", -1), tool("Clear", "close", 0)),
    );
  }

  form.takeAsTyped(Object.fromEntries(query));
  const more = h(
    "details",
    { open: form.hasPartscore || form.values.scoring !== "imps" },
    h("summary", "Systems and scoring"),
    form.group("ns", "ew", "scoring", "ns_score", "ew_score"),
  );
  const other = h(
    "details",
    { open: Boolean(form.values.known) },
    h("summary", "What you know of another hand"),
    form.group("known_of", "known"),
    h("p.aside", "A simulation then uses only the deals that fit this too."),
  );
  const fields = [backToReview(origin), form.group("auction", "dealer", "vul", "hand", "seat"), other, more, warning];
  draw(root, h("h1.visually-hidden", "Ask"), h(".question", panel("Why was this bid made?", fields), felt), answers);
  await onquestion(question);
  if (!["at", "instead", "simulate"].some((name) => query.has(name))) scrollTo(0, 0);
}
