export {
  Cell,
  Game,
  Layout,
  Position,
  Puzzle,
  Replay,
  Shape,
  open,
  solveConstraints,
  trend,
} from "./engine.js";
export type * from "./engine.js";
