// @ts-check
// Themes of bidding and play to practise, and the form that makes a lesson or a quiz of a theme, a convention or a script.

import { ApiError, get, post, postWhileLeaving, upload } from "../api.js";
import { dialog, draw, field, h, instead, pause, saveFile, select } from "../dom.js";
import { sentence } from "../words.js";

/**
 * @typedef {{name: string, title: string, is_play: boolean}} Theme
 * @typedef {{name: string, title: string, kind: string}} Topic
 * @typedef {{system: string, kind: string, subject: string, form: string, boards?: number, title?: string}} Order
 */

const POLL = 400;
const FORMS = [
  ["interactive", "A lesson that marks the answers"],
  ["quiz", "A quiz to print"],
  ["html", "The deals with their auctions, to print"],
  ["pbn", "Deals to play at the table, or as PBN"],
];

/**
 * What can be done with the file that was made.
 * @param {Order} order
 * @param {string} job
 * @param {string} text
 * @param {() => void} close
 */
function resultView({ form, title }, job, text, close) {
  const name = `${title?.replace(/[^\p{L}\p{N}]+/gu, "-") || "lesson"}.${form === "pbn" ? "pbn" : "html"}`;
  const save = h("button", { onclick: () => saveFile(new Blob([text]), name) }, "Download");
  const load = async () => {
    await upload(`deals/load?${new URLSearchParams({ name })}`, new Blob([text]));
    close();
    location.hash = "#/deals";
  };
  const open =
    form === "pbn"
      ? h("button.primary", { onclick: load }, "Add to my deals")
      : h("a.button.primary", { href: `/api/lessons/${job}/page`, target: "_blank" }, "Open");
  const words = form === "interactive" ? "Ready. The file works in any browser, with no network." : "Ready.";
  return [h("p", { role: "status" }, words), h(".actions", save, open)];
}

/**
 * Closing the dialog stops the work.
 * @param {Order} order
 * @param {string} heading
 */
async function make(order, heading) {
  const bar = h("progress", { "aria-label": "Finding deals" });
  const body = h("div", h("p", "Finding deals…"), h(".running", bar, h("button", { onclick: () => box.close() }, "Cancel")));
  const box = dialog(heading, body);
  try {
    let status = await post("lessons", order);
    const stop = () => status.state === "running" && postWhileLeaving(`lessons/${status.id}/cancel`);
    while (status.state === "running" && box.open) {
      await pause(POLL);
      status = await get(`lessons/${status.id}`);
      if (status.total) Object.assign(bar, { max: status.total, value: status.done });
    }
    stop();
    if (status.state === "finished") draw(body, resultView(order, status.id, status.result, () => box.close()));
    else throw new ApiError(status.error ?? "the work was stopped", 400);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    draw(body, h("p.finding", { role: "alert" }, sentence(error.message)));
  }
}

/**
 * @param {string} system
 * @param {string} heading
 * @param {Theme[]} themes
 */
function themesView(system, heading, themes) {
  /** @param {Theme} theme */
  const themeButton = ({ name, title }) =>
    h("button", { onclick: () => make({ system, kind: "theme", subject: name, form: "interactive", title }, title) }, title);
  return [h("h3", heading), h(".themes", themes.map(themeButton))];
}

/**
 * @param {string} system
 * @param {Theme[]} themes
 * @param {Topic[]} topics
 */
function orderView(system, themes, topics) {
  const subjects = [
    ...themes.map(({ name, title }) => [`theme:${name}`, title]),
    ...topics.filter(({ kind }) => kind === "convention").map(({ name, title }) => [`convention:${name}`, title]),
  ];
  const script = h("textarea", { rows: 6, spellcheck: "false", placeholder: "hcp(south) >= 15 && spades(north) == 5" });
  const scriptField = field("Dealer script", script);
  const onchange = () => (scriptField.hidden = subject.value !== "script:");
  const subject = select({ onchange }, [["script:", "A dealer script of my own"], ...subjects], subjects[0][0]);
  const form = select({}, FORMS);
  const boards = h("input", { type: "number", min: 1, max: 36, value: 8, required: true });
  const title = h("input", { maxlength: 200 });
  const [silent, makes] = [h("input", { type: "checkbox" }), h("input", { type: "checkbox" })];
  const submit = () => {
    const [kind, name] = subject.value.split(/:(.*)/);
    const choices = { boards: Number(boards.value), title: title.value, silent: silent.checked, makes: makes.checked };
    make({ system, kind, subject: kind === "script" ? script.value : name, form: form.value, ...choices }, "Your lesson");
  };
  onchange();
  return h(
    "form.order",
    { onsubmit: instead(submit) },
    h(".fields", field("Subject", subject), field("Make", form), field("Boards", boards), field("Title", title)),
    scriptField,
    h("label", silent, " The opponents are silent"),
    h("label", makes, " The contract can be made"),
    h("button.primary", "Make it"),
  );
}

/**
 * @param {string} system
 * @param {Topic[]} topics
 */
export async function lessonsView(system, topics) {
  /** @type {Theme[]} */
  const themes = await get("lessons/themes");
  const ofKind = (/** @type {boolean} */ isPlay) => themes.filter(({ is_play }) => is_play === isPlay);
  return h(
    "section.panel.lessons",
    { "aria-label": "Lessons" },
    h("h2", "Lessons"),
    themesView(system, "Card play", ofKind(true)),
    themesView(system, "Bidding", ofKind(false)),
    h("details", h("summary", "Make a lesson or a quiz, or paste a dealer script"), orderView(system, themes, topics)),
  );
}
