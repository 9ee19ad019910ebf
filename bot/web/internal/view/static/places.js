// Keeps the browser's history in step with the page. A place is one entry, and an open dialog another.

/** @typedef {{before?: string, dialog?: boolean}} Entry */

/** @type {(() => void) | null} */
let wentBack = null;

/** @returns {Entry} */
function entry() {
  return history.state ?? {};
}

/** Goes back without that being taken for the user's Back. */
function back() {
  return new Promise((resolve) => {
    wentBack = () => resolve(undefined);
    history.back();
  });
}

/** @param {() => void} follow is called when the user goes back or forward */
export function startHistory(follow) {
  // Otherwise closing a dialog scrolls the page a moment later, under the next tap.
  history.scrollRestoration = "manual";
  const landing = location.pathname;
  const hasHomeBehind = history.state || landing === "/" || landing === "/projector";
  if (!hasHomeBehind) {
    history.replaceState({}, "", "/");
    history.pushState({ before: "/" }, "", landing);
  } else {
    history.replaceState({ before: entry().before }, "", landing);
  }
  addEventListener("popstate", () => {
    const own = wentBack;
    wentBack = null;
    if (own) own();
    else follow();
  });
}

export function hasPlaceBefore() {
  return entry().before !== undefined;
}

/**
 * @param {string} place
 * @param {boolean} replaces
 */
export async function arrive(place, replaces) {
  if (place === location.pathname) return;
  if (!replaces) history.pushState({ before: location.pathname }, "", place);
  else if (place === entry().before) await back();
  else history.replaceState(entry(), "", place);
}

export function enterDialog() {
  if (!entry().dialog) history.pushState({ before: location.pathname, dialog: true }, "", location.pathname);
}

export async function leaveDialog() {
  if (entry().dialog && !wentBack) await back();
}
