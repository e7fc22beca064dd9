//! Where the mines lay before a policy on guesses moved them.

use alloc::vec::Vec;

use crate::board::{DynBoard, Move};
use crate::game::{Event, Game, Guesses, Mines};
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
        // The mines that each move was begun on, and whether it opens cells. A move's own moving of
        // the mines is recorded before it, so it was begun on those that the move before it left.
        let mut moves = Vec::new();
        let mut standing = 0_usize;
        let mut latest = None;
        let mut left_by_last_move = None;
        for entry in game.record() {
            if let Event::Mines(mines) = entry.event {
                latest = Some(mines);
                left_by_last_move = left_by_last_move.or(latest);
            } else if let Event::Move { action, changed: true } = entry.event {
                moves.truncate(standing);
                memory::push(&mut moves, (left_by_last_move, opens_cells(action)))?;
                standing += 1;
                left_by_last_move = latest;
            } else if entry.event == Event::Undo {
                standing = standing.saturating_sub(1);
            } else if entry.event == Event::Redo {
                standing = moves.len().min(standing + 1);
            }
        }

        let mut replaced: Vec<(usize, Vec<u8>)> = Vec::new();
        let mut previous = None;
        let opening_moves = moves[..standing].iter().filter(|(_, opens)| *opens);
        for (count, (mines, _)) in (1..).zip(opening_moves) {
            // Each layout is stored once in the record, so its place there names it.
            let place = mines.map(|mines| mines.bytes.as_ptr());
            match (mines, replaced.last_mut()) {
                _ if place == latest.map(|mines| mines.bytes.as_ptr()) => break,
                (_, Some((last_count, _))) if place == previous => *last_count = count,
                (Some(mines), _) => {
                    memory::push(&mut replaced, (count, memory::copied(mines.bytes)?))?;
                }
                (None, _) => {}
            }
            previous = place;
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
