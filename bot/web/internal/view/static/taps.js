// A tap names a control by what it looks like. One that had to wait is then played on the board that came meanwhile.
import { showGhosts } from "./ghosts.js";
import { sliding } from "./motion.js";
import { all } from "./page.js";

/** @typedef {{from: string, looks: string, nth: number}} Tap */

/** @type {Tap[]} */
const waiting = [];

/** @param {HTMLElement} control */
function looksOf(control) {
  if (control.closest("table")) return control.dataset.control ?? "";
  // A cell stays where it is, whatever comes to stand on it.
  const grid = control.closest(".grid");
  if (grid) return `${grid.getAttribute("aria-label")}`;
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
  sliding(showTaps);
  return tap;
}

/** @param {Tap} tap */
export function endTap(tap) {
  if (waiting.includes(tap)) waiting.splice(waiting.indexOf(tap), 1);
}

/**
 * @param {Tap} tap
 * @returns {HTMLElement | undefined}
 */
export function controlOf(tap) {
  return alike(tap.from, tap.looks)[tap.nth];
}

/** Marks the controls whose taps are on their way, and shows their pieces where those are going. */
export function showTaps() {
  for (const control of all(document, "[data-control].tapped")) control.classList.remove("tapped");
  const tapped = waiting.map(controlOf).filter((control) => control !== undefined);
  for (const control of tapped) control.classList.add("tapped");
  showGhosts(tapped);
}
