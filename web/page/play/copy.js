// The board in any of the command line's formats.

import { ask, setup } from "../engine.js";
import { follow, state } from "../store.js";
import { t } from "../text/language.js";
import { word } from "../text/messages.js";
import { card, field, Latest, select } from "../ui/controls.js";
import { download, h } from "../ui/dom.js";
import { copyText } from "../ui/notices.js";
import { noteCopied, suffixOf } from "./styles.js";

/** @type {Record<string, string | undefined>} */
const EXTENSIONS = { csv: "csv", json: "json", svg: "svg", dimacs: "cnf", minizinc: "mzn" };
/**
 * A text area chokes on the megabytes that DIMACS can take. Copying and downloading give it all.
 */
const MOST_SHOWN = 20_000;

/** @param {AbortSignal} signal */
export function copyPanel(signal) {
  const format = select(setup.formats);
  const base = select(["0", "1"]);
  const by = select(["column", "row"]);
  const preview = h("textarea", { rows: 4, readonly: true, "aria-label": t.copy.text });
  const result = h("p", { class: "result bad", role: "status" });
  const latest = new Latest(preview);
  let text = "";
  // Until the reader picks a format, the engines take one that holds the whole puzzle.
  let isChosen = false;
  format.addEventListener("change", () => (isChosen = true));

  const suffix = () => (base.disabled ? "" : suffixOf(base.value, by.value));
  const save = () => {
    const extension = EXTENSIONS[format.value] ?? "txt";
    download(`queens-${state.puzzle.n}${suffix()}.${extension}`, `${text}\n`);
  };
  const copy = () => {
    noteCopied(text, suffix());
    return copyText(text, { isShown: true });
  };
  preview.addEventListener("copy", () => noteCopied(text, suffix()));
  const buttons = [
    h("button", { onclick: copy }, t.copy.copy),
    h("button", { onclick: save }, t.copy.download),
  ];

  /** @param {AbortSignal} wanted */
  async function write(wanted) {
    for (const button of buttons) button.disabled = true;
    const style = { format: isChosen ? format.value : undefined, base: base.value, by: by.value };
    const answer = await ask("write", { puzzle: state.puzzle, ...style }, wanted);
    format.value = answer.format;
    const isList = ["list", "plain"].includes(format.value);
    base.disabled = !isList;
    by.disabled = !isList;
    text = answer.text ?? "";
    preview.wrap = text.includes("\n") ? "off" : "soft";
    preview.value = text.length > MOST_SHOWN ? `${text.slice(0, MOST_SHOWN)}…` : text;
    result.textContent = answer.refusal ? t.problems.invalid(word(answer.refusal)) : "";
    for (const button of buttons) button.disabled = answer.text === null;
  }
  const refresh = () => latest.run(signal, write);
  follow(signal, ["puzzle"], refresh);

  const fields = [field(t.copy.format, format), field(t.fields.base, base), field(t.fields.by, by)];
  return card("copy", t.copy.title, [
    h("div", { class: "fields", onchange: refresh }, ...fields),
    preview,
    h("div", { class: "actions" }, ...buttons),
    result,
  ]);
}
