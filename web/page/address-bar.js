// Writes the address no more often than browsers allow.
//
// Safari throws after 100 calls of the history in 30 seconds. So each call spends one credit, and
// credits come back slowly: at most 40 at once, and 50 more in 30 seconds. A write that finds none
// waits, and is merged with those that follow it.

const MOST_CREDITS = 40;
const MS_PER_CREDIT = 600;
/** Small changes leave this many, so that a move after a long playback is still written at once. */
const RESERVE = 20;

let credits = MOST_CREDITS;
let countedAt = performance.now();
let timer = 0;

/**
 * What is yet to be written.
 * @typedef {object} Pending
 * @property {string} address
 * @property {{ address: string, scroll: number }} [left] the entry to keep for Back, if any
 */
/** @type {Pending | undefined} */
let pending;

/**
 * Makes a new entry in the history.
 * @param {string} address
 * @param {{ address: string, scroll: number }} left what Back returns to
 */
export function pushAddress(address, left) {
  pending = { address, left: pending?.left ?? left };
  flush();
}

/** Rewrites the current entry. @param {string} address */
export function replaceAddress(address) {
  pending = { ...pending, address };
  flush();
}

/** After Back or Forward, what was waiting belongs to another entry. */
export function forgetPending() {
  clearTimeout(timer);
  pending = undefined;
}

function flush() {
  clearTimeout(timer);
  if (!pending) return;
  const now = performance.now();
  credits = Math.min(MOST_CREDITS, credits + (now - countedAt) / MS_PER_CREDIT);
  countedAt = now;

  const { address, left } = pending;
  const needed = left ? 2 : 1 + RESERVE;
  if (credits < needed) {
    timer = setTimeout(flush, (needed - credits) * MS_PER_CREDIT + 1);
    return;
  }
  pending = undefined;
  if (!left) return call(() => history.replaceState(null, "", address));
  if (left.address !== location.hash || left.scroll > 0) {
    call(() => history.replaceState({ scroll: left.scroll }, "", left.address));
  }
  call(() => history.pushState(null, "", address));
}

/** @param {() => void} write */
function call(write) {
  credits -= 1;
  try {
    write();
  } catch {
    // A stricter browser, or a frame that may not have a history. The page goes on without.
  }
}
