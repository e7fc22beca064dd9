// The package's types, as a TypeScript user gets them, with the `dom` library or without it.
// This is compiled and never run.

import { Game, Puzzle, Shape, open, trend, type Hint, type State } from "minesweeper-engine";
import { solveConstraints, type EngineError } from "minesweeper-engine";
import * as small from "minesweeper-engine/game";
import { init } from "minesweeper-engine/init";

export const loading: Promise<void>[] = [init(), small.init("game.wasm")];
export const isFreed = (error: EngineError): boolean => error.code === "freed";
export const risks: Float64Array = solveConstraints({ cellCount: 1, sets: [] }).risks;
small.Position.fromArray({ width: 2, height: 1 }, new small.Game().cells(), 1);

// @ts-expect-error A number is no module.
init(1);
// @ts-expect-error There is no such code.
export const code: EngineError["code"] = "oops";
// @ts-expect-error The entry for games has no replays.
new small.Game().replay();

const game = new Game({ level: "expert", seed: 1n });
export const hint: Hint | undefined = game.hint();
export const state: State = game.state;
game.revealAll(hint?.steps.flatMap((step) => step.safe) ?? []);

const opened = open(new Uint8Array());
export const timeMs: number = opened.kind === "replay" ? opened.replay.scores().timeMs : 0;

const shape = new Shape({ width: 9, height: 9, grid: "hex" });
export const lives: number = Game.fromPuzzle(Puzzle.make({ shape, mines: 9 })).livesLeft;

export const wins: number = trend([game, game.replay()]).wins.length;

// @ts-expect-error There is no such topic.
game.explain("flag");
// @ts-expect-error There is no such grid.
new Shape({ mask: "..", grid: "triangle" });
// @ts-expect-error There is no such level.
new Game({ level: "hard" });
// @ts-expect-error A coordinate is a number.
game.reveal("1", 2);
// @ts-expect-error A cell is an object.
game.revealAll([[1, 2]]);
