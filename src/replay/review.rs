//! Where a player guessed, and whether they had to.

use alloc::vec::Vec;

use super::from_game::{Transcript, transcribe};
use super::judge::{Finding, Judge, Step};
use super::outset::Outset;
use super::{Error, Recording};
use crate::board::{Cell, DynBoard, Move, Outcome};
use crate::game::{Game, Rules};
use crate::grid::budget::{Budget, NEVER};
use crate::grid::{Pos, memory};
use crate::solver::{self, Cancel, Solver};

/// A review's budget is this many times that for one position.
const HARD_POSITIONS: u64 = 5;

/// A move that opened a cell which could not be proved safe. The player's flags prove nothing, so a
/// chord can be a guess too. A first click is none if it was protected, or if the mines came
/// without a start, as in a replay file.
///
/// The risks follow the game's rules, as in [`Game::risks`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Guess {
    /// The reveal or the chord.
    pub action: Move,
    /// The cell at risk. Of a chord's cells it is the riskiest.
    pub cell: Pos,
    /// The chance that [`cell`](Self::cell) was a mine.
    pub risk: f64,
    /// The chance that the move would hit a mine. It is above [`risk`](Self::risk) only for a
    /// chord.
    pub move_risk: f64,
    /// The least risk of any hidden cell then.
    pub least_risk: f64,
    /// A cell with the least risk: the nearest to the guess.
    pub safest: Pos,
    /// Whether no cell was known to be safe.
    pub forced: bool,
    /// Whether the risks are exact. If the budget ran out they are estimates, and a proof that
    /// another cell was safe may have been missed.
    pub exact: bool,
    /// Whether the move hit a mine, which cost a life or the game.
    pub hit_mine: bool,
    /// What the game's clock showed.
    pub time_ms: u64,
    /// Its place among the recording's events or the game's moves. Seek a
    /// [`Playback`](super::Playback) or a [`Replay`](crate::game::Replay) to this to see the board
    /// just before it.
    pub step: usize,
}

/// What a player could have done better in one game.
///
/// ```
/// use minesweeper::game::Game;
/// use minesweeper::replay::Review;
/// use minesweeper::solver::Solver;
/// use minesweeper::{DynLayout, Pos, Size};
///
/// // * 1 . 1 *
/// let layout = DynLayout::from_mines(Size::new(5, 1)?, [(0, 0), (4, 0)])?;
/// let mut game = Game::from_layout(layout, None)?;
/// game.reveal((1, 0), 0)?;
/// game.reveal((0, 0), 900)?;
///
/// let review = Review::of_game(&game, &Solver::new())?;
/// let [guess] = review.guesses() else { panic!("there is one guess") };
/// assert_eq!((guess.cell, guess.risk), (Pos::new(0, 0), 0.5));
/// assert!(guess.forced && guess.hit_mine);
/// assert_eq!(review.luck(), -0.5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    guesses: Vec<Guess>,
    undecided_moves: usize,
    wasted_clicks: u64,
    hits: u32,
}

impl Review {
    /// Reviews a recording. One position may take `solver`'s budget, and all of them together five
    /// times that. What it cannot settle is counted as [undecided](Self::undecided_moves). Flags
    /// are never trusted.
    ///
    /// # Errors
    /// If memory runs out.
    pub fn of_recording(recording: &Recording, solver: &Solver) -> Result<Self, Error> {
        Self::of_recording_with(recording, solver, NEVER)
    }

    /// Like [`of_recording`](Self::of_recording), and asks `cancel` often whether to stop.
    ///
    /// # Errors
    /// Also if `cancel` returns true.
    pub fn of_recording_with(
        recording: &Recording,
        solver: &Solver,
        cancel: Cancel<'_>,
    ) -> Result<Self, Error> {
        let mut scorer = recording.scorer()?;
        let steps = recording.events().iter().enumerate().filter_map(|(step, &event)| {
            let action = match scorer.step(event)? {
                (_, Outcome::Ignored(_)) => return None,
                (action, Outcome::Marked(mark)) => Move::SetMark(action.pos(), mark),
                (action, _) => action,
            };
            Some(Step { step, time_ms: scorer.clock_ms(), action })
        });
        let budget = &mut whole_budget(solver, cancel);
        let board = recording.outset.board(recording.layout())?;
        let review = Self::of_steps(board, recording.rules, steps, solver, budget)?;
        let scores = recording.scores();
        Ok(Self { wasted_clicks: scores.clicks.total().saturating_sub(scores.effective), ..review })
    }

    /// Reviews the [moves that stand](Game::moves) in a game, as
    /// [`of_recording`](Self::of_recording) does. Until the game is over the review tells only what
    /// the view does, so the game is not marked as assisted.
    ///
    /// # Errors
    /// If memory runs out.
    pub fn of_game(game: &Game, solver: &Solver) -> Result<Self, Error> {
        Self::of_game_with(game, solver, NEVER)
    }

    /// Like [`of_game`](Self::of_game), and asks `cancel` often whether to stop.
    ///
    /// # Errors
    /// Also if `cancel` returns true.
    pub fn of_game_with(game: &Game, solver: &Solver, cancel: Cancel<'_>) -> Result<Self, Error> {
        let Some(layout) = game.layout() else { return Ok(Self::default()) };
        let steps = game.moves().iter().enumerate();
        let steps =
            steps.map(|(step, made)| Step { step, time_ms: made.time_ms, action: made.action });
        let budget = &mut whole_budget(solver, cancel);
        let outset = Outset::of_game(game)?;
        let mut review_by =
            |rules| Self::of_steps(outset.board(layout)?, rules, steps.clone(), solver, budget);
        let rules = game.evident_rules();
        let review = match review_by(rules) {
            // The open clues have shown that a file put its start on a mine.
            Err(Error::Solve(_)) => review_by(rules.without_promise()),
            review => review,
        }?;
        Ok(Self { wasted_clicks: wasted_clicks(game)?, ..review })
    }

    /// All of a review but its wasted clicks.
    fn of_steps(
        board: DynBoard,
        rules: Rules,
        steps: impl Iterator<Item = Step>,
        solver: &Solver,
        budget: &mut Budget,
    ) -> Result<Self, Error> {
        let mut judge = Judge::new(board, rules, solver.budget())?;
        let mut review = Self::default();
        for step in steps {
            match judge.play(step, budget)? {
                Finding::NoGuess => {}
                Finding::Guess(guess) => memory::push(&mut review.guesses, guess)?,
                Finding::Undecided => review.undecided_moves += 1,
            }
            budget.check().map_err(solver::Error::from)?;
        }
        budget.check().map_err(solver::Error::from)?;
        Ok(Self { hits: judge.hits(), ..review })
    }

    /// The guesses, in order.
    #[must_use]
    pub fn guesses(&self) -> &[Guess] {
        &self.guesses
    }

    /// The mines that were hit. With lives, the review goes on past each.
    #[must_use]
    pub fn hits(&self) -> u32 {
        self.hits
    }

    /// How many guesses were made while some cell was certainly safe.
    #[must_use]
    pub fn avoidable_guesses(&self) -> usize {
        self.guesses.iter().filter(|guess| !guess.forced).count()
    }

    /// The chance that none of these guesses hits a mine: 1 if there were none.
    #[must_use]
    pub fn survival_chance(&self) -> f64 {
        self.guesses.iter().map(|guess| 1.0 - guess.move_risk).product()
    }

    /// The ranking sites' name for -log10 of the [survival chance](Self::survival_chance): 0 without
    /// a risk, and 1 for a chance of a tenth. It is infinite if a guess was certain to lose.
    #[must_use]
    pub fn pluck(&self) -> f64 {
        // A long game's chance is too small for a float, but its logarithm is not.
        self.guesses.iter().fold(0.0, |sum, guess| sum - libm::log10(1.0 - guess.move_risk))
    }

    /// How many of these guesses would hit a mine on average, less how many did. It is
    /// above 0 for a lucky game, and over many games it averages 0 however well they are played.
    #[must_use]
    pub fn luck(&self) -> f64 {
        self.guesses
            .iter()
            .fold(0.0, |sum, guess| sum + guess.move_risk - f64::from(guess.hit_mine))
    }

    /// The clicks that were not [effective](super::Scores::effective), or were undone. Until a
    /// game is over, each flag that stands is taken to be right, and any other to be wrong.
    #[must_use]
    pub fn wasted_clicks(&self) -> u64 {
        self.wasted_clicks
    }

    /// How many moves may or may not have been guesses, because the budget ran out. They count
    /// towards no other figure. A solver with a larger budget decides more of them.
    #[must_use]
    pub fn undecided_moves(&self) -> usize {
        self.undecided_moves
    }

    /// Whether no move is [undecided](Self::undecided_moves), and every guess is
    /// [exact](Guess::exact).
    #[must_use]
    pub fn is_exact(&self) -> bool {
        self.undecided_moves == 0 && self.guesses.iter().all(|guess| guess.exact)
    }
}

fn whole_budget<'a>(solver: &Solver, cancel: Cancel<'a>) -> Budget<'a> {
    Budget::with_cancel(solver.budget().saturating_mul(HARD_POSITIONS), cancel)
}

fn wasted_clicks(game: &Game) -> Result<u64, Error> {
    let Transcript { recording, has_all_clicks, surplus } = transcribe(game)?;
    let scores = recording.scores();
    let clicks = if has_all_clicks {
        scores.clicks.total().saturating_sub(surplus.clicks)
    } else {
        game.scores(0).clicks
    };
    let effective = if game.state().is_over() {
        scores.effective.saturating_sub(surplus.effective)
    } else {
        // The true count would tell which flags are on mines.
        let is_useful = |action| match action {
            Move::Reveal(pos) => game.view().cell(pos) != Some(Cell::Exploded),
            Move::Chord(_) | Move::FlagRound(_) => true,
            Move::CycleMark(_) | Move::SetMark(..) => false,
        };
        let useful = game.moves().iter().filter(|made| is_useful(made.action));
        useful.count() as u64 + u64::from(scores.flags.saturating_sub(surplus.flags))
    };
    Ok(clicks.saturating_sub(effective))
}
