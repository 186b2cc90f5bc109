// Makes the page look like a new picture while keeping its elements, and with them
// focus, scroll and whatever has been typed: once a person has touched an input,
// the browser no longer lets its attributes change what it shows.
import { isChanged } from "./entered.js";

// These belong to the person or to the clock, and not to the picture.
const ownAttributes = new Set(["open", "style", "aria-busy", "data-waiting"]);

/**
 * A refusal stands within the picture, and is no part of it.
 * @param {Node | null} node
 */
const isMessage = (node) => node instanceof Element && node.matches("#message");

/** @type {(() => void)[]} */
const finishers = [];

/**
 * Lets a script put its own touches to each new picture, and to the present one.
 * @param {() => void} finish
 */
export function onPicture(finish) {
  finishers.push(finish);
  finish();
}

/**
 * @param {Element} element
 * @param {string} html trusted, since the box has escaped it
 */
export function patch(element, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  const focused = document.activeElement;
  const before = [...element.querySelectorAll("form[id], details[id]")];
  patchChildren(element, template.content);
  for (const old of before) if (!old.isConnected) reuseMoved(old);
  for (const finish of finishers) finish();
  if (focused instanceof HTMLElement && focused !== document.activeElement) focused.focus({ preventScroll: true });
}

/**
 * Puts a form in the place of its fresh copy, if it has only moved to another part of the picture.
 * @param {Element} old
 */
function reuseMoved(old) {
  const copy = document.getElementById(old.getAttribute("id") ?? "");
  if (!copy || identity(copy) !== identity(old)) return;
  copy.replaceWith(old);
  patchNode(old, copy);
}

/**
 * @param {Node} old
 * @param {Node} wanted
 */
export function patchChildren(old, wanted) {
  const unused = [...old.childNodes].filter((node) => !isMessage(node));
  const nodes = [...wanted.childNodes].map((node) => {
    const index = unused.findIndex((candidate) => identity(candidate) === identity(node));
    return index < 0 ? node : patchNode(unused.splice(index, 1)[0], node);
  });
  // Removing first means that a kept node is hardly ever moved, which would lose its focus.
  for (const node of unused) node.remove();
  let next = old.firstChild;
  for (const node of nodes) {
    if (next && isMessage(next)) next = next.nextSibling;
    if (next === node) next = node.nextSibling;
    else old.insertBefore(node, next);
  }
}

/** @param {Node} node */
function identity(node) {
  if (!(node instanceof Element)) return node.nodeName;
  return [node.nodeName, ...["id", "name", "type"].map((name) => node.getAttribute(name))].join();
}

/**
 * @param {ChildNode} old
 * @param {ChildNode} wanted
 */
function patchNode(old, wanted) {
  if (!(old instanceof Element && wanted instanceof Element)) {
    if (old.nodeValue !== wanted.nodeValue) old.nodeValue = wanted.nodeValue;
    return old;
  }
  // An input that was touched, but holds what the box drew, follows the picture again.
  const follows = old instanceof HTMLInputElement && ["number", "text", "checkbox"].includes(old.type) && !isChanged(old);
  for (const name of old.getAttributeNames()) {
    if (!wanted.hasAttribute(name) && !ownAttributes.has(name)) old.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (old.getAttribute(name) !== value && !ownAttributes.has(name)) old.setAttribute(name, value);
  }
  if (follows && isChanged(old)) Object.assign(old, old.type === "checkbox" ? { checked: old.defaultChecked } : { value: old.defaultValue });
  patchChildren(old, wanted);
  return old;
}
