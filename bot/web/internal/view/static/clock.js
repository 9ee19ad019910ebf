// Keeps countdowns and dates in the reader's language, by the server's clock.
import { all, words } from "./page.js";

const language = document.documentElement.lang;
const relative = new Intl.RelativeTimeFormat(language);
const HURRY_SECONDS = 10;
let skew = 0;

/** @param {number} now is the server's, in milliseconds */
export function setClock(now) {
  skew = now - Date.now();
}

/** @param {number} seconds */
function minutesAndSeconds(seconds) {
  const left = Math.max(0, Math.ceil(seconds));
  return `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
}

/** @param {number} seconds */
function inWords(seconds) {
  const distance = Math.abs(seconds);
  if (distance >= 86400) return relative.format(Math.round(seconds / 86400), "day");
  if (distance >= 3600) return relative.format(Math.round(seconds / 3600), "hour");
  if (seconds <= -60) return relative.format(Math.round(seconds / 60), "minute");
  return words.countdown.replace("{time}", minutesAndSeconds(seconds));
}

/** @param {HTMLElement} time */
function read(time) {
  if (time.dataset.at) {
    const moment = new Date(Number(time.dataset.at) * 1000);
    return moment.toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
  }
  const left = Number(time.dataset.until) - (Date.now() + skew) / 1000;
  const dial = time.closest(".clock");
  if (!dial) return inWords(left);
  const arc = /** @type {SVGElement} */ (dial.querySelector(".arc"));
  arc.setAttribute("stroke-dasharray", `${Math.max(0, (100 * left) / Number(arc.dataset.length)).toFixed(1)} 100`);
  dial.classList.toggle("hurry", left <= HURRY_SECONDS);
  return minutesAndSeconds(left);
}

/** @param {ParentNode} within */
export function tellTime(within) {
  for (const time of all(within, "time")) {
    const text = read(time);
    if (time.textContent !== text) time.textContent = text;
  }
}

setInterval(tellTime, 250, document);
