// Saving the edited system under a name.

import { ApiError, post } from "../api.js";
import { confirmed, dialog, draw, h, toast } from "../dom.js";
import { changeSettings, game } from "../game.js";

/** Resolves, once the dialog has closed, to whether the draft was saved. */
export function askToSave(draft, isBuiltIn) {
  const name = h("input", {
    value: isBuiltIn ? `my ${draft.name}` : draft.name,
    required: true,
    maxlength: 40,
    autofocus: true,
  });
  const side = (setting, label, checked) => ({
    setting,
    label,
    input: h("input", { type: "checkbox", role: "switch", checked }),
  });
  const sides = [
    side("our_system", "We play it from the next deal", true),
    side("their_system", "They play it too", !isBuiltIn && game.state.settings.their_system === draft.name),
  ];
  const problem = h("div", { role: "alert" });
  const refuse = (text) => draw(problem, h(".finding", h("p", text)));

  async function save(replace) {
    const files = draft.files;
    const answer = await post("editor/save", { files, name: name.value, replace });
    if (answer.fault)
      return refuse(`Not saved. ${answer.fault.file}, line ${answer.fault.line}: ${answer.fault.cause}`);
    if (answer.taken)
      return (
        (await confirmed("Replace it?", `You already have a system called “${name.value}”.`, "Replace")) && save(true)
      );
    draft.savedAs(answer.name, files);
    const chosen = sides.filter(({ input }) => input.checked).map(({ setting }) => [setting, answer.name]);
    if (chosen.length) await changeSettings(Object.fromEntries(chosen));
    toast(`Saved as ${answer.path}`);
    return box.close("saved");
  }

  const onsubmit = (event) => {
    event.preventDefault();
    save(name.value.trim() === draft.name).catch((error) =>
      error instanceof ApiError ? refuse(error.message) : Promise.reject(error),
    );
  };
  const box = dialog(
    "Save the system",
    h(
      "form",
      { onsubmit },
      h("label.field", h("span", "Name"), name),
      sides.map(({ label, input }) => h("label.setting.switch", h("span", label), input)),
      problem,
      h(".actions", h("button", { type: "button", onclick: () => box.close() }, "Cancel"), h("button.primary", "Save")),
    ),
  );
  return new Promise((resolve) => box.addEventListener("close", () => resolve(box.returnValue === "saved")));
}
