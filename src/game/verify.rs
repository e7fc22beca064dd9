//! Whether a game's mines are the ones that its seed gives. See `docs/fairness.md`.

use super::{Error, Event, Game};
use crate::generate;
use crate::grid::Limits;
use crate::grid::names::names;

/// What [verification](Game::verify_within) found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// The seed deals these mines, and they moved exactly as the game's policy moves them. A game
    /// that is still undealt is genuine too.
    Genuine,
    /// The seed and the moves give other mines.
    Forged,
    /// The game is on an imported layout, so there is no seed to check.
    Unseeded,
    /// The mines were genuine up to a guess that was too large for the budget. A forger can
    /// claim that too, so it proves nothing about the rest.
    Undecided,
}

names!(Verdict, "verdict", {
    Genuine => "genuine",
    Forged => "forged",
    Unseeded => "unseeded",
    Undecided => "undecided",
});

impl Verdict {
    /// Whether the game is genuine, if that is known.
    #[must_use]
    pub const fn is_genuine(self) -> Option<bool> {
        match self {
            Self::Genuine => Some(true),
            Self::Forged => Some(false),
            Self::Unseeded | Self::Undecided => None,
        }
    }
}

/// [Loads](Game::load_within) a save and [verifies](Game::verify_within) it.
///
/// ```
/// use minesweeper::game::{self, Game, Settings, Verdict};
/// use minesweeper::{Level, Limits};
///
/// let mut played = Game::new(Settings::from_level(Level::Expert), 7)?;
/// played.reveal((3, 3), 0)?;
/// let limits = Limits::NONE.with_cells(480).with_moves(100_000).with_steps(10_000_000);
/// assert_eq!(game::verify_save_within(&played.save(0)?, limits)?, Verdict::Genuine);
/// # Ok::<(), game::Error>(())
/// ```
///
/// # Errors
/// As for those two.
pub fn verify_save_within(save: &[u8], limits: Limits) -> Result<Verdict, Error> {
    Game::load_within(save, 0, limits)?.verify_within(limits)
}

impl Game {
    /// Deals the seed afresh, plays the recorded moves on it, and compares the mines at each move.
    /// `limits.steps` bounds the deal, and also the judging of all the guesses together.
    ///
    /// This cannot tell whether the player looked at the mines, which anyone with the seed can do,
    /// or whether the times are true.
    ///
    /// # Errors
    /// If the cells or the steps are past their limit, the deal takes more than the default
    /// budget, or memory runs out.
    pub fn verify_within(&self, limits: Limits) -> Result<Verdict, Error> {
        limits.check_size(self.board().size())?;
        if self.seed().is_none() {
            return Ok(Verdict::Unseeded);
        }
        let mut honest = Self::from_recipe(self.recipe.clone(), None)?;
        honest.step_limit = limits.steps;
        match honest.follow(self) {
            Ok(()) => Ok(compare(self, &honest)),
            Err(error) if proves_no_deal(error) => Ok(Verdict::Forged),
            Err(Error::Core(crate::Error::OverLimit { .. })) => {
                honest.step_limit = limits.steps;
                Err(honest.over_step_limit())
            }
            Err(error) => Err(error),
        }
    }

    /// Makes the moves of `claimed`, but deals and judges for itself.
    fn follow(&mut self, claimed: &Self) -> Result<(), Error> {
        self.set_question_marks(false);
        for entry in claimed.record() {
            match (entry.event, claimed.start()) {
                (Event::Mines(_), Some(start)) => self.deal(start)?,
                (Event::Move { action, .. }, _) => {
                    self.step_limit = self.step_limit.saturating_sub(self.judge(action)?);
                    self.make(action, 0)?;
                }
                (Event::Undo, _) => _ = self.undo(0)?,
                (Event::Redo, _) => _ = self.redo(0)?,
                (Event::QuestionMarks(enabled), _) => self.set_question_marks(enabled),
                (Event::Undecided, _) => break,
                _ => {}
            }
        }
        Ok(())
    }
}

/// Whether `error` says that the seed deals no layout at all, whatever the budget.
fn proves_no_deal(error: Error) -> bool {
    match error {
        Error::Deal(error) => !matches!(error, generate::Error::BudgetSpent { .. }),
        Error::Core(error) => matches!(error, crate::Error::NoRoomForOpening { .. }),
        _ => false,
    }
}

fn compare(claimed: &Game, honest: &Game) -> Verdict {
    let (mut claimed, mut honest) = (mines_and_moves(claimed), mines_and_moves(honest));
    loop {
        match (claimed.next(), honest.next()) {
            (None, None) => return Verdict::Genuine,
            (Some(Event::Undecided), _) | (_, Some(Event::Undecided)) => return Verdict::Undecided,
            (one, other) if one != other => return Verdict::Forged,
            _ => {}
        }
    }
}

fn mines_and_moves(game: &Game) -> impl Iterator<Item = Event<'_>> {
    let events = game.record().map(|entry| entry.event);
    events.filter(|event| matches!(event, Event::Mines(_) | Event::Move { .. } | Event::Undecided))
}
