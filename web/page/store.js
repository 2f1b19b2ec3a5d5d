// The page's state, kept in step with the address and the browser's history.

import { readAddress, writeAddress } from "./address.js";
import { clearNotice } from "./ui/notices.js";

/** Browsers refuse to rewrite the address more than about three times a second. */
const ADDRESS_PAUSE_MS = 350;

/** @type {Readonly<State>} */
export let state;

/** @type {Set<(changed: (keyof State)[]) => void>} */
const listeners = new Set();
let pause = 0;

/** Whether the change at hand comes from Back or Forward. */
export let isTravelling = false;

export function startStore() {
  state = readAddress();
  history.scrollRestoration = "manual";
  addEventListener("popstate", () => {
    const { view } = state;
    const scroll = history.state?.scroll;
    clearNotice();
    isTravelling = true;
    apply(readAddress());
    isTravelling = false;
    if (scroll && view !== state.view) scrollTo(0, scroll);
  });
}

/**
 * A move that Back undoes. Another board or method starts from its first step.
 * @param {Partial<State>} changes
 */
export function navigate(changes) {
  const isNewSearch = differences(changes).some((key) =>
    ["puzzle", "method", "luck"].includes(key),
  );
  const next = isNewSearch ? { step: 0, stop: 0, ...changes } : changes;
  if (differences(next).length === 0) return;
  history.replaceState({ scroll: scrollY }, "", writeAddress(state));
  history.pushState(null, "", writeAddress({ ...state, ...next }));
  clearNotice();
  apply(next);
}

/**
 * A change too small for the history, such as a step.
 * @param {Partial<State>} changes
 */
export function adjust(changes) {
  if (!apply(changes) || pause) return;
  syncAddress();
  pause = setTimeout(() => {
    pause = 0;
    syncAddress();
  }, ADDRESS_PAUSE_MS);
}

export function syncAddress() {
  const address = writeAddress(state);
  if (address !== location.hash) history.replaceState(null, "", address);
}

/**
 * Runs `work` now and whenever one of `keys` changes. Each run's signal is aborted when the next begins.
 * @param {AbortSignal} signal ends the following
 * @param {(keyof State)[]} keys
 * @param {(signal: AbortSignal) => unknown} work
 */
export function follow(signal, keys, work) {
  let run = new AbortController();
  /** @param {(keyof State)[]} changed */
  const listener = (changed) => {
    if (!keys.some((key) => changed.includes(key))) return;
    run.abort();
    run = new AbortController();
    work(run.signal);
  };
  listeners.add(listener);
  signal.addEventListener("abort", () => {
    listeners.delete(listener);
    run.abort();
  });
  work(run.signal);
}

/** @param {Partial<State>} changes */
function differences(changes) {
  const keys = /** @type {(keyof State)[]} */ (Object.keys(changes));
  return keys.filter((key) => JSON.stringify(changes[key]) !== JSON.stringify(state[key]));
}

/** @param {Partial<State>} changes */
function apply(changes) {
  const changed = differences(changes);
  state = { ...state, ...Object.fromEntries(changed.map((key) => [key, changes[key]])) };
  // A listener may end others, and those that it adds have just run.
  for (const listener of [...listeners]) if (listeners.has(listener)) listener(changed);
  return changed.length > 0;
}
