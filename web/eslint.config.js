import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";

export default defineConfig([
  { ignores: ["generated", "test-results"] },
  js.configs.recommended,
  {
    rules: {
      curly: "error",
      eqeqeq: "error",
      "prefer-const": "error",
      // Users' text stays text.
      "no-restricted-properties": [
        "error",
        { property: "innerHTML" },
        { property: "outerHTML" },
        { property: "insertAdjacentHTML" },
      ],
    },
  },
  // The oldest browsers that the page works in know this syntax. tests/oldest-browsers.spec.js
  // checks what else the page uses.
  {
    files: ["{page,served,static,tournament}/**/*.js"],
    languageOptions: { ecmaVersion: 2023, globals: globals.browser },
  },
  { files: ["page/old-browser.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
  {
    files: ["static/service-worker.js"],
    languageOptions: { globals: { VERSION: "readonly", FILES: "readonly" } },
  },
  {
    files: ["*.js", "{tests,benchmarks}/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
]);
