// Turns each tap on a form into one request, or says why not.
import { paintClock } from "./clock.js";
import { countIn } from "./countin.js";
import { required } from "./dom.js";
import { changesIn, encode, takeEntry } from "./entered.js";
import { keepCorrected } from "./corrected.js";
import { clearMessages, phrase, showMessage, showUnsent, tell } from "./message.js";
import { patch } from "./patch.js";
import { askPreview, followPreviews, lacksPreview } from "./previews.js";
import { enqueue, waitingFrom, watchLeaving } from "./queue.js";
import { sound } from "./sound.js";
import { guardTaps, steadily } from "./steady.js";

// A second tap this soon and this near is an accident.
const doubleTapMS = 350;
const doubleTapPixels = 24;
const flashMS = 600;

// When the finger came down, which on a busy phone is well before the submit event.
let thisTap = { time: 0, x: 0, y: 0 };
let lastTap = { time: -Infinity, x: 0, y: 0 };

/** @param {HTMLElement} main */
export function handleForms(main) {
  main.addEventListener("submit", submit);
  main.addEventListener("click", ({ timeStamp, x, y }) => (thisTap = { time: timeStamp, x, y }));
  guardTaps((control) => ignore(control, "moved"));
  followPreviews(main);
  watchLeaving();
}

/**
 * @param {Element | null} control
 * @param {import("./message.js").Phrase} why
 */
function ignore(control, why) {
  control?.animate({ boxShadow: ["0 0 0 .375rem var(--bad)", "0 0 0 0 var(--bad)"] }, flashMS);
  // Only the tap that was meant for something else is lost, and must not be overlooked.
  tell({ text: phrase(why), passing: why !== "moved" });
  if (why === "moved") sound(["refused"]);
}

/** @param {HTMLFormElement} form */
const isMove = (form) => form.getAttribute("action") === "/page/moves";

/** @param {SubmitEvent} event */
async function submit(event) {
  const { target: form, submitter: button } = event;
  if (!(form instanceof HTMLFormElement)) return;
  const question = button?.dataset.confirm ?? form.dataset.confirm;
  if (isAccident(form, button) || isPremature(form, button) || (question && !confirm(question))) return event.preventDefault();
  if ("plain" in form.dataset) return;
  event.preventDefault();
  lastTap = thisTap;
  clearMessages(form);

  const file = /** @type {HTMLInputElement | null} */ (form.querySelector("input[type=file]"))?.files?.[0];
  const fields = encode(form, button);
  const shown = document.querySelector("#picture")?.getAttribute("data-revision");
  if (shown && isMove(form)) fields.set("shown", shown);
  // A file is the whole body, so the fields beside it go in the address.
  const address = (form.getAttribute("action") ?? "") + (file ? `?${fields}` : "");
  if ("countIn" in form.dataset && !(await countIn())) return;

  const [filled, name] = [changesIn(form).length > 0, nameOf(button)];
  // A previewed form keeps what its preview shows.
  const putBack = isMove(form) && !form.closest("[data-preview]") ? takeEntry(form) : undefined;
  enqueue({
    form,
    button,
    address,
    filled,
    body: file ?? fields,
    async answered(reply) {
      if (reply?.status === 401) return location.reload();
      if (reply?.status === 200) return accepted(form, reply);
      putBack?.();
      const why = reply?.text.trim() ?? phrase("unsent");
      tell({ text: isMove(form) && name ? `${name} – ${why}` : why, control: button ?? form, ofMove: isMove(form) });
      sound(["refused"]);
      // A preview that was refused is out of date.
      if (reply && "corrects" in form.dataset) await redraw(location.href);
    },
  });
}

/**
 * A refusal may come when its button has gone, so it names it.
 * @param {HTMLElement | null} button
 */
function nameOf(button) {
  return (button?.querySelector(".unseen") ?? button)?.textContent?.trim();
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} button
 */
function isAccident(form, button) {
  if ("repeats" in form.dataset) return false;
  const near = Math.hypot(thisTap.x - lastTap.x, thisTap.y - lastTap.y) < doubleTapPixels;
  const doubled = near && thisTap.time - lastTap.time < doubleTapMS;
  // A move can be made again at once, but not by a form that the first tap has emptied.
  const again = isMove(form) && !form.querySelector("[name=seen]");
  const impatient = waitingFrom(form).some((tap) => !again || (tap.button === button && tap.filled && changesIn(form).length === 0));
  if (doubled || impatient) ignore(button, doubled ? "doubled" : "busy");
  return doubled || impatient;
}

/**
 * Refuses a tap that would send less than the screen shows.
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} button
 */
function isPremature(form, button) {
  const hint = form.querySelector(":checked") ? "" : button?.dataset.needsChoice;
  // What is typed elsewhere in the picture looks like part of a preview, and is not.
  const unentered = form.closest("[data-preview]") && [...required("main").querySelectorAll("form")].find((other) => other !== form && changesIn(other).length > 0);
  if (hint) showMessage(hint, false, button);
  else if (unentered) tell({ text: phrase("unentered"), control: unentered, dismissed: () => unentered.reset() });
  else if (lacksPreview(form)) {
    ignore(button, "unpreviewed");
    void askPreview();
  } else return false;
  return true;
}

/**
 * @param {HTMLFormElement} form
 * @param {{text: string, saved: boolean, next: string | null}} reply
 */
async function accepted(form, { text, saved, next }) {
  if ("corrects" in form.dataset) keepCorrected(text);
  else showMessage(text, saved, form);
  if (!isMove(form)) form.reset();
  const fold = form.closest("details[data-closes]");
  if (fold && changesIn(form).length === 0) steadily(() => fold.removeAttribute("open"));
  if (next === location.pathname + location.search) await redraw(next);
  else if (next) location.assign(next);
}

/** @param {string} address */
export async function redraw(address) {
  try {
    const reply = await fetch(address);
    const drawn = new DOMParser().parseFromString(await reply.text(), "text/html").querySelector("main");
    if (drawn) steadily(() => patch(required("main"), drawn.innerHTML));
    paintClock();
  } catch {
    showUnsent();
  }
}
