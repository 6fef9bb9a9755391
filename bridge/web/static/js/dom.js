// Builds elements. Every string becomes a text node, so nothing from a file or a system is ever read as markup.

function fill(element, properties, children) {
  for (const [name, value] of Object.entries(properties)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "vars") Object.entries(value).forEach(([key, each]) => element.style.setProperty(key, each));
    else if (name === "class") element.classList.add(...[value].flat().filter(Boolean));
    else if (name.startsWith("aria-") && value != null) element.setAttribute(name, value);
    else if (value != null && value !== false) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...present(children));
  return element;
}

const present = (children) => children.flat(Infinity).filter((child) => child != null && child !== false);

function maker(create) {
  return (selector, ...rest) => {
    const [tag, ...classes] = selector.split(".");
    const properties = rest[0]?.constructor === Object ? rest.shift() : {};
    const element = create(tag);
    if (classes.length) element.classList.add(...classes);
    return fill(element, properties, rest);
  };
}

/** h("button.primary", {onclick}, "Text") */
export const h = maker((tag) => document.createElement(tag || "div"));
export const svg = maker((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));

/** Replace an element's children. The focus stays on the control with the same `data-key`. */
export function draw(parent, ...children) {
  const key = parent.contains(document.activeElement) && document.activeElement.dataset.key;
  parent.replaceChildren(...present(children));
  if (key) parent.querySelector(`[data-key="${CSS.escape(key)}"]`)?.focus({ preventScroll: true });
}

const ICONS = {
  undo: "M9 14 4 9l5-5M4 9h10.5a5.5 5.5 0 0 1 0 11H11",
  hint: "M9.5 21h5M9 17.5h6V16c0-1.5 3-2.8 3-7a6 6 0 0 0-12 0c0 4.2 3 5.5 3 7Z",
  claim: "M5 21V4m0 1c5-3 9 3 14 0v9c-5 3-9-3-14 0",
  deal: "M10 4h8a1 1 0 0 1 1 1v12a1 1 0 0 1-1 1h-8a1 1 0 0 1-1-1V5a1 1 0 0 1 1-1ZM5 7v12a2 2 0 0 0 2 2h8",
  settings: "M4 7h9m4 0h3M4 17h3m4 0h9M17 7a2 2 0 1 0-4 0 2 2 0 0 0 4 0Zm-6 10a2 2 0 1 0-4 0 2 2 0 0 0 4 0Z",
  close: "M6 6l12 12M18 6 6 18",
  first: "M6 5v14M18 5l-7 7 7 7",
  back: "m15 5-7 7 7 7",
  forward: "m9 5 7 7-7 7",
  last: "M18 5v14M6 5l7 7-7 7",
  download: "M12 4v11m-5-4 5 5 5-5M5 20h14",
  more: "M5 12h.01M12 12h.01M19 12h.01",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
};

export const icon = (name) =>
  svg("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: ICONS[name] }));

let toastTimer;

/** A message at the foot of the page; for ever if `seconds` is 0, and none if the text is empty. */
export function toast(text, seconds = 7, button = null) {
  const box = document.getElementById("toast");
  clearTimeout(toastTimer);
  draw(box, text ? h("p", text, button) : null);
  if (text && seconds) toastTimer = setTimeout(() => draw(box), seconds * 1000);
}

/** Tell a screen reader. */
export function announce(text) {
  const log = document.getElementById("spoken");
  log.append(h("p", text));
  if (log.children.length > 6) log.firstChild.remove();
}

export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** The second half of a double click, which may land on something that has only just come under it. */
export const isEcho = (event) => event.detail > 1;

/** The action, made deaf while an earlier run of it is still going. */
export function oneAtATime(action) {
  let isBusy = false;
  return async (...given) => {
    if (isBusy) return undefined;
    isBusy = true;
    try {
      return await action(...given);
    } finally {
      isBusy = false;
    }
  };
}

/** For a form's or a link's event: do this in place of what the browser would. */
export const instead = (action) => (event) => {
  event.preventDefault();
  action(event);
};

/** A browser that is refused a download does not say why, so pages fetch a file themselves and hand it over here. */
export const saveFile = (blob, name) => h("a", { href: URL.createObjectURL(blob), download: name }).click();

/** `options` are pairs of a value and its label. */
export const select = (properties, options, chosen) =>
  h(
    "select",
    properties,
    options.map(([value, label]) => h("option", { value, selected: value === chosen }, label)),
  );

export const field = (label, control, ...below) => h("label.field", h("span", label), control, below);

export const panel = (title, ...children) => h("section.panel", { "aria-label": title }, h("h2", title), children);

/** A modal dialog, removed when it closes. */
export function dialog(title, ...children) {
  const close = h("button.quiet", { "aria-label": "Close", onclick: () => box.close() }, icon("close"));
  const onmousedown = (event) => event.target === box && !isEcho(event) && box.close();
  const box = h(
    "dialog",
    { "aria-label": title, onclose: () => box.remove(), onmousedown },
    h(".dialog-body", h("header", h("h2", title), close), children),
  );
  document.body.append(box);
  box.showModal();
  return box;
}

/** Ask before something that cannot be taken back. Resolves to whether the player agreed. */
export function confirmed(title, text, verb) {
  return new Promise((resolve) => {
    const answer = (label, value, kind) => h(`button${kind}`, { onclick: () => box.close(value) }, label);
    const box = dialog(title, h("p", text), h(".actions", answer("Cancel", "", ""), answer(verb, "yes", ".primary")));
    box.addEventListener("close", () => resolve(box.returnValue === "yes"));
  });
}
