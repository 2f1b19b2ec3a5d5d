// The page's state, kept in step with the address and the browser's history.

import { forgetPending, pushAddress, replaceAddress } from "./address-bar.js";
import { boardFrom, boardQuery, readAddress, writeAddress } from "./address.js";
import { isExported } from "./engine.js";
import { recall, remember } from "./storage.js";
import { clearNotice } from "./ui/notices.js";

/** @type {BoardKey[]} */
export const BOARDS = ["puzzle", "game"];
/** A change of any of these is another search. */
const SEARCH_KEYS = ["puzzle", "method", "walk"];

/** @type {Readonly<State>} */
export let state;

/** @type {Set<(changed: (keyof State)[]) => void>} */
const listeners = new Set();

/** Whether the change at hand comes from Back or Forward. */
export let isTravelling = false;

/** For what follows the state as long as the page is open. */
export const FOREVER = new AbortController().signal;

export function startStore() {
  // An address holds one board, so the other is stored for a reload.
  state = readAddress({ puzzle: boardFrom(recall("puzzle")), game: boardFrom(recall("game")) });
  for (const key of isExported ? [] : BOARDS) {
    follow(FOREVER, [key], () => remember(key, boardQuery(state[key])));
  }
  history.scrollRestoration = "manual";
  addEventListener("popstate", travel);
}

function travel() {
  const { view } = state;
  const scroll = history.state?.scroll;
  forgetPending();
  clearNotice();
  isTravelling = true;
  apply(readAddress(state));
  isTravelling = false;
  if (scroll && view !== state.view) scrollTo(0, scroll);
}

/**
 * A move that Back undoes. Another board or method starts from its first step.
 * @param {Partial<State>} changes
 */
export function navigate(changes) {
  const isNewSearch = differences(changes).some((key) => SEARCH_KEYS.includes(key));
  const next = isNewSearch ? { step: 0, stop: 0, ...changes } : changes;
  if (differences(next).length === 0) return;
  const isNewView = differences(next).includes("view");
  const left = { address: writeAddress(state), scroll: isNewView ? scrollY : 0 };
  clearNotice();
  apply(next, () => pushAddress(writeAddress(state), left));
}

/**
 * A change too small for the history, such as a step.
 * @param {Partial<State>} changes
 */
export function adjust(changes) {
  if (differences(changes).length > 0) apply(changes, () => replaceAddress(writeAddress(state)));
}

/** The page's full address, with this in place of its `#` part. @param {string} address */
export const linkTo = (address) => new URL(address, location.href).href;

/**
 * Runs `work` now and whenever one of `keys` changes. Each run's signal is aborted when the next
 * begins.
 * @param {AbortSignal} signal ends the following
 * @param {(keyof State)[]} keys
 * @param {(signal: AbortSignal) => unknown} work
 */
export function follow(signal, keys, work) {
  if (signal.aborted) return;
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

/**
 * @param {Partial<State>} changes
 * @param {() => void} [record] runs once the state is changed, and before listeners change it more
 */
function apply(changes, record) {
  const changed = differences(changes);
  state = { ...state, ...Object.fromEntries(changed.map((key) => [key, changes[key]])) };
  record?.();
  // A listener may end others, and those that it adds have just run.
  for (const listener of [...listeners]) {
    if (listeners.has(listener)) listener(changed);
  }
}
