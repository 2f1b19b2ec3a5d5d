// Where the program is typed: a plain text area, until the real editor has loaded.

import { t } from "../text/language.js";
import { h } from "../ui/dom.js";
import { loadWorkbench } from "./workbench.js";

/**
 * @param {string} text
 * @param {(text: string) => void} onEdit
 * @param {AbortSignal} signal
 */
export function programEditor(text, onEdit, signal) {
  const area = h("textarea", { rows: 18, spellcheck: "false", "aria-label": t.code.yours });
  area.value = text;
  area.addEventListener("input", () => onEdit(area.value));
  const element = h("div", { class: "editor", "aria-busy": "true" }, area);
  /** @type {TextEditor} */
  let editor = { read: () => area.value, write: (source) => (area.value = source) };

  loadWorkbench().then((workbench) => {
    element.ariaBusy = "false";
    if (!workbench || signal.aborted) return;
    const hadFocus = document.activeElement === area;
    area.remove();
    const options = { text: area.value, label: t.code.yours, onEdit, hadFocus };
    editor = workbench.createEditor(element, options);
  });
  return {
    element,
    read: () => editor.read(),
    /** @param {string} source */
    write(source) {
      editor.write(source);
      onEdit(source);
    },
  };
}
