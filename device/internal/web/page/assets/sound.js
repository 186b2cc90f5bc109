// Plays the box's cues on the phone, once a tap has allowed it.

/**
 * Each note is a pitch in hertz and a length in milliseconds.
 * @type {Record<string, number[][]>}
 */
const tunes = {
  count: [[523, 150]],
  go: [[1047, 600]],
  "last-second": [[1047, 40]],
  bell: [...Array.from({ length: 14 }, (_, i) => [i % 2 ? 1319 : 1568, 90]), [1568, 800]],
  served: [[784, 60], [1047, 200]],
  star: [[1319, 50], [1568, 50], [2093, 300]],
  spoilt: [[1047, 200], [784, 60]],
  ruined: [[659, 500], [523, 120], [220, 120]],
  chore: [[1319, 200], [1047, 60], [1319, 200]],
  refused: [[220, 60], [220, 60], [220, 60]],
  won: [[1047, 90], [1319, 90], [1568, 90], [2093, 600]],
  lost: [[784, 400], [659, 400], [523, 900]],
};
const restMS = 30;
const buzzerHertz = 2400;

/** @type {AudioContext | undefined} */
let audio;
let wanted = false;
/** @type {OscillatorNode | undefined} */
let buzzer;

/** @param {HTMLElement} button */
export function offerSound(button) {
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
  for (const [hertz, ms] of cues.flatMap((cue) => tunes[cue] ?? [])) {
    const note = tone(audio, hertz);
    note.start(at);
    note.stop(at + ms / 1000);
    at += (ms + restMS) / 1000;
  }
}

/** @param {boolean} on */
export function buzz(on) {
  if (on === (buzzer !== undefined)) return;
  buzzer?.stop();
  buzzer = on && audio && audible() ? tone(audio, buzzerHertz) : undefined;
  buzzer?.start();
}
