// The engines' errors and notes, in the page's language and with its own fields in place of flags.

import { t } from "./language.js";

/** @param {Message} message */
export const mentionsOptions = (message) => message.en.some((piece) => typeof piece !== "string");

/** @param {Message} message */
export function word(message) {
  const pieces = message[t.wording].map((piece) =>
    typeof piece === "string" ? piece : wordOption(piece.name, piece.value),
  );
  return pieces.join("");
}

/** A message that stands alone, and so starts with a capital. @param {Message} message */
export const sentenceOf = (message) => t.sentence(word(message));

/**
 * @param {string} name
 * @param {string | null} value
 */
export function wordOption(name, value) {
  const setting = value === null ? undefined : (t.values[value] ?? value);
  return t.option(t.fields[name] ?? name, setting);
}
