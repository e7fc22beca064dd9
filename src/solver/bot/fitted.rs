//! Written by `cargo bench --bench fit -- --write`, from 10000 games.

use super::terms::{Term, Weights};

/// The score after a deep search.
pub(super) const STRONG: &Weights = &[
    (Term::Survival, 0.9847),
    (Term::GuessNow, 0.0493),
    (Term::GuessNowFirst, -0.2046),
    (Term::GuessNowSecond, -0.1679),
    (Term::SafeCells, 0.0048),
    (Term::GuessSoon, 0.0035),
    (Term::GuessSoonFirst, -0.5262),
    (Term::GuessSoonThird, -0.2474),
    (Term::LikelyClue, -0.0024),
    (Term::InteriorNeighbours, 0.0017),
    (Term::UnknownNeighbours, -0.0024),
    (Term::InInterior, 0.0046),
    (Term::InCorner, -0.0097),
    (Term::CoinStake, 0.6631),
    (Term::WallStake, 0.5604),
    (Term::FrontierMines, -0.0177),
    (Term::FrontierDoubt, -0.0079),
    (Term::FrontierProofs, 0.0009),
    (Term::LastValue, 0.8042),
    (Term::LastSafeCells, 0.0045),
    (Term::LastGuessNow, 0.0117),
    (Term::LastGuessSoon, 0.0202),
    (Term::LastGuessSoonFirst, -0.1185),
    (Term::LastGuessSoonRevealed, -0.0039),
    (Term::NextGuess, 0.0289),
    (Term::NextGuessScore, 0.9558),
];
