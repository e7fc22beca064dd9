// The page in Chromium, served from the folder that PAGE names. SCREENSHOTS names a folder for
// pictures of it.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import test, { after } from "node:test";
import { Cell, Game, open } from "minesweeper-engine";
import { chromium } from "playwright-core";
import sirv from "sirv";

const DESKTOP = { viewport: { width: 1200, height: 950 } };
const PHONE = { viewport: { width: 375, height: 740 }, hasTouch: true, isMobile: true };

const server = createServer(sirv(process.env.PAGE)).listen(0, "127.0.0.1");
await once(server, "listening");
const home = `http://127.0.0.1:${server.address().port}/`;
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const errors = [];
after(async () => {
  await browser.close();
  server.close();
  assert.deepEqual(errors, []);
});

async function visit(device, id = "", context) {
  const page = await (context ?? (await browser.newContext(device))).newPage();
  page.on("pageerror", (error) => errors.push(error));
  await page.goto(`${home}#${id}`);
  await page.waitForSelector("#board button");
  return page;
}

function dealt(settings) {
  const game = new Game(settings);
  game.reveal(4, 4);
  return game;
}

const cell = (page, x, y) => page.locator(`[aria-label^="(${x}, ${y}) "]`);
const shows = (page, x, y, label) => page.waitForSelector(`[aria-label="(${x}, ${y}) ${label}"]`);
const says = (page, text) => page.locator("#message", { hasText: text }).waitFor();
const cellsOf = (game, keep) =>
  [...game.layout().cells().entries()]
    .filter(([, code]) => keep(code))
    .map(([index]) => [index % game.width, Math.floor(index / game.width)]);

async function picture(page, name) {
  const folder = process.env.SCREENSHOTS;
  if (folder) await page.screenshot({ path: `${folder}/${name}.png`, fullPage: true });
}

async function drop(page, name, bytes) {
  const dataTransfer = await page.evaluateHandle(
    ([name, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    [name, [...Buffer.from(bytes)]],
  );
  await page.dispatchEvent("main", "drop", { dataTransfer });
}

test("a shared game is won by mouse, across a closed tab", async () => {
  const game = dealt({ width: 6, height: 6, mines: 4, seed: 5, firstClick: "opening" });
  const first = await visit(DESKTOP, game.id);
  await cell(first, 4, 4).click();
  await shows(first, 4, 4, "empty");
  const [mine] = cellsOf(game, (code) => code === Cell.Mine);
  await cell(first, ...mine).click({ button: "right" });
  await first.close();

  const page = await visit(DESKTOP, "", first.context());
  await shows(page, ...mine, "flag");
  await page.click("#share");
  await says(page, `${home}#${game.id}`);
  for (const safe of cellsOf(game, (code) => code !== Cell.Mine)) await cell(page, ...safe).click();
  await says(page, "You win");
  assert.match(await page.textContent("#figures"), /Outcomewon/);
});

test("the keyboard plays, and asks for a hint and the odds", async () => {
  const page = await visit(DESKTOP);
  await page.selectOption("[name=level]", "expert");
  await page.selectOption("[name=difficulty]", "clue-set");
  await page.selectOption("[name=guesses]", "strict");
  await cell(page, 0, 0).focus();
  for (const key of ["f", "ArrowLeft", "ArrowUp", "Space"]) await page.keyboard.press(key);
  await shows(page, 0, 0, "flag");
  await shows(page, 29, 15, "empty");
  await page.keyboard.press("h");
  await says(page, "safe");
  await page.keyboard.press("o");
  await page.waitForSelector('[aria-label$=" 0% risk"]');
  await page.click("#share");
  const id = (await page.textContent("#message")).split("#")[1];
  const { difficulty, guesses } = Game.fromId(id).settings;
  assert.deepEqual([difficulty, guesses], ["clue-set", "strict"]);
  await picture(page, "desktop-odds");
});

test("Expert fits a phone, and plays by touch", async () => {
  const game = dealt({ level: "expert", seed: 7, firstClick: "opening" });
  const [flagged, hit] = cellsOf(game, (code) => code === Cell.Mine);
  const page = await visit(PHONE, game.id);
  await cell(page, 4, 4).tap();
  await shows(page, 4, 4, "empty");
  const box = await cell(page, ...flagged).boundingBox();
  assert.ok(box.width > 20);
  assert.equal(await page.inputValue("#level"), "expert");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375);

  const touch = await page.context().newCDPSession(page);
  const touchPoints = [{ x: box.x + 5, y: box.y + 5 }];
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  await shows(page, ...flagged, "flag");
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await cell(page, ...hit).tap();
  await says(page, "a mine");
  await shows(page, ...flagged, "flag");
  await picture(page, "phone-lost");
});

test("the page answers during a long deal", async () => {
  const page = await visit(DESKTOP);
  // A dealer that never ends.
  await page.route("**/dealer.js", (route) =>
    route.fulfill({ contentType: "text/javascript", body: "" }),
  );
  await cell(page, 4, 4).click();
  await says(page, "Dealing");
  await page.unroute("**/dealer.js");
  await page.click("#new");
  await cell(page, 4, 4).click();
  await page.waitForSelector('[aria-label^="(4, 4) "]:not(.shut)');
});

test("files show their scores, and a stranger's text stays text", async () => {
  const markup = "<img src=x onerror=alert(1)>";
  const game = dealt({ level: "expert", seed: 3, firstClick: "opening" });
  for (let hint; (hint = game.hint());) game.reveal(hint.cell.x, hint.cell.y);
  const file = `Player: ${markup}\n${Buffer.from(game.replay().write("rawvf"))}`.replace(
    /\nPlayer:.*/,
    "",
  );
  assert.equal(open(file).replay.player, markup);

  const page = await visit(DESKTOP);
  await drop(page, markup, file);
  await page.locator("#figures", { hasText: markup }).waitFor();
  assert.equal(await page.textContent("#title"), markup);
  assert.equal(await page.locator("#review li").count(), game.review().guesses.length);
  await page.locator("#review button").last().click();
  await page.waitForSelector(".ground");
  await picture(page, "desktop-review");

  await drop(page, "board.txt", "*...\n....\n...*\n");
  await page.locator("#figures", { hasText: "3BV2" }).waitFor();
  await drop(page, "bad.txt", "*..\n.<.\n");
  await says(page, "line 2, column 2");
  assert.equal(await page.locator("img").count(), 0);
  await says(await visit(DESKTOP, markup), "Sorry");
});

test("a shaped game has offset rows, blank holes and lives", async () => {
  const { layout } = open("[minesweeper-layout 4x2 hex holes]\n#*..\n..*.");
  const { id } = Game.fromLayout(layout, undefined, { lives: 3 });
  for (const device of [DESKTOP, PHONE]) {
    const page = await visit(device, id);
    await shows(page, 0, 0, "hole");
    const upper = await cell(page, 1, 0).boundingBox();
    const lower = await cell(page, 1, 1).boundingBox();
    assert.ok(Math.abs(lower.x - upper.x - upper.width / 2) < 1);
    // The right side of a cell in an odd row lies under the next column.
    const position = { x: 0.8 * lower.width, y: lower.height / 2 };
    const press = (x, y) => cell(page, x, y)[device.hasTouch ? "tap" : "click"]({ position });
    await press(0, 0);
    await press(1, 1);
    await shows(page, 1, 1, "2");
    await press(2, 1);
    await shows(page, 2, 1, "exploded mine");
    assert.match(await page.textContent("#mines"), /❤️ 2/);
    await picture(page, `shaped-${device.viewport.width}`);
    await drop(page, "puzzle.txt", "https://puzz.link/p?mines/3/2/1g1g.g");
    await shows(page, 1, 1, "hole");
    assert.equal(await page.locator("#board .offset").count(), 0);
  }
});
