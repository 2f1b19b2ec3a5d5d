// Starts the page, and shows the view that the address names.

import { codeView } from "./code/view.js";
import { compareView } from "./compare/view.js";
import { connect } from "./engine.js";
import { homeView } from "./home.js";
import { recordBoards } from "./play/history.js";
import { playView } from "./play/view.js";
import { regionsView } from "./regions/view.js";
import { follow, startStore, state } from "./store.js";
import { t } from "./text/language.js";
import { h } from "./ui/dom.js";
import { header } from "./ui/header.js";
import { notices, report } from "./ui/notices.js";
import { keepPresses } from "./ui/presses.js";
import { watchView } from "./watch/view.js";

/** @type {Record<View, (signal: AbortSignal) => HTMLElement[]>} */
const VIEWS = {
  home: homeView,
  watch: watchView,
  play: playView,
  regions: regionsView,
  compare: compareView,
  code: codeView,
};

/** Builds the whole page, and builds it again when the language changes. */
function render() {
  const life = new AbortController();
  const main = h("main", { tabindex: -1 });
  const translate = () => {
    life.abort();
    render();
    document.getElementById("language")?.focus();
  };
  document.body.replaceChildren(header(life.signal, translate), main, notices);
  follow(life.signal, ["view"], (signal) => {
    document.title = state.view === "home" ? t.title : `${t.views[state.view]} · ${t.title}`;
    main.className = `${state.view}-view`;
    const hadFocus = main.contains(document.activeElement);
    main.replaceChildren(...VIEWS[state.view](signal));
    if (hadFocus) main.focus();
    scrollTo(0, 0);
  });
}

async function start() {
  // Whatever fails ends here, so that no request needs its own handler to be heard of.
  addEventListener("unhandledrejection", (event) => {
    if (report(event.reason)) event.preventDefault();
  });
  document.body.append(notices);
  await connect();
  startStore();
  recordBoards();
  keepPresses();
  render();
}

// support.js has already told the reader of a browser that will not do.
if (!document.documentElement.dataset.unsupported) start();
