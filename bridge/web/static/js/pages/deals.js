// Past deals, and boards loaded from files.

import { get, post, report } from "../api.js";
import { confirmed, draw, h } from "../dom.js";
import { refresh, openDeal } from "../game.js";
import { downloadLink } from "../parts/download.js";
import { SEAT, VULNERABLE, boardTitle, contractText, counted, rich, signed } from "../words.js";
import { loaderView } from "./loader.js";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
let lastLoad = null;

function resultOf(deal) {
  if (!deal.contract) {
    const text = deal.finished
      ? "Passed out"
      : deal.on_table
        ? "On the table"
        : deal.kind === "file"
          ? "Not played"
          : "Unfinished";
    return h("span.aside", text);
  }
  const over = deal.tricks == null ? null : deal.tricks - deal.contract.level - 6;
  const made = over == null ? "" : over ? `, ${over > 0 ? signed(over) : `down ${-over}`}` : ", made";
  return [h("b.chip", rich(contractText(deal.contract))), ` by ${SEAT[deal.contract.declarer]}${made}`];
}

function actionsOf(deal) {
  const sit = (label, path) => h("button", { onclick: () => openDeal(path, { deal: deal.id }) }, label);
  if (!deal.finished && deal.kind !== "file") return sit("Resume", "resume");
  return [
    h("a.button", { href: `#/review/${deal.id}` }, deal.kind === "file" ? "Review" : "Replay"),
    sit(deal.kind === "file" ? "Play" : "Play again", "again"),
    downloadLink(deal),
  ];
}

function rowView(deal) {
  const origin = deal.label || (deal.kind === "again" ? "Played again" : deal.rubber ? "Rubber" : "Duplicate");
  const names = deal.players.filter(Boolean).join(", ");
  const details = deal.kind === "file" ? names : `${origin} · ${WHEN.format(new Date(deal.created))}`;
  const score = deal.score == null || deal.rubber ? "" : signed(deal.score);
  return h(
    "li",
    h(
      ".which",
      h("b", boardTitle(deal)),
      h("small", ` ${SEAT[deal.dealer]} deals · ${VULNERABLE[deal.vul]}`),
      h("p.aside", details),
    ),
    h(".outcome", resultOf(deal)),
    h("b.points", { class: deal.score > 0 ? "plus" : deal.score < 0 && "minus", title: "North-South's score" }, score),
    h(".actions", actionsOf(deal)),
  );
}

/** The heading over the boards of one file. */
function fileView(deal, onremoved) {
  const remove = async () => {
    const text = `${counted(deal.in_file, "board")} from “${deal.label}” will leave this list. Your own games stay.`;
    if (await confirmed("Remove these boards?", text, "Remove"))
      await post(`deals/${deal.id}/remove-file`, {}).then(onremoved).catch(report);
  };
  return h(
    "li.file",
    h("h2", deal.label),
    h("span.aside", counted(deal.in_file, "board")),
    h("button.link", { "aria-label": `Remove ${deal.label}`, onclick: remove }, "Remove"),
  );
}

export async function dealsPage(root, { part, query }) {
  const isFiles = part === "files";
  const skip = Math.max(0, Math.trunc(Number(query.get("skip"))) || 0);
  const { deals, total, size } = await get(`deals?files=${isFiles}&skip=${skip}`);
  const tab = (label, href, isHere) => h("a", { href, "aria-current": isHere && "page" }, label);
  const turn = (label, to) => h("a.button", { href: `#/deals/${part ?? "played"}?skip=${to}` }, label);
  const showFiles = () => {
    if (location.hash !== "#/deals/files") location.hash = "#/deals/files";
    else dealsPage(root, { part, query }).catch(report);
  };
  const onloaded = (answer) => {
    lastLoad = answer;
    showFiles();
  };
  const rows = deals.map((deal, at) => [
    isFiles && deal.created !== deals[at - 1]?.created && fileView(deal, () => refresh().then(showFiles)),
    rowView(deal),
  ]);
  draw(
    root,
    h(
      ".page-head",
      h("h1", "Deals"),
      h(
        "nav.tabs",
        { "aria-label": "Deals" },
        tab("Played here", "#/deals", !isFiles),
        tab("From files", "#/deals/files", isFiles),
      ),
    ),
    loaderView(lastLoad, onloaded),
    deals.length
      ? h("ol.panel.deals", rows)
      : h(
          ".empty",
          h(
            "p",
            "No boards yet. Load your club's hand records or a game from BBO, then play the boards or review them.",
          ),
        ),
    total > size &&
      h(
        ".actions.pager",
        skip > 0 && turn("Newer", Math.max(0, skip - size)),
        h("span.aside", `${skip + 1}–${skip + deals.length} of ${total}`),
        skip + size < total && turn("Older", skip + size),
      ),
  );
  lastLoad = null;
}
