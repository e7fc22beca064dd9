//! How a game on given mines begins.

use alloc::vec::Vec;

use crate::board::{Cell, View};
use crate::generate::Puzzle;
use crate::grid::{Error, Pos, memory};
use crate::layout::DynLayout;
use crate::solver::{self, Solver};

/// Mines that are placed already, and how a game on them begins.
/// [`Game::from_setup`](super::Game::from_setup) checks it.
///
/// ```
/// use minesweeper::game::{Game, Setup};
/// use minesweeper::{DynLayout, Outcome, Pos, Size};
///
/// // . . * . .
/// let mut setup = Setup::new(DynLayout::from_mines(Size::new(5, 1)?, [(2, 0)])?);
/// setup.givens = vec![Pos::new(0, 0), Pos::new(3, 0)];
/// setup.lives = 2;
/// let mut game = Game::from_setup(setup)?;
/// assert_eq!(game.reveal((2, 0), 0)?, Outcome::Hit(1));
/// assert_eq!(game.view().to_string(), "0HX1H");
/// # Ok::<(), minesweeper::game::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Setup {
    /// The mines, and the board's shape.
    pub layout: DynLayout,
    /// The first click that the layout came with, if any. It is not revealed.
    pub start: Option<Pos>,
    /// The safe cells that are open from the beginning. Exactly these are: a zero does not flood.
    pub givens: Vec<Pos>,
    /// The [lives](super::Settings::lives).
    pub lives: u32,
}

impl Setup {
    /// These mines with one life, no start and no givens.
    #[must_use]
    pub fn new(layout: DynLayout) -> Self {
        Self { layout, start: None, givens: Vec::new(), lives: 1 }
    }

    /// A puzzle's solution and givens, with one life. The mines of such a game never move, so its
    /// hints agree with the solution.
    ///
    /// # Errors
    /// If memory runs out.
    pub fn from_puzzle(puzzle: &Puzzle) -> Result<Self, Error> {
        let givens = memory::copied(puzzle.givens())?;
        Ok(Self { givens, ..Self::new(puzzle.layout().try_clone()?) })
    }

    /// The one solution of a position, such as a puzzle from a link or a file, with its numbers as
    /// the givens and one life. Its marks are left out, and mines that were hit are hidden again.
    ///
    /// # Errors
    /// If it has no solution or several, the solver's budget is spent, or memory runs out.
    pub fn from_position(view: View<'_>, solver: &mut Solver) -> Result<Self, super::Error> {
        let proved = solver.deductions(view)?;
        let numbers = view.cells().filter(|(_, cell)| matches!(cell, Cell::Open(_)));
        let givens = memory::collect(numbers.map(|(pos, _)| pos))?;
        let settled = givens.len() + proved.safe().len() + proved.mines().len();
        if settled < view.shape().cell_count() as usize {
            return Err(match proved.is_complete() {
                true => super::Error::SeveralSolutions,
                false => solver::Error::BudgetSpent { budget: solver.budget() }.into(),
            });
        }
        let mines = proved.mines().iter().copied();
        let layout = DynLayout::from_shape_and_mines(view.shape().clone(), mines)?;
        Ok(Self { givens, ..Self::new(layout) })
    }
}
