// Light or dark: the system's choice, until the reader makes another.

import { recall, remember } from "../storage.js";

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
const root = document.documentElement;
const changes = new EventTarget();

root.style.colorScheme = recall("theme") ?? "";
systemIsDark.addEventListener("change", () => changes.dispatchEvent(new Event("change")));

export function switchTheme() {
  const system = systemIsDark.matches ? "dark" : "light";
  const other = systemIsDark.matches ? "light" : "dark";
  const current = root.style.colorScheme || system;
  root.style.colorScheme = current === system ? other : "";
  remember("theme", root.style.colorScheme);
  changes.dispatchEvent(new Event("change"));
}

/**
 * @param {AbortSignal} signal
 * @param {() => void} work
 */
export const onThemeChange = (signal, work) => changes.addEventListener("change", work, { signal });

/**
 * One of the style sheet's colours, for a canvas or a file.
 * @param {string} name
 * @param {"light" | ""} scheme by default, the page's
 */
export function colour(name, scheme = "") {
  const probe = root.appendChild(document.createElement("span"));
  probe.style.colorScheme = scheme;
  probe.style.color = `var(--${name})`;
  const { color } = getComputedStyle(probe);
  probe.remove();
  return color;
}
