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
  { files: ["{page,served,static}/**"], languageOptions: { globals: globals.browser } },
  {
    files: ["static/service-worker.js"],
    languageOptions: { globals: { VERSION: "readonly", FILES: "readonly" } },
  },
  {
    files: ["*.js", "{tests,benchmarks}/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
]);
