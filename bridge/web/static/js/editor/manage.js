// A system's files, and the system as a whole: add, remove, rename, delete, download and upload.

import { post, postForFile, report, upload } from "../api.js";
import { confirmed, dialog, h, saveFile, toast } from "../dom.js";
import { refresh } from "../game.js";
import { systemCalled } from "../systems.js";
import { titled } from "../words.js";
import { TOP } from "./draft.js";
import { askForName } from "./form.js";

export const editorAddress = (system, position = {}) => `#/system?${new URLSearchParams({ system, ...position })}`;
const pathOf = (draft, action) => `systems/${encodeURIComponent(draft.name)}/${action}`;

const template = (name) => `description: ${titled(name)}.

# A convention is tried before the rest of the system. Take the # from these lines, and make them yours.
situations:
#  - title: After partner's major
#    after: 1M (P)
#    rules:
#      - id: ${name}
#        call: 2C
#        when: length(M) >= 3 and hcp >= 10
#        why: Shows a good raise.
`;

/** A name with a folder, such as `chapters/mine`, makes a file there. Any other makes a convention, switched on. */
function addFile(draft, onchange) {
  const submit = async (typed) => {
    const path = typed
      .normalize()
      .toLowerCase()
      .replace(/\.ya?ml$/, "")
      .replace(/\s+/g, "-");
    if (!/^([\p{L}\d][\p{L}\d_-]*(\/|$)){1,3}(?<!\/)$/u.test(path))
      return "A file's name is letters, digits and dashes.";
    const [file, name] = [`${path.includes("/") ? "" : "conventions/"}${path}.yaml`, path.split("/").at(-1)];
    if (file in draft.files) return `This system already has ${file}.`;
    await post("editor/new-file", { files: draft.files, file });
    if (file === `conventions/${name}.yaml`) {
      const files = { ...draft.files, [file]: template(name) };
      const { text, refusal } = await post("editor/card", { files, name, value: true });
      if (refusal) toast(`It is not switched on yet: ${refusal}`);
      else draft.edit(TOP, text);
    }
    draft.edit(file, template(name));
    onchange(file);
    return true;
  };
  const more = h(
    "p.aside",
    "A new convention, such as “drury”, is switched on at once. For a chapter give its folder, as in “chapters/mine”, and name it under ",
    h("code", "include"),
    ".",
  );
  return askForName({ title: "Add a file", verb: "Add", more, submit });
}

async function removeFile(draft, file, onchange) {
  const text = `${file} leaves the system when you save. A built-in file of that name takes its place, if one is needed.`;
  if (!(await confirmed("Remove this file?", text, "Remove"))) return;
  const [, name] = /^conventions\/([^/]+)\.ya?ml$/.exec(file) ?? [];
  if (name) draft.edit(TOP, (await post("editor/card", { files: draft.files, name, value: null })).text);
  draft.edit(file, null);
  onchange(TOP);
}

async function rename(draft) {
  const submit = async (to) => {
    if (to !== draft.name) await draft.savedAs((await post(pathOf(draft, "rename"), { to })).name);
    return true;
  };
  if (await askForName({ title: "Rename the system", verb: "Rename", value: draft.name, submit }))
    await goTo(draft.name);
}

async function remove(draft) {
  const text = `“${draft.name}” leaves the list${draft.isEdited ? ", with your unsaved edits" : ""}. Whoever plays it goes back to Standard. Past deals keep their reasons.`;
  if (!(await confirmed("Delete this system?", text, "Delete"))) return;
  toast(`Moved to ${(await post(pathOf(draft, "delete"), {})).path}`);
  draft.discard();
  await goTo("standard");
}

async function send(file) {
  const { name, unfollowed } = await upload(
    `systems/upload?${new URLSearchParams({ name: file.name.slice(0, 200) })}`,
    file,
  );
  const remark = unfollowed ? " What could not be followed is listed at the end of its text." : "";
  toast(`Uploaded as “${name}”.${remark}`);
  await goTo(name);
}

async function goTo(name) {
  await refresh();
  location.hash = editorAddress(name);
}

/** `file` is the one in view, and `onchange(file)` hears which to show after a change. */
export function openMenu(draft, file, onchange) {
  const run = (action) => () => {
    box.close();
    action().catch(report);
  };
  const item = (label, action, enabled = true) => h("button", { onclick: run(action), disabled: !enabled }, label);
  const chooser = h("input", {
    type: "file",
    accept: ".zip,.yaml,.yml,.bbsa",
    hidden: true,
    onchange: run(() => send(chooser.files[0])),
  });
  const download = async () =>
    saveFile(await postForFile("editor/download", { files: draft.files }), `${draft.name}.zip`);
  const isOwn = !systemCalled(draft.name)?.built_in;
  const box = dialog(
    "Files and systems",
    h(
      ".menu",
      item("Add a file…", () => addFile(draft, onchange)),
      item("Remove this file…", () => removeFile(draft, file, onchange), file !== TOP),
    ),
    h("h3", "This system"),
    h(
      ".menu",
      item("Download", download),
      h("button", { onclick: () => chooser.click() }, "Upload another…"),
      item("Rename…", () => rename(draft), isOwn),
      item("Delete…", () => remove(draft), isOwn),
    ),
    chooser,
  );
}
