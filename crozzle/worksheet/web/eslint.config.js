import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error", "max-len": ["error", 120] } },
  { files: ["solve.js"], languageOptions: { globals: globals.browser } },
  { files: ["*.test.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
