// Run from the repository's top, since ESLint sees nothing above its working directory.
import js from "@eslint/js";
import globals from "globals";

export default [js.configs.recommended, { languageOptions: { globals: globals.browser } }];
