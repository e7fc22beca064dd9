//! ZiNi: the clicks of a greedy player who knows the layout and may flag and chord.
//!
//! Each cell's premium is kept up to date as cells are opened and flagged, and a [`Ranking`] holds
//! those worth a chord, so a click costs the same on a board of any size.

mod ranking;

use alloc::vec::Vec;

use self::ranking::Ranking;
use super::bbbv::island_cells;
use super::block::shaped_block;
use crate::board::{Mark, Move};
use crate::grid::bits::number_at;
use crate::grid::flood::{Trace, flood};
use crate::grid::{Error, Pos, Shape, Storage, memory};
use crate::layout::{LayoutOf, Planes};

/// Greedy ZiNi: an estimate of the fewest reveals, flags and chords that clear the layout. At each
/// turn it chords the cell that saves the most clicks.
///
/// # Errors
/// If memory runs out.
pub fn zini<S: Storage>(layout: &LayoutOf<S>) -> Result<u32, Error> {
    Player::new(layout.shape(), layout.planes(), false).map(|mut player| player.play())
}

/// Human ZiNi: like [`zini`], but it reveals every opening first and then weighs only open cells.
///
/// # Errors
/// If memory runs out.
pub fn human_zini<S: Storage>(layout: &LayoutOf<S>) -> Result<u32, Error> {
    Player::new(layout.shape(), layout.planes(), true).map(|mut player| player.play())
}

/// The clicks that [`zini`] counts.
pub(super) fn win<S: Storage>(layout: &LayoutOf<S>) -> Result<Vec<Move>, Error> {
    let mut player = Player::new(layout.shape(), layout.planes(), false)?;
    // No chord of ZiNi's loses a click, so the list never outgrows this.
    player.moves = Some(memory::with_capacity(super::bbbv(layout) as usize)?);
    player.play();
    Ok(player.moves.unwrap_or_default())
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    /// A hole, or the frame round the board.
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

impl Square {
    /// The square that fills up a [`shaped_block`] takes any number of changes, and is never ranked.
    #[inline(always)]
    fn credit(&mut self, change: i8) {
        self.premium = self.premium.wrapping_add(change);
    }

    /// Its premium, if the player may chord here and would lose nothing by it.
    #[inline(always)]
    fn rank(self, human: bool) -> Option<usize> {
        let is_number = matches!(self.kind, Kind::Border | Kind::Island);
        // `&` in place of `&&`: one branch is mispredicted less often than three.
        ((self.premium >= 0) & is_number & (self.done | !human)).then_some(self.premium as usize)
    }
}

struct Player<'a> {
    shape: &'a Shape,
    /// By columns inside a frame one cell thick, and not by spots: a cell's index is then its place
    /// in the order that breaks ties.
    squares: Vec<Square>,
    column_len: usize,
    /// The cells that the player may chord and whose premium is not negative. Each is listed at
    /// its premium or above, and perhaps more than once.
    ranking: Ranking,
    zeros: &'a [u64],
    traces: Vec<Trace>,
    human: bool,
    clicks: u32,
    /// The clicks themselves, if they are wanted.
    moves: Option<Vec<Move>>,
}

impl<'a> Player<'a> {
    fn new(shape: &'a Shape, planes: Planes<'a>, human: bool) -> Result<Self, Error> {
        let size = shape.size();
        let column_len = size.height() as usize + 2;
        let len = (size.width() as usize + 2) * column_len;
        let mut player = Self {
            shape,
            squares: memory::filled(Square { kind: Kind::Outside, done: true, premium: 0 }, len)?,
            column_len,
            ranking: Ranking::new(len)?,
            zeros: planes.zeros,
            traces: memory::filled(Trace::default(), size.word_count())?,
            human,
            clicks: 0,
            moves: None,
        };
        player.read(planes);
        player.credit_bbbv();
        Ok(player)
    }

    fn index_of(&self, pos: Pos) -> usize {
        (pos.x as usize + 1) * self.column_len + pos.y as usize + 1
    }

    fn pos_of(&self, cell: usize) -> Pos {
        Pos::new((cell / self.column_len - 1) as u32, (cell % self.column_len - 1) as u32)
    }

    fn count(&mut self, click: fn(Pos) -> Move, cell: usize) {
        self.clicks += 1;
        if let Some(mut moves) = self.moves.take() {
            moves.push(click(self.pos_of(cell)));
            self.moves = Some(moves);
        }
    }

    /// Sets each cell's kind, and charges it for its reveal, its flags and its chord.
    fn read(&mut self, planes: Planes<'_>) {
        let size = self.shape.size();
        for index in 0..size.word_count() {
            let islands = island_cells(self.shape, planes, index);
            let sums = planes.sum_words(index);
            for pos in size.cells_of(index, self.shape.cell_word(index)) {
                let kind = match pos.bit() {
                    bit if planes.mines[index] & bit != 0 => Kind::Mine,
                    bit if planes.zeros[index] & bit != 0 => Kind::Zero,
                    bit if islands & bit != 0 => Kind::Island,
                    _ => Kind::Border,
                };
                let cell = self.index_of(pos);
                let premium = -2 - number_at(sums, pos.x) as i8;
                self.squares[cell] = Square { kind, done: false, premium };
            }
        }
    }

    /// Credits each number with the island cells and the openings that it touches, and ranks it.
    fn credit_bbbv(&mut self) {
        for cell in 0..self.squares.len() {
            match self.squares[cell] {
                Square { kind: Kind::Island, .. } => {
                    self.block(cell).into_iter().for_each(|next| self.squares[next].credit(1));
                }
                Square { kind: Kind::Zero, done: false, .. } => self.flood(cell, |player, cell| {
                    player.squares[cell].done = player.squares[cell].kind == Kind::Zero;
                    player.squares[cell].premium += 1;
                }),
                _ => {}
            }
        }
        // The floods borrowed `done` to meet each opening once.
        for (cell, square) in self.squares.iter_mut().enumerate() {
            square.done = square.kind == Kind::Outside;
            if let Some(rank) = square.rank(self.human) {
                self.ranking.insert(cell, rank);
            }
        }
    }

    fn play(&mut self) -> u32 {
        if self.human {
            for cell in 0..self.squares.len() {
                if self.squares[cell].kind == Kind::Zero {
                    self.click(cell);
                }
            }
        }
        // Cells never close again, so the search for one to reveal never has to turn back.
        for cell in 0..self.squares.len() {
            if let Square { kind: Kind::Zero | Kind::Island, done: false, .. } = self.squares[cell]
            {
                while let Some(best) = self.best() {
                    self.chord(best);
                }
                self.click(cell);
            }
        }
        self.clicks
    }

    /// Reveals `cell` if it is hidden, flags round it and chords it.
    fn chord(&mut self, cell: usize) {
        self.click(cell);
        self.block(cell).into_iter().for_each(|next| self.settle(next));
        self.count(Move::Chord, cell);
    }

    fn click(&mut self, cell: usize) {
        if !self.squares[cell].done {
            self.count(Move::Reveal, cell);
        }
        self.settle(cell);
    }

    /// Flags a mine, at the cost of a click, or opens a safe cell, unless that is already done.
    fn settle(&mut self, cell: usize) {
        match self.squares[cell] {
            Square { done: true, .. } => {}
            Square { kind: Kind::Mine, .. } => {
                self.squares[cell].done = true;
                self.count(|pos| Move::SetMark(pos, Mark::Flag), cell);
                self.adjust_block(cell, 1);
            }
            Square { kind: Kind::Zero, .. } => self.flood(cell, |player, cell| {
                player.adjust(cell, -1);
                player.open(cell);
            }),
            Square { kind, .. } => {
                if kind == Kind::Island {
                    self.adjust_block(cell, -1);
                }
                self.open(cell);
            }
        }
    }

    fn open(&mut self, cell: usize) {
        if !self.squares[cell].done {
            self.squares[cell].done = true;
            self.adjust(cell, 1);
        }
    }

    /// Visits each cell of the opening that holds the zero `start` once, its border included.
    fn flood(&mut self, start: usize, visit: impl Fn(&mut Self, usize)) {
        let shape = self.shape;
        let size = shape.size();
        let zeros = self.zeros;
        let mut traces = core::mem::take(&mut self.traces);
        let start = self.pos_of(start);
        flood(
            shape,
            &mut traces,
            [(size.word_of(start), start.bit())],
            |_, _, _| {},
            |index, _| zeros[index],
            |index, _, cells| {
                size.cells_of(index, cells).for_each(|pos| visit(self, self.index_of(pos)))
            },
        );
        self.traces = traces;
    }

    /// `cell` and its neighbours.
    #[inline(always)]
    fn block(&self, cell: usize) -> [usize; 9] {
        if !self.shape.lattice().is_plain() {
            return shaped_block(self.shape, self.pos_of(cell), |pos| self.index_of(pos));
        }
        let (left, right) = (cell - self.column_len, cell + self.column_len);
        [left - 1, left, left + 1, cell - 1, cell, cell + 1, right - 1, right, right + 1]
    }

    #[inline(always)]
    fn adjust_block(&mut self, centre: usize, change: i8) {
        for cell in self.block(centre) {
            self.adjust(cell, change);
        }
    }

    /// Changes a premium. A fall is left for [`best`](Self::best) to notice.
    #[inline(always)]
    fn adjust(&mut self, cell: usize, change: i8) {
        let square = &mut self.squares[cell];
        square.credit(change);
        if change > 0
            && let Some(rank) = square.rank(self.human)
        {
            self.ranking.insert(cell, rank);
        }
    }

    /// The first cell of the highest premium, if any is worth a chord.
    fn best(&mut self) -> Option<usize> {
        loop {
            let (cell, listed) = self.ranking.best()?;
            let rank = self.squares[cell].rank(self.human);
            if rank == Some(listed) {
                return Some(cell);
            }
            self.ranking.remove(cell, listed);
            if let Some(rank) = rank {
                self.ranking.insert(cell, rank);
            }
        }
    }
}
