// The system, live: its files in an editor, beside the call that they make with a hand.

import { get, post, report } from "../api.js";
import { confirmed, draw, h, toast } from "../dom.js";
import { game, openDeal } from "../game.js";
import { systemOptions } from "../parts/settings.js";
import { counted } from "../words.js";
import { CodeArea } from "./code.js";
import { Draft, TOP } from "./draft.js";
import { askToSave } from "./save.js";
import { Preview } from "./preview.js";

const SETTLE = 250;

export async function editorPage(root, { query, signal }) {
  let systems = await get("systems");
  const wanted = query.get("system") ?? game.state.settings.our_system;
  const draft = await Draft.open(systems.some(({ name }) => name === wanted) ? wanted : "standard");
  let [file, rules, answer, asked, timer] = [TOP, {}, { fault: null }, 0, 0];

  const code = new CodeArea((text) => {
    draft.edit(file, text);
    changed();
  });
  const preview = new Preview({ onchange: changed, onrule: showRule, onexample: () => dealFor(ruleAtCaret()) });
  const [bar, status] = [h(".editor-bar"), h("p.editor-status", { id: "editor-status", role: "status" })];
  const known = h("datalist", { id: "rule-ids" });
  const finder = h("input", {
    type: "search",
    list: "rule-ids",
    placeholder: "Find a rule",
    "aria-label": "Find a rule",
    onchange: () => finder.value && showRule(Object.hasOwn(rules, finder.value) ? finder.value : nearest(finder.value)),
  });
  const nearest = (text) => Object.keys(rules).find((id) => id.includes(text.trim().toLowerCase())) ?? text;

  function changed() {
    asked++;
    clearTimeout(timer);
    timer = setTimeout(check, SETTLE);
  }

  async function check() {
    const number = ++asked;
    const fresh = await post("editor/check", { files: draft.files, trial: preview.position }).catch(report);
    if (number !== asked || !fresh || signal.aborted) return;
    answer = fresh;
    if (!answer.fault) {
      Object.assign(draft.saved, answer.added);
      rules = answer.rules;
      draw(
        known,
        Object.keys(rules).map((value) => h("option", { value })),
      );
    }
    preview.show(answer, practise);
    drawAround();
  }

  function open(name, line) {
    if (!Object.hasOwn(draft.files, name)) return;
    if (name !== file) code.text = draft.files[(file = name)];
    if (line) code.reveal(line);
    drawAround();
  }

  function showRule(id) {
    if (!Object.hasOwn(rules, id)) return toast(`This system has no rule “${id}”.`);
    open(...rules[id]);
    code.mark("found", rules[id][1]);
    return code.element.scrollIntoView({ block: "nearest" });
  }

  function ruleAtCaret() {
    const above = Object.entries(rules).filter(([, [name, line]]) => name === file && line <= code.line);
    return above.sort(([, a], [, b]) => a[1] - b[1]).at(-1)?.[0];
  }

  async function dealFor(rule) {
    const position = await post("editor/example", { files: draft.files, rule }).catch(report);
    if (position) preview.position = position;
    await check();
  }

  async function save() {
    if (document.querySelector("dialog")) return false;
    if (
      !(await askToSave(
        draft,
        systems.some(({ name, built_in }) => built_in && name === draft.name),
      ))
    )
      return false;
    systems = (await get("systems").catch(report)) ?? systems;
    history.replaceState(null, "", `#/system?${new URLSearchParams({ system: draft.name })}`);
    drawAround();
    return true;
  }

  async function practise(rule) {
    if (!draft.isEdited || (await save())) await openDeal("practise", { rule, system: draft.name });
  }

  async function discard() {
    if (!(await confirmed("Discard your edits?", "Every file goes back to how it was last saved.", "Discard"))) return;
    draft.discard();
    if (!Object.hasOwn(draft.files, file)) file = TOP;
    code.text = draft.files[file];
    await check();
  }

  function drawCaret() {
    const rule = !answer.fault && ruleAtCaret();
    preview.example.disabled = !rule;
    draw(preview.example, "Deal a hand for ", rule ? h("code", rule) : "the rule at the cursor");
  }

  function drawAround() {
    const { fault, choice, used } = answer;
    const names = [
      TOP,
      ...Object.keys(draft.files)
        .filter((name) => name !== TOP)
        .sort(),
    ];
    const label = (name) =>
      `${name}${name in draft.edits ? " •" : ""}${used?.includes(name) === false ? " (not in use)" : ""}`;
    const toSystem = (event) =>
      (location.hash = `#/system?${new URLSearchParams({ system: event.target.value, ...preview.position })}`);
    const toFile = (event) => open(event.target.value);
    const pickers = [
      h(
        "select",
        { "aria-label": "System", "data-key": "system", onchange: toSystem },
        systemOptions(
          systems.map(({ name }) => name),
          draft.name,
        ),
      ),
      h(
        "select",
        { "aria-label": "File", "data-key": "file", onchange: toFile },
        names.map((value) => h("option", { value, selected: value === file }, label(value))),
      ),
    ];
    draw(bar, pickers);
    [discarder.disabled, saver.disabled] = [!draft.isEdited, Boolean(fault)];
    const place =
      fault?.file &&
      h("button.link", { onclick: () => open(fault.file, fault.line) }, `${fault.file}, line ${fault.line}`);
    const sound = `No faults in ${counted(Object.keys(rules).length, "rule")}.${draft.isEdited ? " Your edits are not saved yet." : ""}`;
    status.classList.toggle("faulty", Boolean(fault));
    draw(status, fault ? [place, place && ": ", fault.cause] : sound);
    code.mark("at-fault", fault?.file === file && fault.line, fault?.cause);
    code.mark("matched", rules[choice?.rule]?.[0] === file && rules[choice.rule][1]);
    drawCaret();
  }

  const discarder = h("button", { onclick: discard }, "Discard");
  const saver = h("button.primary", { onclick: save }, "Save…");
  const head = h("header", bar, finder, known, h(".actions", discarder, saver));
  draw(
    root,
    h("h1.visually-hidden", "The system"),
    h("section.panel.editor", { "aria-label": "Editor" }, head, code.element, status),
    h("aside.side", preview.elements),
  );
  code.text = draft.files[TOP];
  for (const name of ["keyup", "click"]) code.area.addEventListener(name, drawCaret);
  const onkeydown = (event) => {
    if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    save();
  };
  document.addEventListener("keydown", onkeydown, { signal });
  if (query.has("dealer")) preview.position = Object.fromEntries(query);
  await check();
  const rule = query.get("rule");
  if (!rule || answer.fault || signal.aborted) return;
  showRule(rule);
  if (!query.get("hand") && Object.hasOwn(rules, rule)) await dealFor(rule);
}
