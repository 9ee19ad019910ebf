// Completion, for the command line and for the fields of a command's form.
const line = document.querySelector('#command-line input'), list = document.getElementById('completions');

// offer drops an answer that has been overtaken by more typing.
async function offer(field, url, holder) {
  const typed = field.value, response = await fetch(url + encodeURIComponent(typed));
  const html = response.ok ? await response.text() : '';
  if (field.value === typed) holder.innerHTML = html;
}

function expand(open) {
  list.hidden = !open;
  line.setAttribute('aria-expanded', open);
  line.removeAttribute('aria-activedescendant');
  list.querySelector('[aria-selected]')?.removeAttribute('aria-selected');
}

async function complete() {
  await offer(line, '/complete?line=', list);
  expand(list.children.length > 0 && document.activeElement === line);
}

function choose(option) {
  line.value = option.dataset.line;
  expand(false);
  complete();
}

function move(from, step) {
  const options = [...list.children], to = options[(options.indexOf(from) + step + options.length) % options.length];
  expand(true);
  to.setAttribute('aria-selected', 'true');
  to.scrollIntoView({ block: 'nearest' });
  line.setAttribute('aria-activedescendant', to.id);
}

line.addEventListener('keydown', event => {
  if (list.hidden) return;
  const { key } = event, selected = list.querySelector('[aria-selected]');
  if (key === 'ArrowDown') move(selected, 1);
  else if (key === 'ArrowUp') move(selected ?? list.firstChild, -1);
  else if (key === 'Escape') expand(false);
  else if (key === 'Enter' && selected) choose(selected);
  // Tab leaves an empty line, or after Escape any line, so the keyboard is never trapped.
  else if (key === 'Tab' && !event.shiftKey && (selected || /[^ ]$/.test(line.value))) choose(selected ?? list.firstChild);
  else return;
  event.preventDefault();
});
line.addEventListener('focus', complete);
line.addEventListener('input', complete);
line.addEventListener('blur', () => expand(false));
line.form.addEventListener('submit', () => expand(false));
list.addEventListener('mousedown', event => event.preventDefault());
list.addEventListener('click', ({ target }) => target.closest('li') && choose(target.closest('li')));

for (const type of ['focusin', 'input']) {
  document.addEventListener(type, ({ target: field }) => field.dataset.suggests && offer(field, field.dataset.suggests, field.list));
}
