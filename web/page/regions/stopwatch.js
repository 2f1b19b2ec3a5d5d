// How long the reader has been at a map. A reload does not reset it.

import { recall, remember } from "../storage.js";

/**
 * The milliseconds from the map's first showing until now, or until it was first solved.
 * @param {Puzzle} game
 * @param {boolean} isSolved
 */
export function timeAt(game, isSolved) {
  const map = game.regions.join("");
  if (recall("map") !== map) {
    remember("map", map);
    remember("started", String(Date.now()));
    remember("solved", "");
  }
  if (isSolved && !recall("solved")) remember("solved", String(Date.now()));
  return (Number(recall("solved")) || Date.now()) - Number(recall("started"));
}
