//! What is known about each cell, as bit planes.
//!
//! The planes are the board's with a margin of empty words, so that no neighbour needs a range
//! check. A *spot* is a cell's bit number in them: the spots beside it differ by 1, and those
//! above and below by [`Knowledge::row`].

use alloc::vec::Vec;

use crate::board::View;
use crate::grid::{Pos, Size, bits, memory};

/// A cell's bit number in the planes.
pub(super) type Spot = u32;

/// The rows of margin above and below: the two-clue rule reaches two cells from a clue.
const MARGIN: usize = 2;

/// 64 cells of a row.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Word {
    /// The cells proved to be mines.
    pub(super) mines: u64,
    /// The cells not proved to be safe, `mines` among them.
    pub(super) maybe: u64,
    /// The cells whose clue can be read.
    pub(super) open: u64,
    /// The open cells whose clue may still tell something.
    pub(super) active: u64,
    /// The clues' binary digits, lowest first.
    pub(super) clues: [u64; 4],
    /// The [`List`]s that hold this word, a bit each.
    listed: u8,
}

impl Word {
    /// The cells proved neither way.
    #[inline(always)]
    pub(super) fn unknown(&self) -> u64 {
        self.maybe & !self.mines
    }

    /// The cells proved safe that are not open yet, and the padding.
    #[inline]
    fn safe_or_padding(&self) -> u64 {
        !(self.maybe | self.open)
    }
}

/// Words that wait for something.
#[derive(Clone, Copy)]
pub(super) enum List {
    /// For the one-clue rule.
    OneClue,
    /// For the two-clue rule on clues side by side.
    TwoClues,
    /// For their safe cells to be revealed.
    Safe,
}

/// A position's clues, and what has been proved from them.
#[derive(Clone, Debug)]
pub(super) struct Knowledge {
    pub(super) size: Size,
    pub(super) mine_count: u32,
    pub(super) words: Vec<Word>,
    /// The words from one row to the next. It is 1 if a row fits a word with a bit to spare, and
    /// otherwise includes an empty word.
    pub(super) stride: usize,
    lists: [Vec<u32>; 3],
}

impl Default for Knowledge {
    fn default() -> Self {
        Self {
            size: const { Size::constant(1, 1) },
            mine_count: 0,
            words: Vec::new(),
            stride: 1,
            lists: Default::default(),
        }
    }
}

impl Knowledge {
    /// Forgets everything and fills each word from its index in the board's planes and its cells.
    #[inline]
    pub(super) fn fill(
        &mut self,
        size: Size,
        mine_count: u32,
        word_at: impl Fn(usize, u64) -> Word,
    ) -> Result<(), crate::Error> {
        let stride = if size.width() < 64 { 1 } else { size.words_per_row() + 1 };
        let len = (size.height() as usize + 2 * MARGIN) * stride + 2;
        self.lists.iter_mut().for_each(Vec::clear);
        if size != self.size || self.words.len() != len {
            self.words.clear();
            memory::reserve(&mut self.words, len)?;
            self.lists.iter_mut().try_for_each(|list| memory::reserve(list, len))?;
            self.words.resize(len, Word::default());
        }
        (self.size, self.mine_count, self.stride) = (size, mine_count, stride);
        for (index, at, cells) in self.board_words() {
            self.words[at] = word_at(index, cells);
            self.wake(at);
        }
        Ok(())
    }

    /// Starts again from what `view` shows.
    pub(super) fn load(&mut self, view: View<'_>, trust_flags: bool) -> Result<(), crate::Error> {
        self.fill(view.size(), view.mine_count(), |index, cells| {
            let open = view.open_word(index);
            let mines = if trust_flags { view.flag_word(index) & !open } else { 0 };
            let clues = view.clue_words(index);
            Word { mines, maybe: cells & !open, open, active: open, clues, listed: 0 }
        })
    }

    /// Takes in the clues that `view` now shows in the word that holds `pos`.
    #[inline]
    pub(super) fn update(&mut self, view: View<'_>, pos: Pos) {
        let (index, at) = (self.size.word_of(pos), self.spot(pos) as usize / 64);
        let word = &mut self.words[at];
        let opened = view.open_word(index) & !word.open;
        if opened != 0 {
            word.clues = view.clue_words(index);
            word.open |= opened;
            word.active |= opened;
            word.maybe &= !opened;
            self.wake_round(at);
        }
    }

    /// For each word of the board's planes: its index there, its index here, and its cells.
    #[inline]
    pub(super) fn board_words(&self) -> impl Iterator<Item = (usize, usize, u64)> + use<> {
        let (size, stride) = (self.size, self.stride);
        let (mut row_start, mut column) = (self.origin(), 0);
        (0..size.word_count()).map(move |index| {
            let item = (index, row_start + column, size.cells_in_word(column));
            column += 1;
            if column == size.words_per_row() {
                (row_start, column) = (row_start + stride, 0);
            }
            item
        })
    }

    /// The index of the top left word.
    #[inline]
    fn origin(&self) -> usize {
        MARGIN * self.stride + 1
    }

    /// The spots from one row to the next.
    #[inline]
    pub(super) fn row(&self) -> u32 {
        self.stride as u32 * 64
    }

    #[inline]
    pub(super) fn spot(&self, pos: Pos) -> Spot {
        self.origin() as u32 * 64 + pos.y * self.row() + pos.x
    }

    #[inline]
    pub(super) fn pos(&self, spot: Spot) -> Pos {
        let offset = spot - self.origin() as u32 * 64;
        match self.stride {
            1 => Pos::new(offset % 64, offset / 64),
            _ => Pos::new(offset % self.row(), offset / self.row()),
        }
    }

    /// Whether `plane` holds `spot`.
    #[inline(always)]
    pub(super) fn holds(&self, spot: Spot, plane: impl Fn(&Word) -> u64) -> bool {
        plane(&self.words[spot as usize / 64]) >> (spot % 64) & 1 != 0
    }

    /// The eight spots round `spot`, some of which may lie in the margin.
    #[inline(always)]
    pub(super) fn neighbours(&self, spot: Spot) -> [Spot; 8] {
        let (above, below) = (spot - self.row(), spot + self.row());
        [above - 1, above, above + 1, spot - 1, spot + 1, below - 1, below, below + 1]
    }

    /// Whether two cells are neighbours, or the same.
    #[inline(always)]
    pub(super) fn touches(&self, a: Spot, b: Spot) -> bool {
        let distance = a.abs_diff(b);
        distance <= 1 || distance.abs_diff(self.row()) <= 1
    }

    /// The spot that lies some cells right of `spot` and some below.
    #[inline(always)]
    pub(super) fn step(&self, spot: Spot, (right, down): (i32, i32)) -> Spot {
        spot.wrapping_add_signed(right + down * self.row() as i32)
    }

    /// For each cell of word `at`, the bit of `plane` that is one [`step`](Self::step) away.
    #[inline(always)]
    pub(super) fn shifted(&self, at: usize, by: (i32, i32), plane: impl Fn(&Word) -> u64) -> u64 {
        let first = self.step(at as u32 * 64, by);
        let word = |next: usize| u128::from(plane(&self.words[first as usize / 64 + next]));
        ((word(0) | word(1) << 64) >> (first % 64)) as u64
    }

    /// The clue that the open cell at `spot` shows.
    #[inline]
    pub(super) fn clue(&self, spot: Spot) -> u8 {
        bits::number_at(self.words[spot as usize / 64].clues, spot)
    }

    /// The part of `plane` in the 3x3 block round `spot`.
    #[inline(always)]
    pub(super) fn block(&self, spot: Spot, plane: impl Fn(&Word) -> u64) -> Block {
        let three = |centre: Spot| {
            if self.stride == 1 {
                (plane(&self.words[centre as usize / 64]) << 1 >> (centre % 64)) as u32 & 7
            } else {
                let (at, bit) = ((centre - 1) as usize / 64, (centre - 1) % 64);
                let [low, high] = [at, at + 1].map(|at| u128::from(plane(&self.words[at])));
                ((low | high << 64) >> bit) as u32 & 7
            }
        };
        Block(three(spot - self.row()) | three(spot) << 8 | three(spot + self.row()) << 16)
    }

    /// The spots of `block`, which lies round `centre`, in reading order.
    #[inline(always)]
    pub(super) fn spots(&self, centre: Spot, block: Block) -> impl Iterator<Item = Spot> + use<> {
        let row = self.row();
        bits::ones(block.0.into()).map(move |bit| centre - row - 1 + bit / 8 * row + bit % 8)
    }

    /// The spots of `plane` in the 3x3 block round `centre`, in reading order.
    #[inline(always)]
    pub(super) fn near<P: Fn(&Word) -> u64>(
        &self,
        centre: Spot,
        plane: P,
    ) -> impl Iterator<Item = Spot> + use<P> {
        self.spots(centre, self.block(centre, plane))
    }

    /// Every spot of `plane`, in reading order.
    #[inline]
    pub(super) fn all(&self, plane: impl Fn(&Word) -> u64) -> impl Iterator<Item = Spot> {
        self.words.iter().enumerate().flat_map(move |(at, word)| spots_of(at, plane(word)))
    }

    /// The number of cells in `plane`.
    #[inline]
    pub(super) fn count(&self, plane: impl Fn(&Word) -> u64) -> u32 {
        self.words.iter().map(|word| plane(word).count_ones()).sum()
    }

    /// The mines that the clue at `spot` still lacks. A clue with too many wraps round.
    #[inline]
    pub(super) fn need(&self, spot: Spot) -> u8 {
        self.clue(spot).wrapping_sub(self.block(spot, |word| word.mines).len())
    }

    /// The cells proved safe that are not open yet, in reading order.
    pub(super) fn safe_cells(&self) -> impl Iterator<Item = Spot> {
        self.board_words()
            .flat_map(|(_, at, cells)| spots_of(at, self.words[at].safe_or_padding() & cells))
    }

    /// Takes the safe cells that wait to be revealed in one word, if any word has some.
    #[inline]
    pub(super) fn take_safe(&mut self) -> Option<impl Iterator<Item = Spot> + use<>> {
        let at = self.take(List::Safe)?;
        let cells = self.size.cells_in_word((at - self.origin()) % self.stride);
        Some(spots_of(at, self.words[at].safe_or_padding() & cells))
    }

    /// Whether a proof has made a cell safe since the last [`take_safe`](Self::take_safe).
    #[inline]
    pub(super) fn has_safe(&self) -> bool {
        !self.lists[List::Safe as usize].is_empty()
    }

    /// Records that the unknown cells among `safe` and `mines` in word `at` are proved so.
    #[inline(always)]
    pub(super) fn prove(&mut self, at: usize, safe: u64, mines: u64) {
        let word = &mut self.words[at];
        let (safe, mines) = (safe & word.unknown(), mines & word.unknown());
        if safe | mines == 0 {
            return;
        }
        word.maybe &= !safe;
        word.mines |= mines;
        if safe != 0 {
            self.put(List::Safe, at);
        }
        self.wake_round(at);
    }

    /// Records that `spot` is proved to be a mine, or to be safe.
    #[inline]
    pub(super) fn prove_spot(&mut self, spot: Spot, mine: bool) {
        let bit = 1 << (spot % 64);
        let (safe, mines) = if mine { (0, bit) } else { (bit, 0) };
        self.prove(spot as usize / 64, safe, mines);
    }

    /// Queues the words whose rules read word `at`.
    #[inline(always)]
    pub(super) fn wake_round(&mut self, at: usize) {
        let stride = self.stride;
        let mut wake_column = |at: usize| {
            if self.words[at - 2 * stride].active != 0 {
                self.put(List::TwoClues, at - 2 * stride);
            }
            self.wake(at - stride);
            self.wake(at + stride);
            self.wake(at);
        };
        wake_column(at);
        if stride > 1 {
            wake_column(at - 1);
            wake_column(at + 1);
        }
    }

    /// Queues word `at` for the one-clue rule, which passes it on to the two-clue rule.
    #[inline(always)]
    pub(super) fn wake(&mut self, at: usize) {
        if self.words[at].active != 0 {
            self.put(List::OneClue, at);
        }
    }

    /// Adds word `at` to `list`, unless it is there. Each list has room for every word.
    #[inline(always)]
    pub(super) fn put(&mut self, list: List, at: usize) {
        let listed = &mut self.words[at].listed;
        if *listed & 1 << list as u8 == 0 {
            *listed |= 1 << list as u8;
            self.lists[list as usize].push(at as u32);
        }
    }

    #[inline(always)]
    pub(super) fn take(&mut self, list: List) -> Option<usize> {
        let at = self.lists[list as usize].pop()? as usize;
        self.words[at].listed &= !(1 << list as u8);
        Some(at)
    }
}

/// The spots of `cells`, which is word `at` of a plane.
#[inline(always)]
pub(super) fn spots_of(at: usize, cells: u64) -> impl Iterator<Item = Spot> {
    bits::ones(cells).map(move |bit| at as u32 * 64 + bit)
}

/// A 3x3 block of cells, one row to a byte.
///
/// ```text
/// bit   0  1  2
///       8  9 10
///      16 17 18
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Block(pub(super) u32);

impl Block {
    /// The number of cells. Baseline x86-64 has no instruction for it, and this takes fewer steps
    /// than counting a whole word.
    #[inline(always)]
    pub(super) fn len(self) -> u8 {
        let rows = self.0 - (self.0 >> 1 & 0x03_0303) - (self.0 >> 2 & 0x01_0101);
        (rows.wrapping_mul(0x01_0101) >> 16) as u8
    }
}
