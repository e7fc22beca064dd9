// The page in a browser, served from the folder that PAGE names. SCREENSHOTS names a folder for
// pictures of it.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import test, { after, afterEach } from "node:test";
import { Cell, Game, open } from "minesweeper-engine";
import sirv from "sirv";
import { launch } from "./browser.js";

const DESKTOP = { viewport: { width: 1200, height: 950 } };
const PHONE = { viewport: { width: 375, height: 740 }, hasTouch: true, isMobile: true };

const server = createServer(sirv(process.env.PAGE)).listen(0, "127.0.0.1");
await once(server, "listening");
const home = `http://127.0.0.1:${server.address().port}/`;
const browser = await launch();
const errors = [];
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
after(async () => {
  await browser.close();
  server.close();
  assert.deepEqual(errors, []);
});

/** Its seeds count up from 1, so that every run deals the same boards. */
async function newProfile(device) {
  const context = await browser.newContext(device);
  await context.addInitScript(() => {
    let seed = 0;
    crypto.getRandomValues = (bytes) => bytes.fill(++seed);
  });
  return context;
}

async function visit(device, id = "", context) {
  const page = await (context ?? (await newProfile(device))).newPage();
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

const CHROMIUM_ONLY = { skip: browser.browserType().name() !== "chromium" };

/** A touch just after a scroll would only stop it. */
async function settledBox(page, x, y) {
  await cell(page, x, y).scrollIntoViewIfNeeded();
  await page.waitForTimeout(500);
  const box = await cell(page, x, y).boundingBox();
  return { x: box.x + 5, y: box.y + 5, width: box.width };
}

/** Touches carry their own times, so that a busy machine does not turn a tap into a hold. */
async function finger(page) {
  const session = await page.context().newCDPSession(page);
  let timeMs = 0;
  return (type, points, afterMs = 30) => {
    timeMs = type === "touchStart" ? Date.now() : timeMs + afterMs;
    const touchPoints = points.map(({ x, y }, id) => ({ x, y, id }));
    return session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints,
      timestamp: timeMs / 1000,
    });
  };
}

async function tap(page, x, y) {
  const touch = await finger(page);
  await touch("touchStart", [await settledBox(page, x, y)]);
  await touch("touchEnd", []);
}

async function picture(page, name) {
  const folder = process.env.SCREENSHOTS;
  if (folder) await page.screenshot({ path: `${folder}/${name}.png` });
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
  await page.selectOption("#level", "expert");
  await page.selectOption("#logic", "clue-set");
  await page.selectOption("#guesses", "strict");
  await cell(page, 0, 0).focus();
  for (const key of ["f", "ArrowLeft", "ArrowUp", "Space"]) await page.keyboard.press(key);
  await shows(page, 0, 0, "flag");
  await shows(page, 29, 15, "empty");
  await page.keyboard.press("h");
  await page.waitForSelector("#board .lit");
  await page.keyboard.press("o");
  await page.waitForSelector('[aria-label*=" 0% risk"]');
  await picture(page, "desktop-hint");
  await page.click("#share");
  const id = (await page.textContent("#message")).split("#")[1];
  const { difficulty, guesses } = Game.fromId(id).settings;
  assert.deepEqual([difficulty, guesses], ["clue-set", "strict"]);
  await picture(page, "desktop-odds");
});

test("Expert fits a phone, and plays by touch", CHROMIUM_ONLY, async () => {
  const game = dealt({ level: "expert", seed: 7, firstClick: "opening" });
  const [flagged, hit] = cellsOf(game, (code) => code === Cell.Mine);
  const page = await visit(PHONE, game.id);
  await tap(page, 4, 4);
  await shows(page, 4, 4, "empty");
  const box = await settledBox(page, ...flagged);
  assert.ok(box.width > 20);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375);

  const touch = await finger(page);
  await touch("touchStart", [box]);
  await page.waitForSelector("[data-held]");
  await touch("touchEnd", [], 500);
  await shows(page, ...flagged, "flag");
  await tap(page, ...hit);
  await says(page, "a mine");
  await shows(page, ...flagged, "flag");
  await picture(page, "phone-lost");
});

test("drags, pinches and a tap that stops a scroll make no move", CHROMIUM_ONLY, async () => {
  const page = await visit(PHONE, dealt({ level: "expert", seed: 7, firstClick: "opening" }).id);
  const touch = await finger(page);
  const below = (down) => ({ x: 180, y: 400 + down });
  // A finger that rests, and then creeps.
  await touch("touchStart", [below(0)]);
  await page.waitForSelector("[data-held]");
  for (let down = 0; down > -60; down -= 6) await touch("touchMove", [below(down)]);
  await touch("touchEnd", []);
  await page.waitForFunction(() => document.getElementById("stage").scrollTop > 0);

  // A flick may end early on a busy machine, so the view is also kept moving.
  const glide = await page.evaluate(() => {
    const stage = document.getElementById("stage");
    return setInterval(() => (stage.scrollTop = (stage.scrollTop + 1) % 50), 5);
  });
  await touch("touchStart", [below(0)]);
  for (const down of [-40, -90]) await touch("touchMove", [below(down)], 10);
  await touch("touchEnd", [], 5);
  await touch("touchStart", [below(0)]);
  await page.evaluate(() => new Promise((done) => addEventListener("scroll", done, true)));
  await touch("touchEnd", []);
  await page.evaluate((timer) => clearInterval(timer), glide);

  await settledBox(page, 15, 8);
  await touch("touchStart", [below(-100)]);
  await touch("touchStart", [below(-100), below(-50)]);
  for (const by of [20, 40, 60]) await touch("touchMove", [below(-100 - by), below(by - 50)]);
  await touch("touchEnd", []);
  await page.waitForFunction(() => visualViewport.scale > 1);
  assert.equal(await page.locator('#board [aria-label*=") hidden"]').count(), 480);
});

test("clicks during a deal wait for it", async () => {
  const context = await newProfile(DESKTOP);
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await context.route("**/worker.js", (route) => released.then(() => route.continue()));
  const page = await visit(DESKTOP, "", context);
  await page.selectOption("#level", "custom");
  await page.fill("#count", "150");
  await page.locator("#count").blur();
  await cell(page, 4, 4).click();
  await says(page, "Dealing");
  await cell(page, 19, 11).click({ button: "right" });
  release();
  await shows(page, 19, 11, "flag");
  await page.waitForSelector('[aria-label^="(4, 4) "]:not(.shut)');
});

test("Ctrl-click flags, and a click on a number chords after a reload", async () => {
  const { id } = Game.fromLayout(open("*..*\n....\n...*").layout, { x: 0, y: 1 });
  const page = await visit(DESKTOP, id);
  await cell(page, 0, 0).click({ modifiers: ["Control"] });
  await cell(page, 3, 0).click({ button: "right" });
  await page.reload();
  await shows(page, 0, 1, "hidden, marked safe");
  await cell(page, 0, 1).click();
  await cell(page, 0, 1).click();
  await shows(page, 1, 0, "1");
});

test("two tabs, a new game and a damaged link lose nothing", async () => {
  const first = await visit(DESKTOP);
  await cell(first, 0, 0).click({ button: "right" });
  const second = await visit(DESKTOP, "damaged", first.context());
  await shows(second, 0, 0, "flag");
  await cell(second, 1, 0).click({ button: "right" });
  await cell(first, 2, 0).click({ button: "right" });
  await first.keyboard.press("n");
  await second.selectOption("#level", "expert");
  await first.reload();
  await shows(first, 29, 15, "hidden");
  const flags = [];
  for (let round = 0; round < 2; round++) {
    await first.locator("#kept button").first().click();
    const labels = (buttons) => buttons.map((button) => button.ariaLabel).join();
    flags.push(await first.locator('#board [aria-label$="flag"]').evaluateAll(labels));
  }
  assert.deepEqual(flags.sort(), ["(0, 0) flag,(1, 0) flag", "(0, 0) flag,(2, 0) flag"]);
});

test("links open with blocked or foreign storage, and a single kept game resumes", async () => {
  const game = dealt({ level: "expert", seed: 7, firstClick: "opening" });
  const visitAfter = async (script, id) => {
    const context = await newProfile(DESKTOP);
    await context.addInitScript(`if (location.protocol === "http:") { ${script} }`);
    return visit(DESKTOP, id, context);
  };
  const blocked = `for (const name of ["localStorage", "sessionStorage"])
    Object.defineProperty(window, name, { get() { throw new Error("blocked"); } });`;
  const foreign = `for (const key of ["", ":game:x", ":settings", ":best"])
    localStorage.setItem("minesweeper" + key, "[null]");`;
  for (const script of [blocked, foreign]) {
    const page = await visitAfter(script, game.id);
    await cell(page, 4, 4).click();
    await shows(page, 4, 4, "empty");
    await page.click("#new");
    assert.equal(page.url(), home);
    await page.locator("#kept button").first().click();
    await shows(page, 4, 4, "empty");
  }
  const save = Buffer.from(game.save()).toString("base64");
  await shows(await visitAfter(`localStorage.minesweeper = "${save}"`), 4, 4, "empty");
});

/** Leaves no room for one more character in any of these storages. */
function fillStorage(page, ...names) {
  const fill = (storage) => {
    let filler = "";
    for (let length = 2 ** 23; length >= 1; length /= 2) {
      try {
        storage.setItem("filler", filler + "x".repeat(length));
        filler += "x".repeat(length);
      } catch {
        // Half as much may fit.
      }
    }
  };
  return page.evaluate(`${JSON.stringify(names)}.forEach((name) => (${fill})(window[name]))`);
}

const flag = (page, x) => cell(page, x, 0).click({ button: "right" });
const flagCount = (page) => page.locator('#board [aria-label$="flag"]').count();
const storedGames = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => /^minesweeper(:game|$)/.test(key)));

async function reload(page) {
  await page.reload();
  await page.waitForSelector("#board button");
}

test("with full storage a reload loses nothing, and another tab is told what it lacks", async () => {
  const page = await visit({ viewport: PHONE.viewport });
  await flag(page, 0);
  await fillStorage(page, "localStorage");
  await flag(page, 1);
  await flag(page, 2);
  await reload(page);
  assert.equal(await flagCount(page), 3);
  assert.equal(await page.textContent("#message"), "");
  assert.ok(await page.isVisible("#unsaved"));
  await picture(page, "phone-unsaved");

  await page.click("#new");
  await reload(page);
  await page.locator("#kept button").first().click();
  assert.equal(await flagCount(page), 3);

  const other = await visit(DESKTOP, "damaged", page.context());
  await says(other, /link is damaged.*moves may be missing/);
  assert.equal(await flagCount(other), 1);
  await other.close();

  await page.evaluate(() => localStorage.removeItem("filler"));
  await flag(page, 3);
  assert.equal((await storedGames(page)).length, 1);
  assert.ok(await page.isHidden("#unsaved"));
  assert.equal(await flagCount(await visit(DESKTOP, "", page.context())), 4);
});

test("a reload that has lost moves says so, and its win is no best time", async () => {
  const refuseAll = () => {
    Storage.prototype.setItem = () => {
      throw new Error("refused");
    };
  };
  const refusals = [
    (page) => fillStorage(page, "localStorage", "sessionStorage"),
    (page) => Promise.all([page.evaluate(refuseAll), page.addInitScript(refuseAll)]),
  ];
  for (const refuse of refusals) {
    const page = await visit(DESKTOP);
    const game = await startGame(page);
    await refuse(page);
    await page.locator("#board .shut").first().click({ button: "right" });
    assert.equal(await flagCount(page), 1);
    await reload(page);
    await says(page, "moves may be missing");
    assert.equal(await flagCount(page), 0);
    await win(page, game);
    await says(page, "You win");
    assert.doesNotMatch(await page.textContent("#message"), /best/);
  }
});

test("a game that ends with full storage leaves no older copy to resume", async () => {
  const game = dealt({ level: "expert", seed: 7, firstClick: "opening" });
  const [flagged, hit] = cellsOf(game, (code) => code === Cell.Mine);
  const save = Buffer.from(game.save()).toString("base64");
  const stored = {
    "minesweeper:game:kept": JSON.stringify({ outdated: false, savedAt: 1, save }),
    minesweeper: save,
  };
  for (const entry of Object.entries(stored)) {
    const first = await visit(DESKTOP);
    await first.evaluate(([key, text]) => localStorage.setItem(key, text), entry);
    await fillStorage(first, "localStorage");
    const page = await visit(DESKTOP, "", first.context());
    await cell(page, ...flagged).click({ button: "right" });
    await reload(page);
    await shows(page, ...flagged, "flag");
    assert.equal((await storedGames(page)).length, 1);
    await cell(page, ...hit).click();
    await says(page, "You lose");
    assert.deepEqual(await storedGames(page), []);
  }
});

test("an engine that does not load is reported", async () => {
  const page = await (await newProfile()).newPage();
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto(home);
  await says(page, "could not load");
});

test("a win sets a best time, and each shape makes a puzzle", async () => {
  const page = await visit(DESKTOP);
  await win(page, await startGame(page));
  await says(page, "A new best time");
  await picture(page, "desktop-won");
  await page.selectOption("#kind", "puzzle");
  for (const shape of ["hex", "wrap", "ring"]) {
    await says(page, "without a guess");
    await page.selectOption("#shape", shape);
  }
  await shows(page, 4, 4, "hole");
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
  await page.waitForSelector("#board .guess");
  await page.locator("#seek").fill("0");
  await page.click("#play");
  await page.waitForFunction(() => {
    const { value, max } = document.getElementById("seek");
    return value === max;
  });
  await picture(page, "desktop-review");

  await drop(page, "board.txt", "*...\n....\n...*\n");
  await page.locator("#figures", { hasText: "3BV2" }).waitFor();
  await drop(page, "bad.txt", "*..\n.<.\n");
  await says(page, "line 2, column 2");
  assert.equal(await page.locator("img").count(), 0);
  await says(await visit(DESKTOP, markup), "link is damaged");
});

test("a click on the tip of a hexagon is on that hexagon", async () => {
  const { layout } = open("[minesweeper-layout 5x4 hex]\n*....\n.....\n.....\n....*");
  const upright = { viewport: PHONE.viewport };
  for (const device of [DESKTOP, upright]) {
    const page = await visit(device, Game.fromLayout(layout).id);
    for (const [x, y, reach] of [
      [1, 0, -0.53],
      [1, 1, 0.53],
      [3, 2, -0.53],
      [4, 3, 0.53],
    ]) {
      const box = await cell(page, x, y).boundingBox();
      const tip = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
      // The board stands on its side on an upright screen.
      tip[device === upright ? "x" : "y"] += reach * box.width;
      await page.mouse.click(tip.x, tip.y, { button: "right" });
      await shows(page, x, y, "flag");
    }
  }
});

test("a shaped game has offset rows, blank holes and lives", async () => {
  const { layout } = open("[minesweeper-layout 4x2 hex holes]\n#*..\n..*.");
  const { id } = Game.fromLayout(layout, undefined, { lives: 3 });
  for (const device of CHROMIUM_ONLY.skip ? [DESKTOP] : [DESKTOP, PHONE]) {
    const page = await visit(device, id);
    await shows(page, 0, 0, "hole");
    const upper = await cell(page, 1, 0).boundingBox();
    const lower = await cell(page, 1, 1).boundingBox();
    const along = device === PHONE ? "y" : "x";
    assert.ok(Math.abs(lower[along] - upper[along] - upper.width / 2) < 1);
    // The right side of a cell in an odd row lies under the next column.
    const position = { x: lower.width / 2, y: lower.height / 2, [along]: 0.8 * lower.width };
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

/** Opens the first cell of a new game, and gives a copy of that game. */
async function startGame(page) {
  await cell(page, 4, 4).click();
  await page.click("#share");
  await says(page, home);
  return Game.fromId((await page.textContent("#message")).split("#")[1]);
}

function win(page, game) {
  game.openStart();
  const openAll = (cells) => {
    for (const [x, y] of cells) {
      const button = document.querySelector(`#board .shut[aria-label^="(${x}, ${y}) "]`);
      button?.focus();
      button?.click();
    }
  };
  const safeCells = cellsOf(game, (code) => code !== Cell.Mine);
  return page.evaluate(openAll, safeCells);
}

test("help or an ending in another tab bars a best time", async () => {
  for (const learn of [(page) => page.click("#hint"), win]) {
    const first = await visit(DESKTOP);
    await first.selectOption("#level", "intermediate");
    const game = await startGame(first);
    const second = await visit(DESKTOP, "", first.context());
    await learn(second, game);
    await first.evaluate(() => {
      localStorage.removeItem("minesweeper:best");
      document.dispatchEvent(new Event("visibilitychange"));
    });
    await win(first, Game.fromId(game.id));
    await says(first, "You win");
    assert.doesNotMatch(await first.textContent("#message"), /best/);
    assert.equal(/with help/.test(await first.textContent("#title")), learn !== win);
  }
});

test("a board with no move outlives a reload, and a damaged save blocks nothing", async () => {
  const page = await visit(DESKTOP);
  await page.selectOption("#level", "expert");
  await drop(page, "board.txt", "*...\n....\n...*\n");
  await page.locator("#figures", { hasText: "3BV2" }).waitFor();
  await page.reload();
  await cell(page, 1, 0).click();
  await shows(page, 1, 0, "1");
  assert.equal(await page.locator("#board button").count(), 12);

  await page.evaluate(() => {
    const damaged = { save: "AAAA", savedAt: Date.now() + 1e6 };
    localStorage.setItem("minesweeper:game:damaged", JSON.stringify(damaged));
  });
  await shows(await visit(DESKTOP, "", page.context()), 29, 15, "hidden");
});

test("a replay keeps to its speed, and stands still when paused", async () => {
  const game = dealt({ level: "expert", seed: 7, firstClick: "opening" });
  const page = await (await newProfile(DESKTOP)).newPage();
  await page.clock.install({ time: 0 });
  await page.goto(`${home}#${game.id}`);
  await cell(page, 4, 4).click();
  await page.clock.pauseAt(600_000);
  await cell(page, ...cellsOf(game, (code) => code === Cell.Mine)[0]).click();
  await says(page, "You lose");
  const secondsAfterOne = async () => {
    await page.clock.runFor(1000);
    return Math.round(Number(await page.inputValue("#seek")) / 1000);
  };
  await page.click("#play");
  assert.equal(await secondsAfterOne(), 1);
  await page.selectOption("#speed", "2");
  assert.equal(await secondsAfterOne(), 3);
  await page.click("#play");
  assert.equal(await secondsAfterOne(), 3);
});
