// What every script needs of the page.

/** The page's own words, in its language. */
export const words = /** @type {Record<string, string>} */ (document.documentElement.dataset);

export function timeZone() {
  return Intl.DateTimeFormat().resolvedOptions().timeZone ?? "";
}

/** @param {string} id */
export function byID(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {ParentNode} within
 * @param {string} selector
 */
export function all(within, selector) {
  return /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
}

/**
 * The element round an event's target that fits a selector.
 * @param {Event} event
 * @param {string} selector
 */
export function hit(event, selector) {
  return /** @type {HTMLElement | null} */ (event.target instanceof Element ? event.target.closest(selector) : null);
}
