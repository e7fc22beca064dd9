// Showing a replay or a position in front of the game, which waits.

import { stopDealing } from "./dealer.js";
import { gameReport } from "./report.js";
import { action, boardChanged, isOver, shownReplay, state } from "./state.js";
import { lettered } from "./words.js";

/** @import { Guess, Position, Replay } from "./engine/init.js" */
/** @import { Report } from "./report.js" */

let frame = 0;

/** @type {(board: Replay | Position, report: Report | undefined) => void} */
export function exhibit(board, report) {
  stopDealing();
  state.table.game.pause();
  Object.assign(state.table, { exhibit: board, report, playing: false });
  boardChanged();
  seek(Infinity);
}

export function backToGame() {
  const { game } = state.table;
  const report = isOver(game) ? gameReport(game) : undefined;
  // Odds that were left on would count as help.
  Object.assign(state.table, { exhibit: undefined, report, playing: false, oddsOn: false });
  game.resume();
  boardChanged();
}

/** @type {(timeMs: number) => void} */
export function seek(timeMs) {
  const replay = shownReplay();
  if (!replay) return;
  const before = replay.cells();
  state.table.playheadMs = Math.min(timeMs, replay.durationMs);
  replay.seek(Math.floor(state.table.playheadMs));
  if (replay.cells().some((code, index) => code !== before[index])) boardChanged();
}

function showReportedReplay() {
  const { report } = state.table;
  if (report?.replay && !shownReplay()) exhibit(report.replay, report);
  return shownReplay();
}

export function playOrPause() {
  const { table } = state;
  const replay = showReportedReplay();
  cancelAnimationFrame(frame);
  if (!replay) return;
  table.playing = !table.playing;
  if (!table.playing) return;
  if (table.playheadMs >= replay.durationMs) seek(0);
  let last = performance.now();
  const advance = action(() => {
    if (!state.table.playing) return;
    const now = performance.now();
    seek(table.playheadMs + (now - last) * state.speed);
    last = now;
    table.playing = table.playheadMs < replay.durationMs;
    frame = requestAnimationFrame(advance);
  });
  frame = requestAnimationFrame(advance);
}

/** @type {(guess: Guess) => void} */
export function showGuess(guess) {
  const replay = showReportedReplay();
  if (!replay) return;
  replay.seekStep(guess.step);
  boardChanged();
  const safe = guess.leastRisk === 0 ? [guess.safest] : [];
  const note = lettered({ text: `This guess: ${guess.comment}.`, guesses: [guess.cell], safe });
  Object.assign(state.table, { note, playheadMs: replay.timeMs, playing: false, oddsOn: true });
}
