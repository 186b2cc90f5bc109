/**
 * Finds an element that the layout always has.
 * @param {string} selector
 * @returns {HTMLElement}
 */
export function required(selector) {
  const element = document.querySelector(selector);
  if (!(element instanceof HTMLElement)) throw new Error(`the page has no ${selector}`);
  return element;
}

/**
 * Parses a whole page, and returns its first element that matches.
 * @param {string} html
 * @param {string} selector
 */
export function findInHTML(html, selector) {
  return new DOMParser().parseFromString(html, "text/html").querySelector(selector);
}

/**
 * @param {string} selector
 * @returns {NodeListOf<HTMLElement>}
 */
export function all(selector) {
  return document.querySelectorAll(selector);
}

/**
 * Sets the text only if it differs, which avoids needless layout and screen reader announcements.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}
