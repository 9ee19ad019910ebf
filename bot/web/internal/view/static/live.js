// Keeps the page as the server's event stream says.
const $ = id => document.getElementById(id);
const page = document.documentElement;
const posts = new Map();
let source, watchdog, boardID, skew = 0;
export let frames = 0;

// morph changes only what differs, so that focus stays and a screen reader says just the news.
function morph(old, wanted) {
  if (old.isEqualNode(wanted)) return;
  if (old.nodeName !== wanted.nodeName || !old.attributes || old.matches('.menu')) return old.replaceWith(wanted);
  for (const name of old.getAttributeNames()) if (!wanted.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of wanted.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  morphChildren(old, wanted);
}

function morphChildren(old, wanted) {
  const have = [...old.childNodes], want = [...wanted.childNodes];
  // Nodes are added or taken away where the lists first differ, which keeps the buttons below in their places.
  const extra = want.length - have.length, start = have.findIndex((node, i) => node.nodeName !== want[i]?.nodeName);
  const at = start < 0 ? have.length : start;
  if (extra < 0) have.splice(at, -extra).forEach(node => node.remove());
  else want.splice(at, extra).forEach(node => old.insertBefore(node, have[at] ?? null));
  have.forEach((node, i) => morph(node, want[i]));
}

function parse(html) {
  const template = document.createElement('template');
  template.innerHTML = html;
  tellTime(template.content);
  return template.content;
}

function place(holder, ids) {
  const wanted = ids.filter(Boolean).map(id => posts.get(id));
  for (const post of [...holder.children]) if (!wanted.includes(post)) post.remove();
  wanted.forEach((post, i) => holder.children[i] === post || holder.insertBefore(post, holder.children[i] ?? null));
}

function arrange({ board, notice, feed }) {
  const kept = new Set([board, notice, ...feed]);
  for (const id of posts.keys()) if (!kept.has(id)) posts.delete(id);
  place($('board'), [board]);
  place($('notice'), [notice]);
  place($('feed'), feed);
  if (boardID !== undefined && board !== boardID) {
    $(board ? 'board' : 'launchers').focus({ preventScroll: true });
    for (const scrolled of [window, $('board').parentNode]) scrolled.scrollTo(0, 0);
  }
  boardID = board;
}

function apply(frame) {
  const playing = $('board')?.contains(document.activeElement);
  frames++;
  skew = frame.now - Date.now();
  for (const [id, html] of Object.entries(frame.parts ?? {})) morphChildren($(id), parse(html));
  for (const { id, html } of frame.posts ?? []) {
    const post = parse(html).firstChild;
    if (posts.has(id)) morph(posts.get(id), post);
    else posts.set(id, post);
  }
  if (frame.layout) arrange(frame.layout);
  if (playing && document.activeElement === document.body) $('board').focus({ preventScroll: true });
  fit();
  $('offline').textContent = '';
  expectFrame(50);
}

// fit shrinks what is too long for a projector, which nobody scrolls.
function fit() {
  for (const box of document.querySelectorAll('[data-fits]')) {
    let size = 1.1;
    do box.style.fontSize = `${size}rem`; while (box.scrollHeight > box.clientHeight + 1 && (size -= 0.05) > 0.4);
  }
}

const relative = new Intl.RelativeTimeFormat(page.lang);

function until(seconds) {
  if (seconds > -60 && seconds < 3600) {
    const left = Math.max(0, Math.ceil(seconds));
    return page.dataset.countdown.replace('{time}', `${Math.floor(left / 60)}:${String(left % 60).padStart(2, '0')}`);
  }
  const [unit, length] = [['day', 86400], ['hour', 3600], ['minute', 60]].find(([, length]) => Math.abs(seconds) >= length);
  return relative.format(Math.round(seconds / length), unit);
}

function tellTime(within) {
  for (const time of within.querySelectorAll('time')) {
    const text = time.dataset.at
      ? new Date(time.dataset.at * 1000).toLocaleString(page.lang, { dateStyle: 'medium', timeStyle: 'short' })
      : until(time.dataset.until - (Date.now() + skew) / 1000);
    if (time.textContent !== text) time.textContent = text;
  }
}

// expectFrame gives up on a stream that has died without a word, as one does when a phone changes networks.
export function expectFrame(seconds) {
  clearTimeout(watchdog);
  watchdog = setTimeout(connect, seconds * 1000);
}

function connect() {
  source?.close();
  source = new EventSource(document.body.dataset.events);
  expectFrame(20);
  source.addEventListener('frame', event => apply(JSON.parse(event.data)));
  source.addEventListener('unseated', () => location.reload());
  source.addEventListener('replaced', () => {
    source.close();
    clearTimeout(watchdog);
  });
  source.onerror = async () => {
    const refused = source.readyState === EventSource.CLOSED;
    source.close();
    $('offline').textContent = page.dataset.offline;
    expectFrame(1 + 2 * Math.random());
    if (refused && (await fetch('/seat')).status === 401) location.reload();
  };
}

if (document.body.dataset.events) {
  connect();
  addEventListener('resize', fit);
  setInterval(tellTime, 500, document);
  document.addEventListener('visibilitychange', () => document.hidden || connect());
  addEventListener('focus', () => source.readyState === EventSource.CLOSED && connect());
}
