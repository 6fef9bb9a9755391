// Past deals, and boards loaded from files.

import { get, post, report } from "../api.js";
import { confirmed, draw, h, toast } from "../dom.js";
import { openDeal, refresh } from "../game.js";
import { downloadLink } from "../parts/download.js";
import { outcomeView, pointsView } from "../parts/scores.js";
import { SEAT, VULNERABLE, boardTitle, counted, titled, when } from "../words.js";
import { loadSummary, loaderView } from "./loader.js";
import { askForMatch } from "./match.js";
import { askForPairs } from "./pairs.js";

const MOST_SKIPPED = 1e9;
let lastLoad = null;

const playButton = (deal, label, path) => h("button", { onclick: () => openDeal(path, { deal: deal.id }) }, label);
const reviewLink = (id, label) => h("a.button", { href: `#/review/${id}` }, label);
const titleOf = (deal) => [
  h("b", boardTitle(deal)),
  h("small", ` ${SEAT[deal.dealer]} deals · ${VULNERABLE[deal.vul]}`),
];

function resultOf(deal) {
  const waiting = deal.on_table ? "On the table" : deal.kind === "file" ? "Not played" : "Unfinished";
  return [
    h(".outcome", deal.finished ? outcomeView(deal) : h("span.aside", waiting)),
    pointsView(deal.rubber ? null : deal.score),
  ];
}

function originOf({ kind, label, rubber, aim }) {
  if (kind === "match" && aim === "matchpoints") return label ? `Pairs against ${label}` : "Pairs";
  if (kind === "match") return label ? `Match against ${label}` : "Match";
  if (kind === "practice") return titled(label);
  return label || (kind === "again" ? "Played again" : rubber ? "Rubber" : "Duplicate");
}

function playedRow(deal) {
  const actions = deal.finished
    ? [reviewLink(deal.id, "Replay"), playButton(deal, "Play again", "again"), downloadLink(deal)]
    : playButton(deal, "Resume", "resume");
  const details = h("p.aside", `${originOf(deal)} · ${when(deal.created)}`);
  return h("li", h(".which", titleOf(deal), details), resultOf(deal), h(".actions", actions));
}

/** A loaded board, and under it each table that played it. */
function boardRows({ tables, played, unfinished }) {
  const tableRow = (deal) => {
    const names = deal.players.filter(Boolean).join(", ");
    const damage = deal.damaged && h("span.tag.warning", { title: deal.problems.join("\n") }, "Damaged");
    const which = h(".which", h("p.aside", damage, deal.room && h("strong", deal.room), names));
    return h("li.table", which, resultOf(deal), h(".actions", reviewLink(deal.id, "Review"), downloadLink(deal)));
  };
  const [first] = tables;
  const actions = [
    played && reviewLink(played, "Your game"),
    unfinished
      ? playButton({ id: unfinished }, "Resume", "resume")
      : playButton(first, played ? "Play again" : "Play", "again"),
  ];
  const mark = played && h("span.tag", "You have played it");
  return [h("li.loaded", h(".which", titleOf(first), mark), h(".actions", actions)), tables.map(tableRow)];
}

function fileRows(file, onremoved) {
  const remove = async () => {
    const text = `${counted(file.size, "board")} from “${file.label}” will leave this list. Your own games stay.`;
    if (await confirmed("Remove these boards?", text, "Remove"))
      await post(`deals/${file.id}/remove-file`, {}).then(onremoved).catch(report);
  };
  const hasResults = file.boards.some(({ tables }) => tables.some(({ score }) => score != null));
  const heading = h(
    "li.file",
    h("h2", file.label),
    h("span.aside", counted(file.size, "board")),
    file.is_club && h("a", { href: `#/club/${file.id}` }, "Review a pair's session"),
    file.is_club && h("button.link", { onclick: () => askForPairs(file) }, "Play against the field"),
    hasResults && h("button.link", { onclick: () => askForMatch(file) }, "Play as a match"),
    h("button.link", { "aria-label": `Remove ${file.label}`, onclick: remove }, "Remove"),
  );
  return [heading, file.boards.map(boardRows)];
}

export async function dealsPage(root, { part, query, signal }) {
  const isFiles = part === "files";
  const skip = Math.min(MOST_SKIPPED, Math.max(0, Math.trunc(Number(query.get("skip"))) || 0));
  const { deals, files, total, size, unreadable } = await get(`deals${isFiles ? "/boards" : ""}?skip=${skip}`);
  if (signal.aborted) return undefined;
  const here = `#/deals/${isFiles ? "files" : "played"}`;
  if (skip && skip >= total) return location.replace(here);
  const tab = (label, href, isHere) => h("a", { href, "aria-current": isHere && "page" }, label);
  const turn = (label, to) => h("a.button", { href: `${here}?skip=${to}` }, label);
  const showFiles = () => {
    if (signal.aborted) return;
    if (location.hash !== "#/deals/files") location.hash = "#/deals/files";
    else dealsPage(root, { part, query, signal }).catch(report);
  };
  const onloaded = (answer) => {
    if (signal.aborted) toast(`${loadSummary(answer)} See Deals.`);
    else if (!answer.loaded.length) return;
    lastLoad = answer;
    showFiles();
  };
  const rows = isFiles ? files.map((file) => fileRows(file, () => refresh().then(showFiles))) : deals.map(playedRow);
  const tabs = [tab("Played here", "#/deals", !isFiles), tab("From files", "#/deals/files", isFiles)];
  const none = "No boards yet. Load your club's hand records or a game from BBO, then play the boards or review them.";
  draw(
    root,
    h(".page-head", h("h1", "Deals"), h("nav.tabs", { "aria-label": "Deals" }, tabs)),
    loaderView(lastLoad, onloaded),
    unreadable.map((id) => h("p.finding", `Deal ${id} is damaged in the data folder, and cannot be shown.`)),
    rows.length ? h("ol.panel.deals", rows) : h(".empty", h("p", none)),
    total > size &&
      h(
        ".actions.pager",
        skip > 0 && turn(isFiles ? "Previous" : "Newer", Math.max(0, skip - size)),
        h("span.aside", `${skip + 1}–${Math.min(skip + size, total)} of ${total}`),
        skip + size < total && turn(isFiles ? "Next" : "Older", skip + size),
      ),
  );
  lastLoad = null;
  return undefined;
}
