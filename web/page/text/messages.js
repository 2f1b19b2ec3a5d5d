// The engines' errors and notes, in the page's language and with its own fields in place of flags.

import { t } from "./language.js";

const SLOT = /\{(--)?([\w-]+)(?: ([$\w]+))?\}/g;

/** The options that a message mentions. @param {Message} message */
export const optionsOf = ({ template }) =>
  [...template.matchAll(SLOT)].filter((slot) => slot[1]).map((slot) => slot[2]);

/** @param {Message} message */
export function word({ kind, template, values, line, character }) {
  const plain = (/** @type {Message["values"][string]} */ value) => (typeof value === "string" ? value : value.term);
  /** @type {(slot: string, isOption?: string, name?: string, choice?: string) => string} */
  const fill = (slot, isOption, name = "", choice) => {
    const value = values[name];
    if (isOption)
      return t.option(t.fields[name] ?? name, choice?.startsWith("$") ? plain(values[choice.slice(1)]) : choice);
    return typeof value === "object" ? (t.terms[value.term] ?? value.term) : (value ?? slot);
  };
  return (line === null ? "" : t.place(line, character)) + (t.messages[kind] ?? template).replace(SLOT, fill);
}
