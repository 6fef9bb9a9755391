// The table's state as the server last gave it, and the moves that change it.

import { ApiError, get, post, postWhileLeaving, report } from "./api.js";
import { h, pause, toast } from "./dom.js";

const RETRY = 1000;
const PATIENCE = 400;
const DEALING = "Dealing…";
/** The moves that have to search for their deal. */
const SEARCHES = ["practise", "new-set", "set"];
const tabs = new BroadcastChannel("table");

/** Fires "change" with the previous state as its detail. */
export const game = Object.assign(new EventTarget(), { state: null, busy: false });
let reconnecting = null;
let search = null;

function take(state) {
  const previous = game.state;
  game.state = state;
  document.documentElement.dataset.theme = state.settings.theme;
  game.dispatchEvent(new CustomEvent("change", { detail: previous }));
}

/** Take the answer to a move, unless a later one has overtaken it. */
export function accept(state) {
  if (state.revision <= game.state.revision) return;
  take(state);
  tabs.postMessage(state.revision);
}

/** `anyway` is for news that changes no revision. */
export async function refresh(anyway = false) {
  const state = await get("table");
  if (state.revision !== game.state?.revision || reconnecting || anyway) take(state);
}

async function reconnect() {
  toast("The table is not answering. Your game is saved, and resumes as soon as “bridge play” is running again.", 0);
  do await pause(RETRY);
  while (
    await refresh().then(
      () => false,
      () => true,
    )
  );
  toast("");
  reconnecting = null;
}

/** For `.catch`: catch up if the table has moved on, wait for a server that is gone, or show what is wrong. */
export async function recover(error) {
  if (error instanceof ApiError && error.status === 409) await refresh().catch(recover);
  else if (error instanceof ApiError && error.status === 0) await (reconnecting ??= reconnect());
  else report(error);
}

export const ask = (path, body = {}) => post(`table/${path}`, { revision: game.state.revision, ...body });

/** Make a move, unless one is on its way. Resolves to the new state, or to nothing if the move was not made. */
export async function move(path, body) {
  if (game.busy) return undefined;
  game.busy = true;
  try {
    const state = await ask(path, body);
    accept(state);
    return state;
  } catch (error) {
    recover(error);
    return undefined;
  } finally {
    game.busy = false;
  }
}

/** A practice deal can take seconds to find. The table goes on meanwhile, and leaving the page gives the search up. */
async function searchForDeal(path, body) {
  const wanted = JSON.stringify([path, body]);
  if (search?.wanted === wanted) return undefined;
  const mine = (search = { wanted });
  const cancel = () => {
    if (search !== mine) return;
    search = null;
    toast("");
    postWhileLeaving("practice/cancel");
  };
  const button = h("button.link", { onclick: cancel }, "Cancel");
  const timer = setTimeout(() => search === mine && toast("Looking for a deal…", 0, button), PATIENCE);
  for (const name of ["hashchange", "pagehide"]) addEventListener(name, cancel, { once: true });
  try {
    const state = await ask(path, body);
    accept(state);
    return search === mine ? state : undefined;
  } catch (error) {
    if (search === mine) recover(error);
    return undefined;
  } finally {
    clearTimeout(timer);
    if (button.isConnected) toast("");
    if (search === mine) search = null;
  }
}

/** A move that puts another deal on the table. If it takes a while, the player is told. */
export async function deal(path, body) {
  if (SEARCHES.includes(path)) return searchForDeal(path, body);
  const timer = setTimeout(() => toast(DEALING, 0), PATIENCE);
  const state = await move(path, body);
  clearTimeout(timer);
  if (document.getElementById("toast").textContent === DEALING) toast("");
  return state;
}

/** The same from another page, which then gives way to the table, unless the player has gone elsewhere by then. */
export async function openDeal(path, body) {
  const page = document.getElementById("page").firstChild;
  await refresh().catch(recover);
  if (page.isConnected && (await deal(path, body)) && page.isConnected) location.hash = "#/";
}

/** Resolves to whether the changes were saved. */
export async function changeSettings(changes) {
  try {
    accept(await post("table/settings", changes));
    return true;
  } catch (error) {
    recover(error);
    return false;
  }
}

// A tab that is not in use waits until it is, so that two tabs do not both hurry the robots along.
tabs.onmessage = () => document.hidden || refresh().catch(recover);
document.addEventListener("visibilitychange", () => document.hidden || refresh().catch(recover));
