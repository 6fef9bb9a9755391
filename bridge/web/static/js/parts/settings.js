// The settings dialog. Each change is saved at once.

import { report } from "../api.js";
import { confirmed, dialog, h, select } from "../dom.js";
import { changeSettings, game, openDeal } from "../game.js";
import { loadSystems, systemOptions } from "../systems.js";
import { capital } from "../words.js";

const LEVELS = ["easy", "medium", "hard", "expert"];

/** Another scoring starts from nothing, so a score that is under way is not given up unasked. */
function mayChange(name, value) {
  const { scoring, under_way } = game.state.score;
  if (name !== "scoring" || value === scoring || !under_way) return true;
  const text = `With the next deal this ${scoring === "rubber" ? "rubber" : "score"} is given up, and ${value} scoring starts from nothing.`;
  return confirmed("Start a new score?", `${text} Your past deals are kept.`, `Play ${value}`);
}

/** If a change is not saved, `show(value)` puts the control back. */
async function change(name, value, show) {
  if (!((await mayChange(name, value)) && (await changeSettings({ [name]: value })))) show(game.state.settings[name]);
}

function choice(name, title, values, labels = {}) {
  const show = (saved) => (inputs[values.indexOf(saved)].checked = true);
  const inputs = values.map((value) => h("input", { type: "radio", name, onchange: () => change(name, value, show) }));
  show(game.state.settings[name]);
  const options = values.map((value, at) => h("label", inputs[at], h("span", labels[value] ?? capital(value))));
  return h(".setting", { role: "radiogroup", "aria-label": title }, h("span", title), h(".segments", options));
}

function toggle(name, title) {
  const onchange = () => change(name, input.checked, (saved) => (input.checked = saved));
  const input = h("input", { type: "checkbox", role: "switch", checked: game.state.settings[name], onchange });
  return h("label.setting.switch", h("span", title), input);
}

function system(name, title) {
  const chosen = game.state.settings[name];
  const onchange = () => change(name, list.value, (saved) => (list.value = saved));
  const list = select({ "aria-label": title, onchange }, systemOptions(chosen), chosen);
  return h("label.setting", h("span", title), list);
}

export async function openSettings() {
  await loadSystems().catch(report);
  if (document.querySelector("dialog")) return;
  const startAgain = async () => {
    box.close();
    const text = "The scores go back to nothing, and board 1 is dealt. Your past deals are kept.";
    if (await confirmed("Start a new score?", text, "Start again")) openDeal("next", { new_session: true });
  };
  const box = dialog(
    "Settings",
    h("h3", "The robots"),
    choice("level", "Opponents", LEVELS),
    choice("partner_level", "Partner and hints", LEVELS),
    choice("pace", "Pace", ["slow", "normal", "fast", "instant"]),
    h("h3", "The game ", h("small", "from the next deal")),
    choice("judgement", "Robots' judgement", ["expert", "on", "off"], { expert: "At Expert" }),
    choice("scoring", "Scoring", ["duplicate", "rubber"]),
    system("our_system", "Our system"),
    system("their_system", "Their system"),
    h("h3", "The table"),
    toggle("explain", "Explain the bidding"),
    toggle("show_hands", "Show all four hands at the end"),
    toggle("take_over", "Take North's seat when North declares"),
    choice("theme", "Theme", ["auto", "light", "dark"]),
    h(
      ".actions",
      h("button", { onclick: startAgain }, "Start a new score"),
      h("button.primary", { onclick: () => box.close() }, "Done"),
    ),
  );
}
