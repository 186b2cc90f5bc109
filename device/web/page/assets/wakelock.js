// Keeps the screen on. Browsers offer a wake lock only over HTTPS or on localhost.
import { playSilentVideo, stopSilentVideo, watchSilentVideo } from "./silentvideo.js";

/**
 * @param {(state: "off" | "locked" | "video" | "failed") => void} report
 * @returns {(on: boolean) => Promise<void>}
 */
export function screenSwitch(report) {
  /** @type {WakeLockSentinel | undefined} */
  let lock;
  let latestCall = 0;
  watchSilentVideo("screen", (playing) => report(playing ? "video" : "failed"));

  return async (on) => {
    const call = ++latestCall;
    if (lock) lock.onrelease = null;
    lock?.release();
    if (!on) {
      stopSilentVideo("screen");
      return report("off");
    }
    if ("wakeLock" in navigator) {
      const granted = await navigator.wakeLock.request("screen").catch(() => undefined);
      if (call !== latestCall) return granted?.release();
      lock = granted;
      if (lock) lock.onrelease = () => report("failed");
      return report(lock ? "locked" : "failed");
    }
    const playing = await playSilentVideo("screen");
    if (call === latestCall) report(playing ? "video" : "failed");
  };
}
