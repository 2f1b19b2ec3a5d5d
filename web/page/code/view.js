// Code: the learner's own program, what is wrong with it, and its run step by step.

import { isExported } from "../engine.js";
import { embedded } from "../engines/packed.js";
import { geometryOf } from "../geometry.js";
import { puzzleOf } from "../puzzle.js";
import { kept, recall, remember } from "../storage.js";
import { adjust, follow, navigate, state } from "../store.js";
import { t } from "../text/language.js";
import { card, field, fileButton, Latest, menu, note } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { Problem } from "../ui/notices.js";
import { diagnosisCard } from "./diagnosis.js";
import { programEditor } from "./editor.js";
import { outputPanel } from "./output.js";
import { PROGRAMS } from "./programs.js";
import { showReplay } from "./replay.js";
import { taskField } from "./task.js";
import { debug } from "./workbench.js";

const LONGEST_PROGRAM = 1 << 20;

/** Each program's last run, which outlives the view. @type {Map<string, Debugged>} */
const runs = new Map();

/** @param {AbortSignal} signal */
export function codeView(signal) {
  const report = h("div", { class: "report", role: "status" });
  const replay = h("div", { class: "panels" });
  const player = h("div", { class: "watch-view replay" }, replay);
  if (isExported) {
    embedded("debugged")
      .json()
      .then((debugged) => showRun(debugged, { report, replay }, signal));
    return [report, player];
  }
  const desk = h("div", { class: "desk" });
  follow(signal, ["program"], (open) => {
    desk.replaceChildren(programCard({ report, replay }, open), report);
  });
  return [desk, player, outputPanel(signal)];
}

/** @typedef {{ report: HTMLElement, replay: HTMLElement }} Places */

/**
 * @param {Debugged} debugged
 * @param {Places} places
 * @param {AbortSignal} signal
 * @param {(source: string) => unknown} [accept]
 */
async function showRun(debugged, { report, replay }, signal, accept) {
  const geometry = await geometryOf(puzzleOf(debugged.task), signal);
  signal.throwIfAborted();
  const hasSteps = debugged.trace.steps.length > 0;
  const player = hasSteps ? showReplay(replay, debugged, geometry, signal) : undefined;
  /** @param {number} step */
  const goTo = (step) => {
    replay.scrollIntoView({ block: "start" });
    return player?.goTo(step);
  };
  report.replaceChildren(diagnosisCard(debugged, { goTo, accept }));
}

/**
 * @param {Places} places
 * @param {AbortSignal} signal
 */
function programCard({ report, replay }, signal) {
  const isKnown = Object.hasOwn(PROGRAMS, state.program);
  const name = /** @type {keyof typeof PROGRAMS} */ (isKnown ? state.program : "");
  const storedAs = `program.${name}`;
  const save = (/** @type {string} */ text) => remember(storedAs, text);
  const editor = programEditor(recall(storedAs) ?? PROGRAMS[name], save, signal);
  const task = taskField(`task.${name}`, t.code.anyTask);
  const call = kept(
    `call.${name}`,
    h("input", { placeholder: t.paste.detect, spellcheck: "false" }),
  );
  const running = new Latest(report);
  let shown = new AbortController();

  /** @param {string} text */
  function say(text, mood = "") {
    shown.abort();
    shown = new AbortController();
    replay.replaceChildren();
    replay.ariaBusy = "false";
    report.replaceChildren(
      card("diagnosis", t.code.verdict, [h("p", { class: `result ${mood}` }, text)]),
    );
  }

  /** @param {Debugged} debugged */
  const show = (debugged) =>
    showRun(debugged, { report, replay }, AbortSignal.any([signal, shown.signal]), editor.write);

  /** @param {AbortSignal} wanted */
  async function run(wanted) {
    runs.delete(name);
    say(t.code.running);
    report.scrollIntoView({ block: "nearest" });
    stop.disabled = false;
    try {
      const program = {
        source: editor.read(),
        task: await task.read(wanted),
        call: call.value.trim() || undefined,
      };
      const debugged = await debug(program, wanted);
      runs.set(name, debugged);
      adjust({ step: 0 });
      await show(debugged);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      say(error.message, "bad");
    }
    stop.disabled = true;
    report.scrollIntoView({ block: "nearest" });
  }

  const start = h("button", { class: "primary" }, icon("play"), t.code.run);
  start.addEventListener("click", () => running.run(signal, run));
  const stop = h("button", { disabled: true }, icon("stop"), t.code.stop);
  stop.addEventListener("click", () => {
    running.cancel();
    stop.disabled = true;
    say(t.code.invitation);
  });
  const open = fileButton(t.paste.file, async (file) => {
    if (file.size > LONGEST_PROGRAM) throw new Problem(t.problems.large(LONGEST_PROGRAM));
    editor.write(await file.text());
  });
  const reset = h("button", { onclick: () => editor.write(PROGRAMS[name]) }, t.code.reset);
  const programs = menu(t.code.programs, t.code.choose);
  programs.value = name;
  programs.addEventListener("change", () => navigate({ program: programs.value, step: 0 }));

  say(t.code.invitation);
  const earlier = runs.get(name);
  if (earlier) show(earlier);
  return card(
    "program",
    t.code.yours,
    [
      editor.element,
      h("div", { class: "actions" }, start, stop, open, name !== "" && reset),
      h("div", { class: "fields" }, task.element, field(t.fields.call, call)),
      note(t.code.privacy),
    ],
    [programs],
  );
}
