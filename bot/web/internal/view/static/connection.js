// The tab's line to the server: its requests, one at a time and in order, and the stream of what others do.
import { closeDialog, dialog, openDialog } from "./dialog.js";
import { byID, words } from "./page.js";
import { drawParts, drawView, forgetSerials, showNote } from "./screen.js";
import { send } from "./send.js";

/** @typedef {import("./screen.js").Frame} Frame */

/** The server sends something every 20 seconds. A stream can die without a word when a phone changes networks. */
const SILENCE = 50_000;

const tab = crypto.getRandomValues(new Uint32Array(2)).join("-");
let answered = 0;
let queue = Promise.resolve();
let queued = 0;
/** The newest view from the stream, while a request or a dialog is in its way. @type {Frame | undefined} */
let heldBack;
/** @type {EventSource | undefined} */
let source;
let watchdog = 0;

/** @param {number} step */
function query(step) {
  const as = document.body.dataset.member ?? "";
  return `?${new URLSearchParams({ tab, step: String(step), at: location.pathname, as })}`;
}

export function isBusy() {
  return queued > 0;
}

/**
 * Runs a job after all those before it.
 * @param {() => Promise<unknown>} job
 */
export function inTurn(job) {
  queued++;
  document.body.toggleAttribute("data-busy", true);
  queue = queue
    .then(job)
    .catch(reportError)
    .then(() => {
      queued--;
      document.body.toggleAttribute("data-busy", queued > 0);
      catchUp();
    });
}

function catchUp() {
  const frame = heldBack;
  if (!frame || isBusy() || dialog.open) return;
  heldBack = undefined;
  inTurn(() => drawView(frame));
}

/**
 * Sends a request and draws its answer. It is for a job that has its turn.
 * @param {string} path
 * @param {FormData | URLSearchParams} body
 * @param {object} [options]
 * @param {Element | null} [options.problem] takes a refusal
 * @param {() => boolean} [options.isOvertaken] says that the user has gone elsewhere meanwhile
 * @param {() => void} [options.whenAnswered] is called before the answer is drawn
 * @returns {Promise<boolean>} whether it was taken
 */
export async function ask(path, body, { problem, isOvertaken, whenAnswered } = {}) {
  /** @param {string} html */
  const complain = (html) => {
    if (problem?.isConnected) problem.innerHTML = html;
    else showNote(html);
  };
  const sayWhy = problem ? complain : sayOffline;
  problem?.replaceChildren();
  const answer = await send(path + query(answered + 1), body, sayWhy);
  answered++;
  whenAnswered?.();
  sayOffline("");
  if (answer.status === 401 || answer.status === 204) location.reload();
  if (answer.status !== 200) {
    complain(answer.text);
    return false;
  }

  /** @type {Frame} */
  const frame = JSON.parse(answer.text);
  problem?.replaceChildren();
  drawParts(frame);
  if (!frame.dialog) await closeDialog();
  if (!isOvertaken?.()) await drawView(frame);
  showNote(frame.note ?? "");
  if (frame.dialog) openDialog(frame.dialog);
  // A stream that has been paused would leave the page behind from here on.
  if (source?.readyState === EventSource.CLOSED) connect();
  return true;
}

/** @param {string} text */
function sayOffline(text) {
  byID("offline").textContent = text;
}

/** @param {number} milliseconds */
function connectIn(milliseconds) {
  clearTimeout(watchdog);
  watchdog = setTimeout(connect, milliseconds);
}

export function connect() {
  source?.close();
  const stream = new EventSource(`/events${query(answered)}`);
  source = stream;
  connectIn(SILENCE / 2);
  stream.addEventListener("open", forgetSerials);
  stream.addEventListener("frame", (event) => {
    /** @type {Frame} */
    const frame = JSON.parse(event.data);
    if (frame.language !== document.documentElement.lang) location.reload();
    connectIn(SILENCE);
    sayOffline("");
    drawParts(frame);
    if (frame.view) heldBack = frame;
    catchUp();
  });
  stream.addEventListener("reload", () => location.reload());
  stream.addEventListener("replaced", () => {
    stream.close();
    clearTimeout(watchdog);
  });
  stream.addEventListener("error", async () => {
    const wasRefused = stream.readyState === EventSource.CLOSED;
    stream.close();
    sayOffline(words.offline);
    connectIn(1000 + 2000 * Math.random());
    const seat = wasRefused ? await fetch(`/seat${query(answered)}`).catch(() => null) : null;
    if (seat?.status === 401) location.reload();
  });
}

dialog.addEventListener("close", () => inTurn(async () => dialog.open || closeDialog()));
// Nothing connects before the page has for the first time.
addEventListener("online", () => source && connect());
addEventListener("focus", () => source?.readyState === EventSource.CLOSED && connect());
document.addEventListener("visibilitychange", () => source && !document.hidden && connect());
