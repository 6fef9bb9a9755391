// @ts-check
// The system, live: its files in an editor, beside the call that they make, their convention card and their tests.

import { ApiError, post, report } from "../api.js";
import { confirmed, draw, h, toast } from "../dom.js";
import { game, openDeal } from "../game.js";
import { loadSystems, systemCalled } from "../systems.js";
import { Bench } from "./bench.js";
import { Card } from "./card.js";
import { Checks } from "./checks.js";
import { Draft, TOP } from "./draft.js";
import { editorAddress, openMenu } from "./manage.js";
import { Preview } from "./preview.js";
import { askToSave } from "./save.js";
import { statusView } from "./status.js";
import { Tabs } from "./tabs.js";
import { changedLines } from "./text.js";
import { Toolbar } from "./toolbar.js";

const TRY = "Try";

/**
 * @param {HTMLElement} root
 * @param {{query: URLSearchParams, signal: AbortSignal}} visit
 */
export async function editorPage(root, { query, signal }) {
  await loadSystems();
  const wanted = query.get("system") ?? /** @type {any} */ (game.state).settings.our_system;
  const isKnown = systemCalled(wanted);
  if (!isKnown) toast(`There is no system called “${wanted}”, so this is Standard.`);
  // CodeMirror is large, so the other pages do not wait for it.
  const [draft, { CodeArea }] = await Promise.all([Draft.open(isKnown ? wanted : "standard"), import("./code/area.js")]);
  if (!signal.aborted) await new EditorPage(draft, CodeArea, signal).start(root, query);
}

/** @param {() => void} onclick */
function upgradeOffer(onclick) {
  const text = "Its built-in files are from an earlier release, and may lack today's conventions. ";
  return h("p.warned", text, h("button.link", { onclick }, "Bring up to date"));
}

class EditorPage {
  status = h(".editor-status", { id: "editor-status", role: "status" });
  isJustSaved = false;

  /**
   * @param {Draft} draft
   * @param {typeof import("./code/area.js").CodeArea} CodeArea
   * @param {AbortSignal} signal
   */
  constructor(draft, CodeArea, signal) {
    this.draft = draft;
    this.signal = signal;
    const onopen = this.point.bind(this);
    const onrule = this.showRule.bind(this);
    this.checks = new Checks(draft, { position: () => this.preview.position, ondone: () => this.checked(), signal });
    this.code = new CodeArea({
      oninput: (text) => this.typed(text),
      oncursor: () => this.drawExample(),
      describedBy: this.status,
      lexicon: { words: () => this.checks.words, onopen },
    });
    this.toolbar = new Toolbar(draft, {
      onsystem: (name) => (location.hash = editorAddress(name, this.preview.position)),
      onfile: (file) => this.open(file),
      onrule,
      onmenu: () => openMenu(draft, this.code.file, this.changed.bind(this)),
      ondiscard: () => this.discard(),
      onsave: () => this.save(),
    });
    this.preview = new Preview({
      onchange: () => this.checks.soon(),
      onrule,
      onexample: () => this.dealFor(this.checks.ruleAt(this.code)),
    });
    this.card = new Card(draft, { onedit: this.editFromCard.bind(this), onopen });
    const onfindings = () => this.markLines();
    this.bench = new Bench(draft, { ontry: this.tryOn.bind(this), onopen, onrule, onfindings });
    this.tools = new Tabs({ [TRY]: this.preview.elements, ...this.card.halves, Test: this.bench.elements });
  }

  /**
   * Draw the page, at the position and the rule that its address names.
   * @param {HTMLElement} root
   * @param {URLSearchParams} query
   */
  async start(root, query) {
    const parts = [this.toolbar.element, this.code.element, this.status];
    const editor = h("section.panel.editor", { "aria-label": "Editor" }, parts);
    draw(root, h("h1.visually-hidden", "The system"), editor, h("aside.side", this.tools.elements));
    this.open(TOP);
    this.listen();
    const rule = query.get("rule");
    if (rule) this.tools.choose(TRY);
    if (query.has("dealer")) this.preview.position = Object.fromEntries(query);
    await this.checks.now();
    if (!rule || this.signal.aborted) return;
    this.showRule(rule);
    if (!query.get("hand") && this.checks.answer.rules?.[rule]) await this.dealFor(rule);
  }

  listen() {
    const { draft, signal } = this;
    /** @param {KeyboardEvent} event */
    const saveByKey = (event) => {
      if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      this.save();
    };
    /** @param {Event} event */
    const warnOfLoss = (event) => draft.isEdited && !draft.isStored && event.preventDefault();
    document.addEventListener("keydown", saveByKey, { signal });
    addEventListener("beforeunload", warnOfLoss, { signal });
    addEventListener("storage", (event) => this.catchUp(event.newValue == null), { signal });
    addEventListener("focus", () => this.catchUp(true), { signal });
    signal.addEventListener("abort", () => this.code.close());
  }

  /** Show a file, or the first one if it is gone. */
  open(file = this.code.file) {
    const { files } = this.draft;
    const shown = file in files ? file : TOP;
    this.code.show(shown, files[shown]);
    this.drawAround();
  }

  /** @param {string} file */
  point(file, line = 1, scrollsPage = true) {
    this.open(file);
    this.code.reveal(line);
    this.code.mark("found", [{ file, line }]);
    if (scrollsPage) this.code.element.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} id */
  showRule(id) {
    const { rules } = this.checks;
    if (Object.hasOwn(rules, id)) this.point(...rules[id]);
    else toast(`This system has no rule “${id}”.`);
  }

  /** @param {string} text */
  typed(text) {
    const { file, line } = this.code;
    this.draft.edit(file, text);
    this.checks.typedAt({ file, line });
  }

  /** @param {string} text */
  editFromCard(text) {
    this.open(TOP);
    const [, line] = changedLines(this.draft.files[TOP], text);
    this.draft.edit(TOP, text);
    this.point(TOP, line, false);
    this.checks.now();
  }

  /** The draft has changed other than by typing here. */
  changed(file = this.code.file) {
    this.open(file);
    this.checks.soon();
  }

  /**
   * Another tab may have typed or saved, and another program may have changed the files.
   * @param {boolean} isSaveLikely
   */
  async catchUp(isSaveLikely) {
    const { draft } = this;
    const contents = () => JSON.stringify([draft.files, draft.conflicts]);
    const before = contents();
    draft.read();
    this.open();
    if (isSaveLikely) await draft.reload().catch((error) => error instanceof ApiError || Promise.reject(error));
    if (contents() !== before) this.changed();
  }

  /** @param {object} position */
  tryOn(position) {
    this.preview.position = position;
    this.tools.choose(TRY);
    return this.checks.now();
  }

  /** @param {string} [rule] */
  async dealFor(rule) {
    draw(this.preview.example, "Dealing…");
    const position = await post("editor/example", { files: this.draft.files, rule }).catch(report);
    if (position) await this.tryOn(position);
    else this.drawExample();
  }

  /** Resolves to whether the draft was saved. */
  async save() {
    if (document.querySelector("dialog") || !(await askToSave(this.draft))) return false;
    await loadSystems().catch(report);
    if (!this.signal.aborted) history.replaceState(null, "", editorAddress(this.draft.name));
    this.isJustSaved = true;
    this.changed();
    return true;
  }

  /** @param {string} rule */
  async practise(rule) {
    if (!this.draft.isEdited || (await this.save())) await openDeal("practise", { rule, system: this.draft.name });
  }

  /** The new files are edits like any other, so nothing is kept until Save. */
  async upgrade() {
    const answer = await post("editor/upgrade", { files: this.draft.files }).catch(report);
    if (!answer) return;
    for (const [file, text] of Object.entries(answer.files)) this.draft.edit(file, text);
    this.open();
    await this.checks.now();
    this.tools.choose("Test");
    this.bench.compare.button.click();
    toast("See what changes under Test. Save keeps the new files, and Discard goes back to the old.");
  }

  async discard() {
    if (!(await confirmed("Discard your edits?", "Every file goes back to how it was last saved.", "Discard"))) return;
    this.draft.discard();
    this.changed();
  }

  checked() {
    const { answer, trouble, rules } = this.checks;
    if (!trouble) {
      this.preview.show(answer, this.practise.bind(this));
      this.card.show(answer);
    }
    this.toolbar.suggestRules(Object.keys(rules));
    this.drawAround();
  }

  drawAround() {
    const { draft, isJustSaved } = this;
    const { answer, blamed, trouble } = this.checks;
    this.toolbar.show(this.code.file, answer);
    draw(this.status, statusView({ draft, answer, blamed, trouble, isJustSaved }, this.point.bind(this)));
    if (answer.outdated) this.status.append(upgradeOffer(() => this.upgrade()));
    this.bench.update(Boolean(answer.fault));
    this.markLines();
    this.drawExample();
  }

  markLines() {
    const { answer, blamed, rules } = this.checks;
    const { fault, warnings = [], choice } = answer;
    const matched = choice && rules[choice.rule];
    this.code.mark("at-fault", blamed ? [{ ...blamed, cause: fault?.cause }] : []);
    this.code.mark("remarked", fault ? [] : [...warnings, ...this.bench.findings(this.draft.files)]);
    this.code.mark("matched", matched ? [{ file: matched[0], line: matched[1] }] : []);
  }

  drawExample() {
    const rule = !this.checks.answer.fault && this.checks.ruleAt(this.code);
    this.preview.example.disabled = !rule;
    draw(this.preview.example, "Deal a hand for ", rule ? h("code", rule) : "the rule at the cursor");
  }
}
