/** Plays a seeded game, and tells how it went. */
export function play(Game) {
  const game = new Game({ level: "intermediate", noGuess: true, seed: 7 });
  game.reveal(4, 4);
  return `${game.id}:${game.botPlay()}:${game.scores().bbbv}`;
}
