// Runs the game's clock between ticks. It never reads the phone's date.
import { all, setText } from "./dom.js";
import { sound } from "./sound.js";

/**
 * @typedef {object} ClockFrame
 * @property {number} elapsedMS
 * @property {number} leftMS
 * @property {string} text the time left, such as "4:30"
 * @property {import("./connection.js").Tick} tick the latest from the box
 */

export const lastSecondsMS = 10_000;
const frameMS = 250;

/** @type {((frame: ClockFrame) => void)[]} */
const painters = [paintTime];
/** @type {import("./connection.js").Tick | undefined} */
let latest;
// The phone's monotonic time at which the clock read zero.
let origin = Infinity;
let timer = 0;
let shownSeconds = 0;

/** @param {import("./connection.js").Tick} tick */
export function followClock(tick) {
  if (String(tick.run) !== String(latest?.run)) resetClock();
  // Network delay only makes the clock seem behind, so the earliest origin is the most accurate.
  origin = Math.min(origin, performance.now() - tick.elapsed_ms);
  latest = tick;
  paintClock();
}

/**
 * Lets a game's script draw whatever else moves with the clock.
 * @param {(frame: ClockFrame) => void} painter
 */
export function onClockFrame(painter) {
  painters.push(painter);
}

export function resetClock() {
  origin = Infinity;
}

export function paintClock() {
  clearTimeout(timer);
  if (!latest) return;
  const reading = latest.running && origin < Infinity ? performance.now() - origin : latest.elapsed_ms;
  const left = Math.max(latest.length_ms - reading, 0);
  const frame = { elapsedMS: reading, leftMS: left, text: minutesAndSeconds(left), tick: latest };
  for (const paint of painters) paint(frame);
  if (latest.running && left > 0) timer = setTimeout(paintClock, left % frameMS || frameMS);
}

/** @param {ClockFrame} frame */
function paintTime({ leftMS, text, tick }) {
  for (const clock of all("[data-clock]")) {
    clock.hidden = !tick.started;
    setText(clock, text);
  }
  const seconds = Math.ceil(leftMS / 1000);
  if (tick.running && seconds === shownSeconds - 1 && leftMS > 0 && leftMS <= lastSecondsMS) sound(["last-second"]);
  shownSeconds = seconds;
}

/** @param {number} ms */
function minutesAndSeconds(ms) {
  const seconds = Math.ceil(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
