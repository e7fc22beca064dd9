export { Cell, Game, Layout, Position, Puzzle, Replay, Shape, open } from "./engine.js";
export type * from "./engine.js";
