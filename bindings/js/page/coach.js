// Hints, a step at a time, and the odds.

import { Replay } from "./engine/init.js";
import { keepClock } from "./shelf.js";
import { isOver, say, shown, state } from "./state.js";
import { apology, lettered } from "./words.js";

/** @import { Hint } from "./engine/init.js" */
/** @import { Note } from "./state.js" */

/** @type {(hint: Hint) => Note[]} */
function stepsOf({ steps, text, cell, risk, clues, mines }) {
  if (steps.length === 0) return [{ text, clues, mines, [risk > 0 ? "guesses" : "safe"]: [cell] }];
  if (steps.length === 1) return steps;
  return steps.map((step, i) => ({ ...step, text: `${i + 1} of ${steps.length}: ${step.text}` }));
}

export function hint() {
  const { table } = state;
  const board = shown();
  if (board instanceof Replay || table.waiting) return;
  if (table.nextSteps.length === 0) {
    const found = board.hint();
    table.nextSteps = found ? stepsOf(found).map(lettered) : [];
    keepClock(table);
  }
  table.note = table.nextSteps.shift() ?? { text: "There is nothing left to open." };
}

/** Works out the odds if they are wanted and not yet known. */
export function updateOdds() {
  const { table } = state;
  const ended = !table.exhibit && isOver(table.game);
  if (!table.oddsOn || ended) table.risks = undefined;
  else if (!table.risks) {
    try {
      const { risks, exact } = shown().odds();
      table.risks = risks;
      if (!exact) say("These odds are estimates.");
      if (!table.exhibit) keepClock(table);
    } catch (error) {
      table.oddsOn = false;
      say(apology(error));
    }
  }
}
