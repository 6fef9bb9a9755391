// The link that downloads a deal as PBN.

import { file, report } from "../api.js";
import { h, icon, instead, saveFile } from "../dom.js";

export function downloadLink(deal) {
  const path = `deals/${deal.id}/pbn`;
  const onclick = instead(() => file(path).then((blob) => saveFile(blob, `deal-${deal.id}.pbn`), report));
  return h("a.button", { href: `/api/${path}`, onclick, "aria-label": "Download as PBN" }, icon("download"), "PBN");
}
