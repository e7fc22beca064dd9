//! The bot's strengths, and what it answers.

use core::fmt;

use crate::board::{Mark, Move, View};
use crate::grid::Pos;
use crate::layout::FirstClick;

/// How hard a [`Bot`](super::Bot) thinks about a guess. Every strength finds every safe cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Strength {
    /// Takes the safest cell whose clue could tell something.
    Fast,
    /// Looks one move further, takes unavoidable coin tosses first and solves small endgames.
    #[default]
    Default,
    /// Like `Default`, with more candidates and larger endgames.
    Strong,
}

impl Strength {
    /// Every strength, weakest first.
    pub const ALL: &[Self] = &[Self::Fast, Self::Default, Self::Strong];

    /// The name in lower case, as `Display` prints it.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::Fast => "fast",
            Self::Default => "default",
            Self::Strong => "strong",
        }
    }
}

impl fmt::Display for Strength {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The cell that a [`Bot`](super::Bot) would reveal next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice {
    pos: Pos,
    risk: f64,
    exact: bool,
    pub(in crate::solver) flagged: bool,
}

impl Choice {
    pub(in crate::solver) fn new(view: View<'_>, pos: Pos, risk: f64, exact: bool) -> Self {
        let flagged = view.flag_word(view.size().word_of(pos)) & pos.bit() != 0;
        Self { pos, risk, exact, flagged }
    }

    /// The cell.
    #[must_use]
    pub fn pos(&self) -> Pos {
        self.pos
    }

    /// The chance that revealing it loses. It is 0 only if the cell is certainly safe.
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

/// The first click on an undealt board: a corner, which is the likeliest cell to be an opening. If
/// an opening is promised, a cell further in makes it larger.
pub(in crate::solver) fn opening_choice(view: View<'_>) -> Choice {
    let (size, mines) = (view.size(), view.mine_count());
    let inset = if size.cell_count() > 256 { 3 } else { 2 };
    let inner = Pos::new(inset.min((size.width() - 1) / 2), inset.min((size.height() - 1) / 2));
    let fits = FirstClick::Opening.check(size, mines, inner).is_ok();
    let (pos, risk) = match view.first_click() {
        FirstClick::Any => (Pos::new(0, 0), f64::from(mines) / f64::from(size.cell_count())),
        FirstClick::Opening if fits => (inner, 0.0),
        FirstClick::Opening | FirstClick::Safe => (Pos::new(0, 0), 0.0),
    };
    Choice::new(view, pos, risk, true)
}
