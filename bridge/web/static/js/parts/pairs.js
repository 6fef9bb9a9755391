// @ts-check
// The conventions that each pair seems to play, with a system file that has them.

import { h, panel, saveFile } from "../dom.js";
import { rich } from "../words.js";

/** A review stored by an earlier release has no pairs. @param {{text: string, system_file: string}[]} [pairs] */
export function pairsView(pairs = []) {
  const views = pairs.map(({ text, system_file }) => {
    const onclick = () => saveFile(new Blob([system_file]), "conventions.yaml");
    return h("p", rich(text), " ", h("button.link", { onclick }, "Download as a system"));
  });
  return pairs.length > 0 && panel("Conventions", views);
}
