// The README's loop over a million boards, which never yields.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { Layout } from "minesweeper-engine";
import { initSync } from "../node_modules/minesweeper-engine/dist/engine.js";

const MEGABYTE = 1 << 20;

test("a million boards need no more memory than a few", () => {
  const readme = readFileSync("node_modules/minesweeper-engine/README.md", "utf8");
  const [, loop] = readme.match(/## Many boards.*?```js\nimport.*?\n(.*?)```/s);
  const { memory } = initSync();
  const moduleBefore = memory.buffer.byteLength;
  const processBefore = process.memoryUsage.rss();

  let meanBbbv;
  new Function("Layout", "console", loop)(Layout, { log: (mean) => (meanBbbv = mean) });

  assert.ok(meanBbbv > 10 && meanBbbv < 20);
  assert.ok(memory.buffer.byteLength - moduleBefore < MEGABYTE);
  assert.ok(process.memoryUsage.rss() - processBefore < 100 * MEGABYTE);
});
