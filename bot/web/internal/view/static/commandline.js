// Completion, for the command line and for the fields of a command's form.
import { all, byID, hit } from "./page.js";

const line = /** @type {HTMLInputElement} */ (document.querySelector("#command-line input"));
const list = byID("completions");

/**
 * Drops an answer that has been overtaken by more typing.
 * @param {HTMLInputElement} field
 * @param {string} url
 * @param {Element} holder
 */
async function offer(field, url, holder) {
  const typed = field.value;
  const response = await fetch(url + encodeURIComponent(typed)).catch(() => null);
  const html = response?.ok ? await response.text() : "";
  if (field.value === typed) holder.innerHTML = html;
}

/** @param {boolean} open */
function expand(open) {
  list.hidden = !open;
  line.setAttribute("aria-expanded", String(open));
  line.removeAttribute("aria-activedescendant");
  list.querySelector("[aria-selected]")?.removeAttribute("aria-selected");
}

async function complete() {
  await offer(line, "/complete?line=", list);
  expand(list.children.length > 0 && document.activeElement === line);
}

/** @param {HTMLElement} option */
function choose(option) {
  line.value = option.dataset.line ?? "";
  expand(false);
  complete();
}

/** @param {HTMLElement} option */
function select(option) {
  expand(true);
  option.setAttribute("aria-selected", "true");
  option.scrollIntoView({ block: "nearest" });
  line.setAttribute("aria-activedescendant", option.id);
}

line.addEventListener("keydown", (event) => {
  if (list.hidden) return;
  const options = all(list, "li");
  const at = options.findIndex((option) => option.hasAttribute("aria-selected"));
  // Tab leaves an empty line, or after Escape any line, so the keyboard is never trapped.
  const completes = event.key === "Tab" && !event.shiftKey && (at >= 0 || /[^ ]$/.test(line.value));
  if (event.key === "ArrowDown") select(options[(at + 1) % options.length]);
  else if (event.key === "ArrowUp") select(options[(Math.max(at, 0) + options.length - 1) % options.length]);
  else if (event.key === "Escape") expand(false);
  else if (completes || (event.key === "Enter" && at >= 0)) choose(options[Math.max(at, 0)]);
  else return;
  event.preventDefault();
});
line.addEventListener("focus", complete);
line.addEventListener("input", complete);
line.addEventListener("blur", () => expand(false));
line.form?.addEventListener("submit", () => expand(false));
list.addEventListener("mousedown", (event) => event.preventDefault());
list.addEventListener("click", (event) => {
  const option = hit(event, "li");
  if (option) choose(option);
});

/**
 * A field shows a suggestion's words, such as a pupil's name. This is what the bot knows it by.
 * Words that two suggestions share go as they are, so that the bot asks which is meant.
 * @param {HTMLInputElement} field
 */
function meaningOf(field) {
  const matches = [...(field.list?.options ?? [])].filter((option) => option.value === field.value);
  return matches.length === 1 ? matches[0].dataset.means : undefined;
}

document.addEventListener("formdata", ({ target: form, formData }) => {
  for (const field of /** @type {HTMLFormElement} */ (form).querySelectorAll("input")) {
    const meaning = meaningOf(field);
    if (meaning) formData.set(field.name, meaning);
  }
});

for (const type of ["focusin", "input"]) {
  document.addEventListener(type, ({ target: field }) => {
    if (field instanceof HTMLInputElement && field.dataset.suggests && field.list && !meaningOf(field)) {
      offer(field, field.dataset.suggests, field.list);
    }
  });
}
