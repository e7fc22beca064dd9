// The smaller engine for games, which its user loads with `init`.

import * as bindings from "./small.js";
import { Guard } from "./guard.js";

const guard = new Guard(bindings);

export const { init, initSync } = guard;
export const Cell = bindings.Cell;
export const Game = guard.exported(bindings.Game);
export const Layout = guard.exported(bindings.Layout);
export const Position = guard.exported(bindings.Position);
export const Puzzle = guard.exported(bindings.Puzzle);
export const Shape = guard.exported(bindings.Shape);
