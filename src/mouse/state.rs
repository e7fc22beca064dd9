//! The mouse on a board: its moves, its pressed cells and its click counts.

use super::Input;
use super::buttons::{Buttons, Gesture};
use crate::board::{BoardOf, Cell, Mark, Move, View};
use crate::grid::{Pos, Storage};

/// Clicks, counted as the ranking sites count them: also those that did nothing, but none that
/// came before the board was last blank.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Clicks {
    /// Releases of the left button alone.
    pub left: u64,
    /// Presses of the right button alone.
    pub right: u64,
    /// Chords on the board.
    pub double: u64,
}

impl Clicks {
    /// The three counts together.
    #[must_use]
    pub const fn total(self) -> u64 {
        self.left.saturating_add(self.right).saturating_add(self.double)
    }
}

/// The state of the mouse in one game. See the [module](super) for an example.
///
/// A flag goes down on the press, a cell opens on the release, and the first release of two buttons
/// chords. Each acts on the cell that is under the pointer then.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Mouse {
    buttons: Buttons,
    middle_down: bool,
    pointer: Option<Pos>,
    clicks: Clicks,
    /// How many cells carry this mouse's marks. It tells a blank board without a search.
    marked_cells: u32,
}

impl Mouse {
    /// A mouse with every button up and no click counted.
    #[must_use]
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes an input on `cell`, or off the board, and returns the move that it makes. A hole is
    /// off the board. The caller plays that move before the next input, even if the board will
    /// ignore it.
    ///
    /// Only what the player sees of `board` is read. Once its game is over, the buttons are still
    /// followed but nothing is moved or counted. [`Input::SwitchMarks`] is left to the caller.
    #[inline]
    pub fn handle<S: Storage>(
        &mut self,
        input: Input,
        cell: Option<Pos>,
        board: &BoardOf<S>,
    ) -> Option<Move> {
        if input != Input::SwitchMarks {
            self.pointer = cell.filter(|&pos| board.shape().contains(pos));
        }
        if matches!(input, Input::Move | Input::SwitchMarks) {
            return None;
        } else if matches!(input, Input::MiddleDown | Input::MiddleUp) {
            self.middle_down = input == Input::MiddleDown;
        }
        let can_mark = || self.shown(board).and_then(Cell::mark).is_some();
        let (buttons, gesture) = self.buttons.after(input, can_mark);
        let before = core::mem::replace(&mut self.buttons, buttons);
        let gesture = gesture.filter(|_| !board.state().is_over())?;
        if before == (Buttons::Both { wasted: true }) && buttons != before {
            self.clicks.right = self.clicks.right.saturating_sub(1);
        }
        self.count(gesture, board);
        self.pointer.map(match gesture {
            Gesture::Click => Move::Reveal,
            Gesture::Mark => Move::CycleMark,
            Gesture::Chord => Move::Chord,
        })
    }

    /// Takes an input that asks nothing of a cell, and leaves the pointer where it was. Returns
    /// false for any other, which is for [`handle`](Self::handle).
    #[cfg(feature = "alloc")]
    #[inline(always)]
    pub(crate) fn handle_anywhere(&mut self, input: Input) -> bool {
        let (buttons, None) = self.buttons.after(input, || false) else { return false };
        self.buttons = buttons;
        self.middle_down |= input == Input::MiddleDown;
        true
    }

    /// Puts every button up without a move, as when the window loses the focus.
    pub fn cancel(&mut self) {
        self.buttons = Buttons::Idle;
        self.middle_down = false;
    }

    /// The cells to draw as pressed, in reading order: the one under a left button, and its
    /// neighbours too under a chord, less those that are open or flagged.
    pub fn pressed<'a>(&self, view: View<'a>) -> impl Iterator<Item = Pos> + Clone + use<'a> {
        let is_chord =
            self.middle_down || matches!(self.buttons, Buttons::Both { .. } | Buttons::Shift);
        let is_down = is_chord || self.buttons == Buttons::Left;
        let block = move |centre: Pos| {
            let around = view.shape().neighbours(centre).filter(move |_| is_chord);
            let is_earlier = move |pos: &Pos| (pos.y, pos.x) < (centre.y, centre.x);
            around
                .clone()
                .take_while(is_earlier)
                .chain([centre])
                .chain(around.skip_while(is_earlier))
        };
        let centre = self.pointer.filter(|_| is_down && !view.state().is_over());
        let cells = centre.into_iter().flat_map(block);
        cells.filter(move |&pos| would_open(view.cell(pos)))
    }

    /// The cell under the pointer, if it is on the board.
    #[must_use]
    pub fn pointer(&self) -> Option<Pos> {
        self.pointer
    }

    /// The clicks so far.
    #[must_use]
    pub fn clicks(&self) -> Clicks {
        self.clicks
    }

    #[cfg(feature = "alloc")]
    pub(crate) fn buttons(&self) -> Buttons {
        self.buttons
    }

    /// Whether a mark that this mouse made is still on the board.
    pub(crate) fn has_marks(&self) -> bool {
        self.marked_cells > 0
    }

    /// What the cell under the pointer shows. That takes time, and few inputs need to know.
    fn shown<S: Storage>(&self, board: &BoardOf<S>) -> Option<Cell> {
        board.cell(self.pointer?)
    }

    /// Counts a gesture, and starts afresh if it leaves the board blank.
    #[inline]
    fn count<S: Storage>(&mut self, gesture: Gesture, board: &BoardOf<S>) {
        match gesture {
            Gesture::Click => self.clicks.left += 1,
            Gesture::Chord => self.clicks.double += u64::from(self.pointer.is_some()),
            Gesture::Mark => {
                self.clicks.right += 1;
                self.marked_cells = match self.shown(board).and_then(Cell::mark) {
                    Some(Mark::None) => self.marked_cells.saturating_add(1),
                    Some(Mark::Flag) if board.question_marks() => self.marked_cells,
                    Some(Mark::Flag | Mark::Question) => self.marked_cells.saturating_sub(1),
                    None => self.marked_cells,
                };
            }
        }
        let opens = || gesture == Gesture::Click && would_open(self.shown(board));
        if !has_open_cell(board) && !opens() && !self.has_marks() {
            self.clicks = Clicks::default();
        }
    }
}

/// Whether a number or a mine that was hit shows on `board`.
pub(crate) fn has_open_cell<S: Storage>(board: &BoardOf<S>) -> bool {
    board.safe_remaining() + board.mine_count() < board.shape().cell_count()
        || board.view().hits() > 0
}

/// Whether a click opens a cell that shows this.
pub(crate) fn would_open(shown: Option<Cell>) -> bool {
    matches!(shown, Some(Cell::Hidden | Cell::Question))
}
