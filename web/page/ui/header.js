// The title, the tabs, and the buttons for link, theme and language.

import { TABS, writeAddress } from "../address.js";
import { isExported } from "../engine.js";
import { follow, linkTo, state } from "../store.js";
import { otherLanguage, switchLanguage, t } from "../text/language.js";
import { iconButton, viewLink } from "./controls.js";
import { h } from "./dom.js";
import { clearNotice, copyText } from "./notices.js";
import { switchTheme } from "./theme.js";

/**
 * @param {AbortSignal} signal
 * @param {() => void} translate builds the page again
 */
export function header(signal, translate) {
  const copyLink = () => copyText(linkTo(writeAddress(state)));
  const changeLanguage = () => {
    switchLanguage();
    clearNotice();
    translate();
  };
  const other = otherLanguage();
  const title = isExported ? h("span") : viewLink(signal, { view: "home" });
  title.append(h("span", { class: "logo" }), h("span", { class: "name" }, t.title));
  return h(
    "header",
    {},
    h("h1", {}, title),
    isExported
      ? h("span", { class: "chip" }, t.replay)
      : h("nav", { "aria-label": t.views.label }, ...TABS.map((view) => tab(signal, view))),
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
  const link = viewLink(signal, { view });
  link.append(t.views[view]);
  follow(signal, ["view"], () => (link.ariaCurrent = state.view === view ? "page" : null));
  return link;
}
