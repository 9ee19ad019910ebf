// Slides each piece from where one like it was. It knows no game: it only compares the board before and after.
import { all, byID } from "./page.js";

const SLIDE = { duration: 260, easing: "cubic-bezier(0.2, 0.7, 0.3, 1)" };
const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * @typedef {object} Spot
 * @property {HTMLElement} piece
 * @property {string} face
 * @property {string} holder names its grid or its line
 * @property {number} index is its place in that
 * @property {DOMRect} box
 */

/** @returns {Spot[]} */
function spots() {
  const view = byID("view");
  // A piece in a sentence is only mentioned.
  const lines = all(view, ".large > p, .pieces");
  return [...all(view, ".grid:not(.pencil)"), ...lines].flatMap((holder) => {
    const isGrid = holder.matches(".grid");
    const name = isGrid ? holder.className : `line ${lines.indexOf(holder)}`;
    return all(holder, isGrid ? ".cell" : ".piece").flatMap((place, index) => {
      const piece = isGrid ? all(place, place.matches(".lifted") ? ".ghost" : ".piece").at(-1) : place;
      if (!piece) return [];
      const face = piece.getAttribute("src") ?? piece.textContent ?? "";
      return [{ piece, face, holder: name, index, box: piece.getBoundingClientRect() }];
    });
  });
}

/**
 * Takes out of a list the nearest spot with the same face that fits.
 * @param {Spot[]} among
 * @param {Spot} to
 * @param {(from: Spot) => boolean} fits
 */
function takeNearest(among, to, fits) {
  const distance = (/** @type {Spot} */ from) => Math.hypot(from.box.x - to.box.x, from.box.y - to.box.y);
  const [nearest] = among
    .filter((from) => from.face === to.face && fits(from))
    .sort((a, b) => distance(a) - distance(b));
  if (nearest) among.splice(among.indexOf(nearest), 1);
  return nearest;
}

/**
 * @param {Spot} to
 * @param {Spot | undefined} from
 */
function slide({ piece, box }, from) {
  if (!from || box.width === 0) {
    piece.animate({ transform: ["scale(0.3)", "none"], opacity: [0, 1] }, SLIDE);
    return;
  }
  const x = from.box.x + from.box.width / 2 - (box.x + box.width / 2);
  const y = from.box.y + from.box.height / 2 - (box.y + box.height / 2);
  piece.animate({ transform: [`translate(${x}px, ${y}px) scale(${from.box.width / box.width})`, "none"] }, SLIDE);
}

/** @param {() => void} change redraws the view */
export function sliding(change) {
  if (lessMotion.matches) {
    change();
    return;
  }
  const before = spots();
  const supply = before.filter((spot) => spot.holder.includes("supply"));
  change();
  const moved = spots().filter(
    (to) => !takeNearest(before, to, (from) => from.holder === to.holder && from.index === to.index),
  );

  // A piece has most likely moved along its own row. Pieces there keep their order, as a hand of cards does.
  const arrivals = moved.filter((to) => {
    const i = before.findIndex((from) => from.face === to.face && from.holder === to.holder);
    if (i >= 0) slide(to, before.splice(i, 1)[0]);
    return i < 0;
  });
  for (const to of arrivals) {
    const isPlaced = to.holder.includes("slots");
    slide(
      to,
      takeNearest(isPlaced ? [...supply] : before, to, () => true),
    );
  }
}
