// The pace of the robots, and the movement of the cards.

const BEAT = { slow: 1400, normal: 750, fast: 300, instant: 0 };
const TOWARD = { N: "0 -160%", E: "260% 0", S: "0 160%", W: "-260% 0" };
const EASING = "cubic-bezier(.2, .8, .2, 1)";

export const cardsPlayed = (state) => (state?.play ? state.play.winners.length * 4 + state.play.trick.cards.length : 0);

/** How long the table rests, in milliseconds, before a robot's move is shown. */
export function restAfter(state) {
  const beat = BEAT[state.settings.pace];
  if (state.thrown_in) return 1000 + 3 * beat;
  return state.play && !state.play.trick.cards.length ? 2.2 * beat : beat;
}

/** How long the last trick stays before the result is shown. */
export const restAtEnd = (state) => 2 * BEAT[state.settings.pace];

const isStill = (state) => !BEAT[state.settings.pace] || matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Where the card just played lay, before the table is drawn again. */
export function originOf(root, { seat, card }) {
  const source = root.querySelector(`.hand [data-card="${card}"]`) ?? root.querySelector(`.seat.at-${seat} .plate`);
  return source?.getBoundingClientRect();
}

/** Slide the newest card in from its hand. If it ends the trick, the winner then gathers all four. */
export function animatePlay(root, state, trick, origin) {
  const cards = [...root.querySelectorAll(".trick .card")];
  if (isStill(state) || !origin || !cards.length) return;
  // They pass over the hands, and a gathered trick stays there unseen, so taps must go through them.
  for (const card of cards) card.style.pointerEvents = "none";
  const beat = BEAT[state.settings.pace];
  const place = cards.at(-1).getBoundingClientRect();
  const shift = (start, size) => origin[start] + origin[size] / 2 - place[start] - place[size] / 2;
  const from = { translate: `${shift("left", "width")}px ${shift("top", "height")}px`, opacity: 0.6 };
  cards.at(-1).animate([from, { translate: "0 0", opacity: 1 }], { duration: Math.min(320, beat), easing: EASING });
  if (!trick.winner) return;
  const timing = { delay: 1.7 * beat, duration: 0.45 * beat, easing: "ease-in", fill: "forwards" };
  for (const card of cards) card.animate({ translate: TOWARD[trick.winner], scale: 0.6, opacity: 0 }, timing);
}

export function animateArrival(elements, state) {
  if (isStill(state)) return;
  [...elements].forEach((element, place) => {
    const timing = { duration: 280, delay: 22 * place, easing: EASING, fill: "backwards" };
    element.animate(
      [
        { translate: "0 18px", opacity: 0 },
        { translate: "0 0", opacity: 1 },
      ],
      timing,
    );
  });
}
