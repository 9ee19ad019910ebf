// The page's one dialog, and the checks of its forms.
import { all, byID, hit, words } from "./page.js";
import { enterDialog, leaveDialog } from "./places.js";

export const dialog = /** @type {HTMLDialogElement} */ (document.querySelector("dialog"));

/** @param {string} html */
export function openDialog(html) {
  byID("asked").innerHTML = html;
  checkTicks();
  enterDialog();
  if (!dialog.open) dialog.showModal();
}

export async function closeDialog() {
  if (dialog.open) dialog.close();
  await leaveDialog();
}

function checkTicks() {
  for (const group of all(dialog, "[data-needs-one]")) {
    group.querySelector("input")?.setCustomValidity(group.querySelector(":checked") ? "" : words.tickOne);
  }
}

dialog.addEventListener("change", ({ target: field }) => {
  checkTicks();
  if (field instanceof HTMLInputElement && field.files) {
    field.setCustomValidity(field.files[0]?.size > Number(field.dataset.most) ? words.tooLarge : "");
  }
});

dialog.addEventListener("click", (event) => {
  const which = hit(event, "[data-ticks]")?.dataset.ticks;
  if (!which) return;
  for (const box of dialog.querySelectorAll("input")) box.checked = box.matches(which);
  checkTicks();
});
