// The link that downloads a deal as PBN.

import { file, report } from "../api.js";
import { h, icon } from "../dom.js";

export function downloadLink(deal) {
  const path = `deals/${deal.id}/pbn`;
  // A browser that is refused a download does not say why, so the page fetches the file itself.
  const onclick = async (event) => {
    event.preventDefault();
    const blob = await file(path).catch(report);
    if (blob) h("a", { href: URL.createObjectURL(blob), download: `deal-${deal.id}.pbn` }).click();
  };
  return h("a.button", { href: `/api/${path}`, onclick, "aria-label": "Download as PBN" }, icon("download"), "PBN");
}
