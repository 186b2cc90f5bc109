// Announces corrections. After this phone's own, it keeps showing what to change on the physical table.
import { required } from "./dom.js";

const bannerMS = 10_000;
// A correction ends by opening another view, so its reply is passed on in session storage.
const storageKey = "corrected";

let bannerTimer = 0;

/** @param {string} text */
export function announceCorrection(text) {
  const banner = required("#corrected");
  banner.textContent = text;
  banner.hidden = false;
  clearTimeout(bannerTimer);
  bannerTimer = setTimeout(() => (banner.hidden = true), bannerMS);
}

/** @param {string} reply what was corrected, and on further lines what the players still have to do */
export function storeCorrection(reply) {
  // Keep the tasks of an earlier correction, which are still open.
  const earlier = sessionStorage.getItem(storageKey);
  sessionStorage.setItem(storageKey, [earlier, reply].filter(Boolean).join("\n"));
}

export function showStoredCorrection() {
  const text = sessionStorage.getItem(storageKey) ?? "";
  const card = required("#to-do");
  card.hidden = !text.includes("\n");
  required("#to-do p").textContent = text;
  required("#to-do button").onclick = () => {
    sessionStorage.removeItem(storageKey);
    card.hidden = true;
  };
  if (text && card.hidden) {
    sessionStorage.removeItem(storageKey);
    announceCorrection(text);
  }
}
