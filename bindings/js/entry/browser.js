// Fetches the module before the importer runs, so that no caller has to initialise it.

import init from "./engine.js";

await init();

export { Cell, Game, Layout, Position, Replay, open } from "./engine.js";
