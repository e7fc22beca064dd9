//! The bot's strengths, and what it answers.

use crate::board::{Mark, Move, View};
use crate::grid::Pos;
use crate::grid::geometry::Spot;
use crate::grid::names::names;
use crate::layout::FirstClick;
use crate::solver::knowledge::Knowledge;

/// How hard a [`Bot`](super::Bot) thinks about a guess. Every strength finds every safe cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Strength {
    /// Takes the safest cell whose clue could tell something.
    Fast,
    /// Looks one move further, takes unavoidable 50/50s first and solves small endgames.
    #[default]
    Default,
    /// Like `Default`, but follows the best guesses several moves further, and plays tiny boards
    /// perfectly.
    Strong,
}

names!(Strength, "strength", { Fast => "fast", Default => "default", Strong => "strong" });

/// The cell that a [`Bot`](super::Bot) would reveal next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice {
    pub(crate) pos: Pos,
    pub(crate) risk: f64,
    pub(crate) exact: bool,
    pub(crate) flagged: bool,
}

impl Choice {
    pub(crate) fn new(view: View<'_>, pos: Pos, risk: f64, exact: bool) -> Self {
        let flagged = view.flag_word(view.size().word_of(pos)) & pos.bit() != 0;
        Self { pos, risk, exact, flagged }
    }

    /// A cell that is certainly safe.
    pub(crate) fn safe(view: View<'_>, pos: Pos) -> Self {
        Self::new(view, pos, 0.0, true)
    }

    /// The cell at `spot` of the position that `known` was loaded from.
    pub(crate) fn at(known: &Knowledge, spot: Spot, risk: f64, exact: bool) -> Self {
        let flagged = known.holds(spot, |word| word.flags);
        Self { pos: known.grid.pos(spot), risk, exact, flagged }
    }

    /// The cell.
    #[must_use]
    pub fn pos(&self) -> Pos {
        self.pos
    }

    /// The chance that revealing it hits a mine. It is 0 only if the cell is certainly safe.
    #[must_use]
    pub fn risk(&self) -> f64 {
        self.risk
    }

    /// Whether the risk is exact. It is an estimate if the budget ran out before a guess.
    #[must_use]
    pub fn is_exact(&self) -> bool {
        self.exact
    }

    /// The move to make: revealing the cell, or taking its flag off if it has one.
    #[must_use]
    pub fn to_move(&self) -> Move {
        if self.flagged { Move::SetMark(self.pos, Mark::None) } else { Move::Reveal(self.pos) }
    }
}

/// The first click on an undealt board. Unless the `best` is known it is a corner, which is the
/// likeliest cell to be an opening. If an opening is promised, a cell further in makes it larger.
pub(super) fn first_click(known: &Knowledge, best: Option<Spot>) -> Choice {
    let shape = &known.shape;
    let size = shape.size();
    let mines = known.mine_total.unwrap_or(0);
    let inset = if size.cell_count() > 256 { 3 } else { 2 };
    let inner = Pos::new(inset.min((size.width() - 1) / 2), inset.min((size.height() - 1) / 2));
    let inner = if shape.contains(inner) { inner } else { shape.centre() };
    let fits = FirstClick::Opening.check(shape, mines, inner).is_ok();
    let (pos, risk) = match known.first_click {
        FirstClick::Any => (shape.corner(), f64::from(mines) / f64::from(shape.cell_count())),
        FirstClick::Opening if fits => (inner, 0.0),
        FirstClick::Opening | FirstClick::Safe => (shape.corner(), 0.0),
    };
    Choice::at(known, best.unwrap_or(known.grid.spot(pos)), risk, true)
}
