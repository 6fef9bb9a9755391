// The form that loads boards from a file or a link, and its report.

import { upload } from "../api.js";
import { draw, h, icon, instead, oneAtATime } from "../dom.js";
import { counted, sentence } from "../words.js";

const MOST_BYTES = 2_000_000;

async function send(blob, name, deals = 0) {
  const failed = (error) => ({ loaded: [], problems: [error.message] });
  if (blob.size > MOST_BYTES) return failed({ message: "That file is too large: the limit is 2 MB." });
  return upload(`deals/load?${new URLSearchParams({ name, deals })}`, blob).catch(failed);
}

/** `onloaded(answer)` hears how a load ended. After a failure the form keeps what was pasted. */
export function loaderView(lastAnswer, onloaded) {
  const outcome = h(".outcome-of-load", { role: "status" }, lastAnswer && reportView(lastAnswer));
  const load = oneAtATime(async (blob, name, deals) => {
    draw(outcome, h("p.aside", "Loading…"));
    const answer = { name, ...(await send(blob, name, deals)) };
    chooser.value = "";
    if (answer.loaded.length) pasted.value = "";
    else draw(outcome, reportView(answer));
    return onloaded(answer);
  });
  const loadFile = ([...files]) => {
    const results = files.find(({ name }) => /\.xml$/i.test(name)) ?? files[0];
    const deals = files.filter((file) => file !== results);
    if (deals.length > 1 || (deals.length && !/\.xml$/i.test(results.name)))
      return draw(outcome, h("p.finding", "Choose one file, or a club's XML results together with its deals."));
    return results && load(new Blob([...deals, results]), results.name.slice(0, 200), deals[0]?.size);
  };
  const chooser = h("input", { type: "file", multiple: true, hidden: true, onchange: () => loadFile(chooser.files) });
  const pasted = h("textarea", {
    rows: 1,
    required: true,
    "aria-label": "A BBO link, or PBN or LIN text",
    placeholder: "…or paste a BBO link",
  });
  return h(
    "form.panel.loader",
    {
      onsubmit: instead(() => load(new Blob([pasted.value]), "Pasted")),
      ondragover: instead(() => {}),
      ondrop: instead((event) => loadFile(event.dataTransfer.files)),
    },
    h("button", { type: "button", onclick: () => chooser.click() }, icon("upload"), "Load a file"),
    chooser,
    pasted,
    h("button", "Load"),
    outcome,
  );
}

export function loadSummary({ name, loaded, already, boards, left_out, damaged }) {
  if (!loaded.length) return `${name}: nothing was loaded.`;
  if (already != null) return `${name}: already in the list${already === name ? "" : `, as “${already}”`}.`;
  const tables = loaded.length > boards ? ` (${loaded.length} tables)` : "";
  const counts = [
    `${counted(boards, "board")} loaded${tables}`,
    left_out && `${left_out} left out`,
    damaged && `${damaged} damaged`,
  ];
  return `${name}: ${counts.filter(Boolean).join(", ")}.`;
}

/** What was lost comes first. The warnings, which lose nothing, are folded away. */
function reportView(answer) {
  const { problems, warnings = 0 } = answer;
  const lines = problems.map((text) => h("p", sentence(text)));
  const losses = lines.slice(0, lines.length - warnings);
  return h(
    losses.length ? ".finding" : ".good-news",
    h("p", h("b", loadSummary(answer))),
    losses,
    warnings > 0 && h("details", h("summary", "Warnings"), lines.slice(losses.length)),
  );
}
