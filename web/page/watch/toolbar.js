// The size and the method, and what a local search starts from.

import { WALK_LIMITS } from "../address.js";
import { isExported, setup } from "../engine.js";
import { emptyColumns, emptyPuzzle, isEmpty, range } from "../puzzle.js";
import { follow, navigate, state } from "../store.js";
import { t } from "../text/language.js";
import { grouped, plainDigits, whole } from "../text/numbers.js";
import { choice, note, sizePicker } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { warn } from "../ui/notices.js";

/** @param {AbortSignal} signal */
export function toolbar(signal) {
  const usual = setup.methods.filter((method) => setup.descriptions[method].isUsual);
  const buttons = choice(t.method, usual, t.methods, (method) => navigate({ method }));
  const others = otherMethods(
    [...setup.methods, ...(isExported ? [] : setup.localMethods)].filter(
      (method) => !usual.includes(method),
    ),
  );
  const idea = note();
  const clear = h(
    "button",
    { class: "plain", onclick: () => navigate({ puzzle: emptyPuzzle(state.puzzle.n) }) },
    t.watch.clearBoard,
  );
  const own = h("span", { class: "chip" }, t.watch.ownBoard, clear);
  const edit = h(
    "button",
    { class: "plain edit", hidden: isExported, onclick: () => navigate({ view: "play" }) },
    t.watch.setQueens,
  );
  follow(signal, ["puzzle", "method"], () => {
    buttons.show(state.method);
    others.value = usual.includes(state.method) ? "" : state.method;
    others.classList.toggle("chosen", others.value !== "");
    idea.textContent = [t.ideas[state.method], ...reach()].join(t.wordGap);
    own.hidden = isExported || isEmpty(state.puzzle);
  });
  const size = isExported
    ? h("div", { class: "size" }, h("var", {}, "n"), `= ${state.puzzle.n}`)
    : sizePicker(signal, {
        keys: ["puzzle"],
        read: () => state.puzzle.n,
        change: (n) => navigate({ puzzle: emptyPuzzle(n) }),
      }).element;
  return h(
    "div",
    { class: "toolbar" },
    size,
    buttons.element,
    others,
    walkFields(signal),
    idea,
    own,
    edit,
  );
}

/** @param {Method[]} methods */
function otherMethods(methods) {
  const familyOf = (/** @type {Method} */ method) => setup.descriptions[method].family;
  const groups = [...new Set(methods.map(familyOf))].map((family) => {
    const members = methods.filter((method) => familyOf(method) === family);
    return h(
      "optgroup",
      { label: t.families[family] },
      ...members.map((value) => h("option", { value }, t.methods[value] ?? value)),
    );
  });
  const menu = h(
    "select",
    { "aria-label": t.watch.moreMethods },
    h("option", { value: "", disabled: true }, t.watch.moreMethods),
    ...groups,
  );
  menu.addEventListener("change", () => navigate({ method: menu.value }));
  return menu;
}

/**
 * For a method of full boards that has more of them than can be followed, a sentence that says so.
 */
function reach() {
  const { puzzle, method } = state;
  if (setup.descriptions[method].moves !== "boards") return [];
  const choices = range(emptyColumns(puzzle).length).map((index) =>
    method === "permutations" ? index + 1 : puzzle.n,
  );
  const boards = choices.reduce((product, factor) => product * BigInt(factor), 1n);
  return boards > setup.maxSteps
    ? [t.watch.outOfReach(grouped(boards), grouped(setup.maxSteps))]
    : [];
}

/** @param {AbortSignal} signal */
function walkFields(signal) {
  const fields = /** @type {const} */ (["seed", "sideways", "restarts"]).map((name) => {
    const input = h("input", { inputmode: "numeric", autocomplete: "off" });
    const label = h("label", {}, t.fields[name], input);
    input.addEventListener("change", () => {
      const value = whole(plainDigits(input.value), 0, WALK_LIMITS[name]);
      if (value === undefined) warn(t.problems.number(t.fields[name], WALK_LIMITS[name]));
      else navigate({ walk: { ...state.walk, [name]: value } });
      input.value = String(state.walk[name]);
    });
    follow(signal, ["walk", "method"], () => {
      input.value = String(state.walk[name]);
      label.hidden = name !== "seed" && state.method !== "hill-climbing";
    });
    return label;
  });
  const again = () => navigate({ walk: { ...state.walk, seed: state.walk.seed + 1 } });
  const element = h(
    "div",
    { class: "walk" },
    h("button", { onclick: again }, t.watch.anotherStart),
    ...fields,
  );
  follow(signal, ["method"], () => (element.hidden = !setup.localMethods.includes(state.method)));
  return element;
}
