import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist/", "page/engine/", "target/"] },
  js.configs.recommended,
  { files: ["page/**", "test/**"], languageOptions: { globals: globals.browser } },
  { ignores: ["page/**"], languageOptions: { globals: globals.node } },
];
