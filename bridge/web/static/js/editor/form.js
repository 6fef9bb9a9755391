// A dialog that asks for a name.

import { ApiError } from "../api.js";
import { dialog, draw, field, h, instead, oneAtATime } from "../dom.js";

/**
 * `submit(name)` resolves to true when it is done; otherwise the dialog stays, showing the text that it gave, if any.
 * Resolves, once the dialog has closed, to whether it was done.
 */
export function askForName({ title, verb, value = "", more, submit }) {
  const name = h("input", { value, required: true, maxlength: 40, autofocus: true });
  const problem = h("div", { role: "alert" });
  const send = oneAtATime(async () => {
    const refused = (error) => (error instanceof ApiError ? error.message : Promise.reject(error));
    const outcome = box.open && (await submit(name.value.trim()).catch(refused));
    if (outcome === true) box.close("done");
    else draw(problem, outcome && h(".finding", h("p", outcome)));
  });
  const actions = h(
    ".actions",
    h("button", { type: "button", onclick: () => box.close() }, "Cancel"),
    h("button.primary", verb),
  );
  const box = dialog(title, h("form", { onsubmit: instead(send) }, field("Name", name), more, problem, actions));
  return new Promise((resolve) => box.addEventListener("close", () => resolve(box.returnValue === "done")));
}
