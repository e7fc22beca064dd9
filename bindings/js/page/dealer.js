// A worker that deals, because a hard board can take seconds. A game travels as its save.

onmessage = async ({ data: { save, cell, limits } }) => {
  try {
    // A static import would wait for the module before the handler is set, and miss the message.
    const { Game } = await import("./engine/browser.js");
    const game = Game.load(save, limits);
    game.deal(cell.x, cell.y);
    postMessage({ save: game.save() });
  } catch (error) {
    postMessage({ failure: error instanceof Error ? error.message : `${error}` });
  }
};
