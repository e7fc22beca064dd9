// Fetches the module before the importer runs, so that no caller has to initialise it.

import { init } from "./init.js";

await init();

export * from "./init.js";
