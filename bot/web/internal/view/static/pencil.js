// Pencil marks stay in this browser, under the address of their board.
import { all, hit, words } from "./page.js";

const STORE = "pencil marks";
const BOARDS_KEPT = 30;
/** A tap goes from one to the next. */
const MARKS = ["", "no", "yes"];

/** Boards in order of use, each with its marks. @type {Map<string, string[]>} */
let boards = new Map();

/** A wide page has room for the notepad beside the board. */
let isOpen = matchMedia("(min-width: 64rem)").matches;

function load() {
  try {
    boards = new Map(JSON.parse(localStorage.getItem(STORE) ?? "[]"));
  } catch {
    // A browser that stores nothing keeps the marks for as long as the page.
  }
}

/** @param {string[]} marks */
function keep(marks) {
  boards.delete(location.pathname);
  boards.set(location.pathname, marks);
  try {
    localStorage.setItem(STORE, JSON.stringify([...boards].slice(-BOARDS_KEPT)));
  } catch {
    // As above.
  }
  showPencilMarks();
}

export function showPencilMarks() {
  document.querySelector(".notepad")?.toggleAttribute("open", isOpen);
  const marks = boards.get(location.pathname) ?? [];
  /** @type {Record<string, string>} */
  const spoken = { no: `, ${words.pencilNo}`, yes: `, ${words.pencilYes}` };
  for (const [i, cell] of all(document, ".pencil .cell").entries()) {
    cell.dataset.mark = marks[i] ?? "";
    cell.setAttribute("aria-label", cell.dataset.label + (spoken[marks[i]] ?? ""));
  }
}

document.addEventListener("click", (event) => {
  const tapped = hit(event, ".pencil .cell");
  if (hit(event, ".notepad summary")) isOpen = !isOpen;
  if (hit(event, "[data-rubs-out]")) keep([]);
  if (!tapped) return;
  const marks = all(document, ".pencil .cell").map((cell) => {
    const mark = cell.dataset.mark ?? "";
    return cell === tapped ? MARKS[(MARKS.indexOf(mark) + 1) % MARKS.length] : mark;
  });
  keep(marks);
});

// Another tab has made a mark.
addEventListener("storage", () => {
  load();
  showPencilMarks();
});
load();
