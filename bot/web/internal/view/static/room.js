// Turns what a member does into requests.
import { ask, connect, inTurn, isBusy } from "./connection.js";
import { dialog } from "./dialog.js";
import { hit, timeZone, words } from "./page.js";
import { hasPlaceBefore, startHistory } from "./places.js";
import { showNote } from "./screen.js";
import { beginTap, controlOf, endTap, isLive, placeOf, showTaps } from "./taps.js";
import { confirmMember } from "./who.js";

let journeys = 0;

/**
 * @param {string} to
 * @param {boolean} [isThere] says that the browser's history has already moved
 */
function go(to, isThere) {
  const journey = ++journeys;
  const body = new URLSearchParams({ to });
  if (isThere) body.set("replaces", "true");
  inTurn(() => ask("/go", body, { isOvertaken: () => journey !== journeys }));
}

/** @param {HTMLElement} control */
function press(control) {
  // A control that is off now may be on by the time the taps before this one are done.
  if (!isLive(control) && !isBusy()) return;
  const tap = beginTap(control);
  const journey = journeys;
  inTurn(async () => {
    const found = controlOf(tap);
    if (found && isLive(found)) {
      const body = new URLSearchParams({ from: tap.from, control: found.dataset.control ?? "" });
      if (found.hasAttribute("value")) body.set("value", found.getAttribute("value") ?? "");
      await ask("/press", body, { isOvertaken: () => journey !== journeys, whenAnswered: () => endTap(tap) });
    } else if (tap.from === location.pathname && !dialog.open) {
      showNote(words.missed);
    }
    endTap(tap);
    showTaps();
  });
}

/** @param {HTMLElement} button */
function post(button) {
  if (button.classList.contains("tapped")) return;
  const { name, value, dataset } = /** @type {HTMLButtonElement} */ (button);
  button.classList.add("tapped");
  inTurn(async () => {
    await ask(dataset.post ?? "", new URLSearchParams(name ? { [name]: value } : {}));
    button.classList.remove("tapped");
  });
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = hit(event, "a[href^='/']:not([target], [download])");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go(link.getAttribute("href") ?? "/");
}

document.addEventListener("click", (event) => {
  const control = hit(event, "[data-control]");
  const button = hit(event, "[data-post]");
  // The second half of a double click would take the whole room a step too far.
  const isDoubled = event.detail > 1 && hit(event, ".green");
  if (control && !isDoubled) press(control);
  else if (button) post(button);
  else if (hit(event, "[data-dismisses]")) showNote("");
  else if (hit(event, "[data-back]") && hasPlaceBefore()) history.back();
  else if (hit(event, "[data-back]")) go("/");
  else followLink(event);
});

document.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (form.method === "dialog") return;
  event.preventDefault();
  if (form.hasAttribute("aria-busy")) return;
  const fields = new FormData(form);
  if (fields.has("zone")) fields.set("zone", timeZone());
  if (placeOf(form)) fields.set("from", placeOf(form));
  const isUpload = form.enctype === "multipart/form-data";
  const body = isUpload ? fields : new URLSearchParams(/** @type {string[][]} */ ([...fields]));
  const path = event.submitter?.getAttribute("formaction") ?? form.getAttribute("action") ?? "";
  const problem = form.querySelector(".problem");
  form.setAttribute("aria-busy", "true");
  inTurn(async () => {
    const wasTaken = await ask(path, body, { problem });
    form.removeAttribute("aria-busy");
    if (wasTaken) form.reset();
    else problem?.scrollIntoView({ block: "center" });
  });
});

await confirmMember();
startHistory(() => {
  if (dialog.open) dialog.close();
  else go(location.pathname, true);
});
connect();
