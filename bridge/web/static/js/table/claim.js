// The claim dialog.

import { dialog, draw, h, toast } from "../dom.js";
import { game, move } from "../game.js";
import { counted, sideOf } from "../words.js";

function consequence({ contract, play }, ours, left) {
  const declarer = sideOf(contract.declarer);
  const over = play.won[declarer] + (declarer ? left - ours : ours) - contract.level - 6;
  const made = over ? `would make with ${counted(over, "overtrick")}` : "would make exactly";
  return `${declarer ? "Their" : "Your"} contract ${over < 0 ? `would go down ${-over}` : made}.`;
}

export function openClaim() {
  const state = game.state;
  const left = 13 - state.play.winners.length;
  let tricks = left;
  const [outcome, ruling] = [h("p.aside"), h("div", { role: "alert" })];
  const submit = h("button.primary", { autofocus: true, onclick: claim });

  function choose(count) {
    tricks = count;
    draw(outcome, consequence(state, tricks, left));
    draw(submit, tricks ? `Claim ${counted(tricks, "trick")}` : "Concede the rest");
  }

  async function claim() {
    draw(ruling, h("p.aside", "Checking against the best play…"));
    const answer = await move("claim", { tricks, revision: state.revision });
    if (answer?.claim.remark) toast(answer.claim.remark);
    if (!answer || answer.claim.accepted) return box.close();
    const { asked, sure } = answer.claim;
    const there = sure ? `only ${counted(sure, "more trick")}` : "no more tricks";
    return draw(
      ruling,
      h(
        ".finding",
        h(
          "p",
          h("b", "Claim rejected. "),
          `Against the best play you take ${there}, not ${asked}. Claim fewer, or play on.`,
        ),
      ),
    );
  }

  const option = (count) =>
    h(
      "label",
      h("input", { type: "radio", name: "tricks", checked: count === left, onchange: () => choose(count) }),
      h("span", count),
    );
  const options = Array.from({ length: left + 1 }, (_, count) => option(count));
  const columns = left < 8 ? left + 1 : Math.ceil((left + 1) / 2);
  const box = dialog(
    "Claim",
    h("p", `How many of the last ${counted(left, "trick")} will your side take?`),
    h(".segments.counts", { role: "radiogroup", "aria-label": "Tricks", vars: { "--columns": columns } }, options),
    outcome,
    ruling,
    h(".actions", h("button", { onclick: () => box.close() }, "Play on"), submit),
  );
  choose(left);
}
