// Keyboard shortcuts, and the line that lists them.

import { h } from "./dom.js";

/**
 * The control that has the focus from a click, and not from the keyboard.
 * @type {HTMLElement | null}
 */
let clicked = null;
addEventListener("pointerdown", ({ target }) => {
  clicked = target instanceof Element ? target.closest("button, summary, select") : null;
});
addEventListener("keydown", ({ key }) => {
  if (key === "Tab") clicked = null;
});
addEventListener("change", ({ target }) => {
  if (target === clicked) clicked?.blur();
});

/**
 * Keys are named as in `KeyboardEvent.key`, with small letters and `mod+` for Ctrl or Command.
 * @param {EventTarget} scope
 * @param {AbortSignal} signal
 * @param {Record<string, (event: KeyboardEvent) => unknown>} actions
 */
export function bindKeys(scope, signal, actions) {
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const name =
      event.ctrlKey || event.metaKey ? `mod+${event.shiftKey ? "shift+" : ""}${key}` : key;
    if (event.altKey || !Object.hasOwn(actions, name) || isTaken(event.target, key)) return;
    event.preventDefault();
    // Some browsers would press the button all the same, when the key comes up.
    if (key === " " && event.target === clicked) clicked?.blur();
    actions[name](event);
  };
  scope.addEventListener("keydown", /** @type {EventListener} */ (onKey), { signal });
}

/**
 * Whether the focused element has its own use for the key.
 * @param {EventTarget | null} target
 * @param {string} key
 */
function isTaken(target, key) {
  if (!(target instanceof HTMLElement)) return false;
  if (target.matches("button, summary, [type=checkbox]")) return key === " " && target !== clicked;
  if (target.matches("[type=range]")) return key.length > 1;
  if (target.matches(".scroller")) return key.length > 1 && target.scrollWidth > target.clientWidth;
  return target.isContentEditable || target.matches("input, select, textarea");
}

/** @param {[keys: string[], meaning: string][]} shortcuts */
export const keyList = (shortcuts) =>
  h(
    "ul",
    { class: "legend keys" },
    ...shortcuts.map(([keys, meaning]) =>
      h("li", {}, ...keys.map((key) => h("kbd", {}, key)), meaning),
    ),
  );
