// Bad calls throw an error with a code, and harm nothing.

import assert from "node:assert/strict";
import test from "node:test";
import { Game, Layout, Position, Puzzle, Replay, Shape, open, trend } from "minesweeper-engine";
import { initSync } from "../node_modules/minesweeper-engine/dist/engine.js";

const { stackPointer, memory } = initSync();
const STACK_TOP = stackPointer.value;
const SIZE = { width: 3, height: 1 };
const RUST_WORDS = /\b([uif](8|32|64|size)|unit|floating|invalid type|JsValue|rust)\b|[a-z]_[a-z]/i;

function freed(object) {
  object.free();
  return object;
}

function detached(view = (buffer) => buffer) {
  const buffer = new ArrayBuffer(8);
  const value = view(buffer);
  structuredClone(buffer, { transfer: [buffer] });
  return value;
}

function fail() {
  throw new Error("mine");
}

const withGetter = (key, get, rest) =>
  Object.defineProperty({ ...rest }, key, { get, enumerable: true });

function oddValues() {
  const cycle = [];
  cycle.push(cycle);
  const revoked = Proxy.revocable({}, {});
  revoked.revoke();
  return [
    ...[undefined, null, 0, -1, NaN, "", "x", 1n, Symbol(), fail, {}, [], [[]], cycle],
    ...[detached(), detached((buffer) => new Uint8Array(buffer)), new Array(2 ** 32 - 1)],
    ...[revoked.proxy, new Proxy({}, { ownKeys: fail }), withGetter("x", fail), { toJSON: fail }],
    ...[freed(new Shape(SIZE)), [freed(new Game())], Object.create(Layout.prototype), new Game()],
  ];
}

test("every call takes any value, and any error has a code that blames the caller", () => {
  const game = new Game({ seed: 1 });
  game.reveal(4, 4);
  const puzzle = Puzzle.make({ width: 4, height: 4, mines: 3, seed: 1 });
  const objects = [game, game.layout(), game.shape, game.replay(), puzzle, puzzle.position()];
  const methods = (owner, self) =>
    Object.entries(Object.getOwnPropertyDescriptors(owner))
      .filter(([name, { value }]) => typeof value === "function" && !/^(_|free|constr)/.test(name))
      .map(([, { value }]) => value.bind(self));
  const calls = [open, trend, (value) => new Game(value), (value) => new Shape(value)];
  for (const object of objects) {
    calls.push(...methods(Object.getPrototypeOf(object), object), ...methods(object.constructor));
  }
  assert.ok(calls.length > 60);
  for (const call of calls) {
    for (const value of oddValues()) {
      for (const given of [[value], [0, value], [0, 0, value], [SIZE, value]]) {
        try {
          call(...given);
        } catch (error) {
          assert.match(error.code, /^(?!internal)/, error);
          assert.doesNotMatch(error.message, RUST_WORDS);
        }
        assert.equal(stackPointer.value, STACK_TOP);
      }
    }
  }
  assert.equal(Game.load(game.save()).id, game.id);
});

test("a bad value is described in JavaScript's words", () => {
  const game = new Game();
  const whole = "expected a whole number from 0 to 2 ** 32 - 1";
  const seed = "seed: expected a whole number from 0 to 2 ** 53 - 1, or a bigint up to 2 ** 64 - 1";
  const messages = [
    [() => game.reveal(-1, 0), `x: ${whole}, not -1`],
    [() => game.reveal(0), `y: ${whole}, not undefined`],
    [() => game.reveal("1", 0), `x: ${whole}, not this string`],
    [() => game.revealAll([[0, 0]]), "cells: expected a cell as { x, y }"],
    [() => new Game({ seed: 2 ** 53 }), `${seed}, not 9007199254740992`],
    [() => new Game({ seed: 2n ** 64n }), `${seed}, not this bigint`],
    [() => new Game({ seed: -1n }), `${seed}, not this bigint`],
    [() => new Game({ noGuess: [] }), "noGuess: expected true or false, not an array"],
    [() => Game.fromId(null), "id: expected a string, not null"],
  ];
  for (const [call, message] of messages) assert.throws(call, { name: "TypeError", message });
});

test("twenty thousand bad calls use up nothing", () => {
  const game = new Game({ seed: 1 });
  const gone = freed(new Game());
  const buffer = detached();
  const badCalls = [
    [() => gone.reveal(0, 0), "freed"],
    [() => Game.load(buffer), "invalid-argument"],
    [() => game.odds(withGetter("budget", fail)), "invalid-argument"],
    [() => game.reveal(99, 0), "off-board"],
  ];
  const before = memory.buffer.byteLength;
  for (const [call, code] of badCalls) {
    for (let count = 0; count < 20_000; count++) assert.throws(call, { code });
  }
  assert.deepEqual([stackPointer.value, memory.buffer.byteLength], [STACK_TOP, before]);
  assert.equal(game.reveal(4, 4), "opened");
});

test("a getter may use or free the objects of the call that reads it", () => {
  const game = new Game({ seed: 1 });
  game.odds(withGetter("budget", () => void game.reveal(4, 4)));
  assert.equal(game.state, "playing");
  const layout = game.layout();
  const start = withGetter("x", () => (layout.free(), 0), { y: 0 });
  assert.throws(() => Game.fromLayout(layout, start), { code: "freed" });
  assert.throws(() => game.odds(withGetter("budget", () => game.free())), { code: "freed" });
  game.free();
});

test("a clock that throws or calls back locks no game", (t) => {
  const game = new Game({ seed: 1 });
  for (const clock of [fail, () => game.state]) {
    const mock = t.mock.method(performance, "now", clock);
    game.mark(0, 0);
    mock.mock.restore();
  }
  assert.equal(game.reveal(4, 4), "opened");
  assert.equal(stackPointer.value, STACK_TOP);
});

test("an exception from inside the module gives its stack back", (t) => {
  t.mock.method(crypto, "getRandomValues", fail);
  assert.throws(() => new Game(), { code: "internal" });
  assert.equal(stackPointer.value, STACK_TOP);
});

test("proxies, subclasses and inherited options work, and clones do not", () => {
  class Mine extends Game {}
  const game = new Mine(Object.create({ level: "expert" }));
  assert.ok(game instanceof Mine && game instanceof Game);
  assert.equal(new Proxy(game, {}).width, 30);
  const clone = Object.assign(Object.create(Game.prototype), game);
  assert.throws(() => clone.width, { code: "invalid-argument" });
  assert.throws(() => game.hint.call(game.shape), { code: "invalid-argument" });
});

test("an object that is freed through an heir is freed itself", () => {
  const game = new Game();
  const heir = Object.create(game);
  heir.free();
  for (const object of [game, heir]) assert.throws(() => object.width, { code: "freed" });
});

test("an object that is freed through a proxy is not freed again by the collector", (t) => {
  const unregister = t.mock.method(FinalizationRegistry.prototype, "unregister");
  const game = new Game();
  new Proxy(game, {}).free();
  assert.equal(unregister.mock.calls[0].arguments[0], game);
});

test("a cell may be of a class whose other getters never end, or throw", () => {
  class Point {
    x = 4;
    y = 4;
    get right() {
      return Object.assign(new Point(), { x: this.x + 1 });
    }
    get budget() {
      return fail();
    }
  }
  const layout = Layout.deal({ seed: 1 }, 4, 4);
  assert.deepEqual(Game.fromLayout(layout, new Point()).start, { x: 4, y: 4 });
  const options = Object.create(Point.prototype);
  assert.throws(() => new Game().odds(options), { code: "invalid-argument" });
});

test("each kind of refusal has its code", () => {
  const paused = new Game();
  paused.reveal(0, 0);
  paused.pause();
  const refusals = {
    "invalid-argument": () => Game.fromLayout({}),
    "too-many-mines": () => new Game({ ...SIZE, mines: 3 }),
    "over-limit": () => open("*..", { cells: 2 }),
    impossible: () => Position.fromArray(SIZE, [1, 9, 0], 1).odds(),
    "several-solutions": () => Game.fromPosition(Position.fromArray(SIZE, [9, 1, 9])),
    paused: () => paused.reveal(1, 1),
    undealt: () => new Game().replay(),
    format: () => Replay.read("nothing"),
    refused: () => new Shape({ ...SIZE, wrap: true }),
  };
  for (const [code, call] of Object.entries(refusals)) assert.throws(call, { code });
});
