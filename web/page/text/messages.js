// The engines' errors and notes, in the page's language and with its own fields in place of flags.

import { t } from "./language.js";

/** The options that a message mentions. @param {Message} message */
export const optionsOf = (message) =>
  message.pieces.en.filter((piece) => typeof piece !== "string");

/** @param {Message} message */
export const word = (message) => message.pieces[t.code].map(wordPiece).join("");

/** @param {Piece} piece */
function wordPiece(piece) {
  if (typeof piece === "string") return piece;
  return t.option(t.fields[piece.name] ?? piece.name, piece.value ?? undefined);
}
