// The engines as WebAssembly, in workers, so that the page never waits for them.
//
// A page from a file cannot share memory with a worker, so the only way to stop one is to end it.
// That is how most questions are given up. Those about a search's steps rely on copies that their
// worker keeps, so they share one worker, which is never ended and runs in short slices.

import { runEngines } from "./worker.js";

const SLICE_SECONDS = 0.05;
const MOST_IDLE = 2;
/** A question that is given up gets this long to finish, which is cheaper than a new worker. */
const GRACE_MS = 50;
/** How long past its time limit a worker may stay silent. */
const SILENCE_SECONDS = 5;

/** @type {Reply} */
const CRASH = { refusal: { cause: "crash", message: { en: [], zh: [] } } };

const ABOUT_STEPS = ["page", "seek", "found"];

class Engines {
  static #source = URL.createObjectURL(
    new Blob([`(${runEngines})()`], { type: "text/javascript" }),
  );
  #worker = new Worker(Engines.#source);
  /** @type {(reply: Reply | null) => void} */
  #settle = () => {};
  isEnded = false;

  /** @param {ArrayBuffer} code */
  constructor(code) {
    this.#worker.postMessage(code);
    this.#worker.onmessage = ({ data }) => (data ? this.#settle(data) : this.end());
    this.#worker.onerror = () => this.end();
  }

  /**
   * @param {object} question
   * @param {number} seconds
   * @returns {Promise<Reply>}
   */
  async ask(question, seconds) {
    const silence = setTimeout(() => this.end(), 1000 * (seconds + SILENCE_SECONDS));
    const reply = new Promise((resolve) => (this.#settle = resolve));
    this.#worker.postMessage({ question: JSON.stringify(question), seconds });
    return (await reply.finally(() => clearTimeout(silence))) ?? CRASH;
  }

  end() {
    this.isEnded = true;
    this.#worker.terminate();
    this.#settle(null);
  }
}

/**
 * @param {Promise<ArrayBuffer>} code the WebAssembly
 * @param {() => number | undefined} timeLimit in seconds, once it is known
 * @returns {Transport}
 */
export function workers(code, timeLimit) {
  /** @type {Engines[]} */
  const idle = [];
  /** @type {Engines | undefined} */
  let replayer;
  /** @type {Promise<unknown>} */
  let lastSlice = code;

  /** @type {Transport} */
  async function askAlone(question, signal) {
    const engines = idle.pop() ?? new Engines(await code);
    let ending = 0;
    const giveUp = () => (ending = setTimeout(() => engines.end(), GRACE_MS));
    signal?.addEventListener("abort", giveUp);
    if (signal?.aborted) giveUp();
    const reply = await engines.ask(question, timeLimit() ?? SILENCE_SECONDS);
    signal?.removeEventListener("abort", giveUp);
    clearTimeout(ending);
    if (engines.isEnded || idle.length === MOST_IDLE) engines.end();
    else idle.push(engines);
    return reply;
  }

  /** @type {Transport} */
  async function askInSlices(question, signal) {
    const deadline = performance.now() + 1000 * (timeLimit() ?? 0);
    for (;;) {
      const slice = lastSlice.then(async () => {
        signal?.throwIfAborted();
        if (!replayer || replayer.isEnded) replayer = new Engines(await code);
        return replayer.ask(question, SLICE_SECONDS);
      });
      lastSlice = slice.catch(() => {});
      const reply = await slice;
      const arrival = "answer" in reply ? /** @type {Arrival} */ (reply.answer) : null;
      const isCutShort =
        "refusal" in reply ? reply.refusal.cause === "time" : arrival?.stop === "time";
      if (!isCutShort || performance.now() > deadline) return reply;
      // A search for the next solution goes on from where it got to.
      const { goal } = /** @type {{ goal?: Goal }} */ (question);
      if (arrival && goal?.solutionAfter !== undefined) {
        goal.solutionAfter = Math.max(goal.solutionAfter, arrival.step);
      }
    }
  }

  return (question, signal) =>
    ABOUT_STEPS.includes(question.ask) ? askInSlices(question, signal) : askAlone(question, signal);
}
