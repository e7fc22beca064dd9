//! A game's guesses, and how lucky they were.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::Serialize;

use super::clicks::{Click, click};
use super::explanation::{Step, cells};
use crate::grid::{Error, Pos, memory};
use crate::replay;

/// The report of a [`replay::Guess`], which says more of each field.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Guess<P = (u32, u32)> {
    /// The reveal or the chord.
    pub action: Click,
    /// The cell at risk.
    pub cell: P,
    /// The chance that the cell was a mine.
    pub risk: f64,
    /// The chance that the move would hit a mine.
    pub move_risk: f64,
    /// The least risk of any hidden cell then.
    pub least_risk: f64,
    /// A cell with the least risk.
    pub safest: P,
    /// Whether no cell was known to be safe.
    pub forced: bool,
    /// Whether playing only proved cells would have opened the cell or proved it a mine.
    pub avoidable: bool,
    /// The name of its [`replay::GuessKind`].
    pub kind: &'static str,
    /// That kind in English. Its wording may change.
    pub comment: String,
    /// If it was avoidable, the cells to open first, in order.
    pub open_first: Vec<P>,
    /// The proof that then settles the cell. It is empty if the [`replay::Lesson`] has none.
    pub explanation: Vec<Step<P>>,
    /// False if the budget ran out, so that the risks are estimates.
    pub exact: bool,
    /// Whether the move hit a mine.
    pub hit_mine: bool,
    /// What the game's clock showed.
    pub time_ms: u64,
    /// Its place among the recording's events or the game's moves.
    pub step: usize,
}

impl<P: From<Pos>> Guess<P> {
    /// Reports a guess without its lesson, which only its [`Review`] has.
    #[must_use]
    pub fn new(guess: &replay::Guess) -> Self {
        Self {
            action: click(guess.action),
            cell: guess.cell.into(),
            risk: guess.risk,
            move_risk: guess.move_risk,
            least_risk: guess.least_risk,
            safest: guess.safest.into(),
            forced: guess.forced,
            avoidable: guess.avoidable,
            kind: guess.kind.name(),
            comment: guess.comment().to_string(),
            open_first: Vec::new(),
            explanation: Vec::new(),
            exact: guess.exact,
            hit_mine: guess.hit_mine,
            time_ms: guess.time_ms,
            step: guess.step,
        }
    }
}

/// The report of a [`replay::Review`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Review<P = (u32, u32)> {
    /// The guesses, in order.
    pub guesses: Vec<Guess<P>>,
    /// How many of them were avoidable.
    pub avoidable_guesses: usize,
    /// The chance of coming through them all.
    pub survival_chance: f64,
    /// -log10 of that chance, or `None` if a guess was certain to lose.
    pub pluck: Option<f64>,
    /// How many of them would hit a mine on average, less how many did.
    pub luck: f64,
    /// The mines that were hit.
    pub hits: u32,
    /// The clicks that were not effective, or were undone.
    pub wasted_clicks: u64,
    /// How many moves may have been guesses, and are left out because the budget ran out.
    pub undecided_moves: usize,
    /// Whether every move is decided and every guess exact.
    pub exact: bool,
}

impl<P: From<Pos>> Review<P> {
    /// Reports a review.
    ///
    /// # Errors
    /// If memory runs out.
    pub fn new(review: &replay::Review) -> Result<Self, Error> {
        let mut guesses = memory::collect(review.guesses().iter().map(Guess::new))?;
        for (report, guess) in guesses.iter_mut().zip(review.guesses()) {
            let Some(lesson) = review.lesson(guess) else { continue };
            report.open_first = cells(&lesson.open_first)?;
            report.explanation = Step::list(lesson.proof.as_ref())?;
        }
        Ok(Self {
            guesses,
            avoidable_guesses: review.avoidable_guesses(),
            survival_chance: review.survival_chance(),
            pluck: Some(review.pluck()).filter(|pluck| pluck.is_finite()),
            luck: review.luck(),
            hits: review.hits(),
            wasted_clicks: review.wasted_clicks(),
            undecided_moves: review.undecided_moves(),
            exact: review.is_exact(),
        })
    }
}
