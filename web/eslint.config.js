import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  {
    files: ["page/**/*.js", "workbench/editor.js"],
    languageOptions: { globals: globals.browser },
    rules: {
      // Pasted text stays text as long as nothing parses markup.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
    },
  },
  // Tests hand some of their functions to the browser.
  {
    files: ["tests/**/*.js", "benches/*.js", "workbench/build.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
