// Turns the mouse and the keys on the board into calls.

import { cellAt, focusedCell, grid, moveFocus, pointAt } from "./board.js";

/** @import { MouseInput, Pos } from "./engine/init.js" */

const BUTTONS = /** @type {const} */ (["left", "middle", "right"]);
/** @type {Record<string, [right: number, down: number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {object} to
 * @param {(input: MouseInput, point: Pos) => void} to.mouse
 * @param {(cell: Pos) => void} to.tap
 * @param {(cell: Pos) => void} to.mark
 */
export function listen({ mouse, tap, mark }) {
  /** The buttons that went down on the board. They may come up anywhere. */
  const held = new Set();
  // Pointer events do not report a second button, so the mouse has events of its own.
  grid.onmousedown = (event) => {
    const button = BUTTONS[event.button];
    if (!button) return;
    // On a Mac this is a right click, and its release may never be reported.
    if (event.ctrlKey && button !== "middle") return mark(cellAt(pointAt(event)));
    if (button === "middle") event.preventDefault();
    held.add(button);
    mouse(
      event.shiftKey && button === "left" ? "shift-left-down" : `${button}-down`,
      pointAt(event),
    );
  };
  addEventListener("mouseup", (event) => {
    const button = BUTTONS[event.button];
    if (held.delete(button)) mouse(`${button}-up`, pointAt(event));
  });
  addEventListener("mousemove", (event) => held.size && mouse("move", pointAt(event)));
  grid.oncontextmenu = (event) => event.preventDefault();

  // Space, Enter and screen readers click a button without a pointer.
  grid.onclick = (event) => event.detail === 0 && tap(focusedCell());
  grid.onkeydown = (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key in ARROWS) moveFocus(...ARROWS[event.key]);
    else if (event.key.toLowerCase() === "f") mark(focusedCell());
    else return;
    event.preventDefault();
  };
}
