// Patches new HTML into the page while keeping the existing elements, and with them focus,
// scroll position and typed text. Typed text survives because a browser ignores changes
// to the value attribute of an input that has been edited.
import { isChanged } from "./formvalues.js";

// These attributes are set by the user or by scripts, so a patch leaves them alone.
const preservedAttributes = new Set(["open", "style", "aria-busy", "data-waiting"]);

/**
 * The message element may sit among the patched nodes, but is not part of the box's HTML.
 * @param {Node | null} node
 */
const isMessage = (node) => node instanceof Element && node.matches("#message");

/** @type {(() => void)[]} */
const renderHooks = [];

/**
 * Registers a function to run after each patch, and runs it once now.
 * @param {() => void} hook
 */
export function onRender(hook) {
  renderHooks.push(hook);
  hook();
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
  for (const hook of renderHooks) hook();
  if (focused instanceof HTMLElement && focused !== document.activeElement) focused.focus({ preventScroll: true });
}

/**
 * Replaces the new copy of a form with the old element, if the form has only moved within the page.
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
  // An input that was edited but is back at its default should take the new default.
  const atDefault = old instanceof HTMLInputElement && ["number", "text", "checkbox"].includes(old.type) && !isChanged(old);
  for (const name of old.getAttributeNames()) {
    if (!wanted.hasAttribute(name) && !preservedAttributes.has(name)) old.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (old.getAttribute(name) !== value && !preservedAttributes.has(name)) old.setAttribute(name, value);
  }
  if (atDefault && isChanged(old)) Object.assign(old, old.type === "checkbox" ? { checked: old.defaultChecked } : { value: old.defaultValue });
  patchChildren(old, wanted);
  return old;
}
