// The bidding box.

import { h } from "../dom.js";
import { callFace, callKind } from "./auction.js";
import { STRAINS, callAloud, isBid } from "../words.js";

const BIDS = [1, 2, 3, 4, 5, 6, 7].map((level) => STRAINS.map((strain) => level + strain));

/** `onpoint(call)` hears of the call under the mouse or the focus, and of none when that leaves. */
export function biddingBox(state, { oncall, onpoint }) {
  const highest = state.calls.findLast((made) => isBid(made.call))?.call;
  const gone = new Set(BIDS.flat().slice(0, BIDS.flat().indexOf(highest) + 1));
  let pointer = "";
  const button = (call) =>
    h(
      "button.call",
      {
        class: [callKind(call), gone.has(call) && "gone"],
        "data-key": `box-${call}`,
        "data-call": call,
        "aria-label": callAloud(call),
        disabled: !state.legal_calls.includes(call),
        onpointerdown: (event) => (pointer = event.pointerType),
        onclick: (event) => oncall(call, event, event.detail > 0 && pointer === "touch"),
        onpointermove: (event) => event.pointerType !== "touch" && !event.target.disabled && onpoint(call),
        onfocus: (event) => event.target.matches(":focus-visible") && onpoint(call),
      },
      callFace(call),
    );
  const onpointerleave = (event) => event.pointerType === "mouse" && onpoint(null);
  const onfocusout = ({ currentTarget, relatedTarget }) =>
    relatedTarget?.matches(":focus-visible") && !currentTarget.contains(relatedTarget) && onpoint(null);
  const levels = BIDS.map((bids) => h(".level", { class: gone.has(bids[4]) && "gone" }, bids.map(button)));
  return h(
    ".box",
    { role: "group", "aria-label": "Bidding box", onpointerleave, onfocusout },
    h(".levels", levels),
    h(".others", ["P", "X", "XX"].map(button)),
  );
}
