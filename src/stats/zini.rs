//! ZiNi: the clicks of a greedy player who knows the layout and may flag and chord.
//!
//! Each cell's premium is kept up to date as cells are opened and flagged, and a heap holds those
//! that are worth a chord.

use alloc::collections::BinaryHeap;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::bbbv::island_cells;
use crate::grid::bits::number_at;
use crate::grid::flood::{Trace, flood};
use crate::grid::geometry::{Geometry, Spot, spots_of};
use crate::grid::{Error, Pos, Size, Storage, memory};
use crate::layout::{LayoutOf, Planes};

/// Greedy ZiNi: an estimate of the fewest reveals, flags and chords that clear the layout. At each
/// turn it chords the cell that saves the most clicks.
///
/// # Errors
/// If memory runs out.
pub fn zini<S: Storage>(layout: &LayoutOf<S>) -> Result<u32, Error> {
    Player::new(layout.size(), layout.planes(), false)?.play()
}

/// Human ZiNi: like [`zini`], but it reveals every opening first and then weighs only open cells.
///
/// # Errors
/// If memory runs out.
pub fn human_zini<S: Storage>(layout: &LayoutOf<S>) -> Result<u32, Error> {
    Player::new(layout.size(), layout.planes(), true)?.play()
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    /// The frame round the board.
    Outside,
    Mine,
    Zero,
    /// A number that touches a zero.
    Border,
    /// A number that touches no zero.
    Island,
}

#[derive(Clone, Copy)]
struct Square {
    kind: Kind,
    /// Open or flagged.
    done: bool,
    /// The clicks saved by chording here. It is kept for numbers only.
    premium: i8,
}

struct Player<'a> {
    geometry: Geometry,
    /// By spot.
    squares: Vec<Square>,
    /// Premiums, columns and rows: the best chord, and then the first by columns, is on top. An
    /// entry's premium may have fallen since.
    offers: BinaryHeap<(i8, Reverse<(u16, u16)>)>,
    zeros: &'a [u64],
    traces: Vec<Trace>,
    human: bool,
    clicks: u32,
}

impl<'a> Player<'a> {
    /// Sets each cell's kind, and charges it for its reveal, its flags and its chord.
    fn new(size: Size, planes: Planes<'a>, human: bool) -> Result<Self, Error> {
        let geometry = Geometry::framed(size);
        let outside = Square { kind: Kind::Outside, done: true, premium: 0 };
        let mut squares = memory::filled(outside, 64 * geometry.word_count())?;
        for (index, at, cells) in geometry.words() {
            let (islands, sums) = (island_cells(size, planes, index), planes.sum_words(index));
            for spot in spots_of(at, cells) {
                let holds = |word: u64| word >> (spot % 64) & 1 != 0;
                let kind = match () {
                    () if holds(planes.mines[index]) => Kind::Mine,
                    () if holds(planes.zeros[index]) => Kind::Zero,
                    () if holds(islands) => Kind::Island,
                    () => Kind::Border,
                };
                let premium = -2 - number_at(sums, spot) as i8;
                squares[spot as usize] = Square { kind, done: false, premium };
            }
        }
        let (offers, traces) =
            (BinaryHeap::new(), memory::filled(Trace::default(), size.word_count())?);
        Ok(Self { geometry, squares, offers, zeros: planes.zeros, traces, human, clicks: 0 })
    }

    fn play(mut self) -> Result<u32, Error> {
        self.credit_bbbv()?;
        if self.human {
            self.for_each_hidden(|player, cell, kind| match kind {
                Kind::Zero => player.click(cell),
                _ => Ok(()),
            })?;
        }
        // Cells never close again, so the search for one to reveal never has to turn back.
        self.for_each_hidden(|player, cell, _| {
            while let Some(best) = player.take_best()? {
                player.chord(best)?;
            }
            player.click(cell)
        })?;
        Ok(self.clicks)
    }

    /// Credits each number with the island cells and the openings that it touches.
    fn credit_bbbv(&mut self) -> Result<(), Error> {
        self.for_each_hidden(|player, cell, kind| match kind {
            Kind::Island => player.adjust_block(cell, 1),
            _ => player.for_each_in_opening(cell, |player, cell| {
                player.square(cell).done = player.square(cell).kind == Kind::Zero;
                player.adjust(cell, 1)
            }),
        })?;
        // The floods borrowed `done` to meet each opening once.
        self.squares.iter_mut().for_each(|square| square.done = square.kind == Kind::Outside);
        Ok(())
    }

    /// Reveals `cell` if it is hidden, flags round it and chords it.
    fn chord(&mut self, cell: Spot) -> Result<(), Error> {
        self.click(cell)?;
        self.clicks += 1;
        self.geometry.neighbours(cell).into_iter().try_for_each(|next| self.settle(next))
    }

    fn click(&mut self, cell: Spot) -> Result<(), Error> {
        self.clicks += u32::from(!self.square(cell).done);
        self.settle(cell)
    }

    /// Flags a mine, at the cost of a click, or opens a safe cell, unless that is already done.
    fn settle(&mut self, cell: Spot) -> Result<(), Error> {
        // Opening a number spares its chord the reveal, which adds 1 to its premium.
        let was_done = core::mem::replace(&mut self.square(cell).done, true);
        match self.square(cell).kind {
            _ if was_done => Ok(()),
            Kind::Mine => {
                self.clicks += 1;
                self.adjust_block(cell, 1)
            }
            Kind::Zero => self.for_each_in_opening(cell, |player, cell| {
                let was_done = core::mem::replace(&mut player.square(cell).done, true);
                player.adjust(cell, -i8::from(was_done))
            }),
            Kind::Island => self.adjust_block(cell, -1).and_then(|()| self.adjust(cell, 1)),
            Kind::Border | Kind::Outside => self.adjust(cell, 1),
        }
    }

    /// Visits the zeros and island cells that are hidden when their turn comes, column by column.
    fn for_each_hidden(
        &mut self,
        visit: impl Fn(&mut Self, Spot, Kind) -> Result<(), Error>,
    ) -> Result<(), Error> {
        for x in 0..self.geometry.size.width() {
            for y in 0..self.geometry.size.height() {
                let cell = self.geometry.spot(Pos { x, y });
                let Square { kind, done, .. } = *self.square(cell);
                if !done && matches!(kind, Kind::Zero | Kind::Island) {
                    visit(self, cell, kind)?;
                }
            }
        }
        Ok(())
    }

    /// Visits each cell of the opening that holds the zero `start` once, its border included.
    fn for_each_in_opening(
        &mut self,
        start: Spot,
        visit: impl Fn(&mut Self, Spot) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let (framed, zeros, start) = (self.geometry, self.zeros, self.geometry.pos(start));
        let (bare, seed) = (Geometry::bare(framed.size), (framed.size.word_of(start), start.bit()));
        let (mut traces, mut result) = (core::mem::take(&mut self.traces), Ok(()));
        let visit_word = |index, _: &mut Trace, reached| {
            let mut cells = bare.size.cells_of(index, reached & bare.cells_in(index));
            result = result.and_then(|()| cells.try_for_each(|pos| visit(self, framed.spot(pos))));
        };
        flood(bare, &mut traces, [seed], |index, _| zeros[index], visit_word);
        self.traces = traces;
        result
    }

    fn adjust_block(&mut self, centre: Spot, change: i8) -> Result<(), Error> {
        self.adjust(centre, change)?;
        self.geometry.neighbours(centre).into_iter().try_for_each(|cell| self.adjust(cell, change))
    }

    /// Changes a premium. Unless it falls, the cell is offered if it may be chorded at no loss.
    #[inline(always)]
    fn adjust(&mut self, cell: Spot, change: i8) -> Result<(), Error> {
        self.square(cell).premium += change;
        let Square { kind, done, premium } = *self.square(cell);
        let may_chord = matches!(kind, Kind::Border | Kind::Island) && (done || !self.human);
        if change >= 0 && premium >= 0 && may_chord {
            let bytes = size_of_val(self.offers.as_slice());
            self.offers.try_reserve(1).map_err(|_| Error::OutOfMemory { bytes })?;
            let Pos { x, y } = self.geometry.pos(cell);
            self.offers.push((premium, Reverse((x as u16, y as u16))));
        }
        Ok(())
    }

    /// The cell whose chord saves the most, if one costs nothing.
    fn take_best(&mut self) -> Result<Option<Spot>, Error> {
        while let Some((premium, Reverse((x, y)))) = self.offers.pop() {
            let cell = self.geometry.spot(Pos::new(x.into(), y.into()));
            if self.square(cell).premium == premium {
                return Ok(Some(cell));
            }
            self.adjust(cell, 0)?;
        }
        Ok(None)
    }

    fn square(&mut self, cell: Spot) -> &mut Square {
        &mut self.squares[cell as usize]
    }
}
