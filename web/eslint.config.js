import js from "@eslint/js";
import globals from "globals";

/** What python/build.js puts into the scripts. */
const builtIn = { EXAMPLE: "readonly", LOCK_FILE: "readonly", RECORDER: "readonly", SANDBOX_SCRIPT: "readonly" };

export default [
  js.configs.recommended,
  { files: ["page/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["python/*.js"], languageOptions: { globals: { ...globals.browser, ...builtIn } } },
  {
    files: ["tests/*.js", "bench.js", "python/build.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
