// Moves through a timeline: by steps, by jumps, or with the clock.

import { setup } from "../engine.js";
import { clamp } from "../puzzle.js";
import { adjust, state } from "../store.js";
import { t } from "../text/language.js";
import { mention, warn } from "../ui/notices.js";
import { pageOf } from "./sources.js";

/** How far to look for the end at the start: past all 8^8 boards, in well under a second. */
const FIRST_LOOK = 2 ** 25;
/** A tab that was hidden goes on where it was, rather than catch up. */
const LONGEST_TICK_MS = 250;

export class Player {
  /** What is on show. @type {Frame | undefined} */
  frame;
  /** The step that is on show or on its way. */
  target = 0;
  /** The furthest step that has been on show. */
  seen = 0;
  isPlaying = false;
  /** The jump that the server is working on. @type {AbortController | null} */
  jump = null;
  /**
   * How often it was told to pause or to go elsewhere, so that a wish to play can tell that it is
   * out of date.
   */
  pauses = 0;
  /** Presses of Next solution that are yet to be served. */
  #solutionsWanted = 0;
  /**
   * What was last said of a jump, which holds until the next move.
   * @type {HTMLElement | undefined}
   */
  #notice;
  #isLoading = false;
  #animation = 0;
  #signal;
  #changed;

  /**
   * @param {import("./timeline.js").Timeline} timeline
   * @param {AbortSignal} signal
   * @param {() => void} changed
   */
  constructor(timeline, signal, changed) {
    this.timeline = timeline;
    this.#signal = signal;
    this.#changed = () => signal.aborted || changed();
    signal.addEventListener("abort", () => this.pause());
  }

  /** @param {number} step */
  start(step) {
    this.timeline.seek({ step: FIRST_LOOK }).then(this.#changed);
    return this.goTo(step);
  }

  get isAtEnd() {
    return (
      this.timeline.ending !== null &&
      [this.frame?.step, this.target].every((step) => step === this.timeline.known)
    );
  }

  /** @param {number} step */
  async goTo(step) {
    this.pause();
    const { known, ending } = this.timeline;
    if (step > known && !ending) await this.#seek({ step });
    else await this.#show(clamp(step, 0, known));
  }

  async toNextSolution() {
    if (this.#solutionsWanted > 0) return void this.#solutionsWanted++;
    this.pause();
    const { pauses } = this;
    try {
      this.#solutionsWanted = 1;
      while (this.#solutionsWanted > 0) {
        const { stop } = await this.#seek({ step: setup.maxSteps, solutionAfter: this.target });
        // Only a complete search, which counts its solutions, knows that there are no more.
        const isComplete = this.frame?.solutions !== undefined;
        if (stop === "end" && isComplete) this.#notice = mention(t.watch.noMoreSolutions);
        if (stop !== "solution" || pauses !== this.pauses) break;
        this.#solutionsWanted--;
      }
    } finally {
      if (pauses === this.pauses) this.#solutionsWanted = 0;
    }
  }

  /** Stops playing, and gives up any jump. */
  pause() {
    cancelAnimationFrame(this.#animation);
    this.isPlaying = false;
    this.pauses++;
    this.#solutionsWanted = 0;
    this.#notice?.remove();
    this.jump?.abort();
    this.jump = null;
    this.#changed();
  }

  play() {
    if (this.isAtEnd) this.#show(0);
    this.pause();
    this.isPlaying = true;
    this.#changed();
    const stop = state.stop > this.target ? state.stop : Infinity;
    let due = 1;
    let before = performance.now();
    const tick = () => {
      if (this.isAtEnd || this.frame?.step === stop) return this.pause();
      const now = performance.now();
      if (!this.#isLoading) due += (state.speed * Math.min(now - before, LONGEST_TICK_MS)) / 1000;
      before = now;
      const next = Math.min(this.target + Math.floor(due), stop, this.timeline.known);
      due %= 1;
      if (next > this.target) this.#show(next);
      this.#animation = requestAnimationFrame(tick);
    };
    tick();
  }

  /** @param {Goal} goal */
  async #seek(goal) {
    const jump = new AbortController();
    this.jump = jump;
    this.#changed();
    try {
      const arrival = await this.timeline.seek(goal, jump.signal);
      await this.#show(arrival.step);
      jump.signal.throwIfAborted();
      if (arrival.stop === "time")
        this.#notice = warn(t.watch.outOfTime(setup.seconds, arrival.step));
      return arrival;
    } finally {
      if (this.jump === jump) this.jump = null;
      this.#changed();
    }
  }

  /**
   * Loads one page at a time, and then only the latest wanted, so that scrubbing does not queue up
   * requests.
   * @param {number} step
   */
  async #show(step) {
    const { timeline } = this;
    this.target = step;
    if (!timeline.frame(step)) {
      if (this.#isLoading) return;
      this.#isLoading = true;
      try {
        while (!timeline.page(pageOf(this.target))) await timeline.load(pageOf(this.target));
      } catch (error) {
        this.target = this.frame?.step ?? 0;
        this.pause();
        throw error;
      } finally {
        this.#isLoading = false;
      }
    }
    this.#signal.throwIfAborted();
    this.frame = timeline.frame(this.target);
    this.seen = Math.max(this.seen, this.target);
    adjust({ step: this.target });
    this.#changed();
  }
}
