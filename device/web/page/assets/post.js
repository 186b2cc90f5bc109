// Posts a request to the box, and retries it if the network drops it.
import { fetchWithTimeout } from "./fetch.js";

const attempts = 6;
const attemptMS = 4000;

/**
 * If the box answers with a question, this asks it, and posts again if the answer is yes.
 * @param {string} path
 * @param {URLSearchParams | File} body
 */
export async function post(path, body) {
  const reply = await deliver(path, body);
  if (!reply?.asks || body instanceof File) return reply;
  // Declining is not a failure.
  if (!confirm(reply.text.trim())) return { ...reply, status: 200, text: "", declined: true };
  body.set("asked", "true");
  return deliver(path, body);
}

/**
 * Every attempt has the same idempotency key, so the box acts once however often the request arrives.
 * @param {string} path
 * @param {URLSearchParams | File} body
 */
async function deliver(path, body) {
  // Plain HTTP has no crypto.randomUUID.
  const headers = { "Idempotency-Key": crypto.getRandomValues(new Uint32Array(4)).join("-") };
  for (let attempt = 1; attempt <= attempts; attempt++) {
    const timeoutMS = body instanceof File ? 10 * attemptMS : attemptMS;
    try {
      const reply = await fetchWithTimeout(timeoutMS, path, { method: "POST", headers, body });
      if (reply.status !== 503) {
        const saved = reply.headers.get("Souschef-Saved") !== "false";
        const asks = reply.headers.has("Souschef-Question");
        return { status: reply.status, text: await reply.text(), next: reply.headers.get("Content-Location"), saved, asks, declined: false };
      }
    } catch {
      // The box may be restarting.
    }
    await new Promise((resolve) => setTimeout(resolve, 500 * attempt));
  }
  return null;
}
