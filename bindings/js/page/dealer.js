// The one worker that deals. It is replaced only if it fails, or to stop a deal halfway.

import { Game } from "./engine/init.js";

/** @import { Pos, PuzzleSettings } from "./engine/init.js" */
/** @typedef {{ save: Uint8Array, cell: Pos } | { puzzle: PuzzleSettings, lives: number }} Order */
/** @typedef {{ save?: Uint8Array, failure?: { code: string, message?: string } }} Answer */

/** @type {((answer: Answer) => void) | undefined} */
let answer;
/** @type {Worker | undefined} */
let worker = hire();

function hire() {
  const hired = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  hired.onmessage = ({ data }) => receive(data);
  hired.onerror = () => receive({ failure: { code: "load-failed" } });
  return hired;
}

function dismiss() {
  worker?.terminate();
  worker = undefined;
}

/** @type {(received: Answer) => void} */
function receive(received) {
  if (received.failure?.code === "load-failed") dismiss();
  answer?.(received);
  answer = undefined;
}

export function stopDealing() {
  if (!answer) return;
  dismiss();
  receive({});
}

/**
 * Gives nothing if the deal was stopped.
 * @type {(order: Order) => Promise<Game | undefined>}
 */
export async function deal(order) {
  stopDealing();
  worker ??= hire();
  worker.postMessage(order);
  /** @type {Answer} */
  const { save, failure } = await new Promise((resolve) => (answer = resolve));
  if (failure) throw Object.assign(new Error(), failure);
  return save && Game.load(save);
}
