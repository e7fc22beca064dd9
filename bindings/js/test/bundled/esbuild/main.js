import { Game, init } from "minesweeper-engine/game";
import wasm from "minesweeper-engine/game.wasm";
import { play } from "../play.js";

await init(wasm);
document.title = play(Game);
