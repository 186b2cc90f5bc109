// Keeps the page's one event stream alive.
import { fetchWithin } from "./fetch.js";
import { assemble } from "./picture.js";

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
const silenceMS = 8000;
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

  function lost() {
    close();
    listener.status(false);
    timer = setTimeout(retry, retryMS);
  }

  // A stream cannot tell why it failed, so ask whether this phone has been forgotten.
  async function retry() {
    const reply = await fetchWithin(silenceMS, "/api/v1/state").catch(() => null);
    if (reply?.status === 401) location.reload();
    else follow();
  }

  function expectTick() {
    clearTimeout(timer);
    timer = setTimeout(lost, silenceMS);
  }

  // A browser has six connections to a host, so a hidden page gives its own up.
  function follow() {
    close();
    if (document.hidden) return;
    listener.opening();
    // The date only labels stored games. The clock never goes by it.
    const query = new URLSearchParams({ view, now: String(Date.now()), zone: String(new Date().getTimezoneOffset()) });
    source = new EventSource(`/page/events?${query}`);
    source.addEventListener("error", lost);
    source.addEventListener("view", (event) => listener.view(assemble(event.data)));
    source.addEventListener("tick", (event) => {
      listener.tick(JSON.parse(event.data));
      listener.status(true);
      expectTick();
    });
    expectTick();
  }

  document.addEventListener("visibilitychange", follow);
  addEventListener("pagehide", close);
  addEventListener("pageshow", (event) => event.persisted && follow());
  follow();
}
