// Changes only what differs, so that focus stays and nothing flickers.
import { tellTime } from "./clock.js";

/** Attributes that the server knows nothing of. */
const BROWSERS_OWN = ["open", "tabindex"];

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
 * @returns {ChildNode} whichever of them is now on the page
 */
function morph(old, wanted) {
  if (old.isEqualNode(wanted)) return old;
  if (!(old instanceof Element && wanted instanceof Element) || kind(old) !== kind(wanted) || old.matches(".menu")) {
    old.replaceWith(wanted);
    return wanted;
  }
  for (const name of old.getAttributeNames()) {
    if (!wanted.hasAttribute(name) && !BROWSERS_OWN.includes(name)) old.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  morphChildren(old, wanted);
  return old;
}

/**
 * What two nodes must share for one to become the other.
 * @param {Node | undefined} node
 */
function kind(node) {
  return node instanceof HTMLDivElement ? `DIV ${node.className}` : node?.nodeName;
}

/**
 * Pairs nodes from the end for as long as their kinds agree, and the rest from the start.
 * So a line that comes or goes above a board's buttons leaves those as they are.
 * @param {Element} old
 * @param {ParentNode} wanted
 */
function morphChildren(old, wanted) {
  const have = [...old.childNodes];
  const want = [...wanted.childNodes];
  /** @type {ChildNode | null} */
  let tail = null;
  const isList = old.matches("ul, ol, .lines, .row, .pieces");
  while (!isList && have.length > 0 && kind(have.at(-1)) === kind(want.at(-1))) {
    tail = morph(/** @type {ChildNode} */ (have.pop()), /** @type {ChildNode} */ (want.pop()));
  }
  for (const node of have.splice(want.length)) node.remove();
  for (const [i, node] of want.entries()) {
    if (i < have.length) morph(have[i], node);
    else old.insertBefore(node, tail);
  }
}
