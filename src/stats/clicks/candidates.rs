//! The clues that may be worth a chord.
//!
//! A clue is dropped if any win that chords it is as short without it, or with a clue nearby in
//! its place. Both tests look at the 7x7 cells round it, held in one word with a row to a byte.

use alloc::vec::Vec;

use arrayvec::ArrayVec;

use crate::board::DynBoard;
use crate::grid::bits::{ones, widen};
use crate::grid::{Error, Pos, Shape, Storage, memory};
use crate::layout::LayoutOf;
use crate::stats::block::shaped_block;

/// A mine that no chosen clue has flagged yet.
pub(super) const MINE: u8 = 1;
/// A clue that touches no zero, and that no chosen clue has opened yet.
pub(super) const ISLAND: u8 = 2;
/// A clue that may yet be chorded.
pub(super) const CANDIDATE: u8 = 4;
/// A clue that the win chords.
const CHOSEN: u8 = 8;

/// The cells from a clue to each side of its window, and the width of the frame round the board.
const REACH: usize = 3;
/// The clue's bit in its window.
const CENTRE: u32 = 27;

/// The openings that a clue borders. No more than four zeros round it can lie apart.
pub(super) type Openings = ArrayVec<u32, 4>;

/// What each cell is to the search. Cells are numbered by rows, inside an empty frame. A hole has
/// no role, like the frame.
pub(super) struct Candidates {
    pub(super) shape: Shape,
    stride: usize,
    /// For each cell, a set of [`MINE`], [`ISLAND`], [`CANDIDATE`] and [`CHOSEN`].
    roles: Vec<u8>,
    /// For a zero, the number of its opening, from 1; otherwise 0.
    labels: Vec<u32>,
}

impl Candidates {
    /// `board` is an untouched one on `layout`. Its floods find the openings.
    pub(super) fn new<S: Storage>(
        layout: &LayoutOf<S>,
        board: &mut DynBoard,
    ) -> Result<Self, Error> {
        let shape = layout.shape();
        let size = shape.size();
        let stride = size.width() as usize + 2 * REACH;
        let len = stride * (size.height() as usize + 2 * REACH) + 1;
        let roles = memory::filled(0, len)?;
        let labels = memory::filled(0, len)?;
        let mut all = Self { shape: shape.clone(), stride, roles, labels };
        let mut opening = 0;
        for pos in shape.cells() {
            let at = all.index(pos);
            match layout.clue(pos) {
                None => all.roles[at] = MINE,
                Some(0) if all.labels[at] == 0 => {
                    board.reveal(pos)?;
                    opening += 1;
                    for zero in board.changes().filter(|&pos| layout.clue(pos) == Some(0)) {
                        let at = all.index(zero);
                        all.labels[at] = opening;
                    }
                }
                Some(0) => {}
                Some(_) if shape.neighbours(pos).any(|next| layout.clue(next) == Some(0)) => {
                    all.roles[at] = CANDIDATE;
                }
                Some(_) => all.roles[at] = CANDIDATE | ISLAND,
            }
        }
        all.drop_needless()?;
        Ok(all)
    }

    pub(super) fn index(&self, pos: Pos) -> usize {
        (pos.y as usize + REACH) * self.stride + pos.x as usize + REACH
    }

    fn pos(&self, at: usize) -> Pos {
        Pos::new((at % self.stride - REACH) as u32, (at / self.stride - REACH) as u32)
    }

    /// The cell in this `row` and `column` of the window round `centre`.
    #[inline(always)]
    fn in_window(&self, centre: Pos, row: usize, column: usize) -> usize {
        if !self.shape.wraps() {
            return (centre.y as usize + row) * self.stride + centre.x as usize + column;
        }
        let size = self.shape.size();
        let wrap =
            |at: u32, step: usize, side: u32| (at + step as u32 + side - REACH as u32) % side;
        let x = wrap(centre.x, column, size.width());
        let y = wrap(centre.y, row, size.height());
        self.index(Pos::new(x, y))
    }

    pub(super) fn has(&self, at: usize, role: u8) -> bool {
        self.roles[at] & role != 0
    }

    /// A cell and its neighbours.
    #[inline]
    pub(super) fn block(&self, at: usize) -> [usize; 9] {
        if !self.shape.lattice().is_plain() {
            return shaped_block(&self.shape, self.pos(at), |pos| self.index(pos));
        }
        core::array::from_fn(|cell| at + cell / 3 * self.stride + cell % 3 - self.stride - 1)
    }

    pub(super) fn openings(&self, at: usize) -> Openings {
        let mut found = Openings::new();
        if !self.has(at, ISLAND) {
            for label in self.block(at).map(|at| self.labels[at]) {
                if label != 0 && !found.contains(&label) {
                    found.push(label);
                }
            }
        }
        found
    }

    /// Settles that `pos` is chorded, which pays for its flags and opens its neighbours.
    pub(super) fn choose(&mut self, pos: Pos) {
        let at = self.index(pos);
        self.block(at).into_iter().for_each(|at| self.roles[at] &= !(MINE | ISLAND));
        self.roles[at] |= CHOSEN;
    }

    pub(super) fn is_chosen(&self, pos: Pos) -> bool {
        self.has(self.index(pos), CHOSEN)
    }

    /// Dropping one clue can make another needless, so its surroundings are looked at again.
    fn drop_needless(&mut self) -> Result<(), Error> {
        let size = self.shape.size();
        if self.shape.wraps() && size.width().min(size.height()) as usize <= 2 * REACH {
            // A window would meet itself round the board.
            return Ok(());
        }
        let mut waiting = Vec::new();
        for pos in size.cells() {
            memory::push(&mut waiting, self.index(pos))?;
            while let Some(at) = waiting.pop() {
                if self.has(at, CANDIDATE) && Window::new(self, at).is_needless() {
                    self.roles[at] &= !CANDIDATE;
                    let earlier =
                        self.block(at).into_iter().filter(|&next| next <= self.index(pos));
                    earlier.into_iter().try_for_each(|next| memory::push(&mut waiting, next))?;
                }
            }
        }
        Ok(())
    }
}

/// The cells of a window that touch their diagonal neighbours on the left, and on the right.
#[derive(Clone, Copy)]
struct Diagonals {
    left: u64,
    right: u64,
}

impl Diagonals {
    fn new(shape: &Shape, centre: Pos) -> Self {
        /// The centre's row, and every second row from it.
        const LIKE_CENTRE: u64 = 0xff00_ff00_ff00_ff00;
        let (left, right) = shape.lattice().diagonals(centre.y as usize);
        let (next_left, next_right) = shape.lattice().diagonals(centre.y as usize + 1);
        Self {
            left: left & LIKE_CENTRE | next_left & !LIKE_CENTRE,
            right: right & LIKE_CENTRE | next_right & !LIKE_CENTRE,
        }
    }

    /// The given cells of a window and their neighbours.
    fn around(self, cells: u64) -> u64 {
        let slanted = (cells & self.left) >> 1 | cells | (cells & self.right) << 1;
        widen(cells) | slanted << 8 | slanted >> 8
    }
}

/// The 7x7 cells round one clue, each kind as a set of bits with a row to a byte.
struct Window<'a> {
    all: &'a Candidates,
    centre: Pos,
    diagonals: Diagonals,
    mines: u64,
    islands: u64,
    /// The candidates but for the centre.
    others: u64,
    /// The centre's mines that no other candidate touches.
    own_mines: u64,
    openings: Openings,
}

impl<'a> Window<'a> {
    fn new(all: &'a Candidates, at: usize) -> Self {
        let centre = all.pos(at);
        let diagonals = Diagonals::new(&all.shape, centre);
        let rows: [[u8; 8]; 7] = core::array::from_fn(|row| {
            core::array::from_fn(|column| all.roles[all.in_window(centre, row, column)])
        });
        let cells = |role: u8| rows.iter().rev().fold(0, |all, &row| all << 8 | gather(row, role));
        let mines = cells(MINE);
        let others = cells(CANDIDATE) & !(1 << CENTRE);
        let own_mines = mines & diagonals.around(1 << CENTRE) & !diagonals.around(others);
        let islands = cells(ISLAND);
        let openings = all.openings(at);
        Self { all, centre, diagonals, mines, islands, others, own_mines, openings }
    }

    fn openings_of(&self, cell: u32) -> Openings {
        self.all.openings(self.all.in_window(self.centre, cell as usize / 8, cell as usize % 8))
    }

    /// The `cells` that border none of `openings`.
    fn apart_from(&self, cells: u64, openings: &Openings) -> u64 {
        let unsure = if openings.is_empty() { 0 } else { cells & !self.islands };
        ones(unsure)
            .filter(|&cell| self.openings_of(cell).iter().any(|one| openings.contains(one)))
            .fold(cells, |cells, cell| cells & !(1 << cell))
    }

    /// Whether leaving out the centre's chord, or chording a candidate nearby in its place, never
    /// loses more clicks than it saves.
    fn is_needless(&self) -> bool {
        let block = self.diagonals.around(1 << CENTRE);
        let links = self.apart_from(self.others & block, &self.openings);
        // Leaving it out saves the chord, the flags that only it needs, and one reveal: its chain
        // falls into pieces that each need a reveal, and the whole chain had one already.
        let saved = 2 + self.own_mines.count_ones();
        if self.openings.len() as u32 + self.worst_loss(self.islands & block, links) <= saved {
            return true;
        }
        ones(self.others & self.diagonals.around(block)).any(|other| {
            let theirs = self.diagonals.around(1 << other);
            let saved = (self.own_mines & !theirs).count_ones();
            let flags = (self.mines & theirs & !block).count_ones();
            let islands = self.islands & block & !theirs;
            if flags + islands.count_ones() > saved {
                return false;
            }
            let openings = self.openings_of(other);
            let lost = self.openings.iter().filter(|one| !openings.contains(one)).count() as u32;
            flags + lost + self.worst_loss(islands, self.apart_from(links & !theirs, &openings))
                <= saved
        })
    }

    /// The most clicks that a missing chord can cost, whichever of its `links` are chorded: one for
    /// each piece of chain among them, and one for each of its `islands` that they do not open.
    fn worst_loss(&self, islands: u64, links: u64) -> u32 {
        if links == 0 {
            return islands.count_ones();
        }
        let near = self.diagonals.around(links & links.wrapping_neg());
        self.worst_loss(islands, links & (links - 1))
            .max(1 + self.worst_loss(islands & !near, links & !near))
    }
}

/// One bit for each of the first seven bytes that has `role`.
///
/// ```text
/// bytes    a....... b....... c....... ...
/// result   abc.....
/// ```
fn gather(bytes: [u8; 8], role: u8) -> u64 {
    let low_bits = u64::from_le_bytes(bytes) >> role.trailing_zeros() & 0x0001_0101_0101_0101;
    low_bits.wrapping_mul(0x0102_0408_1020_4080) >> 56
}
