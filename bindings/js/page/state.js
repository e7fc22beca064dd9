// All that the page knows. Every event changes it inside `action`, and the page is then drawn from it.

import { Game, Replay } from "./engine/init.js";
import { apology } from "./words.js";

/** @import { Pos, Position } from "./engine/init.js" */
/** @import { Report } from "./report.js" */

/**
 * A message, and the cells that it lights.
 * @typedef {object} Note
 * @property {string} text
 * @property {Pos[]} [safe]
 * @property {Pos[]} [mines]
 * @property {Pos[]} [clues]
 * @property {Pos[]} [guesses]
 * @property {Pos[]} [named] The cells that the text calls A, B, C and so on.
 */

/**
 * A game, and all that ends with it.
 * @typedef {object} Table
 * @property {Game} game
 * @property {boolean} own Whether it was dealt here, so that its mines are known to nobody.
 * @property {string} [key] Where it is kept.
 * @property {(() => void)[]} [waiting] During a deal, the moves to make after it.
 * @property {Replay | Position} [exhibit] What stands in front of the game.
 * @property {number} playheadMs
 * @property {boolean} playing
 * @property {boolean} oddsOn
 * @property {Float64Array} [risks]
 * @property {Note} note
 * @property {Note[]} nextSteps The rest of a hint.
 * @property {Report} [report]
 */

/** Links and files come from strangers. */
export const LIMITS = { cells: 10_000, moves: 200_000 };

/** @type {(game: Game, own: boolean) => Table} */
export const tableFor = (game, own) => ({
  game,
  own,
  playheadMs: 0,
  playing: false,
  oddsOn: false,
  note: { text: "" },
  nextSteps: [],
});

export const state = { table: tableFor(new Game(), true), flagMode: false, speed: 1 };
export const changes = new EventTarget();

export const shown = () => state.table.exhibit ?? state.table.game;
export const shownReplay = () =>
  state.table.exhibit instanceof Replay ? state.table.exhibit : undefined;

/** @type {(game: Game) => boolean} */
export const isOver = (game) => game.state === "won" || game.state === "lost";

/** @type {(text: string) => void} */
export function say(text) {
  state.table.note = { text };
  state.table.nextSteps = [];
}

/**
 * Drops what was worked out for the board as it stood.
 * @type {(text?: string) => void}
 */
export function boardChanged(text = "") {
  state.table.risks = undefined;
  say(text);
}

/**
 * Makes a handler that tells the player of any failure, and then draws.
 * @template {unknown[]} Values
 * @param {(...values: Values) => unknown} change
 * @returns {(...values: Values) => Promise<void>}
 */
export function action(change) {
  const draw = () => changes.dispatchEvent(new Event("change"));
  return async (...values) => {
    try {
      const pending = change(...values);
      if (pending instanceof Promise) {
        draw();
        await pending;
      }
    } catch (error) {
      say(apology(error));
    }
    draw();
  };
}
