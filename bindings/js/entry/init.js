// The whole engine, which its user loads with `init`.

import * as bindings from "./engine.js";
import { Guard } from "./guard.js";

const guard = new Guard(bindings);

export const { init, initSync } = guard;
export const Cell = bindings.Cell;
export const Game = guard.exported(bindings.Game);
export const Layout = guard.exported(bindings.Layout);
export const Position = guard.exported(bindings.Position);
export const Puzzle = guard.exported(bindings.Puzzle);
export const Replay = guard.exported(bindings.Replay);
export const Shape = guard.exported(bindings.Shape);
export const open = guard.exported(bindings.open);
export const solveConstraints = guard.exported(bindings.solveConstraints);
export const trend = guard.exported(bindings.trend);
