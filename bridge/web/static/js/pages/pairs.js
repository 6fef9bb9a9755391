// @ts-check
// Pairs games: starting one, and each one's card.

import { get, post, report } from "../api.js";
import { dialog, draw, h } from "../dom.js";
import { openDeal } from "../game.js";
import { gameTabs } from "../parts/game-tabs.js";
import { pairsCard, pairsVerdict } from "../parts/traveller.js";
import { counted, when } from "../words.js";

/** @typedef {import("../parts/traveller.js").PairsGame} PairsGame */

const LENGTHS = [8, 12, 24];
const INTRO =
  "Seven tables of robots, with different systems and skill, play each of your boards. You earn a share of the " +
  "matchpoints for every North-South score that you beat, by however little, so overtricks count.";

/**
 * A game against the results on a loaded file's travellers.
 * @param {{id: number, label: string, size: number}} file
 */
export function askForPairs(file) {
  /** @param {number} boards */
  const button = (boards) => {
    const onclick = () => {
      box.close();
      openDeal("new-pairs", { boards, file: file.id });
    };
    return h("button.primary", { onclick }, counted(Math.min(boards, file.size), "board"));
  };
  const lengths = LENGTHS.filter((_, at) => !at || file.size > LENGTHS[at - 1]);
  const text =
    `You sit South on the boards of “${file.label}”, starting with those that you have not played. ` +
    "Each score goes on that board's traveller.";
  const box = dialog("Play against the field", h("p", text), h(".actions", lengths.map(button)));
}

/** @param {PairsGame} game */
const goOnButton = (game) =>
  game.played < game.boards.length &&
  h("button.primary", { onclick: () => openDeal("match", { match: game.id }) }, "Play on");

/** @param {PairsGame} game */
const against = (game) => `Against ${game.label || "the robots"} · ${when(game.created)}`;

/** @param {PairsGame} game */
function gameRow(game) {
  return h(
    "li.loaded",
    h(".which", h("b", pairsVerdict(game)), h("p.aside", against(game))),
    h(".actions", h("a.button", { href: `#/pairs/${game.id}` }, "Score card"), goOnButton(game)),
  );
}

/** @param {HTMLElement} root */
async function listPage(root) {
  const games = await get("matches?pairs=true");
  const files = h("a", { href: "#/deals/files" }, "load its file under Deals");
  const buttons = LENGTHS.map((boards) =>
    h("button.primary", { onclick: () => openDeal("new-pairs", { boards }) }, `Play ${boards} boards`),
  );
  draw(
    root,
    h(".page-head", h("h1", "Pairs game"), gameTabs("pairs")),
    h(
      "section.panel.intro",
      h("p", INTRO),
      h("p.aside", "To review a club's session, or to play against its field, ", files, "."),
      h(".actions", buttons),
    ),
    games.length > 0 && h("ol.panel.deals", games.map(gameRow)),
  );
}

/**
 * @param {HTMLElement} root
 * @param {PairsGame} game
 */
function drawCard(root, game) {
  const actions = h(".actions", h("a.button", { href: "#/pairs" }, "All pairs games"), goOnButton(game));
  const how = game.played ? " Choose a board to see its traveller." : "";
  draw(
    root,
    h(".page-head", h("h1", pairsVerdict(game)), actions),
    h("section.panel", h("div", pairsCard(game)), h("p.aside", `${against(game)}.${how}`)),
  );
}

/**
 * @param {HTMLElement} root
 * @param {{part?: string}} address
 */
export async function pairsPage(root, { part }) {
  if (!part) return listPage(root);
  const path = `matches/${encodeURIComponent(part)}`;
  /** @type {PairsGame & {scoring?: string}} */
  const game = await get(path);
  if (!game.scoring) return location.replace(`#/match/${game.id}`);
  drawCard(root, game);
  const isBehind = game.boards.some(({ yours, figure }) => yours && !figure);
  return isBehind && post(`${path}/other-table`, {}).then((card) => drawCard(root, card), report);
}
