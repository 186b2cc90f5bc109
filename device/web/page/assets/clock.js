// Runs the game's clock between ticks. It never reads the phone's date.
import { all, setText } from "./dom.js";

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
// A hidden page's monotonic time may stand still, so the first tick after that sets the clock afresh.
let wasHidden = false;
document.addEventListener("visibilitychange", () => (wasHidden = true));

/** @param {import("./connection.js").Tick} tick */
export function followClock(tick) {
  if (wasHidden || String(tick.run) !== String(latest?.run)) origin = Infinity;
  wasHidden = false;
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

/**
 * Marks a clock that runs on with no word from the box, where someone may have paused it.
 * @param {boolean} confirmed
 */
export function confirmClock(confirmed) {
  document.body.classList.toggle("unconfirmed", !confirmed && latest?.running === true);
}

export function paintClock() {
  clearTimeout(timer);
  if (!latest) return;
  const reading = latest.running ? performance.now() - origin : latest.elapsed_ms;
  const left = Math.max(latest.length_ms - reading, 0);
  const frame = { elapsedMS: reading, leftMS: left, text: minutesAndSeconds(left), tick: latest };
  for (const paint of painters) paint(frame);
  if (latest.running && left > 0) timer = setTimeout(paintClock, left % frameMS || frameMS);
}

/** @param {ClockFrame} frame */
function paintTime({ text, tick }) {
  for (const clock of all("[data-clock]")) {
    clock.hidden = !tick.started;
    setText(clock, text);
  }
}

/** @param {number} ms */
function minutesAndSeconds(ms) {
  const seconds = Math.ceil(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
