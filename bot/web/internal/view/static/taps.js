// A tap names a control by what it looks like. One that had to wait is then played on the board that came meanwhile.
import { all } from "./page.js";

/** @typedef {{from: string, looks: string, nth: number}} Tap */

/** @type {Tap[]} */
const waiting = [];

/** @param {HTMLElement} control */
function looksOf(control) {
  return [...control.querySelectorAll("img")].map((piece) => piece.alt).join() + control.textContent;
}

/**
 * @param {string} from
 * @param {string} looks
 */
function alike(from, looks) {
  const card = all(document, "[data-from]").find((each) => each.dataset.from === from);
  return card ? all(card, "[data-control]").filter((control) => looksOf(control) === looks) : [];
}

/** @param {Element} inside */
export function placeOf(inside) {
  return /** @type {HTMLElement | null} */ (inside.closest("[data-from]"))?.dataset.from ?? "";
}

/** @param {HTMLElement} control */
export function isLive(control) {
  return control.getAttribute("aria-disabled") !== "true";
}

/** @param {HTMLElement} control */
export function beginTap(control) {
  const from = placeOf(control);
  const looks = looksOf(control);
  const tap = { from, looks, nth: alike(from, looks).indexOf(control) };
  waiting.push(tap);
  showTaps();
  return tap;
}

/** @param {Tap} tap */
export function endTap(tap) {
  waiting.splice(waiting.indexOf(tap), 1);
  showTaps();
}

/**
 * @param {Tap} tap
 * @returns {HTMLElement | undefined}
 */
export function controlOf(tap) {
  return alike(tap.from, tap.looks)[tap.nth];
}

/** Marks the controls whose taps are on their way. */
export function showTaps() {
  for (const control of all(document, ".tapped")) control.classList.remove("tapped");
  for (const tap of waiting) controlOf(tap)?.classList.add("tapped");
}
