//! What a player sees.

use core::fmt;
use core::hash::{Hash, Hasher};

use super::slot::Slot;
use super::{Cell, State};
use crate::grid::{Error, Pos, Shape, Size, bits};
use crate::layout::{FirstClick, Planes};

/// What a player sees of a board or a [`Position`](crate::Position), and no more: it offers no way
/// to a hidden mine or a hidden clue.
///
/// `{}` prints one [symbol](Cell::symbol) a cell, and `#` for a hole. `{:#}` is for people: it
/// numbers the columns and rows, and prints a hidden cell as `#`, a zero as `.`, a hole as a blank
/// and hexagons as offset rows.
///
/// ```
/// use minesweeper::{Board, Cell};
///
/// let mut board = Board::<4, 2>::from_mines([(0, 0)])?;
/// board.reveal((3, 0))?;
/// let view = board.view();
/// assert_eq!(view.cell((1, 0)), Some(Cell::Open(1)));
/// assert_eq!(format!("{view}"), "H100\n\
///                                H100");
/// assert_eq!(format!("{view:#}"), "    0 1 2 3\n\
///                                  0 | # 1 . .\n\
///                                  1 | # 1 . .");
/// # Ok::<(), minesweeper::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub(super) shape: &'a Shape,
    /// A layout's planes. Whatever leaves this file is masked to what shows.
    pub(super) layout: &'a [u64],
    pub(super) slots: &'a [Slot],
    pub(super) standing: Standing,
}

/// What a player knows apart from the cells.
#[derive(Clone, Copy)]
pub(super) struct Standing {
    /// 0 in a position that has none.
    pub(super) mine_count: u32,
    pub(super) has_mine_count: bool,
    /// The lives that the game began with.
    pub(super) lives: u32,
    /// The mines that are open.
    pub(super) hits: u32,
    pub(super) flag_count: i32,
    /// Negative only in a position that has more open cells than safe ones.
    pub(super) safe_remaining: i32,
    pub(super) state: State,
    pub(super) first_click: FirstClick,
}

impl Standing {
    /// With every cell hidden and unmarked.
    #[inline]
    pub(super) fn new(
        shape: &Shape,
        mine_count: u32,
        state: State,
        first_click: FirstClick,
    ) -> Self {
        let safe_remaining = (shape.cell_count() - mine_count) as i32;
        Self {
            mine_count,
            has_mine_count: true,
            lives: 1,
            hits: 0,
            flag_count: 0,
            safe_remaining,
            state,
            first_click,
        }
    }

    /// Whether a mine that is hit counts as found. With a single life it only ends the game.
    #[inline]
    pub(super) fn knows_hits(self) -> bool {
        self.lives > 1
    }

    /// The mines that count as found because they were hit.
    #[inline]
    pub(super) fn known_hits(self) -> u32 {
        if self.knows_hits() { self.hits } else { 0 }
    }
}

impl<'a> View<'a> {
    /// The width and height.
    #[inline]
    #[must_use]
    pub fn size(&self) -> Size {
        self.shape.size()
    }

    /// Which cells there are, and which of them touch.
    #[inline]
    #[must_use]
    pub fn shape(&self) -> &'a Shape {
        self.shape
    }

    /// How far the game has come.
    #[inline]
    #[must_use]
    pub fn state(&self) -> State {
        self.standing.state
    }

    /// The number of mines, flagged ones included. It is 0 if the position has no
    /// [total](Self::mine_total).
    #[inline]
    #[must_use]
    pub fn mine_count(&self) -> u32 {
        self.standing.mine_count
    }

    /// The number of mines, or `None` if the position does not tell it, as a pencil puzzle does not.
    #[inline]
    #[must_use]
    pub fn mine_total(&self) -> Option<u32> {
        self.standing.has_mine_count.then_some(self.standing.mine_count)
    }

    /// The lives that are left: 0 once the game is lost.
    #[must_use]
    pub fn lives_left(&self) -> u32 {
        let Standing { lives, hits, state, .. } = self.standing;
        if state == State::Lost { 0 } else { lives.saturating_sub(hits) }
    }

    /// The number of mines that were hit.
    #[must_use]
    pub fn hits(&self) -> u32 {
        self.standing.hits
    }

    /// Mines minus flags, and minus hits in a game with several lives. It is negative when there are
    /// too many flags, and 0 once the game is won or if the position has no total.
    #[must_use]
    pub fn mines_remaining(&self) -> i32 {
        let Standing { mine_count, has_mine_count, flag_count, state, .. } = self.standing;
        let found = flag_count + self.standing.known_hits() as i32;
        if state == State::Won || !has_mine_count { 0 } else { mine_count as i32 - found }
    }

    /// The safe cells that are not open yet. Without a total, it is the most that there can be.
    #[inline]
    #[must_use]
    pub fn safe_remaining(&self) -> u32 {
        let Standing { safe_remaining, has_mine_count, hits, .. } = self.standing;
        (safe_remaining.max(0) as u32).saturating_sub(if has_mine_count { 0 } else { hits })
    }

    /// The rule for dealing. It protects the next reveal only while the state is
    /// [`Undealt`](State::Undealt).
    #[must_use]
    pub fn first_click(&self) -> FirstClick {
        self.standing.first_click
    }

    /// What `pos` shows, or `None` if it is a hole or off the board.
    #[inline]
    #[must_use]
    pub fn cell(&self, pos: impl Into<Pos>) -> Option<Cell> {
        let pos = self.size().check(pos.into()).ok()?;
        Cell::from_code(bits::number_at(self.code_words(self.size().word_of(pos)), pos.x))
    }

    /// Every cell and what it shows, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = (Pos, Cell)> + Clone + use<'a> {
        let view = *self;
        view.size().cells().filter_map(move |pos| Some((pos, view.cell(pos)?)))
    }

    /// Writes every cell's [code](Cell::code) to the start of `codes`, in reading order, with
    /// [`Cell::HOLE_CODE`] for a hole. This is the fastest way to read a whole board.
    ///
    /// # Errors
    /// If `codes` is shorter than width times height.
    pub fn copy_codes(&self, codes: &mut [u8]) -> Result<(), Error> {
        let needed = self.size().cell_count() as usize;
        let given = codes.len();
        let codes = codes.get_mut(..needed).ok_or(Error::BufferTooSmall { needed, given })?;
        let mut index = 0;
        for row in codes.chunks_exact_mut(self.size().width() as usize) {
            for cells in row.chunks_mut(64) {
                write_codes(self.code_words(index), cells);
                index += 1;
            }
        }
        Ok(())
    }

    /// The cells of word `index` that show a clue. An exploded mine is not among them.
    #[inline]
    pub(crate) fn open_word(&self, index: usize) -> u64 {
        self.slots[index].open & !self.layout[index]
    }

    /// The mines of word `index` that are known because they were hit.
    #[cfg(feature = "alloc")]
    #[inline]
    pub(crate) fn hit_word(&self, index: usize) -> u64 {
        if self.standing.knows_hits() { self.slots[index].open & self.layout[index] } else { 0 }
    }

    /// The cells of word `index` that the player has flagged.
    #[cfg(feature = "alloc")]
    #[inline]
    pub(crate) fn flag_word(&self, index: usize) -> u64 {
        self.slots[index].flags
    }

    /// The binary digits, lowest first, of the clues in word `index`; 0 where no clue shows.
    #[inline(always)]
    pub(crate) fn clue_words(&self, index: usize) -> [u64; 4] {
        let open = self.open_word(index);
        let [ones, twos, fours, eights] = Planes::split(self.layout, self.size()).sum_words(index);
        [ones & open, twos & open, fours & open, eights & open]
    }

    /// What counts towards equality besides the cells.
    fn summary(&self) -> (&Shape, Option<u32>, State, Option<FirstClick>) {
        let Standing { state, first_click, .. } = self.standing;
        (self.shape, self.mine_total(), state, (state == State::Undealt).then_some(first_click))
    }

    fn all_code_words(&self) -> impl Iterator<Item = [u64; 4]> {
        (0..self.slots.len()).map(|index| self.code_words(index))
    }

    /// The binary digits, lowest first, of the cells' codes in word `index`.
    #[inline(always)]
    fn code_words(&self, index: usize) -> [u64; 4] {
        let slot = &self.slots[index];
        let shown_mines = if self.standing.state.is_over() { self.layout[index] } else { 0 };
        let (flags, mines, wrong_flags) = match self.standing.state {
            State::Undealt | State::Playing => (slot.flags, 0, 0),
            State::Won => (shown_mines & !slot.open, 0, 0),
            State::Lost => {
                (slot.flags & shown_mines, shown_mines & !slot.flags, slot.flags & !shown_mines)
            }
        };
        let exploded = self.layout[index] & slot.open;
        let holes = self.shape.hole_word(index);
        let hidden_or_question = slot.openable() & !shown_mines;
        let questions = hidden_or_question & slot.questions;
        let [ones, twos, fours, eights] = self.clue_words(index);
        // Hidden 1001, flag 1010, question 1011, mine 1100, exploded 1101, wrong flag 1110,
        // hole 1111.
        [
            ones | hidden_or_question | exploded | holes,
            twos | flags | questions | wrong_flags | holes,
            fours | mines | exploded | wrong_flags | holes,
            eights | !self.open_word(index),
        ]
    }
}

/// Writes the codes of a word's `cells` from their binary digits, eight cells at a time.
#[inline(always)]
fn write_codes([ones, twos, fours, eights]: [u64; 4], cells: &mut [u8]) {
    let eight_codes = |first: usize| {
        let spread = |digit: u64| bits::bits_to_bytes((digit >> first) as u8);
        (spread(ones) | spread(twos) << 1 | spread(fours) << 2 | spread(eights) << 3).to_le_bytes()
    };
    let Some(last) = cells.len().checked_sub(8) else {
        return cells.copy_from_slice(&eight_codes(0)[..cells.len()]);
    };
    for first in [0, 8, 16, 24, 32, 40, 48] {
        if first >= last {
            break;
        }
        cells[first..first + 8].copy_from_slice(&eight_codes(first));
    }
    // The last group overlaps the one before, so that every write has the same length.
    cells[last..].copy_from_slice(&eight_codes(last));
}

/// Views are equal when they show the same shape, cells, mine count and state and, while undealt, promise
/// the same of the first click.
impl PartialEq for View<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.summary() == other.summary() && self.all_code_words().eq(other.all_code_words())
    }
}

impl Eq for View<'_> {}

impl Hash for View<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.summary().hash(state);
        self.all_code_words().for_each(|words| words.hash(state));
    }
}

impl fmt::Display for View<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cell = |pos: Pos| self.cell(pos).unwrap_or(Cell::Hidden);
        if !f.alternate() {
            return self.shape.write_rows(f, |pos| cell(pos).symbol());
        }
        let ruled = self.shape.ruled(1, |pos| match cell(pos).symbol() {
            'H' => '#',
            '0' => '.',
            symbol => symbol,
        });
        write!(f, "{ruled}")
    }
}

impl fmt::Debug for View<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "View {}/{} {:?}\n{self}", self.shape, self.mine_count(), self.state())
    }
}
