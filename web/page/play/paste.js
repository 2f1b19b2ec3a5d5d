// Reads a board with the command line's reader.

import { ask, inputOf, setup } from "../engine.js";
import { describeRules } from "../geometry.js";
import { asTask, hasMap } from "../puzzle.js";
import { kept } from "../storage.js";
import { follow, navigate, state } from "../store.js";
import { t } from "../text/language.js";
import { mentionsOptions, word, wordOption } from "../text/messages.js";
import { plainDigits, whole } from "../text/numbers.js";
import { card, field, fileButton, select } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { Problem } from "../ui/notices.js";
import { styleOf } from "./styles.js";

const LARGEST_NUMBER = 999_999_999;
const ENCODINGS = ["gbk", "big5", "utf-16le", "windows-1252"];

/** The reader's options. They hold for one text, and are cleared once it has been read. */
function optionControls() {
  const rules = setup.rules.map(({ name }) => name);
  const controls = {
    from: select(setup.notations, t.paste.detect),
    base: select(["0", "1"], t.paste.detect),
    by: select(["column", "row"], t.paste.detect),
    size: h("input", { inputmode: "numeric", placeholder: t.paste.detect }),
    first: h("input", { inputmode: "numeric" }),
    rules: select(rules, t.paste.detect),
    header: select(["yes"], t.paste.detect),
    encoding: select(ENCODINGS, t.paste.detect),
  };
  const entries = Object.entries(controls);
  const fields = entries.map(([name, control]) => field(t.fields[name], control));
  const element = h(
    "details",
    {},
    h("summary", {}, t.paste.options),
    h("div", { class: "fields" }, ...fields),
  );

  /** @returns {ReadOptions} */
  function chosen() {
    const set = entries.filter(([, control]) => control.value.trim() !== "");
    const values = set.map(([name, control]) => {
      if (control instanceof HTMLSelectElement) return [name, control.value];
      const number = whole(plainDigits(control.value), 0, LARGEST_NUMBER);
      if (number === undefined) throw new Problem(t.paste.number);
      return [name, number];
    });
    return Object.fromEntries(values);
  }

  function clear() {
    for (const [, control] of entries) control.value = "";
  }
  return { element, chosen, clear };
}

/**
 * A sentence that names the options, which may be folded out of sight.
 * @param {ReadOptions} used
 */
function describeOptions(used) {
  const named = Object.entries(used).map(([name, value]) => wordOption(name, String(value)));
  return named.length > 0 ? [t.paste.applied(named.join(" "))] : [];
}

/**
 * A list does not say by which rules it is played, so it keeps those of the board.
 * @param {Parts} puzzle
 * @param {ReadOptions} used
 */
function withRules(puzzle, used) {
  const isSilent = describeRules(puzzle.rules)?.areStandard && !used.rules;
  return isSilent && !hasMap(state.puzzle) ? { ...puzzle, rules: state.puzzle.rules } : puzzle;
}

/** @param {AbortSignal} signal */
export function pastePanel(signal) {
  const attributes = { rows: 3, spellcheck: "false", placeholder: "[1, 3, 0, 2]" };
  const text = kept("pasted", h("textarea", attributes));
  const result = h("p", { class: "result", role: "status" });
  const options = optionControls();
  follow(signal, ["puzzle"], () => (result.textContent = ""));

  /** @param {string | File} source */
  async function load(source) {
    result.textContent = t.working;
    result.classList.remove("bad");
    /** @type {ReadOptions} */
    let used = {};
    try {
      used = { ...styleOf(source), ...options.chosen() };
      const input = await inputOf(source, setup.maxBoardBytes / 2);
      const { puzzle, notes, more } = await ask("read", { input, ...used }, signal);
      navigate({ puzzle: asTask(withRules(puzzle, used)) });
      const said = [t.paste.loaded(puzzle.n, puzzle.queens.length)];
      if (more) said.push(t.paste.several);
      result.textContent = [...said, ...notes.map(word), ...describeOptions(used)].join("\n");
      options.clear();
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      result.textContent = [error.message, ...describeOptions(used)].join("\n");
      result.classList.add("bad");
      if (error.refusal && mentionsOptions(error.refusal.message)) options.element.open = true;
    }
  }

  text.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) load(text.value);
  });
  const buttons = [
    h("button", { onclick: () => load(text.value) }, t.paste.load),
    fileButton(t.paste.file, load),
  ];
  return card("paste", t.paste.title, [
    field(t.paste.label, text),
    h("div", { class: "actions" }, ...buttons),
    result,
    options.element,
  ]);
}
