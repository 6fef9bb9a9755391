// Playing by keyboard: arrows move among the calls or cards, and a call or a card can be typed.

const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -5, ArrowDown: 5 };
const CHOICES = ".box button:enabled, button.card";
const SHORTCUTS = { U: "undo", "?": "hint", M: "claim", G: "next" };
/** How long, in milliseconds, a level or a suit waits for its second key. */
const HOLD = 1500;
const CALLS = { P: "P", X: "X", R: "XX" };

export function listenForKeys(root, signal) {
  let [held, heldAt] = ["", 0];
  const press = (selector) => root.querySelector(selector)?.click();

  function onkeydown(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog")) return;
    const choices = [...root.querySelectorAll(CHOICES)];
    const at = choices.indexOf(document.activeElement);
    const isSideways = Math.abs(STEPS[event.key]) === 1;
    if (event.key in STEPS && choices.length && (at >= 0 || isSideways)) {
      const step = choices[0].matches(".card") ? Math.sign(STEPS[event.key]) : STEPS[event.key];
      choices[at < 0 ? 0 : Math.min(choices.length - 1, Math.max(0, at + step))].focus();
      event.preventDefault();
    }
    if (event.key.length > 1 || event.repeat) return;
    const [first, key] = [event.timeStamp - heldAt < HOLD ? held : "", event.key.toUpperCase()];
    held = "";
    if (/^[1-7][CDHSN]$/.test(first + key)) press(`[data-call="${first}${key === "N" ? "NT" : key}"]`);
    else if (/^[CDHS][2-9TJQKA1]$/.test(first + key)) press(`button[data-card="${first}${key === "1" ? "T" : key}"]`);
    else if (key in CALLS) press(`[data-call="${CALLS[key]}"]`);
    else if (key in SHORTCUTS) press(`[data-key="${SHORTCUTS[key]}"]`);
    else if ((root.dataset.phase === "bidding" ? /[1-7]/ : /[CDHS]/).test(key)) [held, heldAt] = [key, event.timeStamp];
  }

  document.addEventListener("keydown", onkeydown, { signal });
}

/** When the focus has been lost with the card just played, give it to the player's next choice. */
export function offerFocus(root) {
  if (document.activeElement !== document.body) return;
  root.querySelector('[data-call="P"]:enabled, button.card, .result .primary')?.focus({ preventScroll: true });
}
