// Draws a board, and says which cell lies where on the screen.

import { byId, make } from "./elements.js";
import { Cell } from "./engine/init.js";
import { letter, percent } from "./words.js";

/** @import { Pos, Shape } from "./engine/init.js" */
/** @typedef {{ width: number, height: number, shape: Shape, cells(): Uint8Array, pressed?(): Uint32Array }} Drawable */
/** @import { Note } from "./state.js" */

/** @type {Record<number, [symbol: string, label: string, style: string]>} */
const LOOKS = {
  0: ["", "empty", ""],
  [Cell.Hidden]: ["", "hidden", "shut"],
  [Cell.Flag]: ["🚩", "flag", "shut"],
  [Cell.Question]: ["?", "question mark", "shut"],
  [Cell.Mine]: ["💣", "mine", "bomb"],
  [Cell.Exploded]: ["💥", "exploded mine", "wrong"],
  [Cell.WrongFlag]: ["✕", "wrong flag", "shut n3"],
  [Cell.Hole]: ["", "hole", "hole"],
};

export const grid = byId("board", HTMLElement);
let [width, height] = [0, 0];
/** A wide board stands on its side on an upright screen, so that its cells stay large. */
let turned = false;
/** Odd rows of hexagons lie half a cell to the right. */
let isHex = false;
let lastLit = "";
/** The distance between rows of hexagons, in widths of a cell. */
const HEX_PITCH = Math.sqrt(3) / 2;

/** @type {(row: number) => boolean} */
const isOffset = (row) => isHex && row % 2 !== 0;

/** @type {(board: Drawable, note: Note, risks?: Float64Array) => void} */
export function draw(board, note, risks) {
  resize(board);
  const pressed = board.pressed?.() ?? new Uint32Array();
  const letters = new Map(note.named?.map((cell, index) => [indexOf(cell), letter(index)]));
  const lit = { clue: note.clues, mine: note.mines, safe: note.safe, guess: note.guesses };
  /** @type {Map<number, string>} */
  const lights = new Map();
  for (const [light, cells] of Object.entries(lit)) {
    for (const cell of cells ?? []) lights.set(indexOf(cell), light);
  }
  board.cells().forEach((code, index) => {
    let [symbol, label, style] = LOOKS[code] ?? [`${code}`, `${code}`, `n${code}`];
    const button = buttonAt(index);
    const row = Math.floor(index / width);
    if (risks && code === Cell.Hidden) {
      const risk = percent(risks[index]);
      // Three digits do not fit a small cell.
      symbol = risk === 100 ? "✱" : `${risk}`;
      label = `${risk}% risk`;
      style = `risk risk${Math.ceil(risk / 33)}`;
    }
    if (!risks && pressed.includes(index)) style += " pressed";
    if (isOffset(row)) style += " offset";
    // A hint speaks of "the 0".
    if (code === 0 && lights.get(index) === "clue") symbol = "0";
    if (lights.has(index)) {
      style += ` lit ${lights.get(index)}`;
      label += `, marked ${lights.get(index)}`;
    }
    if (letters.has(index)) label += `, ${letters.get(index)}`;
    if (button.textContent !== symbol) button.textContent = symbol;
    setAttribute(button, "class", style);
    setAttribute(button, "data-letter", letters.get(index) ?? "");
    setAttribute(button, "aria-label", `(${index % width}, ${row}) ${label}`);
  });
  // On a board that scrolls, newly lit cells may be out of sight.
  const litCells = [...lights.keys()];
  if (litCells.length > 0 && `${litCells}` !== lastLit) {
    buttonAt(litCells[litCells.length - 1]).scrollIntoView({ block: "nearest", inline: "nearest" });
  }
  lastLit = `${litCells}`;
}

/** @type {(element: Element, name: string, value: string) => void} */
function setAttribute(element, name, value) {
  if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/** @type {(board: Drawable) => void} */
function resize(board) {
  if (board.width !== width || board.height !== height) {
    ({ width, height } = board);
    const button = (/** @type {unknown} */ _, /** @type {number} */ index) =>
      Object.assign(make("button"), { tabIndex: index === 0 ? 0 : -1 });
    grid.replaceChildren(...Array.from({ length: width * height }, button));
  }
  isHex = board.shape.grid === "hex";
  grid.classList.toggle("hex", isHex);
  turned = width > height && innerWidth < innerHeight;
  grid.classList.toggle("turned", turned);
  grid.style.setProperty("--columns", `${turned ? height : width}`);
  grid.style.setProperty("--rows", `${turned ? width : height}`);
}

/** @type {(cell: Pos) => number} */
const indexOf = ({ x, y }) => y * width + x;

/** @type {(index: number) => HTMLElement} */
const buttonAt = (index) => /** @type {HTMLElement} */ (grid.children[index]);

/**
 * Where the pointer is, measured in cells.
 * @type {(event: MouseEvent) => Pos}
 */
export function pointAt({ clientX, clientY }) {
  const box = grid.getBoundingClientRect();
  const style = getComputedStyle(grid);
  const padding = (/** @type {string} */ side) =>
    parseFloat(style.getPropertyValue(`padding-${side}`));
  const gridWidth = box.width - padding("left") - padding("right");
  const gridHeight = box.height - padding("top") - padding("bottom");
  const across = (clientX - box.left - padding("left")) / gridWidth;
  const down = (clientY - box.top - padding("top")) / gridHeight;
  const point = { x: width * (turned ? down : across), y: height * (turned ? across : down) };
  return isHex ? inRowOfHexagon(point) : point;
}

/**
 * A hexagon's tips reach into the next rows, but the engine takes rows for straight bands. This
 * moves a point into the band of its hexagon, which is the one with the nearest centre.
 * @type {(point: Pos) => Pos}
 */
function inRowOfHexagon({ x, y }) {
  /** @type {(row: number) => number} */
  function distanceTo(row) {
    const along = isOffset(row) ? x - 0.5 : x;
    return Math.hypot(along - Math.floor(along) - 0.5, (y - row - 0.5) * HEX_PITCH);
  }
  const above = Math.floor(y - 0.5);
  const row = distanceTo(above) < distanceTo(above + 1) ? above : above + 1;
  return { x, y: Math.min(Math.max(y, row), row + 0.99) };
}

/** @type {(point: Pos) => Pos} */
export function cellAt({ x, y }) {
  const row = Math.floor(y);
  return { x: Math.floor(isOffset(row) ? x - 0.5 : x), y: row };
}

/** @returns {Pos} */
export function focusedCell() {
  const index = Math.max(0, [...grid.children].indexOf(document.activeElement ?? grid));
  return { x: index % width, y: Math.floor(index / width) };
}

/**
 * Moves the focus on the screen. Only that cell is a tab stop, so Tab leaves the board at once.
 * @type {(right: number, down: number) => void}
 */
export function moveFocus(right, down) {
  const { x, y } = focusedCell();
  const [dx, dy] = turned ? [down, right] : [right, down];
  const next = buttonAt(indexOf({ x: (x + dx + width) % width, y: (y + dy + height) % height }));
  grid.querySelector('[tabindex="0"]')?.setAttribute("tabindex", "-1");
  next.tabIndex = 0;
  next.focus();
}
