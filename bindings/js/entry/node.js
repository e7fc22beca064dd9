// Node cannot fetch a file, so it reads the module instead.

import { readFileSync } from "node:fs";
import { initSync } from "./engine.js";

initSync({ module: readFileSync(new URL("engine_bg.wasm", import.meta.url)) });

export { Cell, Game, Layout, Position, Puzzle, Replay, Shape, open, trend } from "./engine.js";
