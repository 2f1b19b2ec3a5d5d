// The parts that several views are made of.

import { writeAddress } from "../address.js";
import { setup } from "../engine.js";
import { follow, navigate, state } from "../store.js";
import { t } from "../text/language.js";
import { whole } from "../text/numbers.js";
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
  /** @param {Value | undefined} chosen */
  const show = (chosen) => {
    buttons.forEach((button, index) => (button.ariaPressed = String(values[index] === chosen)));
  };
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
 * A menu of the values that one of the engines' options takes.
 * @param {string[]} values
 * @param {string} [unset] the name of a first entry, which has no value
 */
export const select = (values, unset) =>
  h(
    "select",
    {},
    unset !== undefined && h("option", { value: "" }, unset),
    ...values.map((value) => h("option", { value }, t.values[value] ?? value)),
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
 * A link within the page, which can also be opened in a new tab.
 * @param {AbortSignal} signal
 * @param {Partial<State>} changes
 */
export function viewLink(signal, changes) {
  /** @param {MouseEvent} event */
  const open = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    navigate(changes);
  };
  const link = h("a", { onclick: open });
  const everyKey = /** @type {(keyof State)[]} */ (Object.keys(state));
  follow(signal, everyKey, () => (link.href = writeAddress({ ...state, ...changes })));
  return link;
}

/**
 * @param {string} label
 * @param {(file: File) => unknown} open
 */
export function fileButton(label, open) {
  const input = h("input", { type: "file", hidden: true });
  input.addEventListener("change", async () => {
    const file = input.files?.[0];
    try {
      if (file) await open(file);
    } finally {
      // Otherwise the same file could not be opened again after it was edited.
      input.value = "";
    }
  });
  return h("span", { class: "file" }, h("button", { onclick: () => input.click() }, label), input);
}

/** Work of which only the latest counts, as when its button is clicked twice. */
export class Latest {
  #current = new AbortController();
  #indicator;

  /** @param {HTMLElement} indicator is marked as busy while there is work */
  constructor(indicator) {
    this.#indicator = indicator;
  }

  /**
   * @param {AbortSignal} signal
   * @param {(signal: AbortSignal) => Promise<unknown>} work
   */
  async run(signal, work) {
    this.cancel();
    const own = new AbortController();
    this.#current = own;
    this.#indicator.ariaBusy = "true";
    try {
      await work(AbortSignal.any([signal, own.signal]));
    } finally {
      if (this.#current === own) this.#indicator.ariaBusy = "false";
    }
  }

  cancel() {
    this.#current.abort();
    this.#indicator.ariaBusy = "false";
  }
}

/**
 * @param {AbortSignal} signal
 * @param {object} size
 * @param {(keyof State)[]} size.keys what it depends on
 * @param {() => number} size.read
 * @param {(n: number) => unknown} size.change
 * @param {number} [size.least]
 * @param {number} [size.most]
 */
export function sizePicker(signal, { keys, read, change, least = 1, most = setup.maxN }) {
  const input = h("input", { type: "number", min: least, max: most, "aria-label": t.size.label });
  /** @type {HTMLElement | undefined} */
  let notice;
  /** @param {string | number} wanted */
  const resize = (wanted) => {
    const n = whole(String(wanted), least, most);
    notice?.remove();
    if (n === undefined) notice = warn(t.problems.size(least, most));
    else if (n !== read()) change(n);
    show();
  };
  const show = () => (input.valueAsNumber = read());
  input.addEventListener("change", () => resize(input.value));
  follow(signal, keys, show);
  const smaller = iconButton("minus", t.size.smaller, () => resize(read() - 1));
  const larger = iconButton("plus", t.size.larger, () => resize(read() + 1));
  const element = h(
    "div",
    { class: "size" },
    h("var", {}, "n"),
    h("div", { class: "joined" }, smaller, input, larger),
  );
  return { element, show };
}
