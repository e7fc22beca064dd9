// Tells taps and holds from scrolls and pinches. Nothing happens until the finger lifts, since a
// finger at rest may yet begin to drag.

import { cellAt, grid, pointAt } from "./board.js";

/** @import { Pos } from "./engine/init.js" */

const HOLD_MS = 350;
/** A finger that strays further than this is dragging. */
const SLOP_PX = 8;
/** A touch this soon after a scroll is there to stop it. */
const SETTLE_MS = 250;

/** @param {{ tap: (cell: Pos) => void, mark: (cell: Pos) => void }} to */
export function listenToTouch({ tap, mark }) {
  /** @type {{ down: PointerEvent, cell: Pos, cue: number } | undefined} */
  let press;
  let scrolledAt = -Infinity;

  function forget() {
    clearTimeout(press?.cue);
    grid.removeAttribute("data-held");
    press = undefined;
  }

  function scrolled() {
    scrolledAt = performance.now();
    forget();
  }

  /** @type {(event: PointerEvent) => void} */
  function follow({ clientX, clientY }) {
    if (!press) return;
    const distance = Math.hypot(clientX - press.down.clientX, clientY - press.down.clientY);
    if (distance * (visualViewport?.scale ?? 1) > SLOP_PX) forget();
  }

  addEventListener("pointerdown", (down) => {
    // A second finger, on the board or off it, ends the press of the first.
    forget();
    if (down.pointerType === "mouse" || !grid.contains(/** @type {Node} */ (down.target))) return;
    // This keeps the browser from adding mouse events to the touch.
    down.preventDefault();
    if (!down.isPrimary || down.timeStamp - scrolledAt < SETTLE_MS) return;
    const cue = window.setTimeout(() => grid.setAttribute("data-held", ""), HOLD_MS);
    press = { down, cell: cellAt(pointAt(down)), cue };
  });
  addEventListener("pointerup", (up) => {
    follow(up);
    if (press) (up.timeStamp - press.down.timeStamp < HOLD_MS ? tap : mark)(press.cell);
    forget();
  });
  addEventListener("pointermove", follow);
  addEventListener("pointercancel", forget);
  addEventListener("scroll", scrolled, { capture: true });
  visualViewport?.addEventListener("scroll", scrolled);
}
