// Saving the edited system under a name.

import { post } from "../api.js";
import { confirmed, h, toast } from "../dom.js";
import { changeSettings, game } from "../game.js";
import { loadSystems, systemCalled } from "../systems.js";
import { askForName } from "./form.js";

const SIDES = { our_system: "We play it", their_system: "They play it" };

/** A side whose switch has been turned off stops playing the saved system, and goes back to Standard. */
function chooseSides(name, switches) {
  const changes = switches
    .filter(({ setting, input }) => input.checked !== (game.state.settings[setting] === name))
    .filter(({ input, checked }) => input.checked || checked)
    .map(({ setting, input }) => [setting, input.checked ? name : "standard"]);
  return changes.length ? changeSettings(Object.fromEntries(changes)) : null;
}

function freeName(wanted) {
  let [name, number] = [wanted, 1];
  while (systemCalled(name)) name = `${wanted} ${++number}`;
  return name;
}

/** Resolves, once the dialog has closed, to whether the draft was saved. */
export async function askToSave(draft) {
  const { built_in, by_hand } = systemCalled(draft.name) ?? {};
  const needsName = built_in || by_hand;
  if (needsName) await loadSystems().catch(() => {}); // Another tab may have taken the usual one since.
  const switches = Object.entries(SIDES).map(([setting, label]) => {
    const checked = game.state.settings[setting] === draft.name;
    return { setting, label, checked, input: h("input", { type: "checkbox", role: "switch", checked }) };
  });

  async function save(name, replace = name === draft.name) {
    draft.read();
    const [files, sent] = [draft.files, { ...draft.edits }];
    const answer = await post("editor/save", { files, name, replace, bases: name === draft.name ? draft.bases : null });
    const { fault, taken, conflict, free_name: copy } = answer;
    if (fault) return `Not saved. ${fault.file}, line ${fault.line}: ${fault.cause}`;
    if (taken)
      return (
        (await confirmed("Replace it?", `You already have a system called “${name}”.`, "Replace")) && save(name, true)
      );
    if (conflict) {
      const text = `${conflict.join(" and ")} changed in another window or on disk while you were editing. That version stays as “${name}”, and yours can be saved as “${copy}”.`;
      return (await confirmed("Keep both?", text, "Keep both")) && save(copy);
    }
    await draft.savedAs(answer.name, sent);
    const isChosen = (await chooseSides(answer.name, switches)) !== false;
    toast(`Saved as ${answer.path}${isChosen ? "" : ", but the choice of who plays it could not be saved."}`);
    return true;
  }

  return askForName({
    title: "Save the system",
    verb: "Save",
    value: needsName ? freeName(`my ${draft.name}`.slice(0, 37)) : draft.name,
    more: switches.map(({ label, input }) => h("label.setting.switch", h("span", label), input)),
    submit: save,
  });
}
