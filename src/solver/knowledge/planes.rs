//! What is known about each cell, as bit planes with a frame of empty words round the board.

use alloc::vec::Vec;

use crate::board::{State, View};
use crate::grid::geometry::{Block, Geometry, Spot, spots_of};
use crate::grid::{Pos, Shape, Size, bits, memory};
use crate::layout::FirstClick;

/// 64 cells of a row.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Word {
    /// The cells proved to be mines.
    pub(crate) mines: u64,
    /// The cells that may be mines: all that are not proved safe.
    pub(crate) maybe: u64,
    /// The cells whose clue can be read.
    pub(crate) open: u64,
    /// The cells that show no clue. A hole is in no plane.
    pub(crate) hidden: u64,
    /// The hidden cells that the player has flagged.
    pub(crate) flags: u64,
    /// The hidden cells that are known to be mines because they were hit.
    pub(crate) hits: u64,
    /// The open cells whose clue may still tell something.
    pub(crate) active: u64,
    /// The clues' binary digits, lowest first.
    pub(crate) clues: [u64; 4],
    /// The [`List`]s that hold this word, a bit each.
    listed: u8,
}

impl Word {
    /// The cells proved neither way.
    #[inline(always)]
    pub(crate) fn unknown(&self) -> u64 {
        self.maybe & !self.mines
    }

    /// The hidden cells that are proved safe.
    #[inline(always)]
    pub(crate) fn safe(&self) -> u64 {
        self.hidden & !self.maybe
    }

    /// The hidden cells that are not proved to be mines.
    #[inline(always)]
    pub(crate) fn doubtful(&self) -> u64 {
        self.hidden & !self.mines
    }

    /// The same clues and flags, with nothing proved but `mines` and the hits.
    #[inline(always)]
    fn unsolved(self, mines: u64) -> Self {
        Self { mines: mines | self.hits, maybe: self.hidden, active: self.open, ..self }
    }
}

/// The queues of words that wait for something.
#[derive(Clone, Copy)]
pub(crate) enum List {
    /// For the one-clue rule.
    OneClue,
    /// For the two-clue rule on clues side by side.
    TwoClues,
    /// For their safe cells to be revealed.
    Safe,
}

/// A position's clues, and what has been proved from them.
#[derive(Clone, Debug)]
pub(crate) struct Knowledge {
    pub(crate) grid: Geometry,
    pub(crate) shape: Shape,
    /// `None` if any number of mines will do.
    pub(crate) mine_total: Option<u32>,
    pub(crate) lives_left: u32,
    pub(crate) state: State,
    pub(crate) first_click: FirstClick,
    trusts_flags: bool,
    pub(crate) words: Vec<Word>,
    lists: [Vec<u32>; 3],
    /// How often a rule has been applied to a word, for a caller who pays for that.
    pub(crate) rules_applied: u64,
}

impl Default for Knowledge {
    fn default() -> Self {
        Self {
            grid: const { Geometry::framed(Size::constant(1, 1)) },
            shape: const { Shape::new(Size::constant(1, 1)) },
            mine_total: None,
            lives_left: 1,
            state: State::Playing,
            first_click: FirstClick::Any,
            trusts_flags: false,
            words: Vec::new(),
            lists: Default::default(),
            rules_applied: 0,
        }
    }
}

impl Knowledge {
    /// Forgets everything and fills each word from its index in the board's planes and its cells.
    /// No word waits for the rules.
    #[inline]
    pub(crate) fn fill(
        &mut self,
        shape: &Shape,
        mine_total: Option<u32>,
        word_at: impl Fn(usize, u64) -> Word,
    ) -> Result<(), crate::Error> {
        let grid = Geometry::framed_for(shape.lattice());
        let len = grid.word_count();
        self.lists.iter_mut().for_each(Vec::clear);
        if grid != self.grid || self.words.len() != len {
            self.words.clear();
            self.lists.iter_mut().try_for_each(|list| memory::reserve(list, len))?;
            memory::grow(&mut self.words, len, Word::default())?;
        }
        self.grid = grid;
        self.shape.clone_from(shape);
        self.mine_total = mine_total;
        for (index, at, places) in grid.words() {
            self.words[at] = word_at(index, places & !shape.hole_word(index));
        }
        Ok(())
    }

    /// Starts again from what `view` shows.
    pub(crate) fn load(&mut self, view: View<'_>, trust_flags: bool) -> Result<(), crate::Error> {
        self.fill(view.shape(), view.mine_total(), |index, cells| {
            let open = view.open_word(index);
            let clues = if open == 0 { [0; 4] } else { view.clue_words(index) };
            let hidden = cells & !open;
            let flags = view.flag_word(index) & !open;
            let hits = view.hit_word(index);
            let word = Word { open, hidden, flags, hits, clues, ..Word::default() };
            word.unsolved(if trust_flags { flags } else { 0 })
        })?;
        self.state = view.state();
        self.lives_left = view.lives_left();
        self.first_click = view.first_click();
        self.trusts_flags = trust_flags;
        (0..self.words.len()).for_each(|at| self.wake(at));
        Ok(())
    }

    /// Starts again from `other`, which trusts no flags and in which no word waits.
    pub(crate) fn copy_from(&mut self, other: &Self) -> Result<(), crate::Error> {
        self.fill(&other.shape, other.mine_total, |_, _| Word::default())?;
        self.words.copy_from_slice(&other.words);
        self.state = other.state;
        self.lives_left = other.lives_left;
        self.first_click = other.first_click;
        self.trusts_flags = false;
        Ok(())
    }

    /// Goes back to what was loaded.
    pub(crate) fn forget_proofs(&mut self) {
        while self.take(List::Safe).is_some() {}
        for (_, at, _) in self.grid.words() {
            let word = self.words[at];
            self.words[at] = word.unsolved(if self.trusts_flags { word.flags } else { 0 });
            self.wake(at);
        }
    }

    /// The same clues and flags, with nothing proved but the flags that are certainly right.
    pub(crate) fn without_proofs(&self) -> Result<Self, crate::Error> {
        let words = self.words.iter().map(|word| word.unsolved(word.mines & word.flags));
        let words = memory::collect(words)?;
        Ok(Self { grid: self.grid, shape: self.shape.clone(), words, ..Self::default() })
    }

    /// The cells at `spots`.
    pub(crate) fn positions(
        &self,
        spots: impl Iterator<Item = Spot>,
    ) -> Result<Vec<Pos>, crate::Error> {
        memory::collect(spots.map(|spot| self.grid.pos(spot)))
    }

    /// Whether `plane` holds `spot`.
    #[inline(always)]
    pub(crate) fn holds(&self, spot: Spot, plane: impl Fn(&Word) -> u64) -> bool {
        plane(&self.words[spot as usize / 64]) >> (spot % 64) & 1 != 0
    }

    /// For each cell of word `at`, the bit of `plane` that lies some cells right of it and below.
    #[inline(always)]
    pub(crate) fn shifted(&self, at: usize, by: (i32, i32), plane: impl Fn(&Word) -> u64) -> u64 {
        self.grid.shifted(at, by, |at| plane(&self.words[at]))
    }

    /// The clue that the open cell at `spot` shows.
    #[inline]
    pub(crate) fn clue(&self, spot: Spot) -> u8 {
        bits::number_at(self.words[spot as usize / 64].clues, spot)
    }

    /// The part of `plane` that is on `spot` or touches it.
    #[inline(always)]
    pub(crate) fn block(&self, spot: Spot, plane: impl Fn(&Word) -> u64) -> Block {
        self.grid.block(spot, |at| plane(&self.words[at]))
    }

    /// The spots of that [`block`](Self::block), in reading order but across joined edges.
    #[inline(always)]
    pub(crate) fn near<P: Fn(&Word) -> u64>(
        &self,
        centre: Spot,
        plane: P,
    ) -> impl Iterator<Item = Spot> + use<P> {
        self.grid.spots(centre, self.block(centre, plane))
    }

    /// Every spot of `plane`, in reading order.
    #[inline]
    pub(crate) fn all(&self, plane: impl Fn(&Word) -> u64) -> impl Iterator<Item = Spot> {
        self.words.iter().enumerate().flat_map(move |(at, word)| spots_of(at, plane(word)))
    }

    /// The number of cells in `plane`.
    #[inline]
    pub(crate) fn count(&self, plane: impl Fn(&Word) -> u64) -> u32 {
        self.words.iter().map(|word| plane(word).count_ones()).sum()
    }

    /// The mines that the clue at `spot` still lacks. A clue with too many wraps round.
    #[inline]
    pub(crate) fn need(&self, spot: Spot) -> u8 {
        self.clue(spot).wrapping_sub(self.block(spot, |word| word.mines).len())
    }

    /// Takes the safe cells that wait to be revealed in one word, if any word has some.
    #[inline]
    pub(crate) fn take_safe(&mut self) -> Option<impl Iterator<Item = Spot> + use<>> {
        let at = self.take(List::Safe)?;
        Some(spots_of(at, self.words[at].safe()))
    }

    /// Whether a proof has made a cell safe since the last [`take_safe`](Self::take_safe).
    #[inline]
    pub(crate) fn has_safe(&self) -> bool {
        !self.lists[List::Safe as usize].is_empty()
    }

    /// Records that the unknown cells among `safe` and `mines` in word `at` are proved so.
    #[inline(always)]
    pub(crate) fn prove(&mut self, at: usize, safe: u64, mines: u64) {
        let word = &mut self.words[at];
        let safe = safe & word.unknown();
        let mines = mines & word.unknown();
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
    pub(crate) fn prove_spot(&mut self, spot: Spot, mine: bool) {
        let bit = 1 << (spot % 64);
        let (safe, mines) = if mine { (0, bit) } else { (bit, 0) };
        self.prove(spot as usize / 64, safe, mines);
    }

    /// Queues the words whose rules read word `at`.
    #[inline(always)]
    pub(crate) fn wake_round(&mut self, at: usize) {
        if !self.grid.is_plain() {
            return self.wake_round_on_lattice(at);
        }
        let stride = self.grid.stride;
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

    #[inline(never)]
    fn wake_round_on_lattice(&mut self, at: usize) {
        self.grid.spill(at, u64::MAX, |at, _| self.wake(at));
    }

    /// Queues word `at` for the one-clue rule, which passes it on to the two-clue rule.
    #[inline(always)]
    pub(crate) fn wake(&mut self, at: usize) {
        if self.words[at].active != 0 {
            self.put(List::OneClue, at);
        }
    }

    /// Adds word `at` to `list`, unless it is there. Each list has room for every word.
    #[inline(always)]
    pub(crate) fn put(&mut self, list: List, at: usize) {
        let listed = &mut self.words[at].listed;
        if *listed & 1 << list as u8 == 0 {
            *listed |= 1 << list as u8;
            self.lists[list as usize].push(at as u32);
        }
    }

    /// Takes the words whose safe cells have all been opened off their list.
    pub(super) fn unlist_opened(&mut self) {
        let words = &mut self.words;
        self.lists[List::Safe as usize].retain(|&at| {
            let word = &mut words[at as usize];
            let is_done = word.safe() == 0;
            word.listed &= !(u8::from(is_done) << List::Safe as u8);
            !is_done
        });
    }

    #[inline(always)]
    pub(crate) fn take(&mut self, list: List) -> Option<usize> {
        let at = self.lists[list as usize].pop()? as usize;
        self.words[at].listed &= !(1 << list as u8);
        Some(at)
    }
}
