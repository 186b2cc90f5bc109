// Announces corrections in a banner.
import { required } from "./dom.js";

const bannerMS = 10_000;
// This phone's own correction ends by opening another view, so its reply is passed on in session storage.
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

/** @param {string} reply what was corrected, for the next view to announce once */
export function storeCorrection(reply) {
  sessionStorage.setItem(storageKey, reply);
}

export function showStoredCorrection() {
  const text = sessionStorage.getItem(storageKey);
  sessionStorage.removeItem(storageKey);
  if (text) announceCorrection(text);
}
