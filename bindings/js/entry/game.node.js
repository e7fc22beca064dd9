// Node cannot fetch a file, so it reads the module instead.

import { readFile } from "node:fs/promises";
import { init as initFrom } from "./game.js";

export * from "./game.js";

/** @type {typeof initFrom} */
export const init = (source) =>
  initFrom(source ?? readFile(new URL("small_bg.wasm", import.meta.url)));
