// Sends every form without leaving the page. An answer with a body is for the dialog, or is a refusal.
import { expectFrame, frames } from './live.js';

const dialog = document.querySelector('dialog');
let busy = false;

async function ask(url, options, form) {
  if (busy) return;
  busy = true;
  document.body.setAttribute('data-busy', '');
  const trouble = document.getElementById('trouble');
  const problem = form?.querySelector('.problem') ?? (dialog?.open && dialog.querySelector('.problem') || trouble);
  trouble?.replaceChildren();
  problem.replaceChildren();
  try {
    const framesBefore = frames;
    const response = await fetch(url, { ...options, signal: AbortSignal.timeout?.(options?.body instanceof FormData ? 90000 : 15000) });
    const html = await response.text();
    if (trouble && response.status === 204 && frames === framesBefore) expectFrame(4);
    if (response.status === 401) location.reload();
    else if (response.ok) accepted(html, form);
    else if (response.headers.get('Content-Type')?.startsWith('text/html')) problem.innerHTML = html;
    else problem.textContent = html;
  } catch {
    problem.textContent = document.documentElement.dataset.offline;
  }
  if (problem.firstChild) problem.scrollIntoView({ block: 'center' });
  busy = false;
  document.body.removeAttribute('data-busy');
}

function accepted(html, form) {
  if (form?.hasAttribute('data-enters')) return location.replace(location.pathname === '/projector' ? '/projector' : '/');
  if (form?.id === 'command-line') form.reset();
  dialog.close();
  document.getElementById('asked').innerHTML = html;
  if (html) dialog.showModal();
}

document.addEventListener('submit', event => {
  const { target: form, submitter } = event;
  if (form.method === 'dialog') return;
  event.preventDefault();
  if (submitter?.hasAttribute('aria-disabled')) return;
  const fields = new FormData(form);
  if (submitter?.name) fields.append(submitter.name, submitter.value);
  const body = form.enctype === 'multipart/form-data' ? fields : new URLSearchParams(fields);
  ask(submitter?.getAttribute('formaction') ?? form.action, { method: 'POST', body }, form);
});

document.addEventListener('click', event => {
  event.target.closest('#trouble')?.replaceChildren();
  const link = event.target.closest('a[data-asks]');
  if (!link) return;
  event.preventDefault();
  ask(link.href);
});

document.addEventListener('change', ({ target: field }) => {
  if (field.files) field.setCustomValidity(field.files[0]?.size > field.dataset.most ? field.dataset.tooLarge : '');
});

// A link's code is in its fragment, which is never sent anywhere. It leaves the address bar at once.
function takeCode() {
  const door = document.querySelector('[name=code]')?.form, code = location.hash.slice(1);
  history.replaceState(null, '', location.pathname);
  if (!door) return;
  if (code) door.elements.code.value = code;
  if (code) door.elements.name?.focus();
  if (door.hasAttribute('data-at-once')) door.dispatchEvent(new Event('submit', { bubbles: true, cancelable: true }));
}
takeCode();
addEventListener('hashchange', takeCode);
