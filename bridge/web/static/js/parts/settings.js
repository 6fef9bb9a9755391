// The settings dialog. Each change is saved at once.

import { get, report } from "../api.js";
import { confirmed, dialog, h } from "../dom.js";
import { changeSettings, game, openDeal } from "../game.js";
import { capital, systemName } from "../words.js";

const LEVELS = ["easy", "medium", "hard", "expert"];

function choice(name, title, values) {
  const option = (value) => {
    const checked = game.state.settings[name] === value;
    const input = h("input", { type: "radio", name, checked, onchange: () => changeSettings({ [name]: value }) });
    return h("label", input, h("span", capital(value)));
  };
  return h(
    ".setting",
    { role: "radiogroup", "aria-label": title },
    h("span", title),
    h(".segments", values.map(option)),
  );
}

function toggle(name, title) {
  const onchange = (event) => changeSettings({ [name]: event.target.checked });
  const input = h("input", { type: "checkbox", role: "switch", checked: game.state.settings[name], onchange });
  return h("label.setting.switch", h("span", title), input);
}

export function systemOptions(names, chosen) {
  return [...new Set([...names, chosen])].map((name) =>
    h("option", { value: name, selected: name === chosen }, systemName(name)),
  );
}

export const systemNames = async () => (await get("systems")).map((system) => system.name);

function system(name, title, names) {
  const onchange = (event) => changeSettings({ [name]: event.target.value });
  const select = h("select", { "aria-label": title, onchange }, systemOptions(names, game.state.settings[name]));
  return h("label.setting", h("span", title), select);
}

export async function openSettings() {
  const names = (await systemNames().catch(report)) ?? [];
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
    choice("scoring", "Scoring", ["duplicate", "rubber"]),
    system("our_system", "Our system", names),
    system("their_system", "Their system", names),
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
