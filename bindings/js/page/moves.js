// The player's moves. Those made during a deal wait for it, in order.

import { markKnown, recordWin } from "./best.js";
import { cellAt } from "./board.js";
import { deal } from "./dealer.js";
import { Cell } from "./engine/init.js";
import { clearAddress } from "./games.js";
import { gameReport } from "./report.js";
import { keepMove } from "./shelf.js";
import { action, boardChanged, isOver, say, state } from "./state.js";
import { seconds } from "./words.js";

/** @import { MouseInput, Outcome, Pos } from "./engine/init.js" */

/**
 * @template {unknown[]} Values
 * @param {(...values: Values) => unknown} make
 * @returns {(...values: Values) => Promise<void>}
 */
function move(make) {
  const handler = action((/** @type {Values} */ ...values) => {
    const { game, exhibit, waiting } = state.table;
    if (exhibit || isOver(game)) return undefined;
    return waiting ? waiting.push(() => void handler(...values)) : make(...values);
  });
  return handler;
}

/** @type {(cell: Pos) => number} */
function codeAt({ x, y }) {
  const { game } = state.table;
  return x >= 0 && y >= 0 && game.shape.contains(x, y)
    ? game.cells()[y * game.width + x]
    : Cell.Hole;
}

/** @type {(cell: Pos) => boolean} */
const isOpen = (cell) => codeAt(cell) < Cell.Hidden;
/** @type {(cell: Pos) => boolean} */
const wouldDeal = (cell) =>
  state.table.game.state === "undealt" && [Cell.Hidden, Cell.Question].includes(codeAt(cell));

/** @type {(cell: Pos, firstMove: () => Outcome | undefined) => Promise<void>} */
async function dealFor(cell, firstMove) {
  const { table } = state;
  /** @type {(() => void)[]} */
  const waiting = [];
  table.waiting = waiting;
  table.game.cancelMouse();
  say("Dealing…");
  const dealt = await deal({ save: table.game.save(), cell }).finally(() => delete table.waiting);
  if (!dealt || table !== state.table) return;
  table.game = dealt;
  moved(firstMove());
  for (const next of waiting) next();
}

/** @type {(outcome: Outcome | undefined) => void} */
function moved(outcome) {
  if (outcome === undefined || outcome === "ignored") return;
  const { table } = state;
  const { game } = table;
  boardChanged(outcome === "hit" ? "That mine cost a life." : "");
  keepMove(table);
  clearAddress();
  if (!isOver(game)) return;
  const time = seconds(game.timeMs);
  const { solvedBbbv, bbbv, bbbvPerSecond = 0 } = game.scores();
  if (game.state === "won") {
    say(`You win! ${time}, ${bbbvPerSecond.toFixed(2)} 3BV/s. ${recordWin(table)}`);
  } else {
    say(`You lose: that was a mine. ${time}, ${Math.floor((100 * solvedBbbv) / bbbv)}% cleared.`);
  }
  markKnown(game);
  table.report = gameReport(game);
}

export const mark = move((/** @type {Pos} */ cell) => {
  if (codeAt(cell) !== Cell.Hole) moved(state.table.game.mark(cell.x, cell.y));
});

export const tap = move((/** @type {Pos} */ cell) => {
  if (codeAt(cell) === Cell.Hole) return undefined;
  if (isOpen(cell)) return moved(state.table.game.chord(cell.x, cell.y));
  if (state.flagMode) return mark(cell);
  const reveal = () => state.table.game.reveal(cell.x, cell.y);
  return wouldDeal(cell) ? dealFor(cell, reveal) : moved(reveal());
});

export const mouse = move((/** @type {MouseInput} */ input, /** @type {Pos} */ point) => {
  const cell = cellAt(point);
  const send = (/** @type {MouseInput} */ sent) => state.table.game.mouse(sent, point.x, point.y);
  if (state.flagMode && input.includes("left")) return input === "left-up" ? tap(cell) : undefined;
  // To the engine, a chord with one button is a click with Shift.
  if (input === "left-down" && isOpen(cell)) return moved(send("shift-left-down"));
  // Only a plain click presses exactly one cell.
  if (input === "left-up" && wouldDeal(cell) && state.table.game.pressed().length === 1) {
    return dealFor(cell, () => {
      send("left-down");
      return send("left-up");
    });
  }
  return moved(send(input));
});
