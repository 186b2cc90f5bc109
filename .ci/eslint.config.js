// Run from the repository's top, since ESLint sees nothing above its working directory.
import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";
import { browserslist, newerMembers } from "./browsers.js";

export default [
  // The browser tests' own scripts never reach a phone.
  { ignores: ["**/testdata/"] },
  js.configs.recommended,
  compat.configs["flat/recommended"],
  {
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    settings: { browsers: browserslist, lintAllEsApis: true },
    rules: {
      "no-restricted-syntax": ["error", { selector: "StaticBlock", message: "It is the part of ES2022 that Safari got only in 16.4." }],
      "no-restricted-properties": ["error", ...newerMembers],
    },
  },
];
