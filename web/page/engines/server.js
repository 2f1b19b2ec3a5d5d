// The engines of `queens explore`. While they are lost, each question waits for them, so the page
// goes on by itself.

import { t } from "../text/language.js";
import { warn } from "../ui/notices.js";

const RETRY_MS = 1000;
/** A question may take long, so after this a trivial one is asked beside it, which may not. */
const SILENCE_MS = 3000;

/** @type {HTMLElement | undefined} */
let notice;

/** @param {boolean} isLost */
function showLoss(isLost) {
  if (!isLost) notice?.remove();
  else if (!notice?.isConnected) notice = warn(t.problems.offline);
}

/**
 * The reply, or null if the server gave none.
 * @param {object} question
 * @param {AbortSignal} [signal]
 * @returns {Promise<Reply | null>}
 */
async function post(question, signal) {
  const request = {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(question),
  };
  try {
    const response = await fetch("api", { ...request, signal });
    const body = await response.json();
    return response.ok ? { answer: body } : { refusal: body };
  } catch {
    return null;
  }
}

/** @type {Transport} */
export async function askServer(question, signal) {
  let isWaiting = true;
  const probe = async () => {
    const isLost = !(await post({ ask: "setup" }, AbortSignal.timeout(SILENCE_MS)));
    if (isWaiting || !isLost) showLoss(isLost);
  };
  const probing = setInterval(probe, SILENCE_MS);
  try {
    for (;;) {
      const reply = await post(question, signal);
      signal?.throwIfAborted();
      showLoss(!reply);
      if (reply) return reply;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  } finally {
    isWaiting = false;
    clearInterval(probing);
  }
}
