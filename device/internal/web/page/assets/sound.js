// Plays the box's cues on the phone, once a tap has allowed it.

/** @typedef {[hertz: number, onMS: number, offMS: number]} Note */

// The tunes are pitched for a piezo disc, and are shrill on a loudspeaker unless played an octave lower.
const pitchRatio = 0.5;
const buzzerHertz = 2400;

/** @type {Record<string, Note[]>} */
let tunes = {};
/** @type {AudioContext | undefined} */
let audio;
let wanted = false;
/** @type {OscillatorNode | undefined} */
let buzzer;

/** @param {HTMLElement} button turns the sound on and off, and carries the box's tunes */
export function setUpSound(button) {
  tunes = JSON.parse(button.dataset.tunes ?? "{}");
  // A phone may take the sound away again while it is locked, and then needs another tap.
  const show = () => (button.ariaPressed = String(audible()));
  button.addEventListener("click", async () => {
    wanted = !audible();
    audio ??= new AudioContext();
    audio.onstatechange = show;
    await audio.resume();
    show();
    sound(["count"]);
  });
}

function audible() {
  return wanted && audio?.state === "running";
}

/**
 * @param {AudioContext} context
 * @param {number} hertz
 */
function tone(context, hertz) {
  const oscillator = new OscillatorNode(context, { type: "triangle", frequency: hertz });
  oscillator.connect(new GainNode(context, { gain: 0.4 })).connect(context.destination);
  return oscillator;
}

/** @param {string[]} cues */
export function sound(cues) {
  if (!audio || !audible()) return;
  let at = audio.currentTime;
  for (const [hertz, onMS, offMS] of cues.flatMap((cue) => tunes[cue] ?? [])) {
    const note = tone(audio, hertz * pitchRatio);
    note.start(at);
    note.stop(at + onMS / 1000);
    at += (onMS + offMS) / 1000;
  }
}

/** @param {boolean} on */
export function buzz(on) {
  if (on === (buzzer !== undefined)) return;
  buzzer?.stop();
  buzzer = on && audio && audible() ? tone(audio, buzzerHertz) : undefined;
  buzzer?.start();
}
