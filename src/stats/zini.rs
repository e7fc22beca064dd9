//! ZiNi: the clicks of a greedy player who knows the layout and may flag and chord.
//!
//! Each cell's premium is kept up to date as cells are opened and flagged, and a [`Ranking`] holds
//! those worth a chord, so a click costs the same on a board of any size.

use alloc::vec::Vec;

use super::bbbv::island_cells;
use super::ranking::Ranking;
use crate::grid::bits::number_at;
use crate::grid::{Error, Size, Storage, memory};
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
    /// Listed by the flood under way.
    listed: bool,
    /// The clicks saved by chording here. It is kept for numbers only.
    premium: i8,
}

struct Player {
    /// By columns, the order that breaks ties, inside a frame one cell thick.
    squares: Vec<Square>,
    column_len: usize,
    /// The cells that the player may chord and whose premium is not negative.
    ranking: Ranking,
    /// The cells of the opening last flooded, its border included.
    opening: Vec<u32>,
    human: bool,
    clicks: u32,
}

impl Player {
    fn new(size: Size, planes: Planes<'_>, human: bool) -> Result<Self, Error> {
        let column_len = size.height() as usize + 2;
        let len = (size.width() as usize + 2) * column_len;
        let outside = Square { kind: Kind::Outside, done: true, listed: false, premium: 0 };
        let mut player = Self {
            squares: memory::filled(outside, len)?,
            column_len,
            ranking: Ranking::new(len)?,
            opening: Vec::new(),
            human,
            clicks: 0,
        };
        player.read(size, planes);
        player.credit_bbbv()?;
        Ok(player)
    }

    /// Sets each cell's kind, and charges it for its reveal, its flags and its chord.
    fn read(&mut self, size: Size, planes: Planes<'_>) {
        let stride = size.words_per_row();
        for column in 0..stride {
            let columns = column * 64..(size.width() as usize).min(column * 64 + 64);
            for y in 0..size.height() as usize {
                let index = y * stride + column;
                let (islands, sums) =
                    (island_cells(size, planes, y, column), planes.sum_words(index));
                for x in columns.clone() {
                    let holds = |word: u64| word >> (x % 64) & 1 != 0;
                    let kind = match () {
                        () if holds(planes.mines[index]) => Kind::Mine,
                        () if holds(planes.zeros[index]) => Kind::Zero,
                        () if holds(islands) => Kind::Island,
                        () => Kind::Border,
                    };
                    let premium = -2 - number_at(sums, x as u32) as i8;
                    self.squares[(x + 1) * self.column_len + y + 1] =
                        Square { kind, done: false, listed: false, premium };
                }
            }
        }
    }

    /// Credits each number with the island cells and the openings that it touches.
    fn credit_bbbv(&mut self) -> Result<(), Error> {
        for cell in 0..self.squares.len() {
            match self.squares[cell] {
                Square { kind: Kind::Island, .. } => self.adjust_block(cell, 1),
                Square { kind: Kind::Zero, done: false, .. } => {
                    self.flood(cell, |player, cell| {
                        player.squares[cell].done = player.squares[cell].kind == Kind::Zero;
                        player.adjust(cell, 1);
                    })?
                }
                _ => {}
            }
        }
        // The floods borrowed `done` to meet each opening once.
        for square in &mut self.squares {
            square.done = square.kind == Kind::Outside;
        }
        Ok(())
    }

    fn play(mut self) -> Result<u32, Error> {
        if self.human {
            for cell in 0..self.squares.len() {
                if self.squares[cell].kind == Kind::Zero {
                    self.click(cell)?;
                }
            }
        }
        // Cells never close again, so the search for one to reveal never has to turn back.
        for cell in 0..self.squares.len() {
            if matches!(
                self.squares[cell],
                Square { kind: Kind::Zero | Kind::Island, done: false, .. }
            ) {
                while let Some(best) = self.ranking.best() {
                    self.chord(best)?;
                }
                self.click(cell)?;
            }
        }
        Ok(self.clicks)
    }

    /// Reveals `cell` if it is hidden, flags round it and chords it.
    fn chord(&mut self, cell: usize) -> Result<(), Error> {
        self.click(cell)?;
        for next in self.block(cell) {
            self.settle(next)?;
        }
        self.clicks += 1;
        Ok(())
    }

    fn click(&mut self, cell: usize) -> Result<(), Error> {
        self.clicks += u32::from(!self.squares[cell].done);
        self.settle(cell)
    }

    /// Flags a mine, at the cost of a click, or opens a safe cell, unless that is already done.
    fn settle(&mut self, cell: usize) -> Result<(), Error> {
        match self.squares[cell] {
            Square { done: true, .. } => {}
            Square { kind: Kind::Mine, .. } => {
                self.squares[cell].done = true;
                self.clicks += 1;
                self.adjust_block(cell, 1);
            }
            Square { kind: Kind::Zero, .. } => self.flood(cell, |player, cell| {
                player.adjust(cell, -1);
                player.open(cell);
            })?,
            Square { kind, .. } => {
                if kind == Kind::Island {
                    self.adjust_block(cell, -1);
                }
                self.open(cell);
            }
        }
        Ok(())
    }

    fn open(&mut self, cell: usize) {
        self.update(cell, |square| {
            square.premium += i8::from(!square.done);
            square.done = true;
        });
    }

    /// Visits each cell of the opening that holds the zero `start` once, its border included.
    fn flood(&mut self, start: usize, visit: impl Fn(&mut Self, usize)) -> Result<(), Error> {
        self.opening.clear();
        memory::push(&mut self.opening, start as u32)?;
        self.squares[start].listed = true;
        let mut spread = 0;
        while let Some(&cell) = self.opening.get(spread) {
            spread += 1;
            if self.squares[cell as usize].kind == Kind::Zero {
                for next in self.block(cell as usize) {
                    if !core::mem::replace(&mut self.squares[next].listed, true) {
                        memory::push(&mut self.opening, next as u32)?;
                    }
                }
            }
        }
        for at in 0..self.opening.len() {
            let cell = self.opening[at] as usize;
            self.squares[cell].listed = false;
            visit(self, cell);
        }
        Ok(())
    }

    /// `cell` and its eight neighbours.
    fn block(&self, cell: usize) -> [usize; 9] {
        let (left, right) = (cell - self.column_len, cell + self.column_len);
        [left - 1, left, left + 1, cell - 1, cell, cell + 1, right - 1, right, right + 1]
    }

    fn adjust_block(&mut self, centre: usize, change: i8) {
        for cell in self.block(centre) {
            self.adjust(cell, change);
        }
    }

    fn adjust(&mut self, cell: usize, change: i8) {
        self.update(cell, |square| square.premium += change);
    }

    /// Changes a square and moves it to its new rank.
    #[inline(always)]
    fn update(&mut self, cell: usize, change: impl FnOnce(&mut Square)) {
        let rank = |square: Square| {
            let is_number = matches!(square.kind, Kind::Border | Kind::Island);
            usize::try_from(square.premium)
                .ok()
                .filter(|_| is_number && (square.done || !self.human))
        };
        let before = rank(self.squares[cell]);
        change(&mut self.squares[cell]);
        let after = rank(self.squares[cell]);
        if let Some(rank) = before {
            self.ranking.remove(cell, rank);
        }
        if let Some(rank) = after {
            self.ranking.insert(cell, rank);
        }
    }
}
