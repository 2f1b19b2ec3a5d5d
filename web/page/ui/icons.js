import { svg } from "./dom.js";

/** Strokes on a grid of 24. */
const PATHS = {
  first: "M6 5v14M19 6l-9 6 9 6z",
  back: "M15 5l-7 7 7 7",
  play: "M8 5l11 7-11 7z",
  pause: "M8 5v14M16 5v14",
  forward: "M9 5l7 7-7 7",
  last: "M18 5v14M5 6l9 6-9 6z",
  solution: "M12 4l8 8-8 8-8-8z",
  minus: "M6 12h12",
  plus: "M6 12h12M12 6v12",
  close: "M7 7l10 10M17 7L7 17",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 000 10h3",
  link: "M10 14l4-4M11 7l1.5-1.5a4.2 4.2 0 016 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 01-6-6L7 11",
  theme: "M20 14A8.5 8.5 0 1110 4a7 7 0 0010 10z",
  puzzle: "M4 4h16v16H4zM4 10h7v10M11 14h5V4",
  code: "M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  stop: "M7 7h10v10H7z",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
  hint: "M10 21h4M9 17v-2.5a6 6 0 116 0V17z",
};

/** @typedef {keyof typeof PATHS} Icon */

/** @param {Icon} name */
export const icon = (name) =>
  svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: PATHS[name] }),
  );
