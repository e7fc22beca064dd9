// The engine's terms in a player's words.

/** @import { EngineError, Game, Pos } from "./engine/init.js" */
/** @import { Note } from "./state.js" */

const COORDINATES = /\((\d+), (\d+)\)/g;

/** @type {Record<string, string>} */
const LEVELS = { "9×9/10": "Beginner", "16×16/40": "Intermediate", "30×16/99": "Expert" };

/** @type {Record<string, string>} */
const FAILURES = {
  "too-many-mines": "That many mines do not fit. Choose fewer mines or a larger board.",
  "over-limit": "That board is too large for this page.",
  "out-of-memory": "That board is too large for this device.",
  "budget-spent": "That took too long to work out. Try fewer mines or easier logic.",
  impossible: "No board fits that. Try other settings.",
  "load-failed": "The board could not be dealt. Check your connection, and try again.",
};

/** @type {(error: unknown) => string} */
export function apology(error) {
  const { code, message } = /** @type {EngineError} */ (error);
  return FAILURES[code] ?? `Sorry, that did not work: ${message}`;
}

/** @type {(game: Game) => string | undefined} */
export function levelOf({ width, height, shape, settings }) {
  const isPlain = shape.grid === "square" && !shape.wrap && shape.cellCount === width * height;
  return isPlain ? LEVELS[`${width}×${height}/${settings.mines}`] : undefined;
}

/** @type {(game: Game) => string} */
export const titleOf = (game) =>
  levelOf(game) ?? `${game.width}×${game.height}, ${game.settings.mines} mines`;

/** @type {(timeMs: number) => string} */
export const seconds = (timeMs) => `${(timeMs / 1000).toFixed(2)} s`;

/**
 * Rounding must not make a guess look certain.
 * @type {(risk: number) => number}
 */
export const percent = (risk) =>
  risk % 1 === 0 ? 100 * risk : Math.min(99, Math.max(1, Math.round(100 * risk)));

/**
 * A to Z, and then A1 to Z1, and so on.
 * @type {(index: number) => string}
 */
export const letter = (index) =>
  String.fromCharCode(65 + (index % 26)) + (Math.floor(index / 26) || "");

/**
 * Puts letters, which the board shows, in place of a text's coordinates.
 * @type {(note: Note) => Note}
 */
export function lettered(note) {
  /** @type {Pos[]} */
  const named = [];
  const text = note.text.replace(COORDINATES, (_, column, row) => {
    const cell = { x: Number(column), y: Number(row) };
    const index = named.findIndex(({ x, y }) => x === cell.x && y === cell.y);
    return letter(index < 0 ? named.push(cell) - 1 : index);
  });
  return { ...note, text, named };
}
