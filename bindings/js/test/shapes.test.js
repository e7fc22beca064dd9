// Shapes, lives, givens and puzzles.

import assert from "node:assert/strict";
import test from "node:test";
import { Cell, Game, Layout, Puzzle, Shape, open } from "minesweeper-engine";

const MASKS = ["......\n".repeat(4), `#.....\n....#.\n${"......\n".repeat(2)}`];
const SHAPES = ["square", "hex"].flatMap((grid) =>
  [false, true].flatMap((wrap) => MASKS.map((mask) => new Shape({ mask, grid, wrap }))),
);

test("a shape tells its cells", () => {
  const ring = new Shape({ width: 3, height: 3, grid: "hex", holes: [{ x: 1, y: 1 }] });
  assert.deepEqual(ring.neighbours(0, 0), [
    { x: 1, y: 0 },
    { x: 0, y: 1 },
  ]);
  assert.deepEqual(
    [ring.cellCount, ring.contains(1, 1), `${ring}`],
    [8, false, "3x3 hex with 1 hole"],
  );
  assert.ok(new Shape(JSON.parse(JSON.stringify(ring))).equals(ring));
  assert.ok(!new Shape({ mask: ring.mask }).equals(ring));
});

test("a bad shape or setup names its cause", () => {
  const { layout } = open(".*.");
  assert.throws(() => new Shape({ width: 2, height: 5, wrap: true }), /wrap/);
  assert.throws(() => new Shape({ mask: "..\n." }), /row/);
  assert.throws(() => new Shape({ mask: "..", holes: 3 }), TypeError);
  assert.throws(() => new Game({ shape: SHAPES[1], width: 9, mines: 1 }), /shape/);
  assert.throws(() => new Game({ shape: SHAPES[1], level: "expert" }), /shape/);
  assert.throws(() => Game.fromLayout(layout, undefined, { givens: [{ x: 1, y: 0 }] }), /mine/);
  assert.throws(() => Puzzle.make({ lives: 2 }), /unknown key/);
});

test("everything keeps its shape", () => {
  for (const shape of SHAPES) {
    const game = new Game({ shape, mines: 6, seed: 1, lives: 2 });
    game.reveal(3, 2);
    const layout = Layout.deal({ shape, mines: 6, seed: 1 }, 3, 2);
    assert.deepEqual(game.layout().cells(), layout.cells());
    const copies = [
      new Game(structuredClone(game.settings)),
      Game.fromId(game.id),
      Game.load(game.save()),
    ];
    for (const copy of copies) assert.equal(copy.livesLeft, 2);
    for (const board of [...copies, game.replay(), open(layout.write("text")).layout]) {
      assert.ok(board.shape.equals(shape));
      const holes = [...board.cells().entries()].filter(([, code]) => code === Cell.Hole);
      assert.deepEqual(
        holes.map(([index]) => index),
        shape.holes.map(({ x, y }) => 6 * y + x),
      );
    }
    assert.deepEqual(
      [...game.odds().risks].map(Number.isNaN),
      [...game.cells()].map((code) => code !== Cell.Hidden),
    );
  }
});

test("a game has lives, givens and flagging round", () => {
  const givens = [{ x: 2, y: 0 }];
  const game = Game.fromLayout(open(".*.*..").layout, undefined, { lives: 3, givens });
  assert.deepEqual([game.reveal(1, 0), game.flagRound(2, 0)], ["hit", "flagged"]);
  const copy = Game.load(game.save());
  assert.deepEqual(
    [`${copy}`.trim(), copy.givens, copy.livesLeft, copy.hits],
    ["HX2FHH", givens, 2, 1],
  );
  const started = Game.fromLayout(open(".*.").layout, { x: 0, y: 0 });
  assert.deepEqual([started.openStart(), started.openStart()], ["opened", undefined]);
});

test("a puzzle needs no guess and plays as a game", () => {
  for (const shape of SHAPES) {
    const puzzle = Puzzle.make({ shape, mines: 5, seed: 1 });
    const { position } = open(puzzle.position().write("position"));
    assert.equal(position.mines, undefined);
    const game = Game.fromPuzzle(puzzle, { lives: 2 });
    assert.deepEqual(game.cells(), position.cells());
    for (let hint; (hint = game.hint());) game.reveal(hint.cell.x, hint.cell.y);
    assert.deepEqual([game.state, game.livesLeft], ["won", 2]);
  }
});

test("a position with one solution plays as a game", () => {
  const read = (row) => open(row, undefined, { mines: "unknown" }).position;
  const game = Game.fromPosition(read("1H1H"), { lives: 2 });
  game.reveal(3, 0);
  assert.deepEqual([game.state, game.livesLeft], ["won", 2]);
  assert.throws(() => Game.fromPosition(read("H1H")), /more than one solution/);
  assert.throws(() => Game.fromPosition(read("1H0")), /no layout fits/);
});

test("puzzles are read and written, and a legend gives a shape", () => {
  const link = "https://puzz.link/p?mines/3/2/1g2g.g";
  const file = open(link).position.write("pzprv3");
  assert.equal(new TextDecoder().decode(open(file).position.write("puzz-link")).trim(), link);
  const legend = { hole: "_", hit: "!", grid: "hex", mines: "unknown" };
  const { position } = open("_!H\n1HH", undefined, legend);
  assert.deepEqual(
    [`${position.shape}`, position.mines, position.hits],
    ["3x2 hex with 1 hole", undefined, 1],
  );
  assert.equal(open("*..\n...\n...", undefined, { wrap: true }).layout.cells()[8], 1);
});
