// Draws the page from the state.

import { draw, grid } from "./board.js";
import { byId } from "./elements.js";
import { Cell } from "./engine/init.js";
import { drawPanels } from "./panels.js";
import { isOver, shown, shownReplay, state } from "./state.js";
import { seconds } from "./words.js";

/** @import { Note } from "./state.js" */

const element = (/** @type {string} */ id) => byId(id, HTMLElement);
const button = (/** @type {string} */ id) => byId(id, HTMLButtonElement);

/**
 * A screen reader repeats a text that is set again.
 * @type {(id: string, text: string) => void}
 */
function setText(id, text) {
  if (element(id).textContent !== text) element(id).textContent = text;
}

/** @returns {Note} */
function noteToShow() {
  const { game, note, exhibit } = state.table;
  const { start } = game;
  if (exhibit || !start || isOver(game) || note.named) return note;
  if (game.cells()[start.y * game.width + start.x] < Cell.Hidden) return note;
  return { text: `Start at the marked cell. ${note.text}`, safe: [start] };
}

export function drawClock() {
  const { game, exhibit, playheadMs } = state.table;
  setText("clock", `⏱ ${Math.floor((exhibit ? playheadMs : game.timeMs) / 1000)}`);
}

function drawPlayer() {
  const { report, playing, playheadMs } = state.table;
  const replay = shownReplay();
  const slider = byId("seek", HTMLInputElement);
  const durationMs = report?.replay?.durationMs ?? 0;
  element("player").hidden = !report?.replay;
  slider.max = `${durationMs}`;
  slider.value = `${replay ? playheadMs : durationMs}`;
  slider.ariaValueText = seconds(slider.valueAsNumber);
  setText("play", playing ? "Pause" : "Replay");
}

export function drawPage() {
  const { game, exhibit, risks, oddsOn, waiting, nextSteps } = state.table;
  const note = noteToShow();
  const ended = !exhibit && isOver(game);
  draw(shown(), note, risks);
  grid.ariaBusy = `${Boolean(waiting)}`;
  setText("message", note.text);
  element("message").className = ended ? game.state : "";
  for (const light of /** @type {const} */ (["safe", "mines", "clues", "guesses"])) {
    element(`key-${light}`).hidden = !note[light]?.length;
  }
  element("key-odds").hidden = !risks;
  element("wrapped").hidden = !shown().shape.wrap;
  const lives = game.settings.lives === 1 ? "" : ` ❤️ ${game.livesLeft}`;
  setText("mines", exhibit ? "" : `🚩 ${game.minesLeft}${lives}`);
  setText("hint", nextSteps.length > 0 ? "Next" : "Hint");
  button("flag").ariaPressed = `${state.flagMode}`;
  button("odds").ariaPressed = `${oddsOn}`;
  button("hint").disabled = ended || Boolean(shownReplay());
  button("share").disabled = Boolean(exhibit) || !game.id;
  button("back").hidden = !exhibit;
  button("new").hidden = Boolean(exhibit);
  drawClock();
  drawPlayer();
  drawPanels();
}
