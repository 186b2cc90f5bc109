// Sends forms without leaving the page, each exactly once.
import { paintClock } from "./clock.js";
import { required } from "./dom.js";
import { patchChildren } from "./patch.js";
import { sound } from "./sound.js";

// A second tap this soon and this near is a slip, even if another button has come under the thumb.
const doubleTapMS = 350;
const doubleTapPixels = 24;
const attempts = 4;
const attemptMS = 4000;
const messageMS = 6000;

// When the finger came down, which on a busy phone is well before the form hears of it.
let thisTap = { time: 0, x: 0, y: 0 };
let lastTap = { time: -Infinity, x: 0, y: 0 };
/**
 * The choices tapped since a form was last sent. They are for the next move.
 * @type {Set<HTMLInputElement>}
 */
const chosenSince = new Set();
let messageTimer = 0;
// Requests go one after another, so that quick presses of the box's keys keep their order.
let queue = Promise.resolve();

/** @param {HTMLElement} main */
export function handleForms(main) {
  main.addEventListener("submit", submit);
  main.addEventListener("click", step);
  main.addEventListener("click", ({ target, timeStamp, x, y }) => {
    thisTap = { time: timeStamp, x, y };
    if (target instanceof HTMLInputElement && target.type === "radio") chosenSince.add(target);
  });
  main.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement && target.form && "refresh" in target.dataset) {
      void redraw(`${location.pathname}?${encode(target.form, null)}`);
    }
  });
}

/** @param {SubmitEvent} event */
async function submit(event) {
  const form = event.target;
  if (!(form instanceof HTMLFormElement)) return;
  const repeats = "repeats" in form.dataset;
  const near = Math.hypot(thisTap.x - lastTap.x, thisTap.y - lastTap.y) < doubleTapPixels;
  const slip = !repeats && (form.ariaBusy === "true" || (near && thisTap.time - lastTap.time < doubleTapMS));
  if (slip || (form.dataset.confirm && !confirm(form.dataset.confirm))) return event.preventDefault();
  if ("plain" in form.dataset) return;
  event.preventDefault();
  lastTap = thisTap;
  chosenSince.clear();

  const file = form.querySelector("input[type=file]");
  const body = file instanceof HTMLInputElement && file.files?.[0] ? file.files[0] : encode(form, event.submitter);
  if ("countIn" in form.dataset && !(await countIn())) return;
  form.ariaBusy = String(!repeats);
  queue = queue.then(() => send(form, body)).finally(() => form.removeAttribute("aria-busy"));
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} submitter
 */
function encode(form, submitter) {
  const body = new URLSearchParams();
  new FormData(form).forEach((value, name) => body.append(name, String(value)));
  if (submitter instanceof HTMLButtonElement && submitter.name) body.append(submitter.name, submitter.value);
  return body;
}

/**
 * @param {HTMLFormElement} form
 * @param {URLSearchParams | File} body
 */
async function send(form, body) {
  const reply = await post(form.getAttribute("action") ?? "", body);
  if (!reply) return tell(required("#message").dataset.unsent ?? "", false);
  if (reply.status === 401) return location.reload();
  tell(reply.text, reply.status === 200);
  if (reply.status !== 200) return sound(["refused"]);

  const kept = [...chosenSince].filter((choice) => choice.checked);
  form.reset();
  for (const choice of kept) choice.checked = true;
  form.closest("details[data-closes]")?.removeAttribute("open");
  if (reply.next === location.pathname + location.search) await redraw(reply.next);
  else if (reply.next) location.assign(reply.next);
}

/**
 * Tries a few times under one key, so that the box acts once however often it hears.
 * @param {string} path
 * @param {URLSearchParams | File} body
 */
async function post(path, body) {
  // Plain HTTP has no crypto.randomUUID.
  const headers = { "Idempotency-Key": crypto.getRandomValues(new Uint32Array(4)).join("-") };
  for (let attempt = 1; attempt <= attempts; attempt++) {
    const patience = body instanceof File ? 10 * attemptMS : attemptMS;
    try {
      const reply = await fetch(path, { method: "POST", headers, body, signal: AbortSignal.timeout(patience) });
      if (reply.status !== 503) {
        return { status: reply.status, text: await reply.text(), next: reply.headers.get("Content-Location") };
      }
    } catch {
      // The box may be restarting.
    }
    await new Promise((resolve) => setTimeout(resolve, 500 * attempt));
  }
  return null;
}

/** @param {string} address */
async function redraw(address) {
  try {
    const reply = await fetch(address);
    const drawn = new DOMParser().parseFromString(await reply.text(), "text/html").querySelector("main");
    if (drawn) patchChildren(required("main"), drawn);
    paintClock();
  } catch {
    tell(required("#message").dataset.unsent ?? "", false);
  }
}

/**
 * @param {string} text
 * @param {boolean} good
 */
function tell(text, good) {
  const message = required("#message");
  message.textContent = text.trim();
  message.hidden = text === "";
  message.classList.toggle("good", good);
  message.onclick = () => (message.hidden = true);
  clearTimeout(messageTimer);
  // One of several lines, such as the faults of a file, stays until it is tapped.
  if (!message.textContent.includes("\n")) messageTimer = setTimeout(() => (message.hidden = true), messageMS);
}

/** @param {MouseEvent} event */
function step({ target }) {
  const button = target instanceof Element ? target.closest("[data-step]") : null;
  const input = button?.parentElement?.querySelector("input");
  if (button instanceof HTMLElement && input) input.stepUp(Number(button.dataset.step));
}

function dialog() {
  return /** @type {HTMLDialogElement} */ (required("#count-in"));
}

/** @returns {Promise<boolean>} false if it was cancelled */
function countIn() {
  return new Promise((resolve) => {
    let count = 3;
    const timer = setInterval(next, 1000);
    function next() {
      if (count === 0) return dialog().close("go");
      required("#count-in output").textContent = String(count--);
      sound(["count"]);
    }
    dialog().returnValue = "";
    dialog().onclose = () => {
      clearInterval(timer);
      resolve(dialog().returnValue === "go");
    };
    dialog().showModal();
    next();
  });
}

export function cancelCountIn() {
  dialog().close();
}
