// Prints a report of each kind as a TypeScript literal of its declared type. That compiles only if
// the engine gives every field that is declared, in its declared type, and no other.

import assert from "node:assert/strict";
import { Cell, Game, open, trend } from "minesweeper-engine";

let now = 0;
performance.now = () => now;

// A Beginner board of 8x8 is the smallest that has every score.
const { layout } = open(`.*.*....\n${"........\n".repeat(6)}********`);
const game = Game.fromLayout(layout);
game.reveal(0, 0);
now = 2000;
game.reveal(3, 0);

/** @type {(seed: number) => Game} Opens the safe cells in reading order, and wastes a click. */
function rashWin(seed) {
  const game = new Game({ seed, noGuess: true });
  game.reveal(4, 4);
  game.chord(4, 4);
  for (const [index, symbol] of [...`${game.layout()}`.replaceAll("\n", "")].entries()) {
    now += 10;
    const hidden = game.cells()[index] === Cell.Hidden;
    if (hidden && symbol !== "*") game.reveal(index % 9, Math.floor(index / 9));
  }
  return game;
}

/** @type {(samples: unknown[]) => unknown} One value with every field that some sample has. */
function merged(samples) {
  const given = samples.filter((sample) => sample !== undefined);
  if (Array.isArray(given[0])) {
    const items = given.flat();
    return typeof items[0] === "object" ? [merged(items)] : given[0];
  }
  if (typeof given[0] !== "object") return given[0];
  const keys = Object.keys(given[0]);
  return Object.fromEntries(keys.map((key) => [key, merged(given.map((sample) => sample[key]))]));
}

const positions = ["5x1x2\n1H1HH", "3x2x2\n121\nHFH", "2x2x1\n11\nHH"].map(
  (text) => open(text).position,
);
const wins = [0, 1, 2].map(rashWin);
const pattern = Game.fromLayout(open("*.*\n...\n...").layout);
pattern.reveal(0, 2);
pattern.reveal(1, 0);
const dated = open(
  "Timestamp: 1600000000\nWidth: 3\nHeight: 1\nMines: 1\nBoard:\n0*0\n" +
    "0.00 lc (8 8)\n0.00 lr (8 8)\n2.00 lc (40 8)\n2.00 lr (40 8)\n",
).replay;

const reports = {
  Hint: merged(positions.map((position) => position.hint())),
  Explanation: merged([positions[1].explain("wrong-flag")]),
  Advice: positions[2].advise(),
  Scores: game.scores(),
  ReplayScores: game.replay().scores(),
  Review: merged([game, ...wins].map((game) => game.review())),
  Pace: merged([pattern, ...wins].map((game) => game.pace())),
  Trend: merged([trend(wins), trend([dated])]),
  Statistics: layout.statistics(),
};
// No lesson of these games needs a pattern, so a step of a hint fills that in.
const [guess] = reports.Review.guesses;
guess.explanation = merged([guess.explanation, reports.Hint.steps]);
Object.assign(reports, {
  Step: reports.Hint.steps[0],
  Guess: guess,
  Pause: reports.Pace.pauses[0],
  WastedClick: reports.Pace.wasted[0],
  Win: reports.Trend.wins[0],
});

/** @type {(key: string, value: unknown) => unknown} */
function checked(key, value) {
  // JSON would drop the first, and the second would fit any type of list.
  assert.notEqual(value, undefined, `${key} has no value`);
  assert.notDeepStrictEqual(value, [], `${key} is empty`);
  return value;
}

console.log('import type * as engine from "minesweeper-engine";');
for (const [name, report] of Object.entries(reports)) {
  const literal = JSON.stringify(report, checked);
  console.log(`export const a${name}: Required<engine.${name}> = ${literal};`);
}
