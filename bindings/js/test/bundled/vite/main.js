import { Game, init } from "minesweeper-engine/init";
import { play } from "../play.js";

const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
worker.onmessage = async ({ data }) => {
  await init();
  document.title = `${play(Game)} ${data}`;
};
// This is sent before the worker has loaded anything.
worker.postMessage("play");
