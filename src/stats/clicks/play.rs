//! From a set of clues to chord to the moves of a win.

use alloc::vec::Vec;

use crate::board::{Cell, DynBoard, Mark, Move};
use crate::grid::{Error, Pos, Storage, memory};
use crate::layout::{DynLayout, LayoutOf};

/// An untouched board on these mines.
pub(super) fn board_of<S: Storage>(layout: &LayoutOf<S>) -> Result<DynBoard, Error> {
    let mut copy = DynLayout::from_shape(layout.shape().clone())?;
    copy.copy_from(layout)?;
    DynBoard::from_layout(copy)
}

/// Chords the chosen clues chain by chain, then reveals the openings and the cells that are left.
pub(super) fn win<S: Storage>(
    layout: &LayoutOf<S>,
    is_chosen: impl Fn(Pos) -> bool,
) -> Result<Vec<Move>, Error> {
    let shape = layout.shape();
    let board = board_of(layout)?;
    let mut player =
        Player { board, moves: Vec::new(), to_chord: Vec::new(), is_chosen: &is_chosen };
    let zeros = shape.cells().filter(|&pos| layout.clue(pos) == Some(0));
    let safe = shape.cells().filter(|&pos| !layout.is_mine(pos));
    for pos in shape.cells().filter(|&pos| is_chosen(pos)).chain(zeros).chain(safe) {
        if player.is_hidden(pos) {
            player.click(Move::Reveal(pos))?;
        }
        while let Some(clue) = player.to_chord.pop() {
            if !shape.neighbours(clue).any(|next| player.is_hidden(next) && !layout.is_mine(next)) {
                continue;
            }
            for mine in shape.neighbours(clue).filter(|&next| layout.is_mine(next)) {
                if player.is_hidden(mine) {
                    player.click(Move::SetMark(mine, Mark::Flag))?;
                }
            }
            player.click(Move::Chord(clue))?;
        }
    }
    Ok(player.moves)
}

struct Player<F> {
    board: DynBoard,
    moves: Vec<Move>,
    /// The chosen clues that are open and still wait for their chord.
    to_chord: Vec<Pos>,
    is_chosen: F,
}

impl<F: Fn(Pos) -> bool> Player<F> {
    fn is_hidden(&self, pos: Pos) -> bool {
        self.board.view().cell(pos) == Some(Cell::Hidden)
    }

    fn click(&mut self, click: Move) -> Result<(), Error> {
        self.board.play(click)?;
        memory::push(&mut self.moves, click)?;
        let mut chosen = self.board.changes().filter(|&pos| (self.is_chosen)(pos));
        chosen.try_for_each(|pos| memory::push(&mut self.to_chord, pos))
    }
}
