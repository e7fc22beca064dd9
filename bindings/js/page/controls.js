// Joins each control and event to its action, and starts the page.

import { hint, updateOdds } from "./coach.js";
import { fadeEdges } from "./edges.js";
import { byId } from "./elements.js";
import { arrive, followLink, newGame, openFile, share } from "./games.js";
import { listen } from "./input.js";
import { mark, mouse, tap } from "./moves.js";
import { backToGame, exhibit, playOrPause, seek } from "./playback.js";
import { form, recallSettings, rememberSettings } from "./settings.js";
import { adoptSingleGame, hasUnsavedGame, keepClock } from "./shelf.js";
import { action, changes, state } from "./state.js";
import { listenToTouch } from "./touch.js";
import { drawClock, drawPage } from "./view.js";

/** @type {Record<string, string>} */
const SHORTCUTS = { h: "hint", o: "odds", n: "new", p: "play" };
const slider = byId("seek", HTMLInputElement);
const picker = byId("file", HTMLInputElement);
const speed = byId("speed", HTMLSelectElement);

const buttons = {
  new: newGame,
  flag: () => (state.flagMode = !state.flagMode),
  odds: () => (state.table.oddsOn = !state.table.oddsOn),
  hint,
  share,
  open: () => picker.click(),
  back: backToGame,
  play: playOrPause,
};
for (const [id, change] of Object.entries(buttons)) byId(id, HTMLElement).onclick = action(change);

listen({ mouse, tap, mark });
listenToTouch({ tap, mark });
fadeEdges(byId("stage", HTMLElement));
form.onchange = action(() => {
  rememberSettings();
  return newGame();
});
picker.onchange = action(() => openFile(picker.files?.[0]).finally(() => (picker.value = "")));
speed.onchange = action(() => (state.speed = Number(speed.value)));
slider.oninput = action(() => {
  const { report, exhibit: inFront } = state.table;
  if (!inFront && report?.replay) exhibit(report.replay, report);
  seek(slider.valueAsNumber);
});
ondragover = (event) => event.preventDefault();
ondrop = action((event) => {
  event.preventDefault();
  return openFile(event.dataTransfer?.files[0]);
});
onkeydown = ({ key, ctrlKey, metaKey, altKey, repeat, target }) => {
  if (ctrlKey || metaKey || altKey || repeat || form.contains(/** @type {Node} */ (target))) return;
  const id = SHORTCUTS[key.toLowerCase()];
  if (id) byId(id, HTMLElement).click();
};
onblur = action(() => state.table.game.cancelMouse());
onresize = onstorage = drawPage;
onhashchange = action(followLink);
onpagehide = document.onvisibilitychange = () => keepClock(state.table);
onbeforeunload = (event) => {
  if (hasUnsavedGame()) event.preventDefault();
};
changes.addEventListener("change", () => {
  updateOdds();
  drawPage();
});
setInterval(drawClock, 200);

recallSettings();
adoptSingleGame();
action(arrive)();
