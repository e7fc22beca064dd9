// Deals boards and makes puzzles, which can take seconds. A game travels as its save.

import { Game, Puzzle, init } from "./engine/init.js";

/** @import { EngineError } from "./engine/init.js" */
/** @import { Order } from "./dealer.js" */

const loading = init();

/** @type {(order: Order) => Game} */
function fill(order) {
  if ("puzzle" in order) return Game.fromPuzzle(Puzzle.make(order.puzzle), { lives: order.lives });
  const game = Game.load(order.save);
  game.deal(order.cell.x, order.cell.y);
  return game;
}

onmessage = async ({ data }) => {
  try {
    await loading;
    postMessage({ save: fill(data).save() });
  } catch (error) {
    const { code, message } = /** @type {EngineError} */ (error);
    postMessage({ failure: { code, message } });
  }
};
