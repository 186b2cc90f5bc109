// Plays a silent video. While a video plays, browsers keep the screen on, and old iPhones
// play sound despite the mute switch. Safari does so only if the video is visible, has a
// sound track, and is neither muted nor looped.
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
export function playSilentVideo(purpose) {
  purposes.add(purpose);
  video.hidden = false;
  return video.play().then(
    () => true,
    () => false,
  );
}

/** @param {string} purpose */
export function stopSilentVideo(purpose) {
  purposes.delete(purpose);
  if (purposes.size > 0) return;
  video.pause();
  video.hidden = true;
}

/**
 * Calls the listener when the system stops the video, as it does for a call or for music, or starts it again.
 * @param {string} purpose
 * @param {(playing: boolean) => void} listener
 */
export function watchSilentVideo(purpose, listener) {
  for (const type of ["playing", "pause", "error"]) {
    video.addEventListener(type, () => purposes.has(purpose) && listener(type === "playing"));
  }
}
