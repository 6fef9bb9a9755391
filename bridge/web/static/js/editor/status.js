// The line under the editor.

import { h } from "../dom.js";
import { openDeal } from "../game.js";
import { counted, sentence } from "../words.js";

/**
 * `answer` is the server's last check and `blamed` the line marked for its fault. `trouble` says why there is no
 * newer check. `onopen(file, line)` hears of a wish to see a place.
 */
export function statusView({ draft, answer, blamed, trouble, isJustSaved }, onopen) {
  const { fault, warnings = [], rules = {} } = answer;
  const place = ({ file, line }) =>
    file in draft.files
      ? h("button.link", { onclick: () => onopen(file, line) }, `${file}, line ${line}`)
      : `${file}, line ${line}`;
  const line = (kind, ...content) => h("p", { class: kind }, content);
  const problems = [
    !draft.isStored &&
      draft.isEdited &&
      "This browser cannot store your edits, so save them before you leave the page.",
    draft.conflicts.length > 0 &&
      `${draft.conflicts.join(" and ")} changed elsewhere while you were editing. Saving keeps both.`,
  ];
  const rebid = h("button.link", { onclick: () => openDeal("rebid") }, "Bid the same cards again");

  function verdict() {
    if (trouble) return line("faulty", `Not checked. ${trouble}`);
    if (fault?.file)
      return line("faulty", place(blamed), ": ", fault.cause, blamed !== fault && [" (found at ", place(fault), ")"]);
    if (fault) return line("faulty", sentence(fault.cause));
    if (!answer.rules) return line("", "Checking…");
    const after = draft.isEdited ? "Your edits are not saved yet." : isJustSaved && ["Saved. ", rebid];
    return line("", `No faults in ${counted(Object.keys(rules).length, "rule")}. `, after);
  }

  return [
    verdict(),
    problems.filter(Boolean).map((text) => line("faulty", text)),
    warnings.map((warning) => line("warned", "Warning at ", place(warning), ": ", warning.cause)),
  ];
}
