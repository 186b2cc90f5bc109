// Sounds and speaks the clock's warnings. A game adds one with an element that has its
// words, its cue in data-when, and the milliseconds then left in data-warns-at.
import { lastSecondsMS, onClockFrame } from "./clock.js";
import { all, required } from "./dom.js";
import { sound } from "./sound.js";
import { speak } from "./speech.js";

const secondMS = 1000;
const minuteMS = 60_000;
// A page that was asleep does not catch up on what it missed.
const freshMS = 1500;

/** @typedef {{atMS: number, cue: string, words?: () => string}} Warning */

export function warnOfTheTime() {
  let run = "";
  // The least time left so far, so that a clock that is set right repeats nothing.
  let leastMS = 0;
  onClockFrame(({ leftMS, tick }) => {
    const beforeMS = run === String([tick.run, tick.length_ms]) ? leastMS : leftMS;
    run = String([tick.run, tick.length_ms]);
    leastMS = Math.min(beforeMS, leftMS);
    // The end is the box's to announce.
    if (!tick.running || leftMS === 0) return;
    const due = warningsNear(leftMS).find(({ atMS }) => leftMS <= atMS && atMS < beforeMS && atMS - leftMS < freshMS);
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
 * Of two at the same moment, the first is given.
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
