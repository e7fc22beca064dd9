// The package's types beside the browser's own. This is compiled and never run.

import { Game, init, initSync } from "minesweeper-engine/init";

await init(fetch("engine.wasm"));
await init(new URL("engine.wasm", location.href));
initSync(new WebAssembly.Module(new Uint8Array()));

const game = new Game();
export const file = new Blob([game.save(), game.replay().write("evf")]);
export const buffers: ArrayBuffer[] = [game.cells(), game.changes(), game.odds().risks].map(
  (array) => array.buffer,
);
