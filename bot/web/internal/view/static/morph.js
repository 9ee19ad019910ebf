// Changes only what differs, so that focus stays and nothing flickers.
import { tellTime } from "./clock.js";

/**
 * @param {Element} holder
 * @param {string} html
 * @param {boolean} [afresh] keeps nothing of what was there
 */
export function fill(holder, html, afresh) {
  const template = document.createElement("template");
  template.innerHTML = html;
  tellTime(template.content);
  if (afresh) holder.replaceChildren(template.content);
  else morphChildren(holder, template.content);
}

/**
 * @param {ChildNode} old
 * @param {ChildNode} wanted
 */
function morph(old, wanted) {
  if (old.isEqualNode(wanted)) return;
  if (!(old instanceof Element && wanted instanceof Element) || kind(old) !== kind(wanted) || old.matches(".menu")) {
    old.replaceWith(wanted);
    return;
  }
  for (const name of old.getAttributeNames()) {
    if (!wanted.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  morphChildren(old, wanted);
}

/**
 * What two nodes must share for one to become the other.
 * @param {Node | undefined} node
 */
function kind(node) {
  return node instanceof HTMLDivElement ? `DIV ${node.className}` : node?.nodeName;
}

/**
 * Nodes are added or taken away where the lists first differ, which keeps the buttons below in their places.
 * @param {Element} old
 * @param {ParentNode} wanted
 */
function morphChildren(old, wanted) {
  const have = [...old.childNodes];
  const want = [...wanted.childNodes];
  const firstChange = have.findIndex((node, i) => kind(node) !== kind(want[i]));
  const at = firstChange < 0 ? have.length : firstChange;
  const extra = want.length - have.length;
  if (extra < 0) {
    for (const node of have.splice(at, -extra)) node.remove();
  } else {
    for (const node of want.splice(at, extra)) old.insertBefore(node, have[at] ?? null);
  }
  for (const [i, node] of have.entries()) morph(node, want[i]);
}
