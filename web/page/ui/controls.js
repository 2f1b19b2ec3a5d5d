// The parts that several views are made of.

import { whole } from "../address.js";
import { setup } from "../engine.js";
import { emptyPuzzle } from "../puzzle.js";
import { follow, navigate, state } from "../store.js";
import { t } from "../text/language.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { warn } from "./notices.js";

/** @typedef {import("./dom.js").Child} Child */

/**
 * @param {import("./icons.js").Icon} name
 * @param {string} label
 * @param {() => unknown} onclick
 */
export const iconButton = (name, label, onclick, style = "") =>
  h("button", { class: `square ${style}`, "aria-label": label, title: label, onclick }, icon(name));

/**
 * @param {string} name its class
 * @param {string} title
 * @param {Child[]} content
 * @param {Child[]} tools stand beside the title
 */
export const card = (name, title, content, tools = []) =>
  h(
    "section",
    { class: `card ${name}` },
    h("div", { class: "card-head" }, h("h2", {}, title), ...tools),
    ...content,
  );

/** @param {Child[]} children */
export const note = (...children) => h("p", { class: "note" }, ...children);

/**
 * Something that may scroll, which the keyboard must be able to reach.
 * @param {string} label
 * @param {Child[]} children
 */
export const scroller = (label, ...children) =>
  h("div", { class: "scroller", tabindex: 0, role: "group", "aria-label": label }, ...children);

/**
 * A row of buttons, of which `show` presses one.
 * @template {string} Value
 * @param {string} label
 * @param {Value[]} values
 * @param {Record<Value, string>} names
 * @param {(value: Value) => void} pick
 */
export function choice(label, values, names, pick) {
  const buttons = values.map((value) =>
    h("button", { onclick: () => pick(value) }, names[value] ?? value),
  );
  /** @param {Value} chosen */
  const show = (chosen) =>
    buttons.forEach((button, index) => (button.ariaPressed = String(values[index] === chosen)));
  return {
    element: h("div", { class: "joined choice", role: "group", "aria-label": label }, ...buttons),
    show,
  };
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export const field = (label, control) =>
  h("label", { class: "field" }, h("span", {}, label), control);

/**
 * @param {string[]} values
 * @param {string} [unset] the name of a first option, which has no value
 */
export const select = (values, unset) =>
  h(
    "select",
    {},
    unset !== undefined && h("option", { value: "" }, unset),
    ...values.map((value) => h("option", {}, value)),
  );

/**
 * Like `select`, with a name for each value.
 * @param {Record<string, string>} names
 * @param {string} [label] for one that stands in no field
 */
export const menu = (names, label) =>
  h(
    "select",
    { "aria-label": label, title: label },
    ...Object.entries(names).map(([value, name]) => h("option", { value }, name)),
  );

/**
 * @param {AbortSignal} signal
 * @param {(n: number) => unknown} change by default, another size gives an empty board
 */
export function sizePicker(signal, change = (n) => navigate({ puzzle: emptyPuzzle(n) })) {
  const input = h("input", { type: "number", min: 1, max: setup.maxN, "aria-label": t.size.label });
  /** @type {HTMLElement | undefined} */
  let notice;
  /** @param {string | number} wanted */
  const resize = (wanted) => {
    const n = whole(String(wanted), 1, setup.maxN);
    notice?.remove();
    if (n === undefined) notice = warn(t.problems.size(setup.maxN));
    else if (n !== state.puzzle.n) change(n);
    input.valueAsNumber = state.puzzle.n;
  };
  input.addEventListener("change", () => resize(input.value));
  follow(signal, ["puzzle"], () => (input.valueAsNumber = state.puzzle.n));
  const smaller = iconButton("minus", t.size.smaller, () => resize(state.puzzle.n - 1));
  const larger = iconButton("plus", t.size.larger, () => resize(state.puzzle.n + 1));
  return h(
    "div",
    { class: "size" },
    h("var", {}, "n"),
    h("div", { class: "joined" }, smaller, input, larger),
  );
}
