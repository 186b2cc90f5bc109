// Keeps the screen on. Browsers offer a wake lock only over HTTPS or on localhost.
import { playSilence, stopSilence, watchSilence } from "./silence.js";

/**
 * @param {(state: "off" | "locked" | "video" | "failed") => void} report
 * @returns {(on: boolean) => Promise<void>}
 */
export function screenSwitch(report) {
  /** @type {WakeLockSentinel | undefined} */
  let lock;
  let turns = 0;
  watchSilence("screen", (playing) => report(playing ? "video" : "failed"));

  return async (on) => {
    const turn = ++turns;
    if (lock) lock.onrelease = null;
    lock?.release();
    if (!on) {
      stopSilence("screen");
      return report("off");
    }
    if ("wakeLock" in navigator) {
      const granted = await navigator.wakeLock.request("screen").catch(() => undefined);
      if (turn !== turns) return granted?.release();
      lock = granted;
      if (lock) lock.onrelease = () => report("failed");
      return report(lock ? "locked" : "failed");
    }
    const playing = await playSilence("screen");
    if (turn === turns) report(playing ? "video" : "failed");
  };
}
