//! Whether a game's mines are the ones that its seed gives. See `docs/game.md`.

use crate::game::record::read_entries;
use crate::game::{Error, Event, Game};
use crate::grid::Limits;
use crate::grid::budget::Budget;
use crate::grid::names::names;
use crate::{generate, solver};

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
    /// `limits.steps` bounds the deal and the judging of all the guesses, together.
    ///
    /// This cannot tell whether the player looked at the mines, which anyone with the seed can do,
    /// or whether the times are true.
    ///
    /// # Errors
    /// If the cells or the steps are past their limit, the deal takes more than the default
    /// budget, or memory runs out.
    pub fn verify_within(&self, limits: Limits) -> Result<Verdict, Error> {
        limits.chosen().check_size(self.board().size())?;
        if self.seed().is_none() {
            return Ok(Verdict::Unseeded);
        }
        let mut honest = Self::from_recipe(self.recipe.try_clone()?, None)?;
        match honest.follow(self, &mut Budget::new(limits.steps)) {
            Err(error) if proves_no_deal(error) => Ok(Verdict::Forged),
            Err(Error::Solve(solver::Error::BudgetSpent { .. })) => Ok(Verdict::Undecided),
            result => result,
        }
    }

    /// Makes the moves of `claimed`, but deals and judges for itself.
    ///
    /// It stops at the first difference. On other mines the same moves can flood far more, and the
    /// save's length would no longer bound the work.
    fn follow(&mut self, claimed: &Self, budget: &mut Budget) -> Result<Verdict, Error> {
        let events = claimed.record().map(|entry| entry.event);
        let mut claims = events.clone().filter(is_compared);
        self.set_question_marks(false);
        for event in events.take_while(|&event| event != Event::Undecided) {
            let compared_len = self.record.bytes().len();
            self.follow_event(event, budget)?;
            let added = read_entries(&self.record.bytes()[compared_len..], self.board().shape());
            for fact in added.map(|entry| entry.event).filter(is_compared) {
                if fact == Event::Undecided {
                    return Ok(Verdict::Undecided);
                } else if claims.next() != Some(fact) {
                    return Ok(Verdict::Forged);
                }
            }
        }
        Ok(match claims.next() {
            None => Verdict::Genuine,
            Some(Event::Undecided) => Verdict::Undecided,
            Some(_) => Verdict::Forged,
        })
    }

    fn follow_event(&mut self, event: Event<'_>, budget: &mut Budget) -> Result<(), Error> {
        match event {
            Event::Mines(_) => {
                if let Some(start) = self.start() {
                    self.deal_within(start, generate::DEFAULT_BUDGET, budget)?;
                }
            }
            Event::Move { action, .. } => {
                self.settle_mines_within(action, budget)?;
                self.make(action, 0)?;
            }
            Event::Undo => _ = self.undo(0)?,
            Event::Redo => _ = self.redo(0)?,
            Event::QuestionMarks(enabled) => self.set_question_marks(enabled),
            Event::Mouse { .. }
            | Event::MouseCancelled
            | Event::Pause
            | Event::Resume
            | Event::Undecided
            | Event::ClockHeld
            | Event::Totals { .. } => {}
        }
        Ok(())
    }
}

/// Whether `error` says that the seed deals no layout at all, whatever the budget.
fn proves_no_deal(error: Error) -> bool {
    if let Error::Deal(error) = error {
        return !matches!(error, generate::Error::BudgetSpent { .. });
    }
    matches!(error, Error::Core(crate::Error::NoRoomForOpening { .. }))
}

fn is_compared(event: &Event<'_>) -> bool {
    matches!(event, Event::Mines(_) | Event::Move { .. } | Event::Undecided)
}
