// Draws the lists beside the board: the report, the games to resume and the best times.

import { bestTimes } from "./best.js";
import { byId, make } from "./elements.js";
import { resume } from "./games.js";
import { showGuess } from "./playback.js";
import { discard, keptGames } from "./shelf.js";
import { action, state } from "./state.js";
import { lasting } from "./storage.js";
import { lettered, percent, seconds } from "./words.js";

/** @import { Guess } from "./engine/init.js" */
/** @import { Kept } from "./shelf.js" */

/** @type {Map<string, string>} */
const drawn = new Map();

/**
 * A list that has not changed is left alone, so that it keeps the focus.
 * @template T
 * @param {string} id
 * @param {T[]} entries
 * @param {(entry: T) => HTMLElement} itemOf
 */
function fill(id, entries, itemOf) {
  const signature = JSON.stringify(entries);
  if (drawn.get(id) === signature) return;
  drawn.set(id, signature);
  byId(id, HTMLElement).replaceChildren(...entries.map(itemOf));
}

/** @type {(text: string, change: () => void) => HTMLElement} */
function boardButton(text, change) {
  const onclick = action(() => {
    change();
    scrollTo(0, 0);
  });
  return Object.assign(make("button", text), { onclick });
}

/** @type {(figure: [string, unknown]) => HTMLElement} */
const figureItem = ([name, value]) => make("div", make("dt", name), make("dd", `${value}`));

/** @type {(guess: Guess) => HTMLElement} */
function guessItem(guess) {
  const risk = `${guess.exact ? "" : "about "}${percent(guess.risk)}% risk`;
  const comment = lettered({ text: guess.comment }).text;
  const text = `${seconds(guess.timeMs)}: ${risk}, ${comment}${guess.hitMine ? " 💥" : ""}`;
  const jump = boardButton(text, () => showGuess(guess));
  return make("li", jump);
}

/** @type {(kept: Kept) => HTMLElement} */
function keptItem(kept) {
  const when = new Date(kept.savedAt).toLocaleString([], {
    dateStyle: "short",
    timeStyle: "short",
  });
  const name = `${kept.title}, ${when}`;
  const cross = Object.assign(make("button", "✕"), { ariaLabel: `Discard ${name}` });
  cross.onclick = action(() => confirm(`Discard ${name}?`) && discard(kept.key));
  const goOn = boardButton(name, () => resume(kept));
  return make("li", goOn, cross);
}

export function drawPanels() {
  const { report, key } = state.table;
  byId("report", HTMLElement).hidden = !report;
  byId("title", HTMLElement).textContent = report?.title ?? "";
  const figures = Object.entries(report?.figures ?? {}).filter(([, value]) => value !== undefined);
  fill("figures", figures, figureItem);
  fill("review", report?.guesses ?? [], guessItem);
  const others = keptGames().filter((kept) => kept.key !== key);
  fill("kept", others, keptItem);
  fill("best", bestTimes(), ([level, timeMs]) => figureItem([level, seconds(timeMs)]));
  byId("unsaved", HTMLElement).hidden = lasting.heldKeys().length === 0;
}
