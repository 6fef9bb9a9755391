// A long task on the server, with its button, its progress and Cancel. It goes on while other pages are in view.

import { ApiError, get, post, report } from "../api.js";
import { draw, h, oneAtATime, panel, pause } from "../dom.js";
import { sentence } from "../words.js";

const POLL = 400;
/** The latest run of each task for each system: the files that it began with, its status, and the job that shows it. */
const runs = new Map();

/** A match is too long to lose, so it goes on through a save under a new name, and through a reload of its tab. */
const KEPT = "bridge.match.1";

// After a reload no page knows of any other run.
addEventListener("pagehide", () => {
  const body = new Blob(["{}"], { type: "application/json" });
  for (const { status, job } of runs.values())
    if (status.state === "running" && !job.isKept) navigator.sendBeacon(`/api/editor/jobs/${status.id}/cancel`, body);
});

export class Job {
  #shown = "";

  /** `options()` gives the rest of the request, `view(result, isFinished)` draws, and `onfinish()` is told. */
  constructor(draft, kind, { title, label, intro, controls, options = () => ({}), view, onfinish, isKept }) {
    Object.assign(this, { draft, kind, options, view, onfinish, isKept });
    this.button = h("button.primary", { onclick: oneAtATime(() => this.#start().catch(report)) }, label);
    this.bar = h("progress", { "aria-label": `${title}: progress` });
    const cancel = () => post(`editor/jobs/${this.run.status.id}/cancel`, {}).catch(report);
    this.running = h(".running", this.bar, h("button", { onclick: cancel }, "Cancel"));
    [this.outdated, this.output] = [h("p.aside", "You have edited the system since this began."), h(".job-output")];
    this.element = panel(title, h("p.aside", intro), controls, this.button, this.running, this.outdated, this.output);
    this.update(false);
    if (this.run) this.run.job = this;
    else if (isKept) this.#resume().catch(() => {}); // The server may have been restarted, or storage be off.
  }

  get #key() {
    return this.isKept ? this.kind : `${this.kind} ${this.draft.name}`;
  }

  get run() {
    return runs.get(this.#key);
  }

  async #resume() {
    const id = sessionStorage.getItem(KEPT);
    if (id) this.#keep({ job: this, status: await get(`editor/jobs/${id}`) });
  }

  #keep(run) {
    runs.set(this.#key, run);
    this.update();
    this.#follow(run);
  }

  async #start() {
    const { files } = this.draft;
    const run = { files, job: this, status: await post(`editor/jobs/${this.kind}`, { files, ...this.options() }) };
    this.#keep(run);
    if (this.isKept) sessionStorage.setItem(KEPT, run.status.id);
  }

  /** Also from other pages, as the server stops a run that nobody asks about. */
  async #follow(run) {
    while (run.status.state === "running") {
      await pause(POLL);
      run.status = await get(`editor/jobs/${run.status.id}`).catch((error) =>
        error instanceof ApiError ? { state: "failed", error: error.message } : Promise.reject(error),
      );
      run.job.update();
      if (run.status.state === "finished") run.job.onfinish?.();
    }
  }

  update(hasFault = this.button.disabled) {
    const { status = {}, files } = this.run ?? {};
    const { state, done, total, result, error } = status;
    Object.assign(this.button, { disabled: hasFault, hidden: state === "running" });
    this.running.hidden = state !== "running";
    if (total) Object.assign(this.bar, { max: total, value: done });
    else this.bar.removeAttribute("value");
    this.outdated.hidden =
      !files || Object.entries(this.draft.files).every(([file, text]) => (files[file] ?? text) === text);
    const content = JSON.stringify([state, result]);
    if (content === this.#shown) return;
    this.#shown = content;
    draw(
      this.output,
      error ? h("p.finding", sentence(error)) : null,
      state === "cancelled" && h("p.aside", "Cancelled."),
      result && this.view(result, state === "finished"),
    );
  }
}
