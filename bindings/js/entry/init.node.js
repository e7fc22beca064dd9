// Node cannot fetch a file, so it reads the module instead.

import { readFile } from "node:fs/promises";
import { init as initFrom } from "./init.js";

export * from "./init.js";

/** @type {typeof initFrom} */
export const init = (source) =>
  initFrom(source ?? readFile(new URL("engine_bg.wasm", import.meta.url)));
