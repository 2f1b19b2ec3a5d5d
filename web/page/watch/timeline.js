// One search's steps, of which only a few pages are held at a time.

import { setup } from "../engine.js";
import { unpack } from "../puzzle.js";
import { pageOf } from "./sources.js";

/** More than the tree's window, so that drawing never drops a page that it needs. */
const PAGES_KEPT = 16;

export class Timeline {
  /** The pages last used come last. @type {Map<number, Page>} */
  #pages = new Map();
  /** @type {Map<number, Promise<Page>>} */
  #loading = new Map();
  #signal;
  /** The furthest step that is known to exist. */
  known = 0;
  /**
   * Whether that step ends the search, or only what can be shown of it.
   * @type {"end" | "cut" | null}
   */
  ending = null;

  /**
   * @param {StepSource} source
   * @param {TreePlan} plan
   * @param {AbortSignal} signal
   */
  constructor(source, plan, signal) {
    this.source = source;
    this.plan = plan;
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
    const sent = this.page(pageOf(step))?.frames[step % setup.pageSteps];
    return sent && { ...sent, step, rows: unpack(sent.board) };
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
   * @param {Goal} goal
   * @param {AbortSignal} signal
   */
  async seek(goal, signal = this.#signal) {
    const arrival = await this.source.seek(goal, signal);
    const { step, stop } = arrival;
    this.#reach(step, stop === "end" || stop === "cut" ? stop : null);
    return arrival;
  }

  /** @param {number} number */
  async #fetch(number) {
    const page = await this.source.page(number, this.#signal);
    this.#pages.set(number, page);
    for (const old of [...this.#pages.keys()].slice(0, -PAGES_KEPT)) this.#pages.delete(old);
    const next = number * setup.pageSteps + page.frames.length;
    // Only a recording that was cut off has a short page that is not the last.
    if (page.isLast) this.#reach(next - 1, "end");
    else if (page.frames.length < setup.pageSteps) this.#reach(next - 1, "cut");
    else this.#reach(next, null);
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
