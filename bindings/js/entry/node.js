// Node cannot fetch a file, so it reads the module instead.

import { readFileSync } from "node:fs";
import { initSync } from "./init.js";

initSync(readFileSync(new URL("engine_bg.wasm", import.meta.url)));

export * from "./init.js";
