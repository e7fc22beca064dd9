import type { InitInput, SyncInitInput } from "./engine.js";

export * from "./browser.js";

/** Loads the module, once. Without a `source`, it is looked for beside this script. */
export function init(source?: InitInput | Promise<InitInput>): Promise<void>;

/** Like `init`, from the module's bytes or its compiled form. */
export function initSync(module: SyncInitInput): void;
