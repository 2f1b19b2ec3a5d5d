// Every step and answer comes from the Rust engines: on the server, in this page's workers, or as
// they were recorded.

import { embedded, isEmbedded } from "./engines/packed.js";
import { askServer } from "./engines/server.js";
import { workers } from "./engines/workers.js";
import { t } from "./text/language.js";
import { word } from "./text/messages.js";
import { Problem } from "./ui/notices.js";

/** Whether this is a replay, which has no engines to ask. */
export const isExported = isEmbedded("recording");
const isServed = !isExported && !isEmbedded("engines");

/** @type {Recording | undefined} */
export let recording;

/** The limits and the first board. @type {Setup} */
export let setup;

/** @type {Transport} */
let transport = askServer;

export async function connect() {
  if (isExported) recording = await embedded("recording").json();
  else if (!isServed) transport = workers(embedded("engines").arrayBuffer(), () => setup?.seconds);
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
  const reply = await transport({ ask: name, ...fields }, signal);
  signal?.throwIfAborted();
  if ("refusal" in reply) throw new Problem(explain(reply.refusal), reply.refusal);
  return /** @type {Questions[Name][1]} */ (reply.answer);
}

/** @param {Refusal} refusal */
function explain({ cause, message }) {
  switch (cause) {
    case "size":
      return t.problems.size(1, setup.maxN);
    case "crash":
      return t.problems.crash;
    case "time":
      return t.problems.time(setup.seconds) + (isServed ? t.problems.raiseTime : "");
    case "other":
      return t.problems.invalid(word(message));
  }
}

/** @param {unknown} error */
export const isOutOfTime = (error) => error instanceof Problem && error.refusal?.cause === "time";

/**
 * Text or a file as a question carries it. The engines work out a file's encoding.
 * @param {string | Blob} source
 * @param {number} mostBytes
 * @returns {Promise<Input>}
 */
export async function inputOf(source, mostBytes) {
  const blob = new Blob([source]);
  if (blob.size > mostBytes) throw new Problem(t.problems.large(mostBytes));
  const reader = new FileReader();
  await new Promise((resolve) => {
    reader.onloadend = resolve;
    reader.readAsDataURL(blob);
  });
  if (reader.error) throw new Problem(t.problems.unreadable);
  return { base64: String(reader.result).split(",")[1] ?? "" };
}
