// One search's steps, of which only a few pages are held at a time.

import { ask, setup } from "../engine.js";
import { unpack } from "../puzzle.js";

/** More than the tree's window, so that drawing never drops a page that it needs. */
const PAGES_KEPT = 16;

/** @param {number} step */
export const pageOf = (step) => Math.floor(step / setup.pageSteps);

export class Timeline {
  /** The pages last used come last. @type {Map<number, Page>} */
  #pages = new Map();
  /** @type {Map<number, Promise<Page>>} */
  #loading = new Map();
  #signal;
  /** The furthest step that is known to exist. */
  known = 0;
  /** Whether that step ends the search, or only what can be shown of it. @type {"end" | "cut" | null} */
  ending = null;

  /**
   * @param {Search} search
   * @param {AbortSignal} signal
   */
  constructor(search, signal) {
    this.search = search;
    this.puzzle = search.puzzle;
    this.method = search.method;
    this.#signal = signal;
  }

  /** A page, if it is held. @param {number} number */
  page(number) {
    const page = this.#pages.get(number);
    if (page && this.#pages.delete(number)) this.#pages.set(number, page);
    return page;
  }

  /**
   * A step, if its page is held.
   * @param {number} step
   * @returns {Frame | undefined}
   */
  frame(step) {
    const packed = this.page(pageOf(step))?.frames[step % setup.pageSteps];
    if (!packed) return undefined;
    const [action, square, cause, board, placements, boards, solutions, data] = packed;
    const [obstacle, attacker] = cause ?? [null, null];
    return {
      step,
      action,
      square,
      obstacle,
      attacker,
      rows: unpack(board),
      placements,
      boards,
      solutions,
      data,
    };
  }

  /** @param {number} number */
  async load(number) {
    const held = this.page(number) ?? this.#loading.get(number);
    if (held) return held;
    const request = this.#fetch(number).finally(() => this.#loading.delete(number));
    this.#loading.set(number, request);
    return request;
  }

  /**
   * Runs the search on, without its steps.
   * @param {{ from: number, to: number, solution: boolean }} goal
   * @param {AbortSignal} signal
   */
  async seek(goal, signal = this.#signal) {
    const arrival = await ask("seek", { ...this.search, ...goal }, signal);
    this.#reach(
      arrival.step,
      arrival.stop === "end" || arrival.stop === "cut" ? arrival.stop : null,
    );
    return arrival;
  }

  /** @param {number} number */
  async #fetch(number) {
    const page = await ask("page", { ...this.search, page: number }, this.#signal);
    this.#pages.set(number, page);
    for (const old of [...this.#pages.keys()].slice(0, -PAGES_KEPT)) this.#pages.delete(old);
    const next = number * setup.pageSteps + page.frames.length;
    this.#reach(page.isLast ? next - 1 : next, page.isLast ? "end" : null);
    return page;
  }

  /**
   * @param {number} step
   * @param {"end" | "cut" | null} ending
   */
  #reach(step, ending) {
    if (this.ending) return;
    this.known = Math.min(ending ? step : Math.max(this.known, step), setup.maxSteps);
    this.ending = ending ?? (this.known === setup.maxSteps ? "cut" : null);
  }
}
