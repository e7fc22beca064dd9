// Fetches the module before the importer runs, so that no caller has to initialise it.

import { init } from "./init.js";

await init();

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
} from "./init.js";
