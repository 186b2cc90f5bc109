// Ignores a tap on a control that has only just appeared or moved, since it was aimed at something else.
import { all } from "./dom.js";

// About how long a person takes to notice that a target has changed, and to stop.
const reactionMS = 500;
const controls = "a, button, summary, label, select, input:not([type=hidden]), #message";

/**
 * The latest changes to the page, newest first. Each records how far a control
 * moved, or null if it appeared or now has a different action.
 * @type {{time: number, shifts: Map<Element, {x: number, y: number} | null>}[]}
 */
let changes = [];
let settleTimer = 0;

/**
 * Runs a function that changes the page, and records how the controls shifted.
 * @param {() => void} change
 */
export function trackShifts(change) {
  const before = measureControls();
  change();
  const shifts = new Map();
  for (const [control, now] of measureControls()) {
    const was = before.get(control);
    if (was?.action !== now.action) shifts.set(control, null);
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

function measureControls() {
  /** @type {Map<Element, {x: number, y: number, action: string}>} */
  const places = new Map();
  for (const control of all(controls)) {
    const { x, y, width } = control.getBoundingClientRect();
    if (width > 0) places.set(control, { x, y, action: actionOf(control) });
  }
  return places;
}

/**
 * Returns what a control does. A patch reuses elements, so the same button may later send something else.
 * @param {Element} control
 */
function actionOf(control) {
  if (!(control instanceof HTMLButtonElement && control.type === "submit")) return control.getAttribute("href") ?? "";
  const fixed = control.form?.querySelectorAll(":scope > input[type=hidden]") ?? [];
  return [control, ...fixed].map((each) => each.getAttribute("value")).join();
}

/**
 * Blocks each click on a control that was not at that spot shortly before the finger came down.
 * @param {(control: Element) => void} onBlocked
 */
export function guardTaps(onBlocked) {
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
      onBlocked(control);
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
