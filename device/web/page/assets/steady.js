// Keeps a tap from landing on a control that its thumb was not aiming at.
import { all } from "./dom.js";

// About how long it takes to see that a target has changed, and to stop.
const reactionMS = 500;
const controls = "a, button, summary, label, select, input:not([type=hidden]), #message";

/**
 * The latest changes of the page, newest first. Each tells how far a control
 * moved, or has null for one that appeared or now does something else.
 * @type {{time: number, shifts: Map<Element, {x: number, y: number} | null>}[]}
 */
let changes = [];
let settleTimer = 0;

/**
 * Makes a change to the page, and notes what it did to the controls.
 * @param {() => void} change
 */
export function steadily(change) {
  const before = survey();
  change();
  const shifts = new Map();
  for (const [control, now] of survey()) {
    const was = before.get(control);
    if (was?.meaning !== now.meaning) shifts.set(control, null);
    else if (was.x !== now.x || was.y !== now.y) shifts.set(control, { x: now.x - was.x, y: now.y - was.y });
  }
  if (shifts.size === 0) return;
  const time = performance.now();
  // A finger may stay down for a while before its click.
  changes = [{ time, shifts }, ...changes.filter((earlier) => time - earlier.time < 4 * reactionMS)];
  document.documentElement.classList.add("settling");
  clearTimeout(settleTimer);
  settleTimer = setTimeout(() => document.documentElement.classList.remove("settling"), reactionMS);
}

function survey() {
  /** @type {Map<Element, {x: number, y: number, meaning: string}>} */
  const places = new Map();
  for (const control of all(controls)) {
    const { x, y, width } = control.getBoundingClientRect();
    if (width > 0) places.set(control, { x, y, meaning: meaningOf(control) });
  }
  return places;
}

/**
 * A patch reuses elements, so the same button may come to send something else.
 * @param {Element} control
 */
function meaningOf(control) {
  if (!(control instanceof HTMLButtonElement && control.type === "submit")) return control.getAttribute("href") ?? "";
  const fixed = control.form?.querySelectorAll(":scope > input[type=hidden]") ?? [];
  return [control, ...fixed].map((each) => each.getAttribute("value")).join();
}

/**
 * Stops each click on a control that was not at that spot a moment before the finger came down.
 * @param {(control: Element) => void} stopped
 */
export function guardTaps(stopped) {
  let touched = 0;
  addEventListener("pointerdown", ({ timeStamp }) => (touched = timeStamp), true);
  addEventListener(
    "click",
    (event) => {
      // A keyboard's click has no detail, and does not aim at a spot.
      if (event.detail === 0 || !(event.target instanceof Element)) return;
      const control = event.target.closest("label") ?? event.target.closest(controls);
      if (!control || wasAt(control, event, touched - reactionMS)) return;
      event.preventDefault();
      event.stopPropagation();
      stopped(control);
    },
    true,
  );
}

/**
 * @param {Element} control
 * @param {{x: number, y: number}} spot
 * @param {number} since
 */
function wasAt(control, { x, y }, since) {
  const { left, right, top, bottom } = control.getBoundingClientRect();
  for (const { time, shifts } of changes) {
    const shift = shifts.get(control);
    if (time < since || shift === undefined) continue;
    if (shift === null) return false;
    x += shift.x;
    y += shift.y;
    if (x < left || x > right || y < top || y > bottom) return false;
  }
  return true;
}
