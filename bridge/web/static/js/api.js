// Requests to the server.

import { toast } from "./dom.js";
import { sentence } from "./words.js";

/** The server said no. A `status` of 0 means that it did not answer at all. */
export class ApiError extends Error {
  constructor(message, status) {
    super(sentence(message));
    this.status = status;
  }
}

async function request(path, options, read = (response) => response.json()) {
  let response, answer;
  try {
    response = await fetch(`/api/${path}`, options);
    answer = await (response.ok ? read(response) : response.json());
  } catch {
    if (response && !response.ok) throw new ApiError("something went wrong in the server; see its terminal", 500);
    throw new ApiError("the table is not answering. Is “bridge play” still running?", 0);
  }
  if (!response.ok) throw new ApiError(answer.error ?? response.statusText, response.status);
  return answer;
}

const sending = (type, body) => ({ method: "POST", headers: { "Content-Type": type }, body });

export const get = (path) => request(path);
export const file = (path) => request(path, {}, (response) => response.blob());
export const post = (path, body) => request(path, sending("application/json", JSON.stringify(body)));
/** For a request that must go out even as the page closes. Nobody waits for its answer. */
export const postWhileLeaving = (path) =>
  request(path, { ...sending("application/json", "{}"), keepalive: true }).catch(() => {});
export const postForFile = (path, body) =>
  request(path, sending("application/json", JSON.stringify(body)), (response) => response.blob());
export const upload = (path, blob) => request(path, sending("application/octet-stream", blob));

/** For `.catch`: show a refusal to the player. Anything else is a bug, and is thrown on. */
export function report(error) {
  if (!(error instanceof ApiError)) throw error;
  toast(error.message);
}
