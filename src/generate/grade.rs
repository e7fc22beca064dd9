//! Grades a layout, and counts the steps of each grade.
//!
//! The [judge](super::judge) uses each proof at once, in whatever order is quickest. A count of
//! steps must not depend on that order, so here a step finds all its proofs before it uses any.

use alloc::vec::Vec;

use super::judge::Judge;
use super::rules::settled_by_pairs;
use super::strip_board::StripBoard;
use super::worklist::Worklist;
use super::{Difficulty, Error, window};
use crate::grid::bits::{fill_runs, ones};
use crate::grid::budget::Budget;
use crate::grid::{Pos, Storage, memory};
use crate::layout::LayoutOf;

/// How hard a layout is from one start. [`grade`] works it out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grade {
    steps: [u32; Difficulty::ALL.len()],
}

impl Grade {
    /// The hardest grade that any step has. A layout that the first click clears is `OneClue`.
    #[must_use]
    pub fn difficulty(&self) -> Difficulty {
        let hardest = Difficulty::ALL.iter().rfind(|&&difficulty| self.steps(difficulty) > 0);
        hardest.copied().unwrap_or(Difficulty::OneClue)
    }

    /// The number of steps that have this grade. A step takes the lowest grade that proves
    /// anything, and uses all that it proves in that position. Zeros flood without a step.
    #[must_use]
    pub fn steps(&self, difficulty: Difficulty) -> u32 {
        self.steps[difficulty as usize]
    }
}

/// Grades `layout` as it is played from `start`, which need not be an opening. `None` if it needs a
/// guess, or the start is a mine. As a `budget`, the steps of the [default limits](crate::Limits)
/// last a few seconds on any layout.
///
/// ```
/// use minesweeper::Layout;
/// use minesweeper::generate::{DEFAULT_BUDGET, Difficulty, grade};
///
/// // 0 1 * 1 0      One clue proves the mine, and the mine count clears the far side.
/// let layout = Layout::<5, 1>::from_mines([(2, 0)])?;
/// let grade = grade(&layout, (0, 0), DEFAULT_BUDGET)?.expect("it needs no guess");
/// assert_eq!(grade.difficulty(), Difficulty::MineCount);
/// assert!(Difficulty::ALL.iter().map(|&each| grade.steps(each)).eq([1, 0, 0, 1]));
/// # Ok::<(), minesweeper::generate::Error>(())
/// ```
///
/// # Errors
/// If `start` is no cell, or `budget` or the memory is not enough to decide.
pub fn grade<S: Storage>(
    layout: &LayoutOf<S>,
    start: impl Into<Pos>,
    budget: u64,
) -> Result<Option<Grade>, Error> {
    let start = layout.shape().check(start.into())?;
    if layout.is_mine(start) {
        return Ok(None);
    }
    let mut budget = Budget::new(budget);
    let mut judge = Judge::new(layout.shape(), start, &budget)?;
    if !judge.load(layout, &mut budget)? {
        return Ok(None);
    }
    let mut rules = Rules { changed: Worklist::new(judge.board.mines.len())?, proofs: Vec::new() };
    let mut steps = [0; Difficulty::ALL.len()];
    'steps: while rules.flood(&mut judge.board, &mut budget)? > 0 {
        for &difficulty in Difficulty::ALL {
            let proved = if difficulty <= Difficulty::TwoClues {
                rules.step(&mut judge.board, difficulty, &mut budget)?
            } else {
                let found = judge.apply_engine(layout.planes(), difficulty, &mut budget)?;
                found.is_complete.then_some(found.any).ok_or(budget.stop())?
            };
            if proved {
                steps[difficulty as usize] += 1;
                continue 'steps;
            }
        }
        return Ok(None);
    }
    Ok(Some(Grade { steps }))
}

/// The one-clue and the two-clue rule, a step at a time.
struct Rules {
    /// The words whose clues wait for the next one-clue step.
    changed: Worklist,
    /// Words, and cells of theirs that the step has proved.
    proofs: Vec<(usize, u64)>,
}

impl Rules {
    /// Opens the neighbours of every open zero, and returns the safe cells that are still hidden.
    /// The flood of `grid` cannot do it, since it does not know a strip board's strips.
    fn flood(&mut self, board: &mut StripBoard, budget: &mut Budget) -> Result<u32, Error> {
        while let Some(at) = board.singles.take() {
            budget.pay(1)?;
            let open = board.clues(at);
            if open != 0 {
                board.recount(at, open);
                self.changed.add(at, 1);
                let near_mine =
                    board.strips.near(at, |row| board.mines[row] & board.strips.cells[row]);
                let zeros = board.strips.cells[at] & board.strips.own(at) & !near_mine;
                for (row, reached) in board.strips.around(at, fill_runs(open & zeros, zeros)) {
                    board.prove(row, reached);
                }
            }
        }
        Ok(board.hidden_safe())
    }

    /// Takes a step with one rule, and tells whether it proved anything.
    fn step(
        &mut self,
        board: &mut StripBoard,
        rule: Difficulty,
        budget: &mut Budget,
    ) -> Result<bool, Error> {
        if rule == Difficulty::OneClue {
            self.find_by_one_clue(board)?;
        } else {
            self.find_by_two_clues(board, budget)?;
        }
        let proved = !self.proofs.is_empty();
        self.proofs.drain(..).for_each(|(at, cells)| board.prove(at, cells));
        Ok(proved)
    }

    fn find_by_one_clue(&mut self, board: &mut StripBoard) -> Result<(), Error> {
        while let Some(at) = self.changed.take() {
            let stalled = board.stalled(at);
            board.pairs.add(at, u8::from(stalled != 0));
            for (row, settled) in board.strips.around(at, board.clues(at) & !stalled) {
                self.note(row, settled & board.unknown[row])?;
            }
        }
        Ok(())
    }

    fn find_by_two_clues(
        &mut self,
        board: &mut StripBoard,
        budget: &mut Budget,
    ) -> Result<(), Error> {
        while let Some(at) = board.pairs.take() {
            for bit in ones(board.stalled(at)) {
                budget.pay(2)?;
                let proved = settled_by_pairs(board, at, bit);
                window::rows(proved, at, bit).try_for_each(|(row, cells)| self.note(row, cells))?;
            }
        }
        Ok(())
    }

    fn note(&mut self, at: usize, cells: u64) -> Result<(), Error> {
        if cells != 0 {
            memory::push(&mut self.proofs, (at, cells))?;
        }
        Ok(())
    }
}
