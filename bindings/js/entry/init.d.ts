import type { InitInput, SyncInitInput } from "./engine.js";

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

/** Loads the module, once. Without a `source`, it is looked for beside this script. */
export function init(source?: InitInput | Promise<InitInput>): Promise<void>;

/** Like `init`, from the module's bytes or its compiled form. */
export function initSync(module: SyncInitInput): void;
