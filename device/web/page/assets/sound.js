// Plays the box's cues on the phone, once a tap has allowed it.
import { playSilentVideo, stopSilentVideo, watchSilentVideo } from "./silentvideo.js";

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
  const reportState = () => report(!wanted ? "off" : audible() && !videoStopped ? "on" : "failed");
  watchSilentVideo("sound", (playing) => {
    videoStopped = !playing;
    reportState();
  });
  return async (on) => {
    wanted = on;
    const bypassed = bypassMuteSwitch(on);
    if (on) {
      audio ??= new AudioContext();
      audio.onstatechange = reportState;
      await audio.resume().catch(reportState);
    }
    videoStopped = !(await bypassed);
    reportState();
    sound(["count"]);
  };
}

/**
 * Plays sound despite the mute switch. iOS mutes Web Audio, but not media playback. From 16.4
 * a page can declare a playback session. Before that it has to play a video.
 * @param {boolean} on
 * @returns {Promise<boolean>} false if that was refused
 */
async function bypassMuteSwitch(on) {
  const { audioSession, standalone } = /** @type {{audioSession?: {type: string}, standalone?: boolean}} */ (navigator);
  const isIOS = standalone !== undefined;
  if (audioSession) audioSession.type = on ? "playback" : "auto";
  else if (isIOS && on) return playSilentVideo("sound");
  else stopSilentVideo("sound");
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
