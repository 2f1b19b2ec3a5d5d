// Says so if this browser cannot run the page, which would otherwise stay blank.
// It is no module and uses no recent syntax, so that old browsers can read it.

(function () {
  /** The smallest WebAssembly module that uses a SIMD instruction. */
  const SIMD_MODULE = "AGFzbQEAAAABBQFgAAF7AwIBAAoKAQgAQQD9D/1iCw==";

  function hasSimd() {
    const bytes = Uint8Array.from(atob(SIMD_MODULE), (character) => character.charCodeAt(0));
    return WebAssembly.validate(bytes);
  }

  /** @type {Record<string, () => unknown>} */
  const FEATURES = {
    "import maps": () => HTMLScriptElement.supports("importmap"),
    "CSS light-dark()": () => CSS.supports("color", "light-dark(red, blue)"),
    ResizeObserver: () => ResizeObserver,
    "AbortSignal.any": () => AbortSignal.any,
    DecompressionStream: () => DecompressionStream,
    "Web Workers": () => !document.getElementById("engines") || Worker,
    "WebAssembly SIMD": () => !document.getElementById("engines") || hasSimd(),
  };

  /** @param {string} name */
  function isMissing(name) {
    try {
      return !FEATURES[name]();
    } catch (error) {
      return error instanceof Error;
    }
  }

  /** @param {string} cause */
  function explain(cause) {
    const sentences = {
      en:
        `This browser cannot run the explorer (${cause}). ` +
        "Please use Chrome, Edge, Firefox or Safari of mid-2024 or later.",
      "zh-Hans":
        `这个浏览器无法运行本页面（${cause}）。` +
        "请使用 2024 年年中或更新的 Chrome、Edge、Firefox 或 Safari。",
    };
    for (const [language, sentence] of Object.entries(sentences)) {
      const paragraph = document.body.appendChild(document.createElement("p"));
      paragraph.className = "unsupported";
      paragraph.lang = language;
      paragraph.textContent = sentence;
    }
  }

  const missing = Object.keys(FEATURES).filter(isMissing);
  if (missing.length > 0) {
    document.documentElement.dataset.unsupported = "true";
    addEventListener("DOMContentLoaded", () => explainFailure(missing.join(", ")));
  }

  // A feature that is not listed above shows itself as an error before anything is drawn.
  /** @param {unknown} cause */
  function explainFailure(cause) {
    if (!document.querySelector("main, .unsupported")) explain(String(cause));
  }
  addEventListener("error", (event) => explainFailure(event.message));
  addEventListener("unhandledrejection", (event) => explainFailure(event.reason));
})();
