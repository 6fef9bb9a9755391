// Past deals, and boards loaded from files.

import { get, report, upload } from "../api.js";
import { draw, h, icon } from "../dom.js";
import { sitDown } from "../game.js";
import { SEAT, VULNERABLE, boardTitle, contractText, counted, rich, signed } from "../words.js";

const MOST_BYTES = 2_000_000;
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
  const sit = (label, path) => h("button", { onclick: () => sitDown(path, { deal: deal.id }) }, label);
  if (!deal.finished && deal.kind !== "file") return sit("Resume", "resume");
  return [
    h("a.button", { href: `#/review/${deal.id}` }, deal.kind === "file" ? "Review" : "Replay"),
    sit(deal.kind === "file" ? "Play" : "Play again", "again"),
    h(
      "a.button",
      { href: `/api/deals/${deal.id}/pbn`, download: true, "aria-label": "Download as PBN" },
      icon("download"),
      "PBN",
    ),
  ];
}

function rowView(deal) {
  const origin = deal.label || (deal.kind === "again" ? "Played again" : deal.rubber ? "Rubber" : "Duplicate");
  const names = deal.players.filter(Boolean).join(", ");
  const details = [origin, deal.kind === "file" ? names : WHEN.format(new Date(deal.created))].filter(Boolean);
  const score = deal.score == null || deal.rubber ? "" : signed(deal.score);
  return h(
    "li",
    h(
      ".which",
      h("b", boardTitle(deal)),
      h("small", ` ${deal.dealer} deals · ${VULNERABLE[deal.vul]}`),
      h("p.aside", details.join(" · ")),
    ),
    h(".outcome", resultOf(deal)),
    h("b.points", { class: deal.score > 0 ? "plus" : deal.score < 0 && "minus", title: "North-South's score" }, score),
    h(".actions", actionsOf(deal)),
  );
}

function loaderView(onloaded) {
  const load = async (blob, name) => {
    if (blob.size > MOST_BYTES)
      return onloaded({ name, loaded: [], problems: ["That file is too large: the limit is 2 MB."] });
    const failed = (error) => ({ loaded: [], problems: [error.message] });
    return onloaded({ name, ...(await upload(`deals/load?${new URLSearchParams({ name })}`, blob).catch(failed)) });
  };
  const loadFile = (file) => file && load(file, file.name.slice(0, 200));
  const chooser = h("input", { type: "file", hidden: true, onchange: () => loadFile(chooser.files[0]) });
  const pasted = h("textarea", {
    rows: 1,
    required: true,
    "aria-label": "A BBO link, or PBN or LIN text",
    placeholder: "…or paste a BBO link",
  });
  const instead = (action) => (event) => {
    event.preventDefault();
    action(event);
  };
  return h(
    "form.panel.loader",
    {
      onsubmit: instead(() => load(new Blob([pasted.value]), "Pasted")),
      ondragover: instead(() => {}),
      ondrop: instead((event) => loadFile(event.dataTransfer.files[0])),
    },
    h("button", { type: "button", onclick: () => chooser.click() }, icon("upload"), "Load a PBN or LIN file"),
    chooser,
    pasted,
    h("button", "Load"),
  );
}

function reportView({ name, loaded, problems }) {
  const head = loaded.length ? `${name}: ${counted(loaded.length, "board")} loaded.` : `${name}: nothing was loaded.`;
  return h(
    problems.length ? ".finding" : ".good-news",
    { role: "status" },
    h("p", h("b", head)),
    problems.map((text) => h("p", text)),
  );
}

export async function dealsPage(root, { part, query }) {
  const isFiles = part === "files";
  const skip = Math.max(0, Math.trunc(Number(query.get("skip"))) || 0);
  const { deals, total, size } = await get(`deals?files=${isFiles}&skip=${skip}`);
  const tab = (label, href, isHere) => h("a", { href, "aria-current": isHere && "page" }, label);
  const turn = (label, to) => h("a.button", { href: `#/deals/${part ?? "played"}?skip=${to}` }, label);
  const onloaded = (answer) => {
    lastLoad = answer;
    if (answer.loaded.length && location.hash !== "#/deals/files") location.hash = "#/deals/files";
    else dealsPage(root, { part, query }).catch(report);
  };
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
    loaderView(onloaded),
    lastLoad && reportView(lastLoad),
    deals.length
      ? h("ol.panel.deals", deals.map(rowView))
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
