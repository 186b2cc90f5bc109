// Sounds and speaks the clock's warnings. A game adds one with an element that has its
// words, its cue in data-when, and the milliseconds then left in data-warns-at.
import { lastSecondsMS, onClockFrame } from "./clock.js";
import { all, required } from "./dom.js";
import { sound } from "./sound.js";
import { speak } from "./speech.js";

const secondMS = 1000;
const minuteMS = 60_000;
// A page that was asleep does not catch up on what it missed.
const maxLateMS = 1500;

/** @typedef {{atMS: number, cue: string, words?: () => string}} Warning */

export function startTimeWarnings() {
  let run = "";
  // The lowest time left so far, so that a warning is not repeated when the clock is resynchronised.
  let leastMS = 0;
  onClockFrame(({ leftMS, tick }) => {
    const beforeMS = run === String([tick.run, tick.length_ms]) ? leastMS : leftMS;
    run = String([tick.run, tick.length_ms]);
    leastMS = Math.min(beforeMS, leftMS);
    // The box announces the end itself, with the bell cue.
    if (!tick.running || leftMS === 0) return;
    const due = warningsNear(leftMS).find(({ atMS }) => leftMS <= atMS && atMS < beforeMS && atMS - leftMS < maxLateMS);
    if (!due) return;
    sound([due.cue]);
    if (due.words) speak(due.words());
  });
}

/** @param {string[]} cues from the box */
export function speakCues(cues) {
  if (cues.includes("bell")) speak(required("#tablet").dataset.bell ?? "");
}

/**
 * Returns the possible warnings, in order of priority for those that fall at the same moment.
 * @param {number} leftMS
 * @returns {Warning[]}
 */
function warningsNear(leftMS) {
  const minutes = Math.ceil(leftMS / minuteMS);
  return [
    ...[...all("[data-warns-at]")].map(({ dataset, textContent }) => ({ atMS: Number(dataset.warnsAt), cue: dataset.when ?? "", words: () => textContent })),
    { atMS: minutes * minuteMS, cue: "minute", words: () => timeLeft(minutes, "minute") },
    { atMS: lastSecondsMS, cue: "last-second", words: () => timeLeft(lastSecondsMS / secondMS, "second") },
    { atMS: Math.min(Math.ceil(leftMS / secondMS) * secondMS, lastSecondsMS), cue: "last-second" },
  ];
}

/**
 * @param {number} count
 * @param {string} unit
 */
function timeLeft(count, unit) {
  const time = count.toLocaleString(document.documentElement.lang, { style: "unit", unit, unitDisplay: "long" });
  return (required("#tablet").dataset.left ?? "").replace("%", time);
}
