// The three steps: what is wrong, where, and on request the mend.

import { t } from "../text/language.js";
import { sentenceOf, word } from "../text/messages.js";
import { card, note } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/**
 * @typedef {object} Actions
 * @property {(step: number) => unknown} goTo
 * @property {(source: string) => unknown} [accept] puts the mended program in the editor
 */

/**
 * @param {Debugged} debugged
 * @param {Actions} actions
 */
export function diagnosisCard(debugged, actions) {
  const { verdict, findings } = debugged;
  const text = t.grade.verdicts[verdict] + findings.map(word).join("\n");
  const what = h("p", { class: `result ${verdict}` }, text);
  if (verdict !== "wrong") return card("diagnosis", t.code.verdict, [what]);
  return card("diagnosis", t.code.verdict, [
    h("h3", {}, t.code.what),
    what,
    h("h3", {}, t.code.where),
    ...where(debugged, actions),
    h("h3", {}, t.code.mend),
    mendOf(debugged, actions),
  ]);
}

/**
 * @param {string} source
 * @param {number} line
 */
const quote = (source, line) =>
  h("pre", { class: "quote" }, `${line} | ${source.split(/\r\n?|\n/)[line - 1]?.trim() ?? ""}`);

/**
 * @param {Debugged} debugged
 * @param {Actions} actions
 */
function where({ source, line, moment }, { goTo }) {
  const parts = [];
  if (moment) {
    const button = h(
      "button",
      { onclick: () => goTo(moment.step) },
      icon("flag"),
      t.code.firstWrong,
    );
    parts.push(
      h("p", { class: "cause" }, t.code.onLine(moment.line, word(moment.cause))),
      quote(source, moment.line),
      h("div", { class: "actions" }, button),
    );
  }
  if (line && line !== moment?.line)
    parts.push(h("p", {}, t.code.lookAt(line)), quote(source, line));
  return parts.length > 0 ? parts : [h("p", {}, t.code.noCause)];
}

/**
 * It stays folded, so that the learner can try first.
 * @param {Debugged} debugged
 * @param {Actions} actions
 */
function mendOf({ mend }, { accept }) {
  if (!mend) return note(accept ? t.code.noMend : t.code.mendLeftOut);
  const lines = mend.diff.split("\n").map((line) => {
    const change = line.startsWith("+") ? "added" : line.startsWith("-") ? "removed" : "";
    return h("span", { class: change }, `${line}\n`);
  });
  return h(
    "details",
    { class: "mend" },
    h("summary", {}, t.code.showMend),
    h("pre", { class: "diff" }, ...lines),
    h("p", {}, sentenceOf(mend.why), t.wordGap, t.code.wasTested),
    accept ? h("button", { onclick: () => accept(mend.source) }, t.code.accept) : null,
  );
}
