// The unfinished games. Each move puts its game under a new key and removes the old key, so no tab
// writes over another's moves: two tabs that play on from one game leave two games.

import { markKnown } from "./best.js";
import { Game } from "./engine/init.js";
import { isOver } from "./state.js";
import { lasting, thisTab } from "./storage.js";
import { titleOf } from "./words.js";

/** @import { Table } from "./state.js" */
/** @typedef {{ title: string, id?: string, own: boolean, assisted: boolean, savedAt: number, save: string }} Packed */
/** @typedef {Packed & { key: string }} Kept */

const PREFIX = "minesweeper:game:";
const TAB_KEY = "minesweeper:tab";
/** An earlier page kept its one game here, as bare base64. */
const SINGLE_KEY = "minesweeper";

/** @type {(save: string) => Game} */
export const unpack = (save) => Game.load(Uint8Array.from(atob(save), (c) => c.charCodeAt(0)));

/** @type {(game: Game, own: boolean) => Packed} */
function pack(game, own) {
  const save = btoa(Array.from(game.save(), (byte) => String.fromCharCode(byte)).join(""));
  return {
    title: titleOf(game),
    id: game.id,
    own,
    assisted: game.assisted,
    savedAt: Date.now(),
    save,
  };
}

/** @returns {Kept[]} The newest comes first. */
export function keptGames() {
  return lasting
    .keys()
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => /** @type {Kept} */ ({ ...lasting.read(key), key }))
    .filter(({ save, savedAt }) => typeof save === "string" && typeof savedAt === "number")
    .sort((a, b) => b.savedAt - a.savedAt);
}

export function adoptSingleGame() {
  try {
    const game = unpack(lasting.text(SINGLE_KEY) ?? "");
    if (isOver(game) || lasting.write(`${PREFIX}single`, pack(game, false))) {
      lasting.remove(SINGLE_KEY);
    }
  } catch {
    // There is none, or the key is another page's.
  }
}

/**
 * A board with no move yet stays with its tab, so that it does not crowd the games to resume.
 * @type {(table: Table) => void}
 */
export function rememberForReload({ key, game, own }) {
  const isUntouched = !key && game.state !== "undealt" && !isOver(game);
  thisTab.write(TAB_KEY, { key: key ?? "", untouched: isUntouched ? pack(game, own) : undefined });
}

/**
 * A new tab goes on with the newest game, and a reloaded one with its own.
 * @returns {Packed | undefined}
 */
export function gameOfThisTab() {
  const { key, untouched } = thisTab.read(TAB_KEY);
  if (untouched) return /** @type {Packed} */ (untouched);
  const games = keptGames();
  return key === "" ? undefined : (games.find((kept) => kept.key === key) ?? games[0]);
}

/**
 * Help that another tab took in this game counts here too.
 * @type {(table: Table) => void}
 */
function adoptHelp({ key, game }) {
  if (key && lasting.read(key).assisted) game.markAssisted();
}

/** @type {(table: Table) => void} */
export function keepMove(table) {
  adoptHelp(table);
  const old = table.key;
  table.key = isOver(table.game) ? undefined : PREFIX + Math.random().toString(36).slice(2);
  const stored = !table.key || lasting.write(table.key, pack(table.game, table.own));
  // If the storage is full, the older copy is all that outlives the tab.
  if (old && (stored || lasting.refused.has(old))) lasting.remove(old);
  rememberForReload(table);
}

/**
 * Keeps the clock and any help that was taken, unless another tab has moved on.
 * @type {(table: Table) => void}
 */
export function keepClock(table) {
  const { key, game, own } = table;
  adoptHelp(table);
  if (game.assisted) markKnown(game);
  if (!key) rememberForReload(table);
  else if (lasting.text(key)) lasting.write(key, pack(game, own));
}
