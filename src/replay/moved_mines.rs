//! Where the mines lay before a policy on guesses moved them.

use alloc::vec::Vec;
use core::mem;

use crate::board::{DynBoard, Move};
use crate::game::{Event, Game, Guesses, Mines, with_standing};
use crate::grid::{Error, memory};

/// Each layout that was replaced, packed, with the number of reveals and chords that had been begun
/// on it or before it. Only moves that stand are counted.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct MovedMines(Vec<(usize, Vec<u8>)>);

impl MovedMines {
    pub(super) fn of_game(game: &Game) -> Result<Self, Error> {
        if game.settings().guesses == Guesses::Classic {
            return Ok(Self::default());
        }
        let mut replaced = Vec::new();
        let mut latest = None;
        let mut count = 0;
        // A move's own moving of the mines is recorded before it, so it was begun on those that the
        // move before it left. Any that came between the two were never played on.
        let mut has_just_moved = false;
        for (entry, stands) in with_standing(game.record())? {
            if let Event::Mines(mines) = entry.event {
                if let Some(old) = latest.replace(mines)
                    && !mem::replace(&mut has_just_moved, true)
                {
                    memory::push(&mut replaced, (count, memory::copied(old.bytes)?))?;
                }
            } else if let Event::Move { action, changed: true } = entry.event {
                count += usize::from(stands && opens_cells(action));
                if mem::take(&mut has_just_moved)
                    && let Some((begun, _)) = replaced.last_mut()
                {
                    *begun = count;
                }
            }
        }
        Ok(Self(replaced))
    }

    /// Puts the mines of `board` where they lay after `count` reveals and chords.
    pub(super) fn put_back(&self, board: &mut DynBoard, count: usize) -> Result<(), Error> {
        let at = self.0.partition_point(|&(begun, _)| begun <= count);
        if let Some((_, bytes)) = self.0.get(at) {
            board.move_mines(&Mines { shape: board.shape(), bytes }.to_layout()?);
        }
        Ok(())
    }

    pub(super) fn try_clone(&self) -> Result<Self, Error> {
        let mut copy = memory::with_capacity(self.0.len())?;
        for (count, bytes) in &self.0 {
            copy.push((*count, memory::copied(bytes)?));
        }
        Ok(Self(copy))
    }
}

pub(super) fn opens_cells(action: Move) -> bool {
    matches!(action, Move::Reveal(_) | Move::Chord(_))
}
