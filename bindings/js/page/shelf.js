// The unfinished games. Each move puts its game under a new key and removes the old key, so no tab
// writes over another's moves: two tabs that play on from one game leave two games.
// A move that the browser refuses is held by the tab under the old key, whose stored copy is marked
// as outdated.

import { markKnown } from "./best.js";
import { Game } from "./engine/init.js";
import { isOver } from "./state.js";
import { lasting, thisTab } from "./storage.js";
import { titleOf } from "./words.js";

/** @import { Table } from "./state.js" */
/** @typedef {{ title: string, id?: string, own: boolean, assisted: boolean, outdated: boolean, savedAt: number, save: string }} Packed */
/** @typedef {Packed & { key: string }} Kept */

const PREFIX = "minesweeper:game:";
const TAB_KEY = "minesweeper:tab";
/** An earlier page kept its one game here, as bare base64. */
const SINGLE_KEY = "minesweeper";
const ADOPTED_KEY = `${PREFIX}single`;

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
    outdated: false,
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

export const hasUnsavedGame = () => lasting.heldKeys().some((key) => key.startsWith(PREFIX));

/** @type {(kept: Packed & { key?: string }) => boolean} */
export function mayBeOutdated({ key, outdated }) {
  if (outdated || !key || lasting.isHeld(key)) return outdated;
  // A browser that refuses even the same copy again would have refused the mark.
  return Boolean(lasting.text(key)) && !lasting.offer(key, lasting.read(key));
}

/** @type {(key: string) => void} */
export function discard(key) {
  if (key === ADOPTED_KEY && lasting.isHeld(key)) lasting.remove(SINGLE_KEY);
  lasting.remove(key);
}

export function adoptSingleGame() {
  if (lasting.isHeld(ADOPTED_KEY)) return;
  try {
    const game = unpack(lasting.text(SINGLE_KEY) ?? "");
    const packed = pack(game, false);
    if (isOver(game) || lasting.offer(ADOPTED_KEY, packed)) lasting.remove(SINGLE_KEY);
    // The bare copy has no room for a mark, and an earlier tab may have played on from it.
    else lasting.hold(ADOPTED_KEY, { ...packed, outdated: true });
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

/**
 * Full storage still takes the mark, since `true` is shorter than `false`.
 * @type {(key: string, packed: Packed) => void}
 */
function holdInTab(key, packed) {
  const isStored = !lasting.isHeld(key) && lasting.text(key);
  if (isStored) lasting.offer(key, { ...lasting.read(key), outdated: true });
  lasting.hold(key, packed);
}

/**
 * Gives the key that the game is now kept under.
 * @type {(table: Table) => string}
 */
function shelve({ key, game, own }) {
  const newKey = PREFIX + Math.random().toString(36).slice(2);
  const packed = pack(game, own);
  if (lasting.offer(newKey, packed)) return newKey;
  holdInTab(key ?? newKey, packed);
  return key ?? newKey;
}

/** @type {(table: Table) => void} */
export function keepMove(table) {
  adoptHelp(table);
  const old = table.key;
  table.key = isOver(table.game) ? undefined : shelve(table);
  if (old && old !== table.key) discard(old);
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
  if (!key) return rememberForReload(table);
  // Held moves need a key of their own, since another tab may have the stored copy open.
  if (lasting.isHeld(key)) return keepMove(table);
  if (!lasting.text(key)) return;
  const packed = { ...pack(game, own), outdated: lasting.read(key).outdated === true };
  if (!lasting.offer(key, packed)) holdInTab(key, packed);
}
