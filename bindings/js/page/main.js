// The page: one game in play, which a file or a guess of the review can stand in front of.

import { cellAt, draw, grid, indexOf } from "./board.js";
import { byId } from "./elements.js";
import { Cell, Game, Replay, open } from "./engine/browser.js";
import { listen } from "./input.js";
import { hideReport, reportLayout, reportReplay } from "./report.js";

/** @import { Overlay } from "./board.js" */
/** @import { Guess, MouseInput, Outcome, Pos, Position } from "./engine/browser.js" */

/** Links and files come from strangers. */
const LIMITS = { cells: 10_000, moves: 200_000 };
/** A file is opened on the page's own thread, so the deal of an ID in it must be short. */
const FILE_LIMITS = { ...LIMITS, steps: 10_000_000 };
const STORAGE_KEY = "minesweeper";
/** @type {Record<string, string>} */
const LEVELS = { "9x9/10": "beginner", "16x16/40": "intermediate", "30x16/99": "expert" };
/** @type {Record<string, string>} */
const ENDINGS = { won: "Cleared. You win!", lost: "That was a mine." };

const button = (/** @type {string} */ id) => byId(id, HTMLButtonElement);
const settings = byId("settings", HTMLFormElement);
const slider = byId("seek", HTMLInputElement);
const picker = byId("file", HTMLInputElement);

let game = new Game();
/** @type {Game | Replay | Position} */
let shown = game;
/** @type {Overlay} */
let overlay = {};
/** @type {Worker | undefined} */
let dealer;

/** @type {(text: string) => void} */
const say = (text) => void (byId("message", HTMLElement).textContent = text);
/** @type {(id: string) => boolean} */
const isOn = (id) => button(id).ariaPressed === "true";
const isOver = () => game.state in ENDINGS;
const counters = () =>
  `🚩 ${game.minesLeft}` + (game.settings.lives === 1 ? "" : `\n❤️ ${game.livesLeft}`);
const canMove = () => shown === game && !dealer && !isOver();

/**
 * Makes a handler that tells the visitor of any failure, and then draws.
 * @template {unknown[]} Arguments
 * @param {(...values: Arguments) => unknown} action
 * @returns {(...values: Arguments) => Promise<void>}
 */
function handler(action) {
  return async (...values) => {
    try {
      await action(...values);
      if (isOn("odds") && !(shown === game && isOver())) overlay.risks ??= shown.odds().risks;
    } catch (error) {
      say(`Sorry: ${error instanceof Error ? error.message : error}`);
    }
    draw(shown, overlay);
    byId("wrapped", HTMLElement).hidden = !shown.shape.wrap;
    byId("mines", HTMLElement).textContent = shown === game ? counters() : "";
    button("hint").disabled = shown instanceof Replay || (shown === game && isOver());
    button("share").disabled = shown !== game || !game.id;
    button("back").hidden = shown === game;
    slider.hidden = !(shown instanceof Replay);
  };
}

/** @type {(next: Game) => void} */
function begin(next) {
  stopDealer();
  shown = game = next;
  game.resume();
  const { width, height, mines, difficulty = "", guesses } = game.settings;
  for (const [name, value] of Object.entries({
    level: LEVELS[`${width}x${height}/${mines}`],
    difficulty,
    guesses,
  })) {
    if (value !== undefined) byId(name, HTMLSelectElement).value = value;
  }
  overlay = { target: game.scores().clicks === 0 ? game.start : undefined };
  say(overlay.target ? "Start at the marked cell." : "");
  hideReport();
  if (isOver()) finish();
}

function newGame() {
  const chosen = [...new FormData(settings)].filter(([, value]) => value !== "");
  history.replaceState(null, "", location.pathname);
  begin(new Game(Object.fromEntries(chosen)));
}

function finish() {
  say(ENDINGS[game.state]);
  review(game.assisted ? "This game, with help" : "This game", game.replay());
}

/** @type {(title: string, replay: Replay) => void} */
function review(title, replay) {
  slider.max = slider.value = `${replay.durationMs}`;
  const showGuess = handler((/** @type {Guess} */ guess) => {
    replay.seekStep(guess.step);
    [shown, slider.value] = [replay, `${replay.timeMs}`];
    overlay = {
      risks: replay.odds().risks,
      target: guess.leastRisk < guess.risk ? guess.safest : undefined,
      grounds: [guess.cell],
    };
    say("Blue is the guess. Green is a safer cell, if there was one.");
    grid.scrollIntoView({ block: "nearest" });
  });
  reportReplay(title, replay, showGuess);
}

function stopDealer() {
  dealer?.terminate();
  [dealer, grid.ariaBusy] = [undefined, "false"];
}

/**
 * Deals in a worker if revealing `cell` would deal. A new game leaves the promise unsettled.
 * @type {(cell: Pos) => Promise<void>}
 */
async function deal(cell) {
  const worker = new Worker(new URL("dealer.js", import.meta.url), { type: "module" });
  [dealer, grid.ariaBusy] = [worker, "true"];
  say("Dealing…");
  worker.postMessage({ save: game.save(), cell, limits: LIMITS });
  const { save, failure } = await new Promise((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => resolve({ failure: "the dealer did not start" });
  });
  stopDealer();
  if (failure) throw new Error(failure);
  shown = game = Game.load(save, LIMITS);
}

/** @type {(cell: Pos) => boolean} */
const isOnBoard = ({ x, y }) => x >= 0 && y >= 0 && game.shape.contains(x, y);
/** @type {(cell: Pos) => boolean} */
const wouldDeal = (cell) =>
  game.state === "undealt" && isOnBoard(cell) && game.cells()[indexOf(cell)] !== Cell.Flag;

/** @type {(outcome: Outcome | undefined) => void} */
function moved(outcome) {
  if (outcome === undefined || outcome === "ignored") return;
  overlay = {};
  say(outcome === "hit" ? "That mine cost a life." : "");
  if (isOver()) finish();
  keep();
}

/** @type {(cell: Pos) => void} */
function mark({ x, y }) {
  if (canMove() && isOnBoard({ x, y })) moved(game.mark(x, y));
}

/** @type {(cell: Pos) => Promise<void>} */
async function tap(cell) {
  if (!canMove() || !isOnBoard(cell)) return;
  if (game.cells()[indexOf(cell)] < Cell.Hidden) return moved(game.chord(cell.x, cell.y));
  if (isOn("flag")) return mark(cell);
  if (wouldDeal(cell)) await deal(cell);
  moved(game.reveal(cell.x, cell.y));
}

/** @type {(input: MouseInput, point: Pos) => Promise<void>} */
async function mouse(input, { x, y }) {
  if (!canMove()) return;
  const cell = cellAt({ x, y });
  if (isOn("flag") && input.startsWith("left")) return input === "left-up" ? tap(cell) : undefined;
  // Only a plain click presses exactly one cell.
  if (input === "left-up" && wouldDeal(cell) && game.pressed().length === 1) {
    game.cancelMouse();
    await deal(cell);
    game.mouse("left-down", x, y);
  }
  moved(game.mouse(input, x, y));
}

function hint() {
  const advice = shown instanceof Replay ? undefined : shown.hint();
  if (!advice) return;
  overlay = { ...overlay, target: advice.cell, grounds: [...advice.clues, ...advice.mines] };
  say(advice.text);
}

async function share() {
  const link = new URL(`#${game.id}`, location.href).href;
  say(link);
  await navigator.clipboard?.writeText(link).then(
    () => say(`Copied: ${link}`),
    () => {},
  );
}

/** @type {(file: File | undefined) => Promise<void>} */
async function openFile(file) {
  if (!file) return;
  const opened = open(await file.arrayBuffer(), FILE_LIMITS);
  if (opened.kind === "game") {
    begin(opened.game);
  } else if (opened.kind === "layout") {
    begin(Game.fromLayout(opened.layout, opened.start));
    // The statistics tell of the hidden mines.
    game.markAssisted();
    reportLayout(file.name, opened.layout);
  } else {
    stopDealer();
    game.pause();
    hideReport();
    say("");
    [shown, overlay] = [opened.kind === "replay" ? opened.replay : opened.position, {}];
    if (shown instanceof Replay) {
      shown.seek(shown.durationMs);
      review(file.name, shown);
    } else overlay.risks = shown.odds().risks;
  }
}

/** An untouched board does not replace the game that is kept. */
function keep() {
  if (game.scores().clicks === 0) return;
  const text = Array.from(game.save(), (byte) => String.fromCharCode(byte)).join("");
  localStorage.setItem(STORAGE_KEY, btoa(text));
}

/** Goes on with the unfinished game, unless the link names another. */
function restore() {
  const [text, id] = [
    localStorage.getItem(STORAGE_KEY),
    decodeURIComponent(location.hash.slice(1)),
  ];
  const kept = text && Game.load(Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0)));
  if (kept && !(kept.state in ENDINGS) && (!id || id === kept.id)) begin(kept);
  else if (id) begin(Game.fromId(id, LIMITS));
  else newGame();
}

/** @type {(id: string) => void} */
function toggle(id) {
  button(id).ariaPressed = `${!isOn(id)}`;
  overlay.risks = undefined;
}

listen({ mouse: handler(mouse), tap: handler(tap), mark: handler(mark) });
settings.onchange = button("new").onclick = handler(newGame);
button("flag").onclick = handler(() => toggle("flag"));
button("odds").onclick = handler(() => toggle("odds"));
button("hint").onclick = handler(hint);
button("share").onclick = handler(share);
button("back").onclick = handler(() => begin(game));
button("open").onclick = () => picker.click();
picker.onchange = handler(() => openFile(picker.files?.[0]).finally(() => (picker.value = "")));
slider.oninput = handler(() => {
  if (shown instanceof Replay) shown.seek(slider.valueAsNumber);
  overlay = {};
});
ondragover = (event) => event.preventDefault();
ondrop = handler((event) => {
  event.preventDefault();
  return openFile(event.dataTransfer?.files[0]);
});
onkeydown = ({ key, ctrlKey, metaKey, altKey, target }) => {
  if (ctrlKey || metaKey || altKey || target instanceof HTMLSelectElement) return;
  const id = { h: "hint", o: "odds", n: "new" }[key.toLowerCase()];
  if (id) button(id).click();
};
onblur = handler(() => game.cancelMouse());
onresize = handler(() => {});
onhashchange = handler(restore);
document.onvisibilitychange = handler(() => {
  if (document.hidden) keep();
});
setInterval(() => {
  const time = "timeMs" in shown ? `⏱ ${Math.floor(shown.timeMs / 1000)}` : "";
  byId("clock", HTMLElement).textContent = time;
}, 200);
handler(restore)();
