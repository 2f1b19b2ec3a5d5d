// The buttons, sliders and keys that drive the player.

import { SPEEDS } from "../address.js";
import { setup } from "../engine.js";
import { adjust, follow, state } from "../store.js";
import { t } from "../text/language.js";
import { grouped, plainDigits, whole } from "../text/numbers.js";
import { iconButton } from "../ui/controls.js";
import { h, setText, withVariables } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { bindKeys, keyList } from "../ui/keys.js";
import { warn } from "../ui/notices.js";

/**
 * @param {import("./player.js").Player} player
 * @param {AbortSignal} signal
 */
export function transport(player, signal) {
  const toggle = () => (player.isPlaying || player.jump ? player.pause() : player.play());
  const first = () => player.goTo(0);
  const back = () => player.goTo(player.target - 1);
  const forward = () => player.goTo(player.target + 1);
  const solution = () => player.toNextSolution();
  const last = () => player.goTo(setup.maxSteps);
  bindKeys(document, signal, {
    " ": toggle,
    p: toggle,
    ArrowLeft: back,
    ArrowRight: forward,
    n: solution,
    Home: first,
    End: last,
  });

  const play = h("button", { class: "primary toggle", onclick: toggle });
  const scrubber = h("input", {
    type: "range",
    class: "scrubber",
    min: 0,
    "aria-label": t.watch.scrub,
  });
  scrubber.addEventListener("input", () => player.goTo(scrubber.valueAsNumber));
  const number = h("input", { inputmode: "numeric", autocomplete: "off" });
  number.addEventListener("focus", () => player.isPlaying && player.pause());
  /** @type {HTMLElement | undefined} */
  let notice;
  number.addEventListener("change", () => {
    const step = whole(plainDigits(number.value), 0, setup.maxSteps);
    notice?.remove();
    if (step === undefined) notice = warn(t.problems.step(setup.maxSteps));
    shown = "";
    player.goTo(step ?? player.target);
  });
  const total = h("span", { class: "total" });

  const element = h(
    "div",
    { class: "card transport", role: "group", "aria-label": t.watch.controls },
    h(
      "div",
      { class: "buttons" },
      iconButton("first", t.watch.first, first),
      iconButton("back", t.watch.back, back),
      play,
      iconButton("forward", t.watch.forward, forward),
      iconButton("last", t.watch.last, last),
    ),
    h("button", { onclick: solution }, icon("solution"), t.watch.nextSolution),
    scrubber,
    h("div", { class: "position" }, h("label", {}, t.watch.step, number), total),
    speedSlider(signal),
  );

  let shown = "";
  const draw = () => {
    const { known, ending } = player.timeline;
    const name = player.isPlaying || player.jump ? "pause" : "play";
    if (play.textContent !== t.watch[name]) play.replaceChildren(icon(name), t.watch[name]);
    scrubber.max = String(known);
    scrubber.value = String(player.target);
    // Whatever is being typed stays until the step changes.
    if (shown !== grouped(player.target)) number.value = shown = grouped(player.target);
    withVariables(number, { digits: Math.max(grouped(known).length, 10) });
    setText(total, ending ? t.watch.of(known) : t.watch.ofMore(known));
  };
  return { element, draw };
}

/** @param {AbortSignal} signal */
function speedSlider(signal) {
  const slider = h("input", {
    type: "range",
    min: 0,
    max: SPEEDS.length - 1,
    "aria-label": t.watch.speed,
  });
  const rate = h("span");
  const change = (/** @type {number} */ by) =>
    adjust({ speed: SPEEDS[slider.valueAsNumber + by] ?? state.speed });
  slider.addEventListener("input", () => change(0));
  bindKeys(document, signal, { "+": () => change(1), "=": () => change(1), "-": () => change(-1) });
  follow(signal, ["speed"], () => {
    slider.valueAsNumber = SPEEDS.findIndex((speed) => speed >= state.speed);
    rate.textContent = slider.ariaValueText = t.watch.rate(state.speed);
  });
  return h("div", { class: "speed" }, slider, rate);
}

export const transportKeys = () =>
  keyList([
    [[t.watch.space], t.watch.keys.play],
    [["←", "→"], t.watch.keys.step],
    [["N"], t.watch.keys.solution],
    [["Home", "End"], t.watch.keys.ends],
    [["−", "+"], t.watch.keys.speed],
  ]);
