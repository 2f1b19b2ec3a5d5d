// What is the reader's own and so stays out of the address: language, theme, and typed text.

/** Where storage is switched off or full, values last until the page is closed. */
const unsaved = new Map();

/**
 * @param {string} name
 * @returns {string | null}
 */
export function recall(name) {
  try {
    return unsaved.get(name) ?? localStorage.getItem(`queens.${name}`);
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {string} value
 */
export function remember(name, value) {
  try {
    localStorage.setItem(`queens.${name}`, value);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
}

/**
 * Makes what is typed or chosen in a control outlive a reload, Back and a change of language.
 * @template {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Control
 * @param {string} name
 * @param {Control} control
 */
export function kept(name, control) {
  control.value = recall(name) ?? control.value;
  control.addEventListener("input", () => remember(name, control.value));
  return control;
}
