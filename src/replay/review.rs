//! Where a player guessed, and whether they had to.

use alloc::vec::Vec;

use super::cost::{self, pay_for_loading, whole_budget};
use super::from_game::{Transcript, transcribe};
use super::hindsight::{self, Ending, Sight};
use super::judge::{Finding, Judge};
use super::moved_mines::opens_cells;
use super::outset::Outset;
use super::step::{self, Step};
use super::{Error, Guess, GuessKind, Lesson, Recording};
use crate::board::{Cell, DynBoard, Move};
use crate::game::{Game, Rules};
use crate::grid::budget::{Budget, NEVER};
use crate::grid::memory;
use crate::layout::DynLayout;
use crate::solver::{self, Cancel, Solver};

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
    /// Each with the step of its guess, in order.
    lessons: Vec<(usize, Lesson)>,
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
        let budget = &mut whole_budget(solver, cancel);
        let Recording { outset, rules, .. } = recording;
        let board = outset.board(recording.layout())?;
        let steps = step::of_recording(recording)?;
        let mut review = Self::of_steps(board, *rules, steps, solver, budget)?;
        if review.guesses.iter().any(needs_hindsight) {
            let past =
                Past { layout: recording.layout(), outset, rules: *rules, sight: Sight::All };
            review.look_back(&past, step::of_recording(recording)?, solver, budget)?;
        }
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
        let budget = &mut whole_budget(solver, cancel);
        let outset = Outset::of_game(game)?;
        let mut review_by = |rules| {
            Self::of_steps(outset.board(layout)?, rules, step::of_game(game), solver, budget)
        };
        let mut rules = game.evident_rules();
        let mut review = match review_by(rules) {
            // The open clues have shown that a file put its start on a mine.
            Err(Error::Solve(_)) => {
                rules = rules.without_promise();
                review_by(rules)
            }
            review => review,
        }?;
        let sight = match (game.state().is_over(), rules.is_fair()) {
            (true, _) => Sight::All,
            (false, false) => Sight::Seen(game.view()),
            (false, true) => Sight::Nothing,
        };
        let past = Past { layout, outset: &outset, rules, sight };
        review.look_back(&past, step::of_game(game), solver, budget)?;
        Ok(Self { wasted_clicks: wasted_clicks(game)?, ..review })
    }

    /// All of a review but its hindsight and its wasted clicks.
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

    /// Plays the game again, and finds out at each guess whether it was avoidable. This comes last,
    /// so that it takes no steps from finding the guesses.
    fn look_back(
        &mut self,
        past: &Past<'_>,
        mut steps: impl Iterator<Item = Step>,
        solver: &Solver,
        budget: &mut Budget,
    ) -> Result<(), Error> {
        let mut board = past.outset.board(past.layout)?;
        let mut opening_moves = 0;
        let mut next = steps.next();
        for guess in self.guesses.iter_mut().filter(|guess| needs_hindsight(guess)) {
            while let Some(step) = next.filter(|step| step.step < guess.step) {
                board.play(step.action)?;
                opening_moves += usize::from(opens_cells(step.action));
                next = steps.next();
            }
            let ending = cost::share(budget, solver.budget(), |share| {
                past.play_on(&board, opening_moves, guess, share)
            })?;
            budget.check().map_err(solver::Error::from)?;
            match ending {
                Ending::Settled(lesson) => {
                    let was_known = lesson.open_first.is_empty();
                    guess.kind =
                        if was_known { GuessKind::KnownMine } else { GuessKind::Avoidable };
                    guess.avoidable = true;
                    memory::push(&mut self.lessons, (guess.step, lesson))?;
                }
                // A known mine is avoidable, whether or not there were steps for its lesson.
                _ if guess.avoidable => {}
                Ending::Stuck => guess.kind = GuessKind::Early,
                Ending::OutOfSight => guess.kind = GuessKind::Pending,
                Ending::OutOfSteps => {}
            }
        }
        Ok(())
    }

    /// How logic settles the cell of one of these guesses, if it was [avoidable](Guess::avoidable)
    /// and the budget was enough.
    #[must_use]
    pub fn lesson(&self, guess: &Guess) -> Option<&Lesson> {
        let at = self.lessons.binary_search_by_key(&guess.step, |&(step, _)| step).ok()?;
        Some(&self.lessons[at].1)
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

    /// How many guesses were [avoidable](Guess::avoidable).
    #[must_use]
    pub fn avoidable_guesses(&self) -> usize {
        self.guesses.iter().filter(|guess| guess.avoidable).count()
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
    /// [exact](Guess::exact) and [decided](GuessKind::Undecided).
    #[must_use]
    pub fn is_exact(&self) -> bool {
        let is_settled = |guess: &Guess| guess.exact && guess.kind != GuessKind::Undecided;
        self.undecided_moves == 0 && self.guesses.iter().all(is_settled)
    }
}

/// What playing on from an earlier position of a game needs.
struct Past<'a> {
    /// The last one.
    layout: &'a DynLayout,
    outset: &'a Outset,
    rules: Rules,
    sight: Sight<'a>,
}

impl Past<'_> {
    /// `board` is the one before `guess`, which follows this many `opening_moves`.
    fn play_on(
        &self,
        board: &DynBoard,
        opening_moves: usize,
        guess: &Guess,
        budget: &mut Budget,
    ) -> Result<Ending, Error> {
        if !pay_for_loading(board.size().word_count(), budget) {
            return Ok(Ending::OutOfSteps);
        }
        let mut board = board.try_clone()?;
        self.outset.moved_mines.put_back(&mut board, opening_moves)?;
        hindsight::play_on(board, guess.cell, self.rules, self.sight, budget)
    }
}

/// If no cell was safe there is nothing to play on with, and only a known mine has a lesson.
fn needs_hindsight(guess: &Guess) -> bool {
    !guess.forced || guess.avoidable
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
