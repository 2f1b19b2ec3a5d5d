// Where a timeline's steps come from: the engines, or pages that are all at hand.

import { ask, recording, setup } from "../engine.js";

const SOLUTIONS_PER_BATCH = 24;

/**
 * @param {Search} search
 * @returns {StepSource}
 */
export function searchSource(search) {
  if (recording) return recordedSource(recording.pages[search.method]);
  return {
    page: (page, signal) => ask("page", { search, page }, signal),
    seek: (goal, signal) => ask("seek", { search, goal }, signal),
    found: (after, signal) => ask("found", { search, after }, signal),
  };
}

/**
 * @param {Page[]} pages
 * @returns {StepSource}
 */
export function recordedSource(pages) {
  const frames = pages.flatMap((page) => page.frames);
  const last = frames.length - 1;
  const solutions = frames.flatMap(({ action, board }, step) =>
    action === "solution" ? [{ step, board }] : [],
  );
  return {
    page: async (number) => pages[number] ?? { frames: [], path: [], isLast: false },
    async seek({ step, solutionAfter = Infinity }) {
      const next = solutions.find((found) => found.step > solutionAfter && found.step <= step);
      if (next) return { step: next.step, stop: "solution" };
      if (step <= last) return { step, stop: "arrived" };
      return { step: last, stop: pages[pages.length - 1].isLast ? "end" : "cut" };
    },
    async found(after) {
      const later = solutions.filter(({ step }) => step > after);
      const items = later.slice(0, SOLUTIONS_PER_BATCH);
      return { items, more: later.length > items.length };
    },
  };
}

/** @param {number} step */
export const pageOf = (step) => Math.floor(step / setup.pageSteps);
