// The panel that explains: a call made, a call pointed at in the box, a hint, or the defenders' signals.

import { get } from "../api.js";
import { draw, h, icon } from "../dom.js";
import { ask, game, recover } from "../game.js";
import { alertView, isTheirAlert, noteView, ruleLink } from "../parts/auction.js";
import { cardChip, planView } from "../parts/cards.js";
import { SEAT, rich } from "../words.js";
import { cardsPlayed } from "./motion.js";
import { verdictOf } from "./onward.js";

const NARROW = matchMedia("(width < 960px)");
const HOW = matchMedia("(hover: hover)").matches ? "Point at" : "Tap";

const signalWords = ({ seat, card, meaning }) => [cardChip(card), h("b", ` ${SEAT[seat]}. `), rich(meaning)];

export class Coach {
  /** `mark(selector)` points out the hinted call or card. */
  constructor(mark, signal) {
    this.element = h("section.panel.coach", { "aria-label": "Explanation" });
    // Its two places: beside the table, and on the felt when the panels are out of sight below it.
    [this.home, this.dock] = [h(".holder"), h(".holder")];
    // There, too, the latest signal has a line under the hand, which leads to the panel.
    this.cue = h("button.cue", { "data-key": "cue", onclick: () => this.#showSignals() });
    NARROW.addEventListener("change", () => this.draw(), { signal });
    this.mark = mark;
    this.picked = this.pointed = this.hint = this.meanings = null;
    this.signals = [];
  }

  /** The table has changed. A call that the player picked stays open while it is still there. */
  update(state, previous) {
    this.pointed = this.hint = this.meanings = null;
    if (state.id !== previous?.id || state.phase !== previous.phase || !state.calls[this.picked]) this.picked = null;
    if (state.legal_calls.length && state.settings.explain) this.#learnMeanings();
    if (state.id !== previous?.id || cardsPlayed(state) < cardsPlayed(previous)) this.signals = [];
    if (state.phase === "play" && state.yours && state.settings.explain) this.#learnSignals();
    this.draw();
  }

  async #learnMeanings() {
    const answer = await get("table/meanings").catch(recover);
    if (answer?.revision !== game.state.revision) return;
    this.meanings = answer.meanings;
    if (this.pointed) this.draw();
  }

  /** They stay until the player's next turn, so that there is time to read them. */
  async #learnSignals() {
    const answer = await get("table/signals").catch(recover);
    if (answer?.revision !== game.state.revision) return;
    this.signals = answer.signals;
    this.#drawCue();
    if (!this.hint && this.picked == null) this.draw();
  }

  #showSignals() {
    this.picked = this.hint = null;
    this.draw();
    this.element.scrollIntoView({ block: "nearest" });
  }

  #drawCue() {
    const [latest, ...earlier] = this.signals.toReversed();
    this.cue.disabled = !latest;
    this.cue.setAttribute("aria-hidden", !latest);
    const more = earlier.length ? `${earlier.length} more ↓` : "↓";
    draw(this.cue, latest && [h("span", signalWords(latest)), h("small", more)]);
  }

  pick(place) {
    this.picked = place === this.picked && !this.pointed ? null : place;
    this.pointed = this.hint = null;
    this.draw();
    if (this.picked != null) this.element.scrollIntoView({ block: "nearest" });
  }

  /** Pointing at no call brings back what was there before: the mouse may only be crossing the box. */
  point(call) {
    if (!game.state.settings.explain || call === this.pointed) return;
    this.pointed = call;
    this.draw();
  }

  async askForHint() {
    const { revision } = game.state;
    this.pointed = this.picked = null;
    this.hint = { reason: "Thinking…" };
    this.draw();
    const hint = await ask("hint").catch(recover);
    if (revision !== game.state.revision) return;
    this.hint = hint;
    this.draw();
    this.element.scrollIntoView({ block: "nearest" });
    if (hint) this.mark(hint.card ? `button[data-card="${hint.card}"]` : `[data-call="${hint.call}"]`);
  }

  #content() {
    const state = game.state;
    const yours = (title, note) =>
      noteView(title, note, ruleLink(state, state.calls.length, { ...note, seat: "S" }, state.hands.S));
    if (this.hint?.call && [null, this.hint.call].includes(this.pointed)) return yours("Hint", this.hint);
    if (this.meanings?.[this.pointed]) return yours("would mean", this.meanings[this.pointed]);
    if (this.hint) {
      return h(
        ".note",
        h("header", this.hint.card && cardChip(this.hint.card), h("h3", "Hint")),
        h("p.reason", rich(this.hint.reason)),
        this.hint.plan && planView(this.hint.plan),
      );
    }
    const verdict = verdictOf(state);
    if (verdict?.instead && this.picked == null) {
      const link = ruleLink(state, verdict.place, { ...verdict.instead, seat: "S" }, state.hands.S);
      return noteView("is the system's call", verdict.instead, link);
    }
    if (!state.settings.explain) {
      const alerted = state.calls[this.picked] ?? (state.phase === "bidding" && state.calls.findLast(isTheirAlert));
      return alerted && isTheirAlert(alerted) ? alertView(alerted) : null;
    }
    const place =
      this.picked ?? (state.phase === "bidding" ? state.calls.findLastIndex((made) => made.call !== "P") : -1);
    const made = state.calls[place];
    if (made)
      return noteView(
        made.seat === "S" ? "You" : SEAT[made.seat],
        made,
        ruleLink(state, place, made, state.hands[made.seat]),
      );
    if (state.phase === "play" && this.signals.length) {
      const signal = (each) => h("p", signalWords(each));
      return h(".note.signals", h("h3", "Leads and signals"), this.signals.map(signal));
    }
    const box = state.phase === "bidding" ? ` ${HOW} one in the box to see what it would mean.` : "";
    return h("p.aside.idle", `Tap any call in the auction to see why it was made.${box}`);
  }

  draw() {
    const content = this.#content();
    const dismiss = () => {
      this.picked = this.pointed = this.hint = null;
      this.draw();
    };
    const isAskedFor = Boolean(this.picked != null || this.hint || this.pointed);
    this.element.hidden = !content;
    this.#drawCue();
    const { phase, play } = game.state;
    const isOnFelt = phase === "bidding" || this.hint || (play?.winners.length === 0 && verdictOf(game.state)?.instead);
    const place = NARROW.matches && isOnFelt ? this.dock : this.home;
    if (this.element.parentNode !== place) place.append(this.element);
    this.element.setAttribute("aria-live", isAskedFor ? "polite" : "off");
    draw(
      this.element,
      isAskedFor && h("button.quiet.dismiss", { "aria-label": "Close", onclick: dismiss }, icon("close")),
      content,
    );
    this.element.scrollTop = 0;
    for (const button of document.querySelectorAll(".auction button")) {
      button.setAttribute("aria-pressed", !this.pointed && button.dataset.key === `call-${this.picked}`);
    }
  }
}
