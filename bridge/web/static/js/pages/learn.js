// The lessons. All are fixed pages, except "How it bids", which is written from the loaded system.

import { ApiError, get, report } from "../api.js";
import { draw, field, h, select } from "../dom.js";
import { game, openDeal } from "../game.js";
import { loadSystems, systemOptions } from "../systems.js";
import { counted, rich } from "../words.js";

const LESSONS = {
  rules: "Rules",
  scoring: "Scoring",
  tips: "Tips",
  bidding: "How it bids",
  play: "How it plays",
  controls: "Controls",
};

async function fixedLesson(name) {
  const response = await fetch(`learn/${name}.html`).catch(() => null);
  if (!response?.ok) throw new ApiError("the table is not answering", 0);
  return [...new DOMParser().parseFromString(await response.text(), "text/html").body.childNodes];
}

function ruleView(system, rule) {
  const { example } = rule;
  const position = example && { auction: example.auction.replaceAll(" – ", " ") };
  const practise = () => openDeal("practise", { rule: rule.id, system, example: position });
  return h(
    ".rule",
    h("span.call", { class: rule.call === "Pass" && "call-P" }, h("span", rich(rule.call))),
    h(
      "div",
      h("p", rich(`${rule.why} ${rule.shows}`)),
      example && h("p.aside", rich(`For example ${example.hand}${example.auction && `, after ${example.auction}`}`)),
      h(
        "footer",
        h("a", { href: `#/system?${new URLSearchParams({ system, rule: rule.id })}` }, "Rule ", h("code", rule.id)),
        rule.may_practise && h("button.link", { onclick: practise }, "Practise this rule"),
      ),
    ),
  );
}

function cardPanel({ title, lines }) {
  const row = ({ head, text }) =>
    h("tr", head ? h("th", { scope: "row" }, rich(head)) : null, h("td", { colspan: head ? 1 : 2 }, rich(text)));
  return [h("summary", rich(title)), h("table.convention", h("tbody", lines.map(row)))];
}

async function biddingLesson(system, signal) {
  const path = `systems/${encodeURIComponent(system)}/notes`;
  const [notes] = await Promise.all([get(path), loadSystems()]);
  const lists = notes.sections.map(() => h(".rules"));
  const fill = ({ sections }) =>
    lists.forEach((list, at) =>
      draw(
        list,
        sections[at]?.rules.map((rule) => ruleView(system, rule)),
      ),
    );
  fill(notes);
  let examples = null;
  const ontoggle = () =>
    (examples ??= get(`${path}?examples=true`).then((full) => signal.aborted || fill(full), report));
  const section = ({ title, rules }, at) =>
    h("details", { ontoggle }, h("summary", rich(title), h("small", counted(rules.length, "rule"))), lists[at]);
  const onchange = (event) =>
    (location.hash = `#/learn/bidding?${new URLSearchParams({ system: event.target.value })}`);
  return [
    await fixedLesson("bidding"),
    h(".fields", field("System", select({ onchange }, systemOptions(system), system))),
    notes.warning ? h("p.finding", notes.warning) : null,
    h("p", rich(notes.description)),
    h("h2", "The convention card"),
    notes.card.map((panel, at) => h("details", { open: !at }, cardPanel(panel))),
    h("h2", "Every rule, in the order tried"),
    notes.sections.map(section),
  ];
}

export async function learnPage(root, { part, query, signal }) {
  const name = Object.hasOwn(LESSONS, part) ? part : "rules";
  const tab = ([key, title]) => h("a", { href: `#/learn/${key}`, "aria-current": key === name ? "page" : null }, title);
  const lesson = h("article.panel.lesson", h("p.aside", "Loading…"));
  draw(
    root,
    h(".page-head", h("h1", "Learn"), h("nav.tabs", { "aria-label": "Lessons" }, Object.entries(LESSONS).map(tab))),
    lesson,
  );
  const system = query.get("system") ?? game.state.settings.our_system;
  draw(lesson, await (name === "bidding" ? biddingLesson(system, signal) : fixedLesson(name)));
}
