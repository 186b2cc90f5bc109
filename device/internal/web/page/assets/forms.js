// Sends forms without leaving the page, each exactly once.
import { paintClock } from "./clock.js";
import { countIn } from "./countin.js";
import { required } from "./dom.js";
import { keepMended } from "./mended.js";
import { showMessage, showUnsent } from "./message.js";
import { patchChildren } from "./patch.js";
import { post } from "./post.js";
import { sound } from "./sound.js";

// A second tap this soon and this near is an accident, even if another button has come under the thumb.
const doubleTapMS = 350;
const doubleTapPixels = 24;

// When the finger came down, which on a busy phone is well before the submit event.
let thisTap = { time: 0, x: 0, y: 0 };
let lastTap = { time: -Infinity, x: 0, y: 0 };
/**
 * The choices tapped since a form was last sent. They are for the next move.
 * @type {Set<HTMLInputElement>}
 */
const chosenSince = new Set();
// Requests go one after another, so that quick presses of the box's keys keep their order.
let queue = Promise.resolve();

/** @param {HTMLElement} main */
export function handleForms(main) {
  main.addEventListener("submit", submit);
  main.addEventListener("click", ({ target, timeStamp, x, y }) => {
    thisTap = { time: timeStamp, x, y };
    if (target instanceof HTMLInputElement && target.type === "radio") chosenSince.add(target);
  });
}

/** @param {SubmitEvent} event */
async function submit(event) {
  const form = event.target;
  if (!(form instanceof HTMLFormElement)) return;
  const repeats = "repeats" in form.dataset;
  const near = Math.hypot(thisTap.x - lastTap.x, thisTap.y - lastTap.y) < doubleTapPixels;
  const accidental = !repeats && (form.ariaBusy === "true" || (near && thisTap.time - lastTap.time < doubleTapMS));
  const question = event.submitter?.dataset.confirm ?? form.dataset.confirm;
  if (accidental || (question && !confirm(question))) return event.preventDefault();
  if ("plain" in form.dataset) return;
  event.preventDefault();
  const hint = event.submitter?.dataset.needsChoice;
  if (hint && !form.querySelector(":checked")) return showMessage(hint, false);
  lastTap = thisTap;
  chosenSince.clear();

  const file = /** @type {HTMLInputElement | null} */ (form.querySelector("input[type=file]"))?.files?.[0];
  const fields = encode(form, event.submitter);
  // A file is the whole body, so the fields beside it go in the address.
  const address = (form.getAttribute("action") ?? "") + (file ? `?${fields}` : "");
  if ("countIn" in form.dataset && !(await countIn())) return;
  form.ariaBusy = String(!repeats);
  queue = queue.then(() => send(form, address, file ?? fields)).finally(() => form.removeAttribute("aria-busy"));
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} submitter
 */
export function encode(form, submitter) {
  const body = new URLSearchParams();
  new FormData(form).forEach((value, name) => body.append(name, String(value)));
  if (submitter instanceof HTMLButtonElement && submitter.name) body.append(submitter.name, submitter.value);
  return body;
}

/**
 * @param {HTMLFormElement} form
 * @param {string} address
 * @param {URLSearchParams | File} body
 */
async function send(form, address, body) {
  const reply = await post(address, body);
  if (!reply) return showUnsent();
  if (reply.status === 401) return location.reload();
  const mends = "mends" in form.dataset;
  if (mends && reply.status === 200) keepMended(reply.text);
  else showMessage(reply.text, reply.status === 200 && reply.saved);
  // A preview that was refused is out of date.
  if (mends && reply.status !== 200) await redraw(location.href);
  if (reply.status !== 200) return sound(["refused"]);

  const kept = [...chosenSince].filter((choice) => choice.checked);
  form.reset();
  for (const choice of kept) choice.checked = true;
  form.closest("details[data-closes]")?.removeAttribute("open");
  if (reply.next === location.pathname + location.search) await redraw(reply.next);
  else if (reply.next) location.assign(reply.next);
}

/** @param {string} address */
export async function redraw(address) {
  try {
    const reply = await fetch(address);
    const drawn = new DOMParser().parseFromString(await reply.text(), "text/html").querySelector("main");
    if (drawn) patchChildren(required("main"), drawn);
    paintClock();
  } catch {
    showUnsent();
  }
}
