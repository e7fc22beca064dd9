// The ways to come to a game: a new one, a kept one, a link and a file. Each keeps the last game.

import { deal, stopDealing } from "./dealer.js";
import { Game, open } from "./engine/init.js";
import { exhibit } from "./playback.js";
import { gameReport, layoutReport, replayReport } from "./report.js";
import { chosen, form } from "./settings.js";
import {
  gameOfThisTab,
  keepClock,
  keptGames,
  mayBeOutdated,
  rememberForReload,
  unpack,
} from "./shelf.js";
import { LIMITS, isOver, say, state, tableFor } from "./state.js";
import { apology } from "./words.js";

/** @import { Packed } from "./shelf.js" */

/** A file is opened on the page's own thread, so the deal of an ID in it must be short. */
const FILE_LIMITS = { ...LIMITS, steps: 10_000_000 };

export function clearAddress() {
  if (location.hash) history.replaceState(null, "", location.pathname + location.search);
}

/** @type {(game: Game, own: boolean, key?: string) => void} */
function begin(game, own, key) {
  stopDealing();
  const last = state.table;
  keepClock(last);
  state.table = { ...tableFor(game, own), key };
  game.resume();
  // A game may have been saved with a button down.
  game.cancelMouse();
  rememberForReload(state.table);
  clearAddress();
  if (isOver(game)) state.table.report = gameReport(game);
  if (last.key && last.key !== key) say("Your last game is kept under Resume.");
}

export async function newGame() {
  if (!form.reportValidity()) return;
  const choice = chosen();
  if ("game" in choice) return begin(new Game(choice.game), true);
  say("Making a puzzle…");
  const puzzle = await deal(choice);
  if (!puzzle) return;
  begin(puzzle, false);
  say("The numbers shown are enough to solve this without a guess.");
}

/** @type {(kept: Packed & { key?: string }) => void} */
export function resume(kept) {
  const outdated = mayBeOutdated(kept);
  // The player may have seen more of this board than the copy shows.
  begin(unpack(kept.save), kept.own && !outdated, kept.key);
  if (outdated) say("The browser stopped saving this game, so its last moves may be missing.");
}

/**
 * Tells whether there was a game, and it opened. A damaged one stays under Resume, to discard.
 * @type {(kept: Packed | undefined) => boolean}
 */
function tryToResume(kept) {
  if (!kept) return false;
  try {
    resume(kept);
    return true;
  } catch {
    return false;
  }
}

function openLink() {
  const { hash } = location;
  const id = decodeURIComponent(hash.slice(1));
  const kept = keptGames().find((game) => game.id === id);
  if (tryToResume(kept)) return;
  begin(Game.fromId(id, LIMITS), false);
  // Until the first move, the address is still this board's link.
  history.replaceState(null, "", hash);
}

/** Opens the link in the address bar, and tells whether that worked. */
export function followLink() {
  if (!location.hash) return false;
  try {
    openLink();
    return true;
  } catch {
    clearAddress();
    say("That link is damaged, or its board is too large. Ask for it again.");
    return false;
  }
}

export async function arrive() {
  if (followLink()) return;
  const { text } = state.table.note;
  const kept = gameOfThisTab();
  try {
    if (!tryToResume(kept)) await newGame();
  } finally {
    if (text) say(`${text} ${state.table.note.text}`);
  }
}

/** @type {(file: File | undefined) => Promise<void>} */
export async function openFile(file) {
  if (!file) return;
  let opened;
  try {
    opened = open(await file.arrayBuffer(), FILE_LIMITS);
  } catch (error) {
    return say(`${file.name} is not a board or a replay that opens here. ${apology(error)}`);
  }
  if (opened.kind === "game") {
    begin(opened.game, false);
  } else if (opened.kind === "layout") {
    const game = Game.fromLayout(opened.layout, opened.start);
    // The statistics tell of the hidden mines.
    game.markAssisted();
    begin(game, false);
    state.table.report = layoutReport(file.name, opened.layout);
  } else if (opened.kind === "replay") {
    exhibit(opened.replay, replayReport(file.name, opened.replay));
  } else {
    exhibit(opened.position, undefined);
    state.table.oddsOn = true;
  }
}

export async function share() {
  const link = new URL(`#${state.table.game.id}`, location.href).href;
  say(link);
  // Where copying is refused, the link is there to select.
  await navigator.clipboard?.writeText(link).then(
    () => say(`Copied: ${link}`),
    () => {},
  );
}
