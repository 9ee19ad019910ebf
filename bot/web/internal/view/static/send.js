// Posts a request until the server has answered it.
import { words } from "./page.js";

const PATIENCE = 10_000;
const UPLOAD_PATIENCE = 120_000;
const PROXY_FAULTS = [502, 503, 504];

/** @typedef {{status: number, text: string}} Answer */

/**
 * @param {string} url
 * @param {FormData | URLSearchParams} body
 * @param {(html: string) => void} sayWhy is told why it is taking longer
 * @returns {Promise<Answer>}
 */
export async function send(url, body, sayWhy) {
  for (;;) {
    try {
      const signal = AbortSignal.timeout(hasFile(body) ? UPLOAD_PATIENCE : PATIENCE);
      const response = await fetch(url, { method: "POST", body, signal });
      const text = await response.text();
      if (response.headers.has("Retry-After")) {
        sayWhy(text);
      } else if (PROXY_FAULTS.includes(response.status)) {
        sayWhy(words.offline);
      } else {
        return { status: response.status, text };
      }
    } catch {
      if (!(await isReadable(body))) return { status: 400, text: words.fileChanged };
      sayWhy(words.offline);
    }
    await pause();
  }
}

/** @param {FormData | URLSearchParams} body */
function files(body) {
  return [...body.values()].filter((value) => value instanceof File).filter((file) => file.name);
}

/** @param {FormData | URLSearchParams} body */
function hasFile(body) {
  return files(body).length > 0;
}

/**
 * A file that was saved again after it was chosen fails as a lost connection does, and for good.
 * @param {FormData | URLSearchParams} body
 */
function isReadable(body) {
  return Promise.all(files(body).map((file) => file.slice(0, 1).arrayBuffer())).then(
    () => true,
    () => false,
  );
}

/** Waits a second or two, so that a class does not come back all at once, or until the network is back. */
function pause() {
  return new Promise((resolve) => {
    addEventListener("online", resolve, { once: true });
    setTimeout(resolve, 1000 + 1000 * Math.random());
  });
}
