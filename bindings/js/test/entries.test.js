// The entries with `init`: in Node, and as Vite and esbuild bundle them for Chromium.

import assert from "node:assert/strict";
import { once } from "node:events";
import { cpSync, readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import test, { after } from "node:test";
import { gzipSync } from "node:zlib";
import * as esbuild from "esbuild";
import { Game } from "minesweeper-engine";
import * as small from "minesweeper-engine/game";
import * as whole from "minesweeper-engine/init";
import { chromium } from "playwright-core";
import sirv from "sirv";
import * as vite from "vite";
import { play } from "./bundled/play.js";

const MAX_DOWNLOAD = 350_000;
// It only ends a page that hangs, so it leaves room for a busy machine.
const PAGE_TIMEOUT_MS = 180_000;
const PLAYED = play(Game);

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
after(() => browser.close());

/** The title that the page in a folder gives itself. */
async function titleOf(folder) {
  const server = createServer(sirv(folder)).listen(0, "127.0.0.1");
  await once(server, "listening");
  after(() => server.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(PAGE_TIMEOUT_MS);
  page.on("pageerror", console.error);
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  await page.waitForFunction(() => document.title);
  return page.title();
}

test("an entry works once it is loaded, and plays the same game", async () => {
  assert.throws(() => new small.Game(), { code: "not-initialised" });
  await assert.rejects(small.init(new Uint8Array(8)), { code: "load-failed" });
  for (const entry of [small, whole]) {
    await entry.init();
    assert.equal(play(entry.Game), PLAYED);
  }
  const game = new Game({ seed: 1 });
  game.reveal(4, 4);
  assert.equal(`${small.Game.load(game.save())}`, `${game}`);
  assert.throws(() => small.Game.fromLayout(game.layout()), { code: "invalid-argument" });
});

test("Vite builds a page and its worker, with no settings", async () => {
  await vite.build({ root: "test/bundled/vite", logLevel: "error" });
  assert.equal(await titleOf("test/bundled/vite/dist"), `${PLAYED} ${PLAYED}`);
});

test("esbuild builds a page, and a game's whole download is small", async (t) => {
  const outdir = "test/bundled/esbuild/dist";
  const entryPoints = ["test/bundled/esbuild/main.js"];
  await esbuild.build({
    entryPoints,
    outdir,
    bundle: true,
    format: "esm",
    loader: { ".wasm": "file" },
  });
  const sizes = readdirSync(outdir).map(
    (name) => gzipSync(readFileSync(`${outdir}/${name}`)).length,
  );
  const download = sizes.reduce((sum, size) => sum + size);
  t.diagnostic(`a game downloads ${download} bytes`);
  assert.ok(download <= MAX_DOWNLOAD, `${download} bytes`);

  cpSync("test/bundled/vite/index.html", `${outdir}/index.html`);
  assert.equal(await titleOf(outdir), PLAYED);
});
