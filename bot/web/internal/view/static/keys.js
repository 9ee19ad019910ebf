// A grid is one stop for Tab, and the arrows move within it.
import { all, hit } from "./page.js";

/** @param {ParentNode} within */
export function setTabStops(within) {
  for (const grid of all(within, ".grid")) {
    const cells = all(grid, ".cell");
    const stop =
      cells.find((cell) => cell === document.activeElement) ??
      cells.find((cell) => cell.hasAttribute("aria-current")) ??
      cells.find((cell) => !cell.hasAttribute("aria-disabled")) ??
      cells[0];
    for (const cell of cells) cell.tabIndex = cell === stop ? 0 : -1;
  }
}

document.addEventListener("keydown", (event) => {
  const cell = hit(event, ".cell");
  const grid = hit(event, ".grid");
  const row = hit(event, "[role=row]");
  if (!cell || !grid || !row || event.altKey || event.ctrlKey || event.metaKey) return;
  const cells = all(grid, ".cell");
  const at = cells.indexOf(cell);
  const width = all(cells[0].closest("[role=row]") ?? row, ".cell").length;
  /** @type {Record<string, number>} */
  const targets = {
    ArrowLeft: at - 1,
    ArrowRight: at + 1,
    ArrowUp: at - width,
    ArrowDown: at + width,
    Home: 0,
    End: cells.length - 1,
  };
  if (!(event.key in targets)) return;
  event.preventDefault();
  cells[targets[event.key]]?.focus();
  setTabStops(document);
});
