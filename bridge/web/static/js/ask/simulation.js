// A simulation of the calls or the opening leads in one position, as a chart. The server runs it in its own process.

import { ApiError, get, post, postWhileLeaving } from "../api.js";
import { draw, h, pause } from "../dom.js";
import { callChip } from "../parts/auction.js";
import { cardChip } from "../parts/cards.js";
import { SEAT, callText, rich, sentence } from "../words.js";

const POLL = 300;
const CONTRACTS_SHOWN = 3;
const LEAST_SHARE = 0.05;

const percent = (share) => `${Math.round(100 * share)}%`;
const tenths = (value) => `${value <= -0.05 ? "−" : value >= 0.05 ? "+" : ""}${Math.abs(value).toFixed(1)}`;
const contractText = (contract) => contract.replace(/^\d(NT|.)/, (bid) => callText(bid)).replaceAll("X", "×");

/** A bar from zero to the value, with a line for its interval, on a scale from `least` to `most`. */
function barView(value, [low, high], [least, most]) {
  const at = (number) => (number - least) / (most - least);
  const vars = { "--zero": at(0), "--value": at(value), "--low": at(low), "--high": at(high) };
  return h(".bar", { class: value < 0 && "loses", vars, "aria-hidden": true }, h("i"), low < high && h("u"));
}

const rowView = (chip, bar, figure, words) => h("li", chip, bar, h("b", figure), h("p.aside", rich(words)));

function outcomeText({ contract, declarer, share, makes }) {
  if (!declarer) return `Passed out on ${percent(share)}`;
  return `${contractText(contract)} by ${SEAT[declarer]}${share < 0.995 ? ` on ${percent(share)}` : ""}, making ${percent(makes)}`;
}

const dealsText = (deals, fitsAuction) => `${deals} deals${fitsAuction ? " that fit the auction" : ""}`;

const misfitView = (fitsAuction) =>
  !fitsAuction &&
  h("p.finding", "No deal was found that fits both the hand and the auction, so the calls are read loosely.");

/** At matchpoints a call's bar runs from average. */
function asCharted(worth) {
  if (worth.percent === undefined) return { ...worth, figure: tenths(worth.imps) };
  const interval = worth.percent_interval.map((end) => end - 50);
  return { ...worth, imps: worth.percent - 50, interval, figure: percent(worth.percent / 100) };
}

function callsView({ deals, call: own, calls: found, estimated, fits_auction }) {
  const calls = found.map(asCharted);
  const unit = found[0].percent === undefined ? "IMPs" : "Matchpoints";
  const ends = calls.flatMap(({ interval }) => interval);
  const scale = [Math.min(-1, ...ends), Math.max(1, ...ends)];
  const tricks = estimated ? "Tricks are estimated, not played out." : "Tricks are solved double dummy.";
  const row = ({ call, imps, interval, contracts, figure }) => {
    const common = contracts.filter(({ share }, at) => !at || share >= LEAST_SHARE).slice(0, CONTRACTS_SHOWN);
    const isLevel = interval[0] <= 0 && interval[1] >= 0;
    const remark = call === own ? "The system's call. " : isLevel ? "Too close to call. " : "";
    const words = `${remark}${common.map(outcomeText).join("; ")}.`;
    return rowView(callChip(call), barView(imps, interval, scale), figure, words);
  };
  return [
    h("h3", rich(`${unit} against ${callText(own)}${estimated ? ", from estimated tricks" : ""}`)),
    misfitView(fits_auction),
    h("ol.chart", calls.map(row)),
    h("p.aside", `${dealsText(deals, fits_auction)}, each bid out by the system. ${tricks} A line is the 95% interval.`),
  ];
}

function leadsView({ deals, contract, leads, fits_auction }) {
  const scale = [0, Math.max(0.1, ...leads.map(({ interval }) => interval[1]))];
  const row = ({ card, beats, interval, tricks, percent: share }) => {
    const words = `${tricks.toFixed(2)} tricks${share === undefined ? "" : `, ${Math.round(share)}% at matchpoints`}`;
    return rowView(cardChip(card), barView(beats, interval, scale), percent(beats), words);
  };
  return [
    h("h3", rich(`How often each lead beats ${contractText(contract)}`)),
    misfitView(fits_auction),
    h("ol.chart.leads", leads.map(row)),
    h(
      "p.aside",
      `${dealsText(deals, fits_auction)}, played double dummy after the lead. A line is the 95% interval, and the tricks are the defenders' average.`,
    ),
  ];
}

export class Simulation {
  element = h(".simulation", { role: "region", "aria-label": "Simulation" });
  #asked = "";
  #run = null;
  #job = null;

  /** `oncancel()` hears that the player no longer wants it. */
  constructor(oncancel, signal) {
    this.oncancel = oncancel;
    signal.addEventListener("abort", () => this.show(null));
    addEventListener("pagehide", () => this.#job && postWhileLeaving(`ask/simulations/${this.#job}/cancel`), { signal });
  }

  /** Start on a question, unless it is the one in hand. Without one, stop. */
  show(question) {
    if (JSON.stringify(question) === this.#asked) return;
    this.#asked = JSON.stringify(question);
    this.#run?.abort();
    this.#run = question && new AbortController();
    if (question) this.#follow(question, this.#run.signal);
  }

  async #follow(question, signal) {
    const cancel = h("button", { onclick: this.oncancel }, "Cancel");
    const [running, chart] = [h(".running", h("progress", { "aria-label": "Simulating" }), cancel), h(".holder")];
    draw(this.element, running, chart);
    try {
      let [status, shown] = [await post("ask/simulations", question), 0];
      if (!signal.aborted) this.#job = status.id;
      while (status.state === "running") {
        await pause(POLL);
        const path = `ask/simulations/${status.id}`;
        const { result } = (status = await (signal.aborted ? post(`${path}/cancel`, {}) : get(path)));
        if (signal.aborted || !result || result.deals === shown) continue;
        draw(chart, (result.leads ? leadsView : callsView)(result));
        if (!shown) this.element.scrollIntoView({ block: "nearest" });
        shown = result.deals;
      }
      running.remove();
      if (status.state !== "finished") throw new ApiError(status.error ?? "the simulation was stopped", 400);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      const again = h("button.simulate", { onclick: () => this.#follow(question, signal) }, "Try again");
      if (!signal.aborted) draw(this.element, h("p.finding", { role: "alert" }, sentence(error.message)), again);
    }
  }
}
