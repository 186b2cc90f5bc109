// Plays a silent video, for what a browser grants to a page that plays one: a screen
// that stays on, and sound through an old iPhone's mute switch. Safari grants them
// only to a video that is in sight, has a sound track, and is neither muted nor looped.
import { required } from "./dom.js";

const rewindAtS = 5;

const video = /** @type {HTMLVideoElement} */ (required("#silence"));
/** @type {Set<string>} */
const purposes = new Set();

video.addEventListener("timeupdate", () => {
  if (video.currentTime > rewindAtS) video.currentTime = 0;
});

/**
 * The first call must come from a tap.
 * @param {string} purpose
 * @returns {Promise<boolean>} whether it plays
 */
export function playSilence(purpose) {
  purposes.add(purpose);
  video.hidden = false;
  return video.play().then(
    () => true,
    () => false,
  );
}

/** @param {string} purpose */
export function stopSilence(purpose) {
  purposes.delete(purpose);
  if (purposes.size > 0) return;
  video.pause();
  video.hidden = true;
}

/**
 * Tells when the system stops the video, as it does for a call or for music, or starts it again.
 * @param {string} purpose
 * @param {(playing: boolean) => void} listener
 */
export function watchSilence(purpose, listener) {
  for (const type of ["playing", "pause", "error"]) {
    video.addEventListener(type, () => purposes.has(purpose) && listener(type === "playing"));
  }
}
