// What can be told of a system's text without loading it.

import { TOP } from "./draft.js";

/** How many items two lists or texts share at their start, and then at their end. */
export function commonEnds(old, now) {
  const most = Math.min(old.length, now.length);
  let [start, end] = [0, 0];
  while (start < most && old[start] === now[start]) start++;
  while (end < most - start && old.at(-1 - end) === now.at(-1 - end)) end++;
  return [start, end];
}

/** The first and the last line of `now` that differ from `old`. */
export function changedLines(old, now) {
  const lines = now.split("\n");
  const [start, end] = commonEnds(old.split("\n"), lines);
  return [start + 1, Math.max(start + 1, lines.length - end)];
}

/** Each rule's file and line, for when a fault keeps the server from saying. A change counts before its rule. */
export function rulesIn(files) {
  const found = { id: {}, replace: {} };
  for (const file of [...Object.keys(files), TOP]) {
    files[file].split("\n").forEach((line, at) => {
      const [, key, id] = /^[\s{-]*(id|replace): *["']?([^\s#"',}]+)/.exec(line) ?? [];
      if (key) found[key][id] = [file, at + 1];
    });
  }
  return { ...found.id, ...found.replace };
}

/**
 * Where to mark a fault. A slip often shows only further on, or in another file, so unless the fault is within what
 * has changed since the draft was last `sound`, it is the line last `typed` that is marked.
 */
export function blame(fault, files, sound, typed) {
  const range = (file) =>
    sound && file in files && sound[file] !== files[file] && changedLines(sound[file] ?? "", files[file]);
  const [own, last] = [range(fault.file), typed && range(typed.file)];
  if (!last || (own && own[0] <= fault.line && fault.line <= own[1])) return fault;
  return { file: typed.file, line: Math.min(Math.max(typed.line, last[0]), last[1]) };
}
