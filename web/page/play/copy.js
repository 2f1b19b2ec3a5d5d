// The board in any of the command line's formats.

import { ask, setup } from "../engine.js";
import { follow, state } from "../store.js";
import { t } from "../text/language.js";
import { word } from "../text/messages.js";
import { card, field, select } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { copyText } from "../ui/notices.js";

/** @type {Record<string, string | undefined>} */
const EXTENSIONS = { csv: "csv", json: "json", svg: "svg", dimacs: "cnf", minizinc: "mzn" };
/** A text area chokes on the megabytes that DIMACS can take. Copying and downloading give it all. */
const MOST_SHOWN = 20_000;

/** The lists that were copied with other options than the usual, by their text. @type {Map<string, ReadOptions>} */
export const unusualLists = new Map();

/** @param {AbortSignal} signal */
export function copyPanel(signal) {
  const [format, base, by] = [select(setup.formats), select(["0", "1"]), select(["column", "row"])];
  const preview = h("textarea", { rows: 4, readonly: true, "aria-label": t.copy.text });
  const result = h("p", { class: "result bad", role: "status" });
  let text = "";
  let request = new AbortController();
  let isChosen = false;
  format.addEventListener("change", () => (isChosen = true));

  const download = () => {
    const href = URL.createObjectURL(new Blob([`${text}\n`]));
    h("a", {
      href,
      download: `queens-${state.puzzle.n}.${EXTENSIONS[format.value] ?? "txt"}`,
    }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  };
  const buttons = [
    h("button", { onclick: () => copyText(text) }, t.copy.copy),
    h("button", { onclick: download }, t.copy.download),
  ];

  async function write() {
    request.abort();
    request = new AbortController();
    for (const button of buttons) button.disabled = true;
    const wanted = {
      puzzle: state.puzzle,
      format: isChosen ? format.value : "list",
      base: base.value,
      by: by.value,
    };
    let answer = await ask("write", wanted, request.signal);
    // Until the reader picks a format, a board that a list cannot hold is shown in one that can.
    if (answer.refusal && !isChosen) {
      wanted.format = "json";
      answer = await ask("write", wanted, request.signal);
    }
    format.value = wanted.format;
    base.disabled = by.disabled = !["list", "plain"].includes(format.value);
    text = answer.text ?? "";
    const unusual = {
      base: base.value === "1" ? "1" : undefined,
      by: by.value === "row" ? "row" : undefined,
    };
    if (!base.disabled && (unusual.base || unusual.by)) unusualLists.set(text, unusual);
    else unusualLists.delete(text);
    preview.wrap = text.includes("\n") ? "off" : "soft";
    preview.value = text.length > MOST_SHOWN ? `${text.slice(0, MOST_SHOWN)}…` : text;
    result.textContent = answer.refusal ? t.problems.invalid(word(answer.refusal)) : "";
    for (const button of buttons) button.disabled = answer.text === undefined;
  }
  follow(signal, ["puzzle"], write);

  const fields = [field(t.copy.format, format), field(t.fields.base, base), field(t.fields.by, by)];
  return card("copy", t.copy.title, [
    h("div", { class: "fields", onchange: write }, ...fields),
    preview,
    h("div", { class: "actions" }, ...buttons),
    result,
  ]);
}
