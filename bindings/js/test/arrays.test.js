// Boards from arrays, plain constraints, and the bot.

import assert from "node:assert/strict";
import test from "node:test";
import { Cell, Game, Layout, Position, solveConstraints } from "minesweeper-engine";

const ROW = { width: 3, height: 1 };

test("a layout comes from numbers or booleans", () => {
  for (const mines of [
    [1, 0, 0],
    [true, false, false],
    Uint8Array.of(1, 0, 0),
    Int32Array.of(1, 0, 0),
  ]) {
    assert.deepEqual([...Layout.fromArray(ROW, mines).cells()], [Cell.Mine, 1, 0]);
  }
  assert.throws(() => Layout.fromArray(ROW, [1, 0]), /needs 3 items, not 2/);
  assert.throws(() => Layout.fromArray(ROW, [2, 0, 0]), /not 0 or 1/);
});

test("a position comes from the cells that a game shows", () => {
  const game = new Game({ level: "expert", seed: 3 });
  game.reveal(4, 4);
  const position = Position.fromArray(game.shape, game.cells(), 99);
  assert.deepEqual(position.odds(), game.odds());

  const odd = Position.fromArray(ROW, [Cell.Exploded, Cell.Hidden, Cell.Hole]);
  assert.deepEqual([odd.hits, odd.shape.cellCount, odd.mines], [1, 2, undefined]);
  assert.throws(() => Position.fromArray(ROW, [9, 9, 265]), /265 at .* is no cell/);
});

test("constraints have odds, a count and a sample", () => {
  const sets = [{ cells: [0, 1], mines: 1 }];
  const solved = solveConstraints({ cellCount: 3, sets, mines: 2 }, { seed: 1 });
  assert.deepEqual([[...solved.risks], solved.layouts], [[0.5, 0.5, 1], 2]);
  assert.ok(solved.sample.length === 2 && solved.sample.includes(2));
  assert.equal(solveConstraints({ cellCount: 3, sets }).layouts, 4);
  assert.throws(() => solveConstraints({ cellCount: 3, sets, mines: 0 }), { code: "impossible" });
  assert.throws(() => solveConstraints({ cellCount: 1, sets }), { code: "refused" });
});

test("many reveals change together, are undone singly, and a bad cell opens none", () => {
  const game = Game.fromLayout(Layout.fromArray({ width: 5, height: 1 }, [0, 1, 0, 1, 0]));
  const at = (...columns) => columns.map((x) => ({ x, y: 0 }));
  assert.throws(() => game.revealAll(at(0, 5)), { code: "off-board" });
  for (const bad of [at(0, -1), at(0, 1.5), [...at(0), [2, 0]], [0, 2], { x: 0, y: 0 }]) {
    assert.throws(() => game.revealAll(bad), { code: "invalid-argument" });
  }
  assert.deepEqual([game.revealAll([]), `${game}`], ["ignored", "HHHHH"]);

  assert.deepEqual([game.revealAll(at(2, 0)), [...game.changes()]], ["opened", [0, 2]]);
  game.undo();
  const ownCell = { x: 2, y: 0, colour: "red" };
  assert.deepEqual([game.revealAll([ownCell]), [...game.changes()]], ["ignored", []]);
  assert.equal(`${game}`, "HH2HH");
  assert.deepEqual([game.revealAll(at(0, 1, 4)), [...game.changes()]], ["lost", [0, 1, 3]]);
});

test("the bot plays a game to its end", () => {
  const game = new Game({ seed: 1, noGuess: true });
  game.reveal(4, 4);
  assert.deepEqual([game.botPlay({ style: "efficient" }), game.assisted], ["won", true]);
});
