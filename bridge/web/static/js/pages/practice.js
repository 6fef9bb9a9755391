// Practice sets: what there is to practise, the player's record on each, and one set's results.

import { get } from "../api.js";
import { draw, field, h, select } from "../dom.js";
import { game, openDeal } from "../game.js";
import { lessonsView } from "../practice/lessons.js";
import { chosenSystem, followSurvey, isFound, rememberSystem } from "../practice/topics.js";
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

function actionView(system, { name, title, ready, isImpossible }) {
  if (!ready) return h("span.aside", isImpossible ? "No deal found" : "Looking for deals…");
  return h("button", { "aria-label": `Practise ${title}`, onclick: start({ system, name }) }, "Practise");
}

function topicRow(system, topic) {
  const { title, description, part_of, sets } = topic;
  const words = part_of ? `Part of ${part_of}.` : description;
  topic.action = h(".topic-action", actionView(system, topic));
  return h("li", h("div", h("b", rich(title)), words ? h("p.aside", rich(words)) : null, recordView(sets)), topic.action);
}

async function topicsPage(root, query, signal) {
  await loadSystems();
  const wanted = new URLSearchParams({ system: query.get("system") ?? chosenSystem() });
  const { system, warning, size, topics } = await get(`practice?${wanted}`);
  const lessons = await lessonsView(system, topics);
  if (signal.aborted) return;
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
  const show = (text) => {
    // A convention's own situations are listed only once they are looked for, or practised.
    const found = topics.filter((topic) => (text ? isFound(topic, text) : !topic.part_of || topic.sets.length));
    lessons.hidden = Boolean(text);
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
      !found.length && h(".empty", h("p", "Nothing of that name can be practised in this system. Try another.")),
    );
  };
  const address = (name) => `#/practice?${new URLSearchParams({ system: name, find: search.value })}`;
  const onchange = (event) => {
    rememberSystem(event.target.value);
    location.hash = address(event.target.value);
  };
  const oninput = () => {
    history.replaceState(history.state, "", address(system));
    show(search.value.trim());
  };
  const search = h("input", { type: "search", value: query.get("find"), maxlength: 100, oninput });
  draw(
    root,
    h(".page-head", h("h1", "Practice")),
    h(
      "section.panel.intro",
      h(
        "p",
        `Bid ${size} deals on which a convention or a situation comes up. Each call of yours is held against the system's, and the first try counts, unless you take a hint.`,
      ),
      h(".fields", field("System", select({ onchange }, systemOptions(system), system)), field("Find", search)),
      warning ? h("p.finding", warning) : null,
    ),
    lessons,
    lists,
  );
  show(search.value.trim());
  followSurvey(system, topics, (topic) => topic.action && draw(topic.action, actionView(system, topic)), signal);
}

function exerciseRow(system, { hand, dealer, vul, partscore: [ns_score, ew_score], attempts }) {
  const attemptView = ({ auction, made, wanted, hinted }) => {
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
      made === wanted ? (hinted ? "With a hint, so not counted as right." : "Right.") : ["The system calls", callChip(wanted)],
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
    h("a.button", { href: `#/practice?${new URLSearchParams({ system: topic.system })}` }, "All topics"),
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

export const practicePage = (root, { part, query, signal }) =>
  part ? resultsPage(root, part) : topicsPage(root, query, signal);
