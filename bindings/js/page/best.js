// The best time of each level.

import { lasting } from "./storage.js";
import { levelOf, seconds } from "./words.js";

/** @import { Table } from "./state.js" */

const KEY = "minesweeper:best";

export const bestTimes = () =>
  /** @type {[level: string, timeMs: number][]} */ (
    Object.entries(lasting.read(KEY)).filter(([, timeMs]) => typeof timeMs === "number")
  );

/**
 * Counts a win on a fresh board by the classic rules and without help, and says how it compares.
 * @type {(table: Table) => string}
 */
export function recordWin({ game, own }) {
  const { guesses, lives, noGuess } = game.settings;
  const level = levelOf(game);
  const isOrdinary = own && guesses === "classic" && lives === 1 && !noGuess;
  if (!level || !isOrdinary || game.assisted) return "";
  const times = Object.fromEntries(bestTimes());
  if (times[level] <= game.timeMs) return `Your best is ${seconds(times[level])}.`;
  lasting.write(KEY, { ...times, [level]: game.timeMs });
  return "A new best time!";
}
