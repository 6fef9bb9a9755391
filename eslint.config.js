import { readFileSync } from "node:fs";
import js from "@eslint/js";
import globals from "globals";

const untyped = readFileSync(new URL(".ci/untyped", import.meta.url), "utf8").trim().split("\n");

export default [
  { ignores: [...untyped, "bridge/web/static/vendor"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      complexity: ["error", 12],
      eqeqeq: ["error", "smart"],
      "max-lines-per-function": ["error", 60],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
];
