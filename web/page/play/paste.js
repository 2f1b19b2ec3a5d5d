// Reads a board with the command line's reader.

import { ask, checkLength, setup } from "../engine.js";
import { asTask } from "../puzzle.js";
import { follow, navigate, state } from "../store.js";
import { t } from "../text/language.js";
import { optionsOf, word } from "../text/messages.js";
import { card, field, select } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { Problem } from "../ui/notices.js";
import { unusualLists } from "./copy.js";

/** What was typed, which outlives the view and a change of language. @type {Record<string, string>} */
const draft = {};

/** @param {AbortSignal} signal */
export function pastePanel(signal) {
  const text = h("textarea", { rows: 3, spellcheck: "false", placeholder: "[1, 3, 0, 2]" });
  const file = h("input", { type: "file", hidden: true });
  const result = h("p", { class: "result", role: "status" });
  const options = {
    from: select(setup.notations, t.paste.detect),
    base: select(["0", "1"], t.paste.detect),
    by: select(["column", "row"], t.paste.detect),
    size: h("input", { inputmode: "numeric", placeholder: t.paste.detect }),
    first: h("input", { inputmode: "numeric" }),
    rules: select(setup.rules, t.paste.detect),
  };
  const fields = /** @type {(keyof typeof options)[]} */ (Object.keys(options)).map((name) =>
    field(t.fields[name], options[name]),
  );

  const settings = h(
    "details",
    {},
    h("summary", {}, t.paste.options),
    h("div", { class: "fields" }, ...fields),
  );

  for (const [name, control] of Object.entries({ text, ...options })) {
    control.value = draft[name] ?? "";
    control.addEventListener("input", () => (draft[name] = control.value));
  }
  settings.open = Object.values(options).some(({ value }) => value);
  follow(signal, ["puzzle"], () => (result.textContent = ""));

  /** @returns {ReadOptions} */
  function chosen() {
    const [size, first] = [options.size, options.first].map(({ value }) => {
      if (!/^\d{0,9}$/.test(value.trim())) throw new Problem(t.paste.number);
      return value.trim() ? Number(value) : undefined;
    });
    const [from, base, by, rules] = [options.from, options.base, options.by, options.rules].map(
      ({ value }) => value || undefined,
    );
    return { from, base, by, size, first, rules };
  }

  /** @param {string | File} source */
  async function load(source) {
    result.textContent = t.working;
    result.classList.remove("bad");
    /** The options that apply, which may be folded out of sight. @type {string[]} */
    let applied = [];
    try {
      const used = { ...chosen() };
      const copied = typeof source === "string" ? unusualLists.get(source.trim()) : undefined;
      Object.assign(used, { base: used.base ?? copied?.base, by: used.by ?? copied?.by });
      const named = Object.entries(used).filter(([, value]) => value !== undefined);
      if (named.length > 0)
        applied = [
          t.paste.applied(
            named.map(([name, value]) => t.option(t.fields[name], String(value))).join(" "),
          ),
        ];
      // A list does not say by which rules it is played, so it keeps those of the board, if they need no map.
      const { rules } = state.puzzle;
      const input = typeof source === "string" ? source : await contentOf(source);
      const { puzzle, notes, more } = await ask("read", { input, ...used }, signal);
      const keepsRules = puzzle.rules === "standard" && !used.rules && rules !== "regions";
      navigate({ puzzle: asTask(keepsRules ? { ...puzzle, rules } : puzzle) });
      const said = [
        t.paste.loaded(puzzle.n, puzzle.queens.length),
        ...(more ? [t.paste.several] : []),
        ...notes.map(word),
        ...applied,
      ];
      result.textContent = said.join("\n");
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      result.textContent = [error.message, ...applied].join("\n");
      result.classList.add("bad");
      if (error.refusal && optionsOf(error.refusal).length > 0) settings.open = true;
    }
  }

  text.addEventListener(
    "keydown",
    (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && load(text.value),
  );
  file.addEventListener("change", async () => {
    if (file.files?.[0]) await load(file.files[0]);
    file.value = "";
  });
  return card("paste", t.paste.title, [
    field(t.paste.label, text),
    h(
      "div",
      { class: "actions" },
      h("button", { onclick: () => load(text.value) }, t.paste.load),
      h("button", { onclick: () => file.click() }, t.paste.file),
      file,
    ),
    result,
    settings,
  ]);
}

/** The reader works out the encoding, so any file but plain ASCII goes as its bytes. @param {File} file */
async function contentOf(file) {
  checkLength(file.size);
  const bytes = new Uint8Array(await file.arrayBuffer());
  return bytes.every((byte) => byte > 0 && byte < 128) ? file.text() : [...bytes];
}
