//! Where a player's time and clicks went.

use alloc::vec::Vec;
use core::cmp::Reverse;

use arrayvec::ArrayVec;

use super::cost::{self, whole_budget};
use super::from_game::transcribe;
use super::proof::{self, Proof};
use super::step::{self, Step};
use super::{Error, Recording, WastedClick, waste};
use crate::board::{Cell, DynBoard, Mark, Move, State, View};
use crate::game::{Game, cells_to_open};
use crate::grid::budget::{Budget, NEVER};
use crate::grid::{Pos, memory};
use crate::layout::DynLayout;
use crate::mouse;
use crate::solver::{self, Cancel, Explanation, Pattern, Reason, Solver};

/// The time before a move that opened or flagged something, and what that move needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pause {
    /// The move that ended it.
    pub action: Move,
    /// The time since the board last changed.
    pub length_ms: u64,
    /// The hardest step in the move's easiest proof, apart from those whose mines were flagged
    /// already. It is [`Reason::Guess`] if the move had no proof, and `None` if the budget ran out.
    pub reason: Option<Reason>,
    /// The pattern of that step, if it has one.
    pub pattern: Option<Pattern>,
    /// What the game's clock showed at the move.
    pub time_ms: u64,
    /// The move's place, as in [`Guess::step`](super::Guess::step).
    pub step: usize,
}

/// A game's pauses and wasted clicks.
///
/// ```
/// use minesweeper::game::Game;
/// use minesweeper::replay::{Pace, Waste};
/// use minesweeper::solver::{Reason, Solver};
/// use minesweeper::{DynLayout, Size};
///
/// // 0 1 * 1 1 *
/// let layout = DynLayout::from_mines(Size::new(6, 1)?, [(2, 0), (5, 0)])?;
/// let mut game = Game::from_layout(layout, None)?;
/// game.reveal((0, 0), 0)?;
/// game.reveal((1, 0), 300)?;
/// game.cycle_mark((2, 0), 900)?;
///
/// let pace = Pace::of_game(&game, &Solver::new())?;
/// assert_eq!((pace.pauses()[0].length_ms, pace.pauses()[0].reason), (900, Some(Reason::OneClue)));
/// assert_eq!(pace.wasted_clicks()[0].kind, Waste::IdleClick);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pace {
    pauses: Vec<Pause>,
    wasted_clicks: Vec<WastedClick>,
    won_layout: Option<DynLayout>,
}

impl Pace {
    /// Goes through a recording, with the same budget as its [`Review`](super::Review).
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
        let steps = step::of_recording(recording)?;
        Ok(Self {
            pauses: pauses(recording, steps, solver, &mut whole_budget(solver, cancel))?,
            wasted_clicks: waste::of_recording(recording, false)?,
            won_layout: won_layout(recording)?,
        })
    }

    /// Goes through a game. Until that is over, this tells only what the view does.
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
        if game.layout().is_none() {
            return Ok(Self::default());
        }
        let transcript = transcribe(game)?;
        let recording = &transcript.recording;
        let mut wasted_clicks = waste::of_recording(recording, !game.state().is_over())?;
        if !transcript.has_all_clicks {
            waste::add_unrecorded(game, &mut wasted_clicks)?;
        }
        let budget = &mut whole_budget(solver, cancel);
        Ok(Self {
            pauses: pauses(recording, step::of_game(game), solver, budget)?,
            wasted_clicks,
            won_layout: won_layout(recording)?,
        })
    }

    /// The pause before each move that opened or flagged something, the longest first. The move that
    /// started the clock has none.
    #[must_use]
    pub fn pauses(&self) -> &[Pause] {
        &self.pauses
    }

    /// The wasted clicks, in order.
    #[must_use]
    pub fn wasted_clicks(&self) -> &[WastedClick] {
        &self.wasted_clicks
    }

    /// The mines of a game that was won from a blank board. Only such a game's clicks compare with
    /// the [fewest](crate::stats::fewest_clicks).
    #[must_use]
    pub fn won_layout(&self) -> Option<&DynLayout> {
        self.won_layout.as_ref()
    }

    /// Whether every pause has its [`reason`](Pause::reason).
    #[must_use]
    pub fn is_exact(&self) -> bool {
        self.pauses.iter().all(|pause| pause.reason.is_some())
    }
}

fn won_layout(recording: &Recording) -> Result<Option<DynLayout>, Error> {
    let is_whole_win = recording.scores().state == State::Won && recording.outset.givens.is_empty();
    Ok(is_whole_win.then(|| recording.layout().try_clone()).transpose()?)
}

fn pauses(
    recording: &Recording,
    steps: impl Iterator<Item = Step>,
    solver: &Solver,
    budget: &mut Budget,
) -> Result<Vec<Pause>, Error> {
    let mut board: DynBoard = recording.outset.board(recording.layout())?;
    let mut prover = Solver::new();
    let mut pauses = Vec::new();
    let mut last_ms = None;
    for Step { step, time_ms, action } in steps {
        let (cells, are_mines) = claim(board.view(), action);
        if let Some(last_ms) = last_ms
            && !cells.is_empty()
        {
            let need = cost::share(budget, solver.budget(), |share| {
                need(&mut prover, board.view(), &cells, are_mines, share)
            })?;
            let pause = Pause {
                action,
                length_ms: time_ms.saturating_sub(last_ms),
                reason: need.map(|(reason, _)| reason),
                pattern: need.and_then(|(_, pattern)| pattern),
                time_ms,
                step,
            };
            memory::push(&mut pauses, pause)?;
        }
        board.play(action)?;
        last_ms = mouse::has_open_cell(&board).then_some(time_ms);
        budget.check().map_err(solver::Error::from)?;
    }
    pauses.sort_unstable_by_key(|pause| (Reverse(pause.length_ms), pause.step));
    Ok(pauses)
}

/// The cells that `action` opens or flags, and whether it flags them.
fn claim(view: View<'_>, action: Move) -> (ArrayVec<Pos, 8>, bool) {
    match action {
        Move::Reveal(_) | Move::Chord(_) => (cells_to_open(view, action), false),
        Move::CycleMark(pos) if view.cell(pos) != Some(Cell::Hidden) => (ArrayVec::new(), true),
        Move::SetMark(_, Mark::None | Mark::Question) => (ArrayVec::new(), true),
        Move::CycleMark(pos) | Move::SetMark(pos, Mark::Flag) => {
            ([pos].into_iter().collect(), true)
        }
        Move::FlagRound(pos) => {
            let around = view.shape().neighbours(pos);
            (around.filter(|&next| mouse::would_open(view.cell(next))).collect(), true)
        }
    }
}

/// A kind of deduction.
type Need = (Reason, Option<Pattern>);

/// The hardest deduction that it takes to prove all of `cells`, unless the budget runs out.
fn need(
    prover: &mut Solver,
    view: View<'_>,
    cells: &[Pos],
    are_mines: bool,
    budget: &mut Budget,
) -> Result<Option<Need>, Error> {
    let mut hardest = (Reason::OneClue, None);
    for &cell in cells {
        let explanation = match proof::find(prover, view, cell, budget)? {
            Proof::Found(explanation) => explanation,
            Proof::Impossible => return Ok(Some((Reason::Guess, None))),
            Proof::OutOfSteps => return Ok(None),
        };
        if explanation.is_mine() != are_mines {
            return Ok(Some((Reason::Guess, None)));
        }
        hardest =
            fresh_needs(&explanation, view).chain([hardest]).max_by_key(rank).unwrap_or(hardest);
    }
    Ok(Some(hardest))
}

/// The steps that the player still had to find: a flag shows that its step was found before.
fn fresh_needs(explanation: &Explanation, view: View<'_>) -> impl Iterator<Item = Need> {
    let is_flagged = move |&mine: &Pos| view.cell(mine) == Some(Cell::Flag);
    let last_first = explanation.steps().iter().rev().enumerate();
    last_first
        .filter(move |(back, step)| {
            *back == 0 || step.mines().is_empty() || !step.mines().iter().all(is_flagged)
        })
        .map(|(_, step)| (step.reason(), step.pattern()))
}

/// Reasons are declared from the easiest up. Among equals, a longer pattern says more.
fn rank(&(reason, pattern): &Need) -> (u8, usize) {
    (reason as u8, pattern.map_or(0, |pattern| pattern.name().len()))
}
