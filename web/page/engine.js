// Every step and answer comes from the Rust engines: on the server, in this page's workers, or as they were recorded.

import { replay } from "./engines/recording.js";
import { askServer } from "./engines/server.js";
import { workers } from "./engines/workers.js";
import { t } from "./text/language.js";
import { word } from "./text/messages.js";
import { Problem } from "./ui/notices.js";

const embedded = (/** @type {string} */ id) => document.getElementById(id)?.textContent;
const [recorded, compiled] = [embedded("recording"), embedded("engines")];

/** @type {Recording | null} */
const recording = recorded ? JSON.parse(recorded) : null;

export const isExported = recording !== null;

/** The limits and the first board. @type {Setup} */
export let setup;

/** @type {Transport} */
const transport = compiled ? workers(compiled, () => setup?.seconds) : askServer;

export async function connect() {
  setup = recording?.setup ?? (await ask("setup", {}));
}

/**
 * Aborting `signal` rejects the promise, and stops the engine's work.
 * @template {keyof Questions} Name
 * @param {Name} name
 * @param {Questions[Name][0]} fields
 * @param {AbortSignal} [signal]
 * @returns {Promise<Questions[Name][1]>}
 */
export async function ask(name, fields, signal) {
  const question = { ask: name, ...fields };
  checkLength(new Blob([JSON.stringify(question)]).size);
  const reply = recording
    ? { answer: replay(recording, name, fields) }
    : await transport(question, signal);
  signal?.throwIfAborted();
  if ("refusal" in reply) throw problem(reply.refusal);
  return /** @type {Questions[Name][1]} */ (reply.answer);
}

/** Refuses early what the engines would. @param {number} bytes */
export function checkLength(bytes) {
  if (setup && bytes > setup.maxBytes) throw new Problem(t.problems.large(setup.maxBytes / 1024));
}

/** @param {Message} refusal */
function problem(refusal) {
  if (refusal.kind === "size") return new Problem(t.problems.size(setup.maxN));
  if (refusal.kind === "crash") return new Problem(t.problems.crash);
  if (refusal.kind !== "time") return new Problem(t.problems.invalid(word(refusal)), refusal);
  return new Problem(
    t.problems.time(setup.seconds) + (compiled ? "" : t.problems.raiseTime),
    refusal,
  );
}
