// Runs the round's clock and the sand between ticks. It never reads the phone's date.
import { all, setText } from "./dom.js";
import { sound } from "./sound.js";

const lastSecondsMS = 10_000;
const sandFrameMS = 250;

/** @type {import("./connection.js").Tick | undefined} */
let latest;
// The phone's monotonic time at which the clock read zero.
let origin = Infinity;
let timer = 0;
let shownSeconds = 0;

/** @param {import("./connection.js").Tick} tick */
export function followClock(tick) {
  if (String(tick.run) !== String(latest?.run)) forgetClock();
  // Delay on the way can only make the clock seem behind, so the earliest origin is the truest.
  origin = Math.min(origin, performance.now() - tick.elapsed_ms);
  latest = tick;
  paintClock();
}

export function forgetClock() {
  origin = Infinity;
}

export function paintClock() {
  clearTimeout(timer);
  if (!latest) return;
  const reading = latest.running && origin < Infinity ? performance.now() - origin : latest.elapsed_ms;
  const left = Math.max(latest.length_ms - reading, 0);
  paintTime(left, latest);
  paintSand(reading);
  if (latest.running && left > 0) timer = setTimeout(paintClock, left % sandFrameMS || sandFrameMS);
}

/**
 * @param {number} left
 * @param {import("./connection.js").Tick} tick
 */
function paintTime(left, tick) {
  const seconds = Math.ceil(left / 1000);
  const shown = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  for (const clock of all("[data-clock]")) {
    clock.hidden = !tick.started;
    setText(clock, shown);
  }
  for (const dial of all("[data-last-sand]")) {
    dial.style.setProperty("--characters", String(shown.length));
    dial.style.setProperty("--left", String(left / tick.length_ms));
    dial.dataset.urgency = tick.running ? urgency(left, Number(dial.dataset.lastSand)) : "";
  }
  if (tick.running && seconds === shownSeconds - 1 && left > 0 && left <= lastSecondsMS) sound(["last-second"]);
  shownSeconds = seconds;
}

/**
 * @param {number} left
 * @param {number} lastSandMS
 */
function urgency(left, lastSandMS) {
  if (left <= lastSecondsMS) return "last-seconds";
  return left <= lastSandMS ? "last-sand" : "";
}

/** @param {number} reading */
function paintSand(reading) {
  for (const glass of all("[data-empty-at]")) {
    const left = Math.max(Number(glass.dataset.emptyAt) - reading, 0);
    glass.style.setProperty("--left", String(Math.min(left / Number(glass.dataset.sand), 1)));
    const label = glass.querySelector("small");
    if (label) setText(label, left > 0 ? String(Math.ceil(left / 1000)) : "✓");
  }
}
