// Keeps a view fresh that is not pushed. One that has data-renew-s is fetched again so often, and when it comes back into sight.
import { required } from "./dom.js";
import { fetchWithin } from "./fetch.js";
import { patch } from "./patch.js";
import { steadily } from "./steady.js";

const seconds = Number(document.querySelector("[data-renew-s]")?.getAttribute("data-renew-s"));
let fetching = false;

async function renew() {
  if (document.hidden || fetching) return;
  fetching = true;
  try {
    const reply = await fetchWithin(seconds * 1000, location.href);
    const drawn = new DOMParser().parseFromString(await reply.text(), "text/html").querySelector("main");
    if (reply.ok && drawn) steadily(() => patch(required("main"), drawn.innerHTML));
  } catch {
    // The event stream tells that the box is out of reach.
  } finally {
    fetching = false;
  }
}

if (seconds) {
  setInterval(renew, seconds * 1000);
  document.addEventListener("visibilitychange", renew);
}
