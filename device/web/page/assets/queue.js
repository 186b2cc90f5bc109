// Sends taps one after another, in the order in which they were made, and shows those that wait.
import { required, setText } from "./dom.js";
import { showUnsent } from "./message.js";
import { post } from "./post.js";

/**
 * @typedef {object} Tap
 * @property {HTMLFormElement} form
 * @property {HTMLElement | null} button
 * @property {string} address
 * @property {URLSearchParams | File} body
 * @property {boolean} filled something had been entered into the form
 * @property {(reply: Awaited<ReturnType<typeof post>>) => Promise<void>} answered
 */

// Set while a page is left with taps unanswered, for the next page to say so.
const abandoned = "abandoned";

/** @type {Tap[]} */
const waiting = [];
/** The link that was tapped while taps were waiting. */
let destination = "";

export function watchLeaving() {
  if (sessionStorage.getItem(abandoned)) showUnsent();
  sessionStorage.removeItem(abandoned);
  addEventListener("pagehide", () => waiting.length > 0 && sessionStorage.setItem(abandoned, "yes"));
  addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    if (!link || waiting.length === 0) return;
    event.preventDefault();
    destination = link.href;
  });
}

/** @param {HTMLFormElement} form */
export function waitingFrom(form) {
  return waiting.filter((tap) => tap.form === form);
}

/** @param {Tap} tap */
export function enqueue(tap) {
  destination = "";
  waiting.push(tap);
  showWaiting(tap);
  if (waiting.length === 1) void sendAll();
}

async function sendAll() {
  for (let more = true; more; ) {
    const reply = await post(waiting[0].address, waiting[0].body);
    // Without an answer, the taps behind it might be taken out of order.
    const done = waiting.splice(0, reply ? 1 : waiting.length);
    more = waiting.length > 0;
    if (reply?.status !== 200) destination = ""; // Its refusal must be seen.
    for (const tap of done) void tap.answered(reply).finally(() => showWaiting(tap));
  }
  if (destination) location.assign(destination);
}

/** @param {Tap} tap one that has just joined the queue, or left it */
function showWaiting({ form, button }) {
  const presses = waiting.filter((tap) => tap.button === button).length;
  if (presses > 0) button?.setAttribute("data-waiting", String(presses));
  else button?.removeAttribute("data-waiting");
  if (waitingFrom(form).length > 0) form.setAttribute("aria-busy", "true");
  else form.removeAttribute("aria-busy");

  const banner = required("#waiting");
  banner.hidden = waiting.length === 0;
  setText(banner, banner.dataset.text?.replace("%n", String(waiting.length)) ?? "");
}
