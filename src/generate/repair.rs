//! Moves mines until the one-clue and two-clue rules clear a layout. Every choice made here is
//! frozen: see `docs/generation.md`.
//!
//! A rule's proof holds whatever lies in the cells that it leaves unknown. So where the rules
//! stall, the unknown neighbours of a clue can be made all safe or all mines, and solving goes on
//! from there. Emptying and filling take turns, which keeps the density even and the mines from
//! clumping. Only a breach in a wall of mines, and setting the count right at the end, can spoil a
//! proof; the next pass starts afresh and mends that.

use alloc::vec::Vec;

use super::progress::Meter;
use super::sheet::Sheet;
use super::{Error, Request};
use crate::grid::random::Stream;
use crate::grid::{Pos, memory};
use crate::layout::DynLayout;

/// The `purpose` of the stream that repairs draw from.
const REPAIR: u64 = 1;
/// The passes after which a candidate is given up.
const PASSES: u32 = 256;
/// The stalled clues among which the one with the fewest cells to change is mended.
const CHOICES: usize = 8;

/// Repairs the candidates of one request.
pub(super) struct Repairer<'a> {
    request: &'a Request,
    stream: Stream,
    bitmap: Vec<u64>,
    /// The mines in `bitmap` less those asked for.
    surplus: i64,
}

impl<'a> Repairer<'a> {
    pub(super) fn new(request: &'a Request) -> Self {
        Self { request, stream: Stream::new(request.seed, REPAIR), bitmap: Vec::new(), surplus: 0 }
    }

    /// Replaces `layout` by one that the rules have cleared from the start, or returns false.
    pub(super) fn repair(
        &mut self,
        layout: &mut DynLayout,
        sheet: &mut Sheet,
        meter: &mut Meter<'_>,
    ) -> Result<bool, Error> {
        self.bitmap = memory::copied(layout.planes().mines)?;
        for _ in 0..PASSES {
            meter.spend(self.bitmap.len() as u64)?;
            sheet.load(&self.bitmap, self.request.mine_count, self.request.start);
            sheet.apply_rules(meter)?;
            if sheet.hidden_safe == 0 {
                layout.set_bitmap(&self.bitmap)?;
                return Ok(true);
            }
            let mut cursor = self.draw_cell();
            while i64::from(sheet.hidden_safe) > (-self.surplus).max(0) {
                cursor = self.mend(sheet, cursor, meter)?;
                sheet.apply_rules(meter)?;
            }
            self.restore_count(sheet, meter)?;
        }
        Ok(false)
    }

    /// Makes one change that lets the rules go on, and returns the next cursor.
    fn mend(
        &mut self,
        sheet: &mut Sheet,
        cursor: Pos,
        meter: &mut Meter<'_>,
    ) -> Result<Pos, Error> {
        let scanned = core::cell::Cell::new(0);
        let stalled = |at| {
            scanned.set(scanned.get() + 1);
            sheet.stalled(at)
        };
        let mut clues = [cursor; CHOICES];
        let found = clues.iter_mut().zip(sheet.scan(cursor, stalled)).map(|(a, b)| *a = b).count();
        meter.spend(16 + scanned.get() / 2)?;

        // Filling on a narrow front would wall it off.
        let fill = self.surplus < 0 && found == CHOICES;
        let size = self.request.size;
        let changes = |clue: Pos| {
            let sheet = &*sheet;
            size.neighbours(clue).filter(move |&pos| {
                let (at, bit) = sheet.locate(pos);
                let kind = if fill { !sheet.mines[at] } else { sheet.mines[at] };
                (sheet.unknown[at] & kind) >> bit & 1 != 0
            })
        };
        let Some(&clue) = clues[..found].iter().min_by_key(|&&clue| changes(clue).count()) else {
            return Ok(self.breach(sheet, cursor));
        };
        let mut cells = [cursor; 8];
        let count = cells.iter_mut().zip(changes(clue)).map(|(a, b)| *a = b).count();
        for &pos in &cells[..count] {
            sheet.flip(pos);
            self.flip(pos);
        }
        Ok(clues[found - 1])
    }

    /// With no clue stalled, proved mines wall the unknown cells in. Removes one, and returns it.
    fn breach(&mut self, sheet: &mut Sheet, cursor: Pos) -> Pos {
        let size = self.request.size;
        let walls =
            |at: usize| sheet.mines[at] & !sheet.unknown[at] & sheet.near_unknown(at, |_| u64::MAX);
        let wall = sheet.scan(cursor, walls).find(|&pos| size.contains(pos));
        wall.inspect(|&pos| {
            sheet.flip(pos);
            self.flip(pos);
        })
        .unwrap_or(cursor)
    }

    /// Fills the safe cells that are still hidden, then adds or removes mines at random.
    fn restore_count(&mut self, sheet: &Sheet, meter: &mut Meter<'_>) -> Result<(), Error> {
        for pos in sheet.scan(Pos::new(0, 0), |at: usize| sheet.unknown[at] & !sheet.mines[at]) {
            self.flip(pos);
        }
        while self.surplus != 0 {
            meter.spend(1)?;
            let pos = self.draw_cell();
            if self.is_mine(pos) == (self.surplus > 0) && self.request.has_room_at(pos) {
                self.flip(pos);
            }
        }
        Ok(())
    }

    fn draw_cell(&mut self) -> Pos {
        let size = self.request.size;
        let index = (self.stream.next_word() % u64::from(size.cell_count())) as u32;
        Pos::new(index % size.width(), index / size.width())
    }

    fn is_mine(&self, pos: Pos) -> bool {
        self.bitmap[self.request.size.word_of(pos)] & pos.bit() != 0
    }

    fn flip(&mut self, pos: Pos) {
        self.surplus += if self.is_mine(pos) { -1 } else { 1 };
        self.bitmap[self.request.size.word_of(pos)] ^= pos.bit();
    }
}
