export { Cell, Game, Layout, Position, Puzzle, Replay, Shape, open, trend } from "./engine.js";
export type * from "./engine.js";
