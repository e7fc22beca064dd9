// `init` and `initSync` in any order. Each test has a process of its own, with nothing loaded yet.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import test from "node:test";

const IMPORTS = `
  import assert from "node:assert/strict";
  import { readFileSync } from "node:fs";
  import { Game, init, initSync } from "minesweeper-engine/init";
  const bytes = readFileSync("node_modules/minesweeper-engine/dist/engine_bg.wasm");
`;

/** Runs a script that leaves an expert `game`, and checks that this game still works. */
function assertGameSurvives(script) {
  const source = `${IMPORTS} ${script} console.log(game.width, game.reveal(4, 4));`;
  const printed = execFileSync(process.execPath, ["--input-type=module", "--eval", source]);
  assert.equal(`${printed}`, "30 opened\n");
}

test("init may be called after a failure, twice at once, and again", () => {
  assertGameSurvives(`
    await assert.rejects(init(new Uint8Array(8)), { code: "load-failed" });
    assert.throws(() => initSync(new Uint8Array(8)), { code: "load-failed" });
    const loads = [init(bytes), init(bytes), init()];
    await Promise.race(loads);
    const game = new Game({ level: "expert" });
    await Promise.all([...loads, init(bytes), init()]);
    initSync(bytes);
  `);
});

test("a second init does not need the file, which a bundle may lack", () => {
  assertGameSurvives(`
    await init(bytes);
    const { promises } = await import("node:fs");
    promises.readFile = () => Promise.reject(new Error("no such file"));
    (await import("node:module")).syncBuiltinESMExports();
    await init();
    const game = new Game({ level: "expert" });
  `);
});

test("initSync may overtake init", () => {
  assertGameSurvives(`
    const loading = init(bytes);
    initSync(bytes);
    const game = new Game({ level: "expert" });
    await loading;
  `);
});

test("the main entry may be imported while init is loading", () => {
  assertGameSurvives(`
    let arrive;
    const loading = init(new Promise((resolve) => (arrive = resolve)));
    const main = await import("minesweeper-engine");
    const game = new main.Game({ level: "expert" });
    arrive(bytes);
    await loading;
  `);
});
