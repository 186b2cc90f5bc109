// Fetches with a time limit. AbortSignal.timeout would do, but came only with Safari 16.

/**
 * The limit covers the reading of the reply's body too.
 * @param {number} ms
 * @param {string} address
 * @param {RequestInit} [options]
 */
export function fetchWithTimeout(ms, address, options) {
  const limit = new AbortController();
  setTimeout(() => limit.abort(), ms);
  return fetch(address, { ...options, signal: limit.signal });
}
