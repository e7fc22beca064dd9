// Node cannot fetch a file, so it reads the module instead.

import { readFile } from "node:fs/promises";
import { init as initFrom } from "./init.js";

export * from "./init.js";

/** It is read only when awaited, so a second `init` neither reads it nor fails for lack of it. */
const moduleFile = {
  /** @type {Promise<Uint8Array>["then"]} */
  then: (resolve, reject) =>
    readFile(new URL("engine_bg.wasm", import.meta.url)).then(resolve, reject),
};

/** @type {typeof initFrom} */
export const init = (source) => initFrom(source ?? moduleFile);
