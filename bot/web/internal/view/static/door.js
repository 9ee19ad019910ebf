// The pages that let somebody in.
import { all, timeZone } from "./page.js";
import { send } from "./send.js";
import { isPersonal, noteArrival } from "./signin.js";

const form = document.querySelector("form");
let sending = false;

const WRONG_CODE = 403;

/** @param {boolean} isNeeded */
function askForNickname(isNeeded) {
  for (const part of all(document, "[data-for-newcomers]")) part.hidden = !isNeeded;
}

/** @param {HTMLFormElement} door */
async function enter(door) {
  if (sending) return;
  sending = true;
  const problem = /** @type {HTMLElement} */ (door.querySelector(".problem"));
  const fields = new URLSearchParams(/** @type {string[][]} */ ([...new FormData(door)]));
  fields.set("zone", timeZone());
  const answer = await send(door.action, fields, (why) => {
    problem.innerHTML = why;
  });
  sending = false;
  if (answer.status >= 400) {
    problem.innerHTML = answer.text;
    if (answer.status !== WRONG_CODE) askForNickname(true);
  } else {
    noteArrival();
    location.replace(location.pathname === "/projector" ? "/projector" : "/view/last");
  }
}

/**
 * A link's code is in its fragment, which is never sent anywhere. It leaves the address bar at once.
 * @param {HTMLFormElement} door
 */
function takeCode(door) {
  const code = location.hash.slice(1);
  history.replaceState(null, "", location.pathname + location.search);
  if (code) {
    /** @type {HTMLInputElement} */ (door.elements.namedItem("code")).value = code;
    askForNickname(!isPersonal(code));
    /** @type {HTMLElement | null} */ (door.elements.namedItem("name"))?.focus();
  }
  if (door.hasAttribute("data-at-once")) enter(door);
}

/** The host signs in again in another tab. */
async function awaitSeat() {
  const response = await fetch("/seat").catch(() => null);
  if (response?.ok) location.reload();
  else setTimeout(awaitSeat, 1500);
}

if (form) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    enter(form);
  });
  form.addEventListener("input", ({ target: field }) => {
    if (field instanceof HTMLInputElement && field.name === "code") askForNickname(!isPersonal(field.value));
  });
  addEventListener("hashchange", () => takeCode(form));
  takeCode(form);
} else {
  awaitSeat();
}
