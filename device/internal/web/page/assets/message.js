// Shows what the box answered.
import { required } from "./dom.js";

const messageMS = 6000;

let messageTimer = 0;

/**
 * @param {string} text
 * @param {boolean} good
 */
export function showMessage(text, good) {
  const message = required("#message");
  message.textContent = text.trim();
  message.hidden = text === "";
  message.classList.toggle("good", good);
  message.onclick = () => (message.hidden = true);
  clearTimeout(messageTimer);
  // One of several lines, such as the faults of a file, stays until it is tapped.
  if (!message.textContent.includes("\n")) messageTimer = setTimeout(() => (message.hidden = true), messageMS);
}

export function showUnsent() {
  showMessage(required("#message").dataset.unsent ?? "", false);
}
