// Practice sets: what there is to practise, the player's record on each, and one set's results.

import { get } from "../api.js";
import { draw, field, h, select } from "../dom.js";
import { game, openDeal } from "../game.js";
import { askLink, callChip } from "../parts/auction.js";
import { diagramView } from "../parts/cards.js";
import { loadSystems, systemName, systemOptions } from "../systems.js";
import { auctionText, counted, rich, titled, when } from "../words.js";

const SETS_SHOWN = 4;
const start = (topic) => () => openDeal("new-set", { topic });

function recordView(sets) {
  if (!sets.length) return null;
  const sum = (key) => sets.reduce((total, set) => total + set[key], 0);
  const link = ({ id, right, calls }) => h("a", { href: `#/practice/${id}` }, `${right}/${calls}`);
  return h(
    "p.record",
    h("span.tag", `${Math.round((100 * sum("right")) / sum("calls"))}% of ${counted(sum("calls"), "call")} right`),
    h("span.aside", "Latest sets:"),
    sets.slice(0, SETS_SHOWN).map(link),
  );
}

function topicRow(system, { name, title, description, part_of, sets }) {
  const words = part_of ? `Part of ${part_of}.` : description;
  return h(
    "li",
    h("div", h("b", rich(title)), words ? h("p.aside", rich(words)) : null, recordView(sets)),
    h("button", { "aria-label": `Practise ${title}`, onclick: start({ system, name }) }, "Practise"),
  );
}

async function topicsPage(root, query) {
  const wanted = new URLSearchParams({ system: query.get("system") ?? "" });
  const [{ system, warning, size, topics }] = await Promise.all([get(`practice?${wanted}`), loadSystems()]);
  const lists = h(".holder");
  const section = (title, found) =>
    found.length > 0 &&
    h(
      "section.panel",
      h("h2", title),
      h(
        "ul.topics",
        found.map((topic) => topicRow(system, topic)),
      ),
    );
  const show = (text = "") => {
    // A convention's own situations are listed only once they are looked for, or practised.
    const found = topics.filter(({ name, title, description, part_of = "", sets }) =>
      text ? `${title} ${name} ${description} ${part_of}`.toLowerCase().includes(text) : !part_of || sets.length,
    );
    draw(
      lists,
      section(
        "Conventions",
        found.filter(({ kind }) => kind === "convention"),
      ),
      section(
        "Situations",
        found.filter(({ kind }) => kind === "situation"),
      ),
      !found.length && h(".empty", h("p", "Nothing of that name is in this system.")),
    );
  };
  const onchange = (event) => (location.hash = `#/practice?${new URLSearchParams({ system: event.target.value })}`);
  const search = h("input", { type: "search", oninput: () => show(search.value.trim().toLowerCase()) });
  draw(
    root,
    h(".page-head", h("h1", "Practice")),
    h(
      "section.panel.intro",
      h(
        "p",
        `Bid ${size} deals on which a convention or a situation comes up. Each call of yours is held against the system's, and the first try counts.`,
      ),
      h(".fields", field("System", select({ onchange }, systemOptions(system), system)), field("Find", search)),
      warning ? h("p.finding", warning) : null,
    ),
    lists,
  );
  show();
}

function exerciseRow(system, { hand, dealer, vul, partscore: [ns_score, ew_score], attempts }) {
  const attemptView = ({ auction, made, wanted }) => {
    const position = {
      auction,
      hand,
      dealer,
      vul,
      ns_score,
      ew_score,
      ns: system,
      ew: game.state.settings.their_system,
    };
    const why = h("a", { href: askLink({ ...position, ...(made !== wanted && { instead: made }) }) }, "Why?");
    return h(
      "p.attempt",
      { class: made !== wanted && "wrong" },
      h("span.aside", rich(auction ? `After ${auctionText(auction)}` : "As dealer")),
      callChip(made),
      made === wanted ? "Right." : ["The system calls", callChip(wanted)],
      why,
    );
  };
  return h("li", h("div", diagramView(hand), attempts.map(attemptView)));
}

async function resultsPage(root, part) {
  const { id, topic, size, created, calls, right, exercises } = await get(`practice/${encodeURIComponent(part)}`);
  const goOn =
    exercises.length < size && h("button", { onclick: () => openDeal("set", { practice_set: id }) }, "Go on");
  const actions = [
    h("a.button", { href: "#/practice" }, "All topics"),
    goOn,
    h("button.primary", { onclick: start(topic) }, "Another set"),
  ];
  draw(
    root,
    h(".page-head", h("h1", `${right} of ${counted(calls, "call")} right`), h(".actions", actions)),
    h(
      "section.panel",
      h("h2", rich(`${titled(topic.name)} · ${systemName(topic.system)} · ${when(created)}`)),
      h(
        "ol.topics",
        exercises.map((exercise) => exerciseRow(topic.system, exercise)),
      ),
    ),
  );
}

export const practicePage = (root, { part, query }) => (part ? resultsPage(root, part) : topicsPage(root, query));
