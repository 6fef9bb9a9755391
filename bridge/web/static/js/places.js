// @ts-check
// Back and Forward return to the place on a page: how far it was scrolled, and what was unfolded.
// The browser cannot do that itself, because a page is still empty when the address changes.

/** @type {Map<number, {top: number, unfolded: boolean[]}>} */
const places = new Map();
/** The number that marks the entry of the browser's history which is in view. */
let entry = 0;

history.scrollRestoration = "manual";

/**
 * Note the place on the page that is being left. The address is already the next page's.
 * @param {Element} page
 */
export function keepPlace(page) {
  const unfolded = [...page.querySelectorAll("details")].map((details) => details.open);
  places.set(entry, { top: scrollY, unfolded });
  entry = history.state?.entry ?? performance.timeOrigin + performance.now();
  history.replaceState({ entry }, "");
}

/**
 * Go to the place, if this page has been seen before.
 * @param {Element} page
 */
export function returnToPlace(page) {
  const place = places.get(entry);
  if (!place) return;
  page.querySelectorAll("details").forEach((details, at) => (details.open = place.unfolded[at] ?? details.open));
  scrollTo(0, place.top);
}
