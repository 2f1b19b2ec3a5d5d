// One message at a time, at the foot of the window.

import { t } from "../text/language.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";

const BRIEF_MS = 3000;

/** A failure whose message is fit to show. */
export class Problem extends Error {
  /**
   * @param {string} text
   * @param {Refusal} [refusal] what the engines said
   */
  constructor(text, refusal) {
    super(text);
    this.refusal = refusal;
  }
}

export const notices = h("div", { class: "notices", role: "alert" });

export const clearNotice = () => notices.replaceChildren();

/** Shows a message until it is dismissed, or the reader moves on. @param {string} message */
export function warn(message) {
  const close = h(
    "button",
    { class: "plain", "aria-label": t.dismiss, onclick: clearNotice },
    icon("close"),
  );
  const notice = h("div", { class: "notice" }, h("span", {}, message), close);
  notices.replaceChildren(notice);
  return notice;
}

/** @param {string} message */
export function mention(message) {
  const notice = warn(message);
  setTimeout(() => notice.remove(), BRIEF_MS);
  return notice;
}

/**
 * Shows a problem and ignores an abandoned request. Anything else is a bug, and gives false.
 * @param {unknown} error
 */
export function report(error) {
  if (error instanceof Problem) warn(error.message);
  return error instanceof Problem || (error instanceof DOMException && error.name === "AbortError");
}

/**
 * @param {string} text
 * @param {{ done?: string, isShown?: boolean }} options what to say afterwards, and whether the
 *   text stands somewhere that the reader could copy it from
 */
export async function copyText(text, { done = t.copied, isShown = false } = {}) {
  try {
    await navigator.clipboard.writeText(text);
    mention(done);
  } catch {
    warn(isShown ? t.problems.clipboard : `${t.problems.clipboard} ${text}`);
  }
}
