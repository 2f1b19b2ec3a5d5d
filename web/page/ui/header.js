import { VIEWS, writeAddress } from "../address.js";
import { isExported } from "../engine.js";
import { follow, navigate, state, syncAddress } from "../store.js";
import { otherLanguage, switchLanguage, t } from "../text/language.js";
import { iconButton } from "./controls.js";
import { h } from "./dom.js";
import { clearNotice, copyText } from "./notices.js";
import { switchTheme } from "./theme.js";

/**
 * @param {AbortSignal} signal
 * @param {() => void} translate builds the page again
 */
export function header(signal, translate) {
  const copyLink = () => {
    syncAddress();
    return copyText(location.href);
  };
  const changeLanguage = () => {
    switchLanguage();
    clearNotice();
    translate();
  };
  const other = otherLanguage();
  return h(
    "header",
    {},
    h("h1", {}, h("span", { class: "logo" }), t.title),
    isExported
      ? h("span", { class: "chip" }, t.replay)
      : h("nav", { "aria-label": t.views.label }, ...VIEWS.map((view) => tab(signal, view))),
    h(
      "div",
      { class: "settings" },
      !isExported && iconButton("link", t.copyLink, copyLink, "plain"),
      iconButton("theme", t.theme, switchTheme, "plain"),
      h(
        "button",
        { id: "language", class: "plain", lang: other.tag, onclick: changeLanguage },
        other.name,
      ),
    ),
  );
}

/**
 * @param {AbortSignal} signal
 * @param {View} view
 */
function tab(signal, view) {
  /** @param {MouseEvent} event */
  const open = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    navigate({ view });
  };
  const link = h("a", { onclick: open }, t.views[view]);
  follow(signal, /** @type {(keyof State)[]} */ (Object.keys(state)), () => {
    link.href = writeAddress({ ...state, view });
    link.ariaCurrent = state.view === view ? "page" : null;
  });
  return link;
}
