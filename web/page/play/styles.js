// A list does not say whether it counts from 1, or has a value for each row. So a downloaded one
// says it in its file's name, and the last one that was copied is remembered.

import { recall, remember } from "../storage.js";

/** @typedef {{ base?: string, by?: string }} Style only what is unusual */

/**
 * @param {string} base
 * @param {string} by
 */
export function suffixOf(base, by) {
  return (by === "row" ? "-by-row" : "") + (base === "1" ? "-from-1" : "");
}

/**
 * @param {string} text
 * @param {string} suffix
 */
export function noteCopied(text, suffix) {
  remember("copied", suffix && text);
  remember("copied-style", suffix);
}

/**
 * @param {string | File} source
 * @returns {Style}
 */
export function styleOf(source) {
  let name = "";
  if (typeof source !== "string") name = source.name;
  else if (source.trim() === recall("copied")) name = recall("copied-style") ?? "";
  /** @type {Style} */
  const style = {};
  if (name.includes("-from-1")) style.base = "1";
  if (name.includes("-by-row")) style.by = "row";
  return style;
}
