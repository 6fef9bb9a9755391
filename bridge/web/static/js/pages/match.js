// Team matches: starting one, and each one's score card.

import { get, post, report } from "../api.js";
import { dialog, draw, h } from "../dom.js";
import { game, openDeal } from "../game.js";
import { gameTabs } from "../parts/game-tabs.js";
import { matchVerdict, scoreCard } from "../parts/scores.js";
import { systemName } from "../systems.js";
import { counted, when } from "../words.js";

const LENGTHS = [8, 16];

const startButton = (boards, label, file, before) =>
  h("button.primary", { onclick: () => (before?.(), openDeal("new-match", { boards, file })) }, label);

/** A match in which a loaded file's own results are the other table. */
export function askForMatch(file) {
  const lengths = LENGTHS.filter((_, at) => !at || file.size > LENGTHS[at - 1]);
  const button = (boards) =>
    startButton(boards, counted(Math.min(boards, file.size), "board"), file.id, () => box.close());
  const text = `You sit South on the boards of “${file.label}”, starting with those that you have not played. Each score is set against North-South's at the file's first table, in IMPs.`;
  const box = dialog("Play as a match", h("p", text), h(".actions", lengths.map(button)));
}

const goOnButton = (match) =>
  match.played < match.boards.length &&
  h("button.primary", { onclick: () => openDeal("match", { match: match.id }) }, "Play on");

const against = (match) => `${match.label ? `Against ${match.label}` : "Against the robots"} · ${when(match.created)}`;

function matchRow(match) {
  return h(
    "li.loaded",
    h(".which", h("b", matchVerdict(match)), h("p.aside", against(match))),
    h(".actions", h("a.button", { href: `#/match/${match.id}` }, "Score card"), goOnButton(match)),
  );
}

async function listPage(root) {
  const matches = await get("matches");
  const [ours, theirs] = ["our_system", "their_system"].map((side) => systemName(game.state.settings[side]));
  draw(
    root,
    h(".page-head", h("h1", "Team match"), gameTabs("match")),
    h(
      "section.panel.intro",
      h(
        "p",
        "Robots play each of your boards at another table, where your team-mates hold the East-West cards. The two scores are compared in IMPs, so good cards alone win nothing.",
      ),
      h(
        "p.aside",
        `Your team plays ${ours}, and theirs ${theirs}. To play against a file's own results, `,
        h("a", { href: "#/deals/files" }, "load it under Deals"),
        ".",
      ),
      h(
        ".actions",
        LENGTHS.map((boards) => startButton(boards, `Play ${boards} boards`)),
      ),
    ),
    matches.length > 0 && h("ol.panel.deals", matches.map(matchRow)),
  );
}

function cardView(root, match) {
  draw(
    root,
    h(
      ".page-head",
      h("h1", matchVerdict(match)),
      h(".actions", h("a.button", { href: "#/match" }, "All matches"), goOnButton(match)),
    ),
    h(
      "section.panel",
      scoreCard(match),
      h(
        "p.aside",
        `${against(match)}. Scores are North-South's. Choose a result to step through its auction and play.`,
      ),
    ),
  );
}

export async function matchPage(root, { part }) {
  if (!part) return listPage(root);
  const path = `matches/${encodeURIComponent(part)}`;
  const match = await get(path);
  if (match.scoring) return location.replace(`#/pairs/${match.id}`);
  cardView(root, match);
  const isBehind = match.boards.some(({ yours, other }) => yours && !other);
  return isBehind && post(`${path}/other-table`, {}).then((card) => cardView(root, card), report);
}
