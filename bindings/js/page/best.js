// The best time of each level.

import { lasting } from "./storage.js";
import { levelOf, seconds } from "./words.js";

/** @import { Game } from "./engine/init.js" */
/** @import { Table } from "./state.js" */

const KEY = "minesweeper:best";
const KNOWN_KEY = "minesweeper:known";
const MOST_KNOWN = 200;

/** @returns {unknown[]} The newest comes last. */
const knownSeeds = () => Object.values(lasting.read(KNOWN_KEY));

/** @type {(game: Game) => boolean} */
const isKnown = (game) => knownSeeds().includes(`${game.seed}`);

/**
 * Bars a board from the best times, since another tab or an older save may hold a copy of its game.
 * @type {(game: Game) => void}
 */
export function markKnown(game) {
  if (!isKnown(game))
    lasting.write(KNOWN_KEY, [...knownSeeds(), `${game.seed}`].slice(-MOST_KNOWN));
}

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
  if (!level || !isOrdinary || game.assisted || isKnown(game)) return "";
  const times = Object.fromEntries(bestTimes());
  if (times[level] <= game.timeMs) return `Your best is ${seconds(times[level])}.`;
  lasting.write(KEY, { ...times, [level]: game.timeMs });
  return "A new best time!";
}
