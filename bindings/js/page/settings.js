// The form that describes the next game.

import { byId } from "./elements.js";
import { lasting } from "./storage.js";

/** @import { Difficulty, FirstClick, Guesses, PuzzleSettings, Settings, ShapeOptions } from "./engine/init.js" */

const KEY = "minesweeper:settings";
/** @type {Record<string, number[]>} */
const SIZES = { beginner: [9, 9, 10], intermediate: [16, 16, 40], expert: [30, 16, 99] };

export const form = byId("settings", HTMLFormElement);
const fields = /** @type {(HTMLInputElement | HTMLSelectElement)[]} */ ([...form.elements]);
const values = () => Object.fromEntries(fields.map(({ id, value }) => [id, value]));

function enableFields() {
  const { level, kind } = values();
  byId("custom", HTMLElement).hidden = level !== "custom";
  for (const field of fields) {
    if (field.closest("#custom")) field.disabled = level !== "custom";
    if (["guesses", "first"].includes(field.id)) field.disabled = kind === "puzzle";
  }
}

export function recallSettings() {
  const stored = lasting.read(KEY);
  for (const field of fields) {
    const standard = field.value;
    field.value = `${stored[field.id] ?? standard}`;
    if (!field.value || !field.checkValidity()) field.value = standard;
  }
  enableFields();
}

export function rememberSettings() {
  enableFields();
  lasting.write(KEY, values());
}

/** @type {(name: string, width: number, height: number) => ShapeOptions} */
function shapeOf(name, width, height) {
  if (name === "hex") return { width, height, grid: "hex" };
  if (name === "wrap") return { width, height, wrap: true };
  if (name === "square") return { width, height };
  // A ring has a hole across its middle third.
  const isMiddle = (/** @type {number} */ at, /** @type {number} */ length) =>
    Math.abs(at + 0.5 - length / 2) < length / 6;
  const holes = Array.from({ length: width * height }, (_, index) => ({
    x: index % width,
    y: Math.floor(index / width),
  })).filter(({ x, y }) => isMiddle(x, width) && isMiddle(y, height));
  return { width, height, holes };
}

/** @returns {{ puzzle: PuzzleSettings, lives: number } | { game: Settings }} */
export function chosen() {
  const { level, columns, rows, count, shape, logic, guesses, first, kind, lives } = values();
  const [width, height, mines] = SIZES[level] ?? [columns, rows, count].map(Number);
  /** @type {PuzzleSettings} */
  const board = { shape: shapeOf(shape, width, height), mines };
  if (logic !== "any") board.difficulty = /** @type {Difficulty} */ (logic);
  if (kind === "puzzle") return { puzzle: board, lives: Number(lives) };
  /** @type {Settings} */
  const game = { ...board, lives: Number(lives), guesses: /** @type {Guesses} */ (guesses) };
  if (first !== "usual") game.firstClick = /** @type {FirstClick} */ (first);
  return { game };
}
