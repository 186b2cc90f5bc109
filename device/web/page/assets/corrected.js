// Tells of corrections, and keeps in view what this phone's own leave to do on the table.
import { required } from "./dom.js";

const toldMS = 10_000;
// A correction ends on another view, so its reply is carried there.
const kept = "corrected";

let toldTimer = 0;

/** @param {string} text */
export function tellCorrected(text) {
  const banner = required("#corrected");
  banner.textContent = text;
  banner.hidden = false;
  clearTimeout(toldTimer);
  toldTimer = setTimeout(() => (banner.hidden = true), toldMS);
}

/** @param {string} reply what was done, and on further lines what is still to do */
export function keepCorrected(reply) {
  // What an earlier correction left to do is still to do.
  const earlier = sessionStorage.getItem(kept);
  sessionStorage.setItem(kept, [earlier, reply].filter(Boolean).join("\n"));
}

export function showKept() {
  const text = sessionStorage.getItem(kept) ?? "";
  const card = required("#to-do");
  card.hidden = !text.includes("\n");
  required("#to-do p").textContent = text;
  required("#to-do button").onclick = () => {
    sessionStorage.removeItem(kept);
    card.hidden = true;
  };
  if (text && card.hidden) {
    sessionStorage.removeItem(kept);
    tellCorrected(text);
  }
}
