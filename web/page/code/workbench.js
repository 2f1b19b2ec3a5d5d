// The page's second file, which holds Python, the editor and the debugger. It is loaded on demand.

import { unpacked } from "../engines/packed.js";
import { t } from "../text/language.js";
import { word } from "../text/messages.js";
import { h } from "../ui/dom.js";
import { Problem } from "../ui/notices.js";
import { runPython } from "./worker.js";

const FILE = "queens-code.js";
/** The debugger keeps its own time. Only a program that is stuck within one call outlasts this. */
const SILENCE_MS = 120_000;

/** @type {Promise<Workbench | undefined> | undefined} */
let loading;

/** It is undefined if the file is not there. */
export function loadWorkbench() {
  loading ??= new Promise((resolve) => {
    const settle = () => resolve(window.queensWorkbench);
    document.head.append(h("script", { src: FILE, onload: settle, onerror: settle }));
  });
  return loading;
}

/**
 * Starting Python takes seconds, so it is ended only to stop a program.
 * @type {Worker | undefined}
 */
let worker;

async function startWorker() {
  const workbench = await loadWorkbench();
  if (!workbench) throw new Problem(t.code.missing(FILE));
  /** @type {Record<string, ArrayBuffer>} */
  const files = {};
  for (const [name, packed] of Object.entries(workbench.files)) {
    files[name] = await unpacked(packed).arrayBuffer();
  }
  // From a file, a module worker starts only from an address of this kind.
  const address = `data:text/javascript,${encodeURIComponent(`(${runPython})()`)}`;
  const started = new Worker(address, { type: "module" });
  started.postMessage({ files }, Object.values(files));
  return started;
}

/**
 * Grades and debugs a program, in a worker that aborting `signal` ends.
 * @param {{ source: string, task?: Puzzle, call?: string }} program
 * @param {AbortSignal} signal
 */
export async function debug(program, signal) {
  const own = worker ?? (await startWorker());
  worker = undefined;
  const limit = AbortSignal.any([signal, AbortSignal.timeout(SILENCE_MS)]);
  /** @type {Reply | null} */
  const reply = await new Promise((resolve) => {
    own.onmessage = ({ data }) => resolve(data);
    own.onerror = () => resolve(null);
    limit.addEventListener("abort", () => resolve(null));
    if (limit.aborted) resolve(null);
    own.postMessage({ question: JSON.stringify({ ask: "debug", ...program }) });
  });
  if (reply && !worker) worker = own;
  else own.terminate();
  signal.throwIfAborted();
  if (!reply) throw new Problem(t.code.stopped);
  if ("refusal" in reply) throw new Problem(t.problems.invalid(word(reply.refusal.message)));
  return /** @type {Debugged} */ (reply.answer);
}
