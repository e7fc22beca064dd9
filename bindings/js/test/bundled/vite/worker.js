import { Game, init } from "minesweeper-engine/game";
import wasm from "minesweeper-engine/game.wasm?url";
import { play } from "../play.js";

onmessage = async () => {
  await init(wasm);
  postMessage(play(Game));
};
