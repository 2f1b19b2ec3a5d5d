// The genetic algorithm's population, and one crossover.

import { unpack } from "../puzzle.js";
import { t } from "../text/language.js";
import { card, note, scroller } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { miniature } from "../ui/miniature.js";

export function populationPanel() {
  const boards = h("ul", { class: "population" });
  const family = h("tbody");
  const crossover = h(
    "div",
    {},
    scroller(t.watch.crossover, h("table", { class: "crossover" }, family)),
    note(t.watch.crossoverNote),
  );

  /** @param {Frame} frame */
  const draw = ({ generation: data }) => {
    if (!data) return;
    boards.replaceChildren(
      ...data.population.map(({ board, attacks }) =>
        h("li", {}, miniature(unpack(board)), String(attacks)),
      ),
    );
    /**
     * Which parent a square of the mother, the father or the child passes on or has.
     * @type {(member: number, column: number) => string}
     */
    const source = (member, column) => {
      const parent = column < data.cut ? 0 : 1;
      if (member === 2 && column === data.mutation) return "mutated";
      return member === 2 || member === parent ? ["mother", "father"][parent] : "";
    };
    const lines = data.family.map((rows, member) => {
      const cells = unpack(rows).map((row, column) =>
        h("td", { class: source(member, column) }, String(row)),
      );
      return h("tr", {}, h("th", { scope: "row" }, t.watch.family[member]), ...cells);
    });
    family.replaceChildren(...lines);
    crossover.hidden = lines.length === 0;
  };
  return {
    element: card("data", t.watch.population, [boards, note(t.watch.populationNote), crossover]),
    draw,
  };
}
