// Posts a request to the box, and retries it if the network drops it.
import { fetchWithTimeout } from "./fetch.js";

const attempts = 6;
const attemptMS = 4000;

/**
 * Every attempt has the same idempotency key, so the box acts once however often the request arrives.
 * @param {string} path
 * @param {URLSearchParams | File} body
 */
export async function post(path, body) {
  // Plain HTTP has no crypto.randomUUID.
  const headers = { "Idempotency-Key": crypto.getRandomValues(new Uint32Array(4)).join("-") };
  for (let attempt = 1; attempt <= attempts; attempt++) {
    const timeoutMS = body instanceof File ? 10 * attemptMS : attemptMS;
    try {
      const reply = await fetchWithTimeout(timeoutMS, path, { method: "POST", headers, body });
      if (reply.status !== 503) {
        const saved = reply.headers.get("Souschef-Saved") !== "false";
        const refusal = reply.headers.get("Souschef-Refusal");
        return { status: reply.status, text: await reply.text(), next: reply.headers.get("Content-Location"), saved, refusal };
      }
    } catch {
      // The box may be restarting.
    }
    await new Promise((resolve) => setTimeout(resolve, 500 * attempt));
  }
  return null;
}
