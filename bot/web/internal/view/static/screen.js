// Draws the frames that the server sends.
import { setClock } from "./clock.js";
import { setTabStops } from "./keys.js";
import { fill } from "./morph.js";
import { sliding } from "./motion.js";
import { all, byID } from "./page.js";
import { showPencilMarks } from "./pencil.js";
import { arrive } from "./places.js";
import { showTaps } from "./taps.js";

/**
 * @typedef {{at: string, html: string, replaces?: boolean}} View
 * @typedef {object} Frame
 * @property {number} serial
 * @property {number} now
 * @property {string} language
 * @property {View} [view]
 * @property {Record<string, string>} [parts]
 * @property {string} [note]
 * @property {string} [dialog]
 */

const view = byID("view");
/** The serial of the frame that each part was last drawn from. An answer and the stream may overtake each other. */
const drawn = new Map();
/** @type {string | undefined} */
let shownPlace;

/** A server that has restarted counts afresh. */
export function forgetSerials() {
  drawn.clear();
}

/**
 * @param {string} part
 * @param {Frame} frame
 */
function isNews(part, frame) {
  if (drawn.get(part) > frame.serial) return false;
  drawn.set(part, frame.serial);
  return true;
}

/** @param {Frame} frame */
export function drawParts(frame) {
  setClock(frame.now);
  for (const [id, html] of Object.entries(frame.parts ?? {})) {
    if (isNews(id, frame)) fill(byID(id), html);
  }
  markTitle();
}

/** @param {Frame} frame */
export async function drawView(frame) {
  if (!frame.view || !isNews("view", frame)) return;
  const { at, html, replaces } = frame.view;
  await arrive(at, replaces || shownPlace === undefined);
  const moved = at !== shownPlace;
  const isFirst = shownPlace === undefined;
  shownPlace = at;

  const home = document.getElementById("home");
  if (home) home.hidden = at !== "/";
  document.body.classList.toggle("at-home", at === "/");
  if (moved) {
    fill(view, html, true);
    dress();
    showNote("");
    scrollTo(0, 0);
    if (!isFirst) (home && !home.hidden ? home : view).focus({ preventScroll: true });
  } else {
    update(html);
  }
  fit();
  markTitle();
}

/** @param {string} html */
function update(html) {
  const hadFocus = view.contains(document.activeElement);
  const saidBefore = sentences();
  const phaseBefore = view.querySelector(".stage")?.className;
  sliding(() => {
    fill(view, html);
    if (view.querySelector(".stage")?.className !== phaseBefore) fill(view, html, true);
    dress();
  });
  if (hadFocus && !view.contains(document.activeElement)) {
    (all(view, ".green button")[0] ?? view).focus({ preventScroll: true });
  }
  const news = sentences().filter((sentence) => !saidBefore.includes(sentence));
  byID("spoken").textContent = news.join(". ");
}

/** Adds to the view what only this browser knows. */
function dress() {
  showPencilMarks();
  showTaps();
  setTabStops(view);
}

/** What a screen reader would read of the view, but for its buttons and clocks. */
function sentences() {
  const slots = all(view, ".slots .cell").map((cell) => cell.getAttribute("aria-label") ?? "");
  return [...all(view, "h2, p").map(spoken), ...slots];
}

/**
 * @param {Node} node
 * @returns {string}
 */
function spoken(node) {
  if (node instanceof HTMLImageElement) return `${node.alt} `;
  if (node instanceof HTMLTimeElement) return "";
  return node instanceof Element ? [...node.childNodes].map(spoken).join("") : (node.textContent ?? "");
}

/** A tab in the background shows in its title that somebody is waiting. */
function markTitle() {
  document.title = document.querySelector("#calls .waits, #view .own-turn") ? "● pondbot" : "pondbot";
}

/** Shrinks what is too long for a projector, which nobody scrolls. */
function fit() {
  for (const box of all(view, "[data-fits]")) {
    for (let size = 1.1; size > 0.4; size -= 0.05) {
      box.style.fontSize = `${size}rem`;
      if (box.scrollHeight <= box.clientHeight + 1) break;
    }
  }
}

addEventListener("resize", fit);
view.addEventListener("load", fit, true);

/** @param {string} html */
export function showNote(html) {
  fill(byID("note"), html, true);
}
