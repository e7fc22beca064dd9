// The scores and guesses of a game, a replay or a board.

import { percent, seconds } from "./words.js";

/** @import { Game, Guess, Layout, Replay } from "./engine/init.js" */
/** @typedef {Record<string, string | number | undefined>} Figures */
/** @typedef {{ title: string, figures: Figures, guesses: Guess[], replay?: Replay }} Report */

/** @type {(title: string, layout: Layout) => Report} */
export function layoutReport(title, layout) {
  const figures = {
    Size: `${layout.width}×${layout.height}`,
    Mines: layout.mines,
    "3BV": layout.bbbv(),
    Openings: layout.openings(),
    Islands: layout.islands(),
    ZiNi: layout.zini(),
  };
  return { title, figures, guesses: [] };
}

/** @type {(title: string, replay: Replay) => Report} */
export function replayReport(title, replay) {
  const scores = replay.scores();
  const review = replay.review();
  const figures = {
    Player: replay.player || undefined,
    Outcome: scores.outcome,
    Time: seconds(scores.timeMs),
    "3BV": `${scores.solvedBbbv} of ${scores.bbbv}`,
    "3BV/s": scores.bbbvPerSecond?.toFixed(2),
    Clicks: scores.clicks,
    Efficiency: scores.efficiency?.toFixed(2),
    "Wasted clicks": review.wastedClicks,
    Guesses: review.guesses.length,
    Avoidable: review.avoidableGuesses,
    Survival: `${percent(review.survivalChance)}%`,
    Pluck: review.pluck?.toFixed(2) ?? "∞",
    "Moves too hard to judge": review.undecidedMoves || undefined,
  };
  return { title, figures, guesses: review.guesses, replay };
}

/** @type {(game: Game) => Report} */
export const gameReport = (game) =>
  replayReport(game.assisted ? "This game, with help" : "This game", game.replay());
