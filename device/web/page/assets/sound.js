// Plays the box's cues on the phone, once a tap has allowed it.
import { playSilence, stopSilence, watchSilence } from "./silence.js";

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

/**
 * @param {(state: "off" | "on" | "failed") => void} report
 * @param {typeof tunes} boxTunes
 * @returns {(on: boolean) => Promise<void>} to be called at a tap
 */
export function soundSwitch(report, boxTunes) {
  tunes = boxTunes;
  // A phone may take the sound away again while it is locked, and then needs another tap.
  let videoStopped = false;
  const tell = () => report(!wanted ? "off" : audible() && !videoStopped ? "on" : "failed");
  watchSilence("sound", (playing) => {
    videoStopped = !playing;
    tell();
  });
  return async (on) => {
    wanted = on;
    const passed = passMuteSwitch(on);
    if (on) {
      audio ??= new AudioContext();
      audio.onstatechange = tell;
      await audio.resume().catch(tell);
    }
    videoStopped = !(await passed);
    tell();
    sound(["count"]);
  };
}

/**
 * iOS mutes a page's tones, but not its media. From 16.4 a page can say that it is a
 * player. Before that it has to play something.
 * @param {boolean} on
 * @returns {Promise<boolean>} false if that was refused
 */
async function passMuteSwitch(on) {
  const { audioSession, standalone } = /** @type {{audioSession?: {type: string}, standalone?: boolean}} */ (navigator);
  const isIOS = standalone !== undefined;
  if (audioSession) audioSession.type = on ? "playback" : "auto";
  else if (isIOS && on) return playSilence("sound");
  else stopSilence("sound");
  return true;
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
