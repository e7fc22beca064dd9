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
use super::{Error, Request, window};
use crate::grid::bits::ones;
use crate::grid::random::Stream;
use crate::grid::{Pos, memory};
use crate::layout::DynLayout;

/// The `purpose` of the stream that repairs draw from.
const REPAIR: u64 = 1;
/// The passes after which a candidate is given up.
const PASSES: u32 = 256;
/// The stalled clues among which the one whose change clumps least is mended.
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
        let mut clues = [cursor; CHOICES];
        let found = sheet.search(cursor, |at| sheet.stalled(at), &mut clues, meter)?;
        // Filling on a narrow front would wall it off.
        let fill = self.surplus < 0 && found.len() == CHOICES;
        let choices = found.iter().map(|&clue| Change::round(clue, sheet, fill));
        let Some(change) = choices.min_by_key(|change| change.clumping) else {
            return self.breach(sheet, cursor, meter);
        };
        meter.spend(4 * found.len() as u64)?;
        for pos in change.cells() {
            sheet.flip(pos);
            self.flip(pos);
        }
        Ok(found[found.len() - 1])
    }

    /// With no clue stalled, proved mines wall the unknown cells in. Removes one, and returns it.
    fn breach(
        &mut self,
        sheet: &mut Sheet,
        cursor: Pos,
        meter: &mut Meter<'_>,
    ) -> Result<Pos, Error> {
        let mut wall = [cursor];
        for &pos in sheet.search(cursor, |at| sheet.walls(at), &mut wall, meter)? {
            sheet.flip(pos);
            self.flip(pos);
        }
        Ok(wall[0])
    }

    /// Fills the safe cells that are still hidden, then adds or removes mines at random.
    fn restore_count(&mut self, sheet: &Sheet, meter: &mut Meter<'_>) -> Result<(), Error> {
        self.surplus += i64::from(sheet.hidden_safe);
        for (index, mines) in self.bitmap.iter_mut().enumerate() {
            *mines |= sheet.plane_word(index, |at| sheet.unknown[at]);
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

/// The flips that would make the unknown neighbours of a clue all mines or all safe.
struct Change {
    clue: Pos,
    /// The cells to flip, in the clue's window.
    flips: u64,
    /// For each of them, the neighbours that already are what it would become. Cells off the
    /// board count as safe.
    clumping: u32,
}

impl Change {
    fn round(clue: Pos, sheet: &Sheet, fill: bool) -> Self {
        let (at, bit) = sheet.locate(clue);
        let mines = window::read(&sheet.mines, at, bit) & window::on_board(clue, sheet.size);
        let alike = if fill { mines } else { !mines };
        let flips = window::block(window::CENTRE) & window::read(&sheet.unknown, at, bit) & !alike;
        let clumping = ones(flips).map(|cell| (window::block(cell) & alike).count_ones()).sum();
        Self { clue, flips, clumping }
    }

    fn cells(&self) -> impl Iterator<Item = Pos> {
        ones(self.flips).map(|cell| window::pos(self.clue, cell))
    }
}
