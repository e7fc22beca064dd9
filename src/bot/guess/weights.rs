//! The numbers that the bot's judgement rests on. See `docs/bot.md` for where they come from.

use super::terms::{Term, Weights};

// A cell's rough score picks the candidates. It is the chance that the cell is safe, and these.

/// Added for each unit of its risk that is unavoidable, since it lies in 50/50s.
pub(super) const ROUGH_UNAVOIDABLE: f64 = 0.6;
/// Taken off for each interior neighbour, which makes its clue tell less about the frontier.
pub(super) const ROUGH_INTERIOR: f64 = 0.006;

// The cost of a next guess is its risk, and these.

/// Taken off for each unit of the risk that is unavoidable.
pub(super) const COST_UNAVOIDABLE: f64 = 0.7;
/// Added for the chance that its neighbours are not all what they are likeliest to be.
pub(super) const COST_SURPRISE: f64 = 0.1;
/// The cost when there is no cheaper guess.
pub(super) const HIGHEST_COST: f64 = 0.45;

// Safe cells.

/// The most safe cells that count.
pub(super) const MOST_SAFE_CELLS: u8 = 8;
/// The variance of a safe cell's clue at which it is as likely as not to prove nothing more.
pub(super) const EVEN_STALL_VARIANCE: f64 = 0.5;

/// The weight of a clue that is certain.
pub(super) const LIKELY_CLUE: f64 = 0.018;

/// The score after one clue. Scoring stops early by `Outlook::highest_value`, which needs the weights
/// of costs to be negative, and those of `SafeCells`, `GuessSoon` and `LikelyClue` to be positive.
pub(in crate::bot) const DEFAULT: &Weights = &[
    (Term::Survival, 1.0),
    (Term::GuessNow, 0.04),
    (Term::GuessNowFirst, -0.14),
    (Term::GuessNowSecond, -0.16),
    (Term::SafeCells, 0.0042),
    (Term::GuessSoon, 0.03),
    (Term::GuessSoonFirst, -0.59),
    (Term::GuessSoonThird, -0.31),
    (Term::LikelyClue, LIKELY_CLUE),
    (Term::InteriorNeighbours, 0.0026),
    (Term::UnknownNeighbours, -0.0034),
    (Term::InInterior, -0.0086),
    (Term::InCorner, -0.0088),
    (Term::FiftyFiftyMine, 0.72),
    (Term::FiftyFiftyWall, 0.66),
];
