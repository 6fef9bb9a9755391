// The systems on offer, as the server last listed them.

import { get } from "./api.js";

export let systems = [];

export async function loadSystems() {
  systems = await get("systems");
}

export const systemCalled = (name) => systems.find((system) => system.name === name);
export const systemName = (name) => systemCalled(name)?.title ?? name;

/** For `select`. The chosen name is there even if its system is gone. */
export const systemOptions = (chosen) =>
  [...new Set([...systems.map(({ name }) => name), chosen])].map((name) => [name, systemName(name)]);
