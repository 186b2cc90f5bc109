// Refreshes a view that is not pushed: every data-renew-s seconds, and when the page becomes visible again.
import { findInHTML, required } from "./dom.js";
import { fetchWithTimeout } from "./fetch.js";
import { patch } from "./patch.js";
import { trackShifts } from "./tapguard.js";

const seconds = Number(document.querySelector("[data-renew-s]")?.getAttribute("data-renew-s"));
let fetching = false;

async function refresh() {
  if (document.hidden || fetching) return;
  fetching = true;
  try {
    const reply = await fetchWithTimeout(seconds * 1000, location.href);
    const drawn = findInHTML(await reply.text(), "main");
    if (reply.ok && drawn) trackShifts(() => patch(required("main"), drawn.innerHTML));
  } catch {
    // connection.js already reports that the box is unreachable.
  } finally {
    fetching = false;
  }
}

if (seconds) {
  setInterval(refresh, seconds * 1000);
  document.addEventListener("visibilitychange", refresh);
}
