// The panel of scores and guesses.

import { percent } from "./board.js";
import { byId, make } from "./elements.js";

/** @import { Guess, Layout, Replay } from "./engine/browser.js" */
/** @typedef {Record<string, string | number | undefined>} Figures */

const panel = byId("report", HTMLElement);

export function hideReport() {
  panel.hidden = true;
}

/** @type {(title: string, figures: Figures, guesses?: HTMLElement[]) => void} */
function report(title, figures, guesses = []) {
  const entries = Object.entries(figures).filter(([, value]) => value !== undefined);
  const items = entries.map(([name, value]) =>
    make("div", make("dt", name), make("dd", `${value}`)),
  );
  byId("title", HTMLElement).textContent = title;
  byId("figures", HTMLElement).replaceChildren(...items);
  byId("review", HTMLElement).replaceChildren(...guesses);
  panel.hidden = false;
}

/** @type {(title: string, layout: Layout) => void} */
export function reportLayout(title, layout) {
  report(title, {
    Size: `${layout.width}×${layout.height}`,
    Mines: layout.mines,
    "3BV": layout.bbbv(),
    Openings: layout.openings(),
    Islands: layout.islands(),
    ZiNi: layout.zini(),
  });
}

/** @type {(title: string, replay: Replay, showGuess: (guess: Guess) => void) => void} */
export function reportReplay(title, replay, showGuess) {
  const [scores, review] = [replay.scores(), replay.review()];
  const figures = {
    Player: replay.player || undefined,
    Outcome: scores.outcome,
    Time: `${(scores.timeMs / 1000).toFixed(2)} s`,
    "3BV": `${scores.solvedBbbv} of ${scores.bbbv}`,
    "3BV/s": scores.bbbvPerSecond?.toFixed(2),
    Clicks: scores.clicks,
    Efficiency: scores.efficiency?.toFixed(2),
    "Wasted clicks": review.wastedClicks,
    Guesses: review.guesses.length,
    Avoidable: review.avoidableGuesses,
    Survival: `${percent(review.survivalChance)}%`,
    Pluck: review.pluck?.toFixed(2) ?? "∞",
    "Moves too hard to judge": review.undecidedMoves || undefined,
  };
  const guesses = review.guesses.map((guess) => {
    const risk = `${guess.exact ? "" : "about "}${percent(guess.risk)}% risk`;
    const text = `(${guess.cell.x}, ${guess.cell.y}): ${risk}, ${guess.comment}`;
    const button = make("button", guess.hitMine ? `${text} 💥` : text);
    button.onclick = () => showGuess(guess);
    return make("li", button);
  });
  report(title, figures, guesses);
}
