// The system, live: its files in an editor, beside the call that they make, their convention card and their tests.

import { ApiError, post, report } from "../api.js";
import { confirmed, draw, h, icon, select, toast } from "../dom.js";
import { game, openDeal } from "../game.js";
import { loadSystems, systemCalled, systemOptions } from "../systems.js";
import { Bench } from "./bench.js";
import { Card } from "./card.js";
import { CodeArea } from "./code.js";
import { Draft, TOP, hasEdits } from "./draft.js";
import { editorAddress, openMenu } from "./manage.js";
import { Preview } from "./preview.js";
import { askToSave } from "./save.js";
import { statusView } from "./status.js";
import { blame, changedLines, rulesIn } from "./text.js";

const SETTLE = 250;
const RETRY = 2000;
const TRY = "Try";
let lastTab = TRY;

/** Panels that take turns. Returns their elements, and the function that brings one forward by its label. */
function tabbed(panels) {
  const tabs = Object.entries(panels).map(([label, content]) => ({
    label,
    input: h("input", { type: "radio", name: "tool", onchange: () => choose(label) }),
    body: h(".holder", content),
  }));
  function choose(chosen) {
    lastTab = chosen;
    for (const { label, input, body } of tabs) [input.checked, body.hidden] = [label === chosen, label !== chosen];
  }
  const labels = tabs.map(({ label, input }) => h("label", input, h("span", label)));
  return [
    [h(".segments.tools-tabs", { role: "radiogroup", "aria-label": "Tools" }, labels), tabs.map(({ body }) => body)],
    choose,
  ];
}

export async function editorPage(root, { query, signal }) {
  await loadSystems();
  const wanted = query.get("system") ?? game.state.settings.our_system;
  if (!systemCalled(wanted)) toast(`There is no system called “${wanted}”, so this is Standard.`);
  const draft = await Draft.open(systemCalled(wanted) ? wanted : "standard");
  let [answer, rules, trouble, isJustSaved, asked, timer] = [{ fault: null }, {}, "", false, 0, 0];
  // The files when they last loaded, and the place of the latest keystroke.
  let [sound, typed] = [null, null];
  let listsShown = "";

  const code = new CodeArea((text) => {
    draft.edit(code.file, text);
    typed = { file: code.file, line: code.line };
    checkSoon();
  });
  const preview = new Preview({
    onchange: () => checkSoon(),
    onrule: showRule,
    onexample: () => dealFor(ruleAtCaret()),
  });
  const card = new Card(draft, { onedit: editFromCard, onopen: point });
  const bench = new Bench(draft, { ontry: tryOn, onopen: point, onrule: showRule, onfindings: drawCaret, signal });
  const [tools, chooseTool] = tabbed({ [TRY]: preview.elements, ...card.halves, Test: bench.elements });
  const [bar, status] = [h(".editor-bar"), h(".editor-status", { id: "editor-status", role: "status" })];
  const known = h("datalist", { id: "rule-ids" });
  const finder = h("input", {
    type: "search",
    list: "rule-ids",
    placeholder: "Find rule",
    "aria-label": "Find a rule",
    onchange: () => finder.value && showRule(Object.hasOwn(rules, finder.value) ? finder.value : nearest(finder.value)),
  });
  const nearest = (text) => Object.keys(rules).find((id) => id.includes(text.trim().toLowerCase())) ?? text;

  function checkSoon(delay = SETTLE) {
    asked++;
    clearTimeout(timer);
    timer = setTimeout(() => signal.aborted || check(), delay);
  }

  async function check() {
    const [number, files] = [++asked, draft.files];
    const failed = (error) => (error instanceof ApiError ? error : Promise.reject(error));
    const fresh = await post("editor/check", { files, trial: preview.position }).catch(failed);
    if (number !== asked || signal.aborted) return;
    trouble = fresh instanceof ApiError ? fresh.message : "";
    if (fresh.status === 0) checkSoon(RETRY);
    if (!trouble) {
      answer = fresh;
      Object.assign(draft.added, answer.added);
      if (!answer.fault) sound = draft.files;
      preview.show(answer, practise);
      card.show(answer);
    }
    rules = (!trouble && answer.rules) || rulesIn(draft.files);
    draw(
      known,
      Object.keys(rules).map((value) => h("option", { value })),
    );
    drawAround();
  }

  /** Show a file, or the first one if it is gone. */
  function open(file = code.file) {
    const { files } = draft;
    code.show(...(file in files ? [file, files[file]] : [TOP, files[TOP]]));
    drawAround();
  }

  function point(file, line = 1, intoView = true) {
    open(file);
    code.reveal(line);
    code.mark("found", [{ file, line }]);
    drawCaret();
    if (intoView) code.element.scrollIntoView({ block: "nearest" });
  }

  function showRule(id) {
    return Object.hasOwn(rules, id) ? point(...rules[id]) : toast(`This system has no rule “${id}”.`);
  }

  function ruleAtCaret() {
    const above = Object.entries(rules).filter(([, [file, line]]) => file === code.file && line <= code.line);
    return above.sort(([, a], [, b]) => a[1] - b[1]).at(-1)?.[0];
  }

  function editFromCard(text) {
    open(TOP);
    const [, line] = changedLines(draft.files[TOP], text);
    draft.edit(TOP, text);
    point(TOP, line, false);
    check();
  }

  function tryOn(position) {
    preview.position = position;
    chooseTool(TRY);
    return check();
  }

  async function dealFor(rule) {
    draw(preview.example, "Dealing…");
    const position = await post("editor/example", { files: draft.files, rule }).catch(report);
    await (position ? tryOn(position) : drawCaret());
  }

  /** The draft has changed other than by typing here. */
  function changed(file) {
    open(file);
    checkSoon();
  }

  /** Another tab may have typed or saved, and another program may have changed the files. */
  async function catchUp(isSaveLikely) {
    const before = JSON.stringify([draft.files, draft.conflicts]);
    draft.read();
    open();
    if (isSaveLikely) await draft.reload().catch((error) => error instanceof ApiError || Promise.reject(error));
    if (JSON.stringify([draft.files, draft.conflicts]) !== before) changed();
  }

  async function save() {
    if (document.querySelector("dialog") || !(await askToSave(draft))) return false;
    await loadSystems().catch(report);
    if (!signal.aborted) history.replaceState(null, "", editorAddress(draft.name));
    isJustSaved = true;
    changed();
    return true;
  }

  async function practise(rule) {
    if (!draft.isEdited || (await save())) await openDeal("practise", { rule, system: draft.name });
  }

  async function discard() {
    if (!(await confirmed("Discard your edits?", "Every file goes back to how it was last saved.", "Discard"))) return;
    draft.discard();
    changed();
  }

  /** A warning or a finding is marked at its line, and spelled out while the caret is there. */
  function drawCaret() {
    const rule = !answer.fault && ruleAtCaret();
    preview.example.disabled = !rule;
    draw(preview.example, "Deal a hand for ", rule ? h("code", rule) : "the rule at the cursor");
    const remarks = answer.fault ? [] : [...(answer.warnings ?? []), ...bench.findings(draft.files)];
    const caret = code.line;
    code.mark("remarked", remarks);
    code.mark(
      "spelled-out",
      remarks.filter(({ line }) => line === caret),
    );
  }

  function drawAround() {
    const { fault, choice, used } = answer;
    const { files } = draft;
    const fileLabel = (file) =>
      `${file in draft.edits ? "• " : ""}${file}${used?.includes(file) === false ? " (not in use)" : ""}`;
    const names = [...new Set([TOP, ...Object.keys(files).sort()])].map((file) => [file, fileLabel(file)]);
    const systems = systemOptions(draft.name).map(([name, title]) => [
      name,
      hasEdits(name) ? `• ${title} (unsaved)` : title,
    ]);
    const toSystem = (event) => (location.hash = editorAddress(event.target.value, preview.position));
    const lists = JSON.stringify([systems, names, draft.name, code.file]);
    if (lists !== listsShown)
      draw(
        bar,
        select({ "aria-label": "System", "data-key": "system", onchange: toSystem }, systems, draft.name),
        select(
          { "aria-label": "File", "data-key": "file", onchange: (event) => open(event.target.value) },
          names,
          code.file,
        ),
      );
    listsShown = lists;
    [discarder.disabled, saver.disabled] = [!draft.isEdited, Boolean(fault)];
    const blamed = fault && blame(fault, files, sound, typed);
    draw(status, statusView({ draft, answer, blamed, trouble, isJustSaved }, point));
    code.mark("at-fault", fault ? [{ ...blamed, cause: fault.cause }] : []);
    const [file, line] = rules[choice?.rule] ?? [];
    code.mark("matched", [{ file, line }]);
    bench.update(Boolean(fault));
    drawCaret();
  }

  const menu = h(
    "button",
    { "aria-label": "More", title: "Files and systems", onclick: () => openMenu(draft, code.file, changed) },
    icon("more"),
  );
  const discarder = h("button", { onclick: discard }, "Discard");
  const saver = h("button.primary", { onclick: save }, "Save…");
  const head = h("header", bar, finder, known, h(".actions", menu, discarder, saver));
  const editor = h("section.panel.editor", { "aria-label": "Editor" }, head, code.element, status);
  draw(root, h("h1.visually-hidden", "The system"), editor, h("aside.side", tools));
  chooseTool(query.has("rule") ? TRY : lastTab);
  open(TOP);
  for (const name of ["keyup", "click"]) code.area.addEventListener(name, drawCaret);
  const onkeydown = (event) => {
    if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    save();
  };
  document.addEventListener("keydown", onkeydown, { signal });
  addEventListener("storage", (event) => catchUp(event.newValue == null), { signal });
  addEventListener("focus", () => catchUp(true), { signal });
  addEventListener("beforeunload", (event) => draft.isEdited && !draft.isStored && event.preventDefault(), { signal });
  if (query.has("dealer")) preview.position = Object.fromEntries(query);
  await check();
  const rule = query.get("rule");
  if (!rule || signal.aborted) return;
  showRule(rule);
  if (!query.get("hand") && answer.rules?.[rule]) await dealFor(rule);
}
