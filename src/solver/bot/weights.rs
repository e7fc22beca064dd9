//! The numbers that the bot's judgement rests on. Those of the score are a least-squares fit to the
//! results of playing on from rival guesses on the same Expert boards: see `docs/bot.md`.

// A cell's promise, which picks the cells to score, is its safety and these.

/// For its stake in tosses.
pub(super) const PROMISE_STAKE: f64 = 0.6;
/// Against each interior neighbour, which blurs its clue.
pub(super) const PROMISE_BLUR: f64 = 0.006;

// The cost of a next guess is its risk and these.

/// Off, for the part of the risk that lies in tosses.
pub(super) const COST_STAKE: f64 = 0.7;
/// For the chance that its neighbours are not all as expected.
pub(super) const COST_SURPRISE: f64 = 0.1;
/// The cost when there is no cheaper guess.
pub(super) const HIGHEST_COST: f64 = 0.45;

// The value of the position after a guess is 1 and these.

/// If no cell is safe.
pub(super) const GUESS_NOW: f64 = 0.040;
/// Then, against the cost of the cheapest guess.
pub(super) const GUESS_NOW_FIRST: f64 = 0.14;
/// Then, against the cost of the second cheapest.
pub(super) const GUESS_NOW_SECOND: f64 = 0.16;
/// Otherwise, for each safe cell.
pub(super) const SAFE_CELL: f64 = 0.0042;
/// The most safe cells that count.
pub(super) const MOST_SAFE_CELLS: u8 = 8;
/// The variance of a safe cell's clue at which it is as likely as not to prove nothing more.
pub(super) const EVEN_STALL_VARIANCE: f64 = 0.5;
/// If the safe cells prove nothing more.
pub(super) const GUESS_SOON: f64 = 0.030;
/// Then, against the cost of the cheapest guess.
pub(super) const GUESS_SOON_FIRST: f64 = 0.59;
/// Then, against the cost of the third cheapest.
pub(super) const GUESS_SOON_THIRD: f64 = 0.31;
/// For the chance of the clue that leads to the position.
pub(super) const LIKELY_CLUE: f64 = 0.018;

// What the guessed cell's place adds to that value.

/// For each interior neighbour.
pub(super) const INTERIOR_NEIGHBOUR: f64 = 0.0026;
/// Against each unknown neighbour.
pub(super) const UNKNOWN_NEIGHBOUR: f64 = 0.0034;
/// Against a cell of the interior.
pub(super) const IN_INTERIOR: f64 = 0.0086;
/// Against a corner, which can still be guessed later.
pub(super) const IN_CORNER: f64 = 0.0088;

// What a score gets back for risk that would have to be taken anyway.

/// For being the mine of a toss.
pub(super) const COIN_STAKE: f64 = 0.72;
/// For being the wall of one.
pub(super) const WALL_STAKE: f64 = 0.66;
