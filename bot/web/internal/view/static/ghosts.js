// Shows at once what taps that are still on their way will do to a board's slots. The server has the last word.
import { all } from "./page.js";

/** @param {HTMLElement[]} tapped has the controls in the order of their taps */
export function showGhosts(tapped) {
  for (const ghost of all(document, ".ghost")) ghost.remove();
  for (const cell of all(document, ".lifted")) cell.classList.remove("lifted");
  const slots = all(document, ".slots .cell");
  const isFree = (/** @type {HTMLElement} */ slot) => slot.matches(".vacant, .lifted") && !slot.querySelector(".ghost");
  let next = slots.findIndex((slot) => slot.hasAttribute("aria-current"));

  for (const control of tapped) {
    const piece = control.closest(".supply") && control.querySelector(".piece");
    if (slots.includes(control)) {
      control.querySelector(".ghost")?.remove();
      control.classList.add("lifted");
      next = slots.indexOf(control);
    } else if (piece) {
      const ghost = /** @type {Element} */ (piece.cloneNode(true));
      ghost.classList.add("ghost");
      const slot = slots.slice(Math.max(next, 0)).find(isFree) ?? slots.find(isFree);
      slot?.querySelector(".square")?.append(ghost);
    } else {
      return; // what another button does, only the server knows
    }
  }
}
