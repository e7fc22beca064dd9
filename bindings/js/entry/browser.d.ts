export { Cell, Game, Layout, Position, Replay, open } from "./engine.js";
export type * from "./engine.js";
