// Explanations, pace, trends and the efficient style.

import assert from "node:assert/strict";
import test from "node:test";
import { Game, open, trend } from "minesweeper-engine";

/** @type {() => Game} */
function oneTwoOne() {
  const game = Game.fromLayout(open("*.*\n...\n...").layout);
  game.reveal(0, 2);
  return game;
}

test("a cell, a mine and a wrong flag are explained", () => {
  const game = oneTwoOne();
  assert.equal(game.explain("wrong-flag"), undefined);
  assert.ok(game.assisted);
  game.mark(1, 0);
  const replay = game.replay();
  replay.seek(replay.durationMs);
  for (const asked of [game, replay, open("3x3x2\nHFH\n121\n000").position]) {
    assert.equal(asked.explain({ x: 1, y: 0 }).pattern, "1-2-1");
    assert.equal(asked.explain("mine").mine, true);
    assert.deepEqual(asked.explain("wrong-flag").cell, { x: 1, y: 0 });
    for (const topic of ["flag", 1, undefined, null, { x: -1, y: 0 }]) {
      assert.throws(() => asked.explain(topic), TypeError);
    }
  }
});

test("a trend compares the wins, and leaves its games usable", () => {
  const won = oneTwoOne();
  won.reveal(1, 0);
  const replay = won.replay();
  const { games, wins, later } = trend([won, oneTwoOne(), replay]);
  assert.deepEqual([games, wins.map((win) => win.game), later.efficiency], [3, [0, 2], 1]);
  assert.deepEqual([won.pace().fewestClicks, replay.pace().fewestClicks], [2, 2]);
  assert.equal(trend([]).earlier, undefined);
  for (const games of [won, [null], [won.layout()]]) assert.throws(() => trend(games), TypeError);
  assert.throws(() => trend([won, new Game()]), /do not compare/);
});

test("the efficient bot saves clicks, and does as it advises", () => {
  const settings = { level: "intermediate", seed: 1, noGuess: true };
  const plain = new Game(settings);
  while (plain.botMove());
  const game = new Game(settings);
  const bot = { style: "efficient" };
  const kinds = new Set();
  for (let advice; (advice = game.advise(bot));) {
    kinds.add(advice.kind);
    assert.equal(game.botMove(bot) === "marked", advice.kind === "flag");
  }
  assert.deepEqual([game.state, kinds], ["won", new Set(["reveal", "flag", "chord"])]);
  assert.ok(game.scores().clicks < plain.scores().clicks);
  assert.throws(() => game.advise({ style: "quick" }), TypeError);
});
