// The form that loads boards from a file or a link, and its report.

import { upload } from "../api.js";
import { draw, h, icon } from "../dom.js";
import { counted, sentence } from "../words.js";

const MOST_BYTES = 2_000_000;

async function send(blob, name) {
  const failed = (error) => ({ loaded: [], problems: [error.message] });
  if (blob.size > MOST_BYTES) return failed({ message: "That file is too large: the limit is 2 MB." });
  return upload(`deals/load?${new URLSearchParams({ name })}`, blob).catch(failed);
}

/** `onloaded(answer)` hears of boards that were loaded. After a failure the form keeps what was pasted. */
export function loaderView(lastAnswer, onloaded) {
  const outcome = h(".outcome-of-load", { role: "status" }, lastAnswer && reportView(lastAnswer));
  const load = async (blob, name) => {
    draw(outcome, h("p.aside", "Loading…"));
    const answer = { name, ...(await send(blob, name)) };
    chooser.value = "";
    if (answer.loaded.length) onloaded(answer);
    else draw(outcome, reportView(answer));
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
    outcome,
  );
}

function reportView({ name, loaded, problems }) {
  const head = loaded.length ? `${name}: ${counted(loaded.length, "board")} loaded.` : `${name}: nothing was loaded.`;
  return h(
    problems.length ? ".finding" : ".good-news",
    h("p", h("b", head)),
    problems.map((text) => h("p", sentence(text))),
  );
}
