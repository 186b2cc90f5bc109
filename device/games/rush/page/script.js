// Moves the round's dial and the sand in each hourglass with the clock.
import { lastSecondsMS, onClockFrame } from "/assets/clock.js";
import { all, setText } from "/assets/dom.js";

/** @typedef {import("/assets/clock.js").ClockFrame} ClockFrame */

onClockFrame(paintDial);
onClockFrame(paintSand);

/** @param {ClockFrame} frame */
function paintDial({ leftMS, text, tick }) {
  for (const dial of all("[data-last-sand]")) {
    dial.style.setProperty("--characters", String(text.length));
    dial.style.setProperty("--left", String(leftMS / tick.length_ms));
    dial.dataset.urgency = tick.running ? urgency(leftMS, Number(dial.dataset.lastSand)) : "";
  }
}

/**
 * @param {number} leftMS
 * @param {number} lastSandMS
 */
function urgency(leftMS, lastSandMS) {
  if (leftMS <= lastSecondsMS) return "last-seconds";
  return leftMS <= lastSandMS ? "last-sand" : "";
}

/** @param {ClockFrame} frame */
function paintSand({ elapsedMS }) {
  for (const glass of all("[data-empty-at]")) {
    const left = Math.max(Number(glass.dataset.emptyAt) - elapsedMS, 0);
    glass.style.setProperty("--left", String(Math.min(left / Number(glass.dataset.sand), 1)));
    const label = glass.querySelector("small");
    if (label) setText(label, left > 0 ? String(Math.ceil(left / 1000)) : "✓");
  }
}
