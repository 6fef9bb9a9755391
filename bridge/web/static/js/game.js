// The table's state as the server last gave it, and the moves that change it.

import { ApiError, get, post, report } from "./api.js";
import { pause, toast } from "./dom.js";

const RETRY = 1000;
const PATIENCE = 400;
const DEALING = "Dealing…";
const tabs = new BroadcastChannel("table");

/** Fires "change" with the previous state as its detail. */
export const game = Object.assign(new EventTarget(), { state: null, busy: false });
let reconnecting = null;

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

/** A move that puts another deal on the table. A rare one can take a while to find, and then the player is told. */
export async function deal(path, body) {
  const timer = setTimeout(() => toast(DEALING, 0), PATIENCE);
  const state = await move(path, body);
  clearTimeout(timer);
  if (document.getElementById("toast").textContent === DEALING) toast("");
  return state;
}

/** The same from another page, which then gives way to the table. */
export async function openDeal(path, body) {
  await refresh().catch(recover);
  if (await deal(path, body)) location.hash = "#/";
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
