// Keeps the page's one event stream alive.
import { fetchWithTimeout } from "./fetch.js";
import { assemble } from "./fragments.js";

/**
 * @typedef {object} Tick
 * @property {boolean} started
 * @property {boolean} running
 * @property {number} elapsed_ms
 * @property {number} length_ms
 * @property {number[]} run
 * @property {boolean} saving
 * @property {string[]} cues
 * @property {string} news
 * @property {string} [corrected]
 */

/**
 * @typedef {object} Listener
 * @property {() => void} opening
 * @property {(html: string) => void} view
 * @property {(tick: Tick) => void} tick
 * @property {(online: boolean) => void} status
 */

// The box sends a tick at least every five seconds. iOS leaves a dead stream looking open.
const tickTimeoutMS = 8000;
const retryMS = 1000;

/**
 * @param {string} view
 * @param {Listener} listener
 */
export function connect(view, listener) {
  /** @type {EventSource | undefined} */
  let source;
  let timer = 0;

  function close() {
    source?.close();
    clearTimeout(timer);
  }

  function onLost() {
    close();
    listener.status(false);
    timer = setTimeout(retry, retryMS);
  }

  // EventSource hides the status of a failure, so make a request to see whether this phone is still paired.
  async function retry() {
    const reply = await fetchWithTimeout(tickTimeoutMS, "/api/v1/state").catch(() => null);
    if (reply?.status === 401) location.reload();
    else openStream();
  }

  function expectTick() {
    clearTimeout(timer);
    timer = setTimeout(onLost, tickTimeoutMS);
  }

  // A browser allows only six connections to a host, so a hidden page closes its stream.
  function openStream() {
    close();
    if (document.hidden) return;
    listener.opening();
    // The box uses this date only to label stored games, never for the clock.
    const query = new URLSearchParams({ view, now: String(Date.now()), zone: String(new Date().getTimezoneOffset()) });
    source = new EventSource(`/page/events?${query}`);
    source.addEventListener("error", onLost);
    source.addEventListener("view", (event) => listener.view(assemble(event.data)));
    source.addEventListener("tick", (event) => {
      listener.tick(JSON.parse(event.data));
      listener.status(true);
      expectTick();
    });
    expectTick();
  }

  document.addEventListener("visibilitychange", openStream);
  addEventListener("pagehide", close);
  addEventListener("pageshow", (event) => event.persisted && openStream());
  openStream();
}
