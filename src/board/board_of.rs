//! The board type: setting one up and reading it. The moves are in `rules.rs`.

use core::fmt;
use core::hash::{Hash, Hasher};

use super::slot::Slot;
use super::view::Standing;
use super::{Cell, State, View};
#[cfg(feature = "alloc")]
use crate::grid::Dynamic;
use crate::grid::flood::Trail;
use crate::grid::{Error, Fixed, Pos, Shape, Size, Storage};
#[cfg(feature = "alloc")]
use crate::layout::{DynLayout, Level};
use crate::layout::{FirstClick, Layout, LayoutOf};

/// A board of `W` by `H` cells that needs no heap. The methods are [`BoardOf`]'s.
///
/// `N` is the number of 64-bit words in a row, and can be left out up to a width of 64. The value
/// holds the whole board, 96 bytes a word, so prefer [`DynBoard`] for what would strain the stack.
///
/// ```
/// use minesweeper::Board;
///
/// let expert = Board::<30, 16>::new(99, 7)?;
/// let wide = Board::<100, 10, 2>::new(150, 7)?;
/// # Ok::<(), minesweeper::Error>(())
/// ```
///
/// A wrong `N`, or a size past the limits, stops the build and says what to write:
///
/// ```compile_fail,E0080
/// let wide = minesweeper::Board::<100, 10>::new(150, 7);
/// ```
pub type Board<const W: usize, const H: usize, const N: usize = 1> = BoardOf<Fixed<W, H, N>>;

/// A board whose size and [shape](Shape) are chosen at run time. The methods are [`BoardOf`]'s.
#[cfg(feature = "alloc")]
pub type DynBoard = BoardOf<Dynamic>;

/// A game of Minesweeper under its rules. Write [`Board`] or [`DynBoard`] to name one.
///
/// Moves never allocate, and an error leaves the board as it was. A board prints as its [`View`].
///
/// ```
/// use minesweeper::{Board, Mark, Outcome};
///
/// // * . . .
/// // . . . .
/// // . . * .
/// let mut board = Board::<4, 3>::from_mines([(0, 0), (2, 2)])?;
/// assert_eq!(board.reveal((3, 0))?, Outcome::Opened(6));
/// board.set_mark((0, 0), Mark::Flag)?;
/// assert_eq!(board.chord((1, 0))?, Outcome::Opened(1));
/// assert_eq!(board.to_string(), "F100\n\
///                                1211\n\
///                                HHHH");
/// # Ok::<(), minesweeper::Error>(())
/// ```
#[derive(Clone)]
pub struct BoardOf<S: Storage> {
    /// Stale while the board is undealt.
    pub(super) layout: LayoutOf<S>,
    pub(super) slots: S::Planes<Slot, 1>,
    /// The words whose `changed` is the last move's, in reading order.
    pub(super) changed: Trail,
    pub(super) seed: Option<u64>,
    pub(super) standing: Standing,
    pub(super) question_marks: bool,
}

impl<const W: usize, const H: usize, const N: usize> Board<W, H, N> {
    /// An undealt board. The seed, the first-click rule and the first reveal decide its mines.
    ///
    /// # Errors
    /// If the mines would leave no safe cell.
    pub fn new(mine_count: u32, seed: u64) -> Result<Self, Error> {
        Self::undealt((), mine_count, seed)
    }

    /// A board with mines on the given cells.
    ///
    /// # Errors
    /// If a cell is off the board or listed twice, or no cell is left safe.
    pub fn from_mines(mines: impl IntoIterator<Item: Into<Pos>>) -> Result<Self, Error> {
        Self::from_layout(Layout::from_mines(mines)?)
    }
}

#[cfg(feature = "alloc")]
impl DynBoard {
    /// An undealt board. The seed, the first-click rule and the first reveal decide its mines.
    ///
    /// # Errors
    /// If the mines would leave no safe cell, or memory runs out.
    pub fn new(size: Size, mine_count: u32, seed: u64) -> Result<Self, Error> {
        Self::from_shape(size.into(), mine_count, seed)
    }

    /// Like [`new`](Self::new), for any shape.
    ///
    /// ```
    /// use minesweeper::{DynBoard, Grid, Shape, Size};
    ///
    /// let shape = Shape::new(Size::new(16, 16)?).with_grid(Grid::Hex)?.with_wrap(true)?;
    /// let mut board = DynBoard::from_shape(shape, 40, 7)?;
    /// board.reveal((0, 0))?;
    /// # Ok::<(), minesweeper::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for `new`.
    pub fn from_shape(shape: Shape, mine_count: u32, seed: u64) -> Result<Self, Error> {
        Self::undealt(shape, mine_count, seed)
    }

    /// An undealt board of a standard level.
    ///
    /// # Errors
    /// If memory runs out.
    pub fn from_level(level: Level, seed: u64) -> Result<Self, Error> {
        Self::new(level.size(), level.mine_count(), seed)
    }

    /// A board with mines on the given cells.
    ///
    /// # Errors
    /// If a cell is off the board or listed twice, no cell is left safe, or memory runs out.
    pub fn from_mines(
        size: Size,
        mines: impl IntoIterator<Item: Into<Pos>>,
    ) -> Result<Self, Error> {
        Self::from_layout(DynLayout::from_mines(size, mines)?)
    }
}

impl<S: Storage> BoardOf<S> {
    fn undealt(shape: S::Shape, mine_count: u32, seed: u64) -> Result<Self, Error> {
        let mine_count = S::shape(&shape).check_mine_count(mine_count)?;
        Self::all_hidden(LayoutOf::blank(shape)?, mine_count, Some(seed))
    }

    /// An undealt board.
    fn all_hidden(layout: LayoutOf<S>, mine_count: u32, seed: Option<u64>) -> Result<Self, Error> {
        let slots = S::allocate(layout.size())?;
        let changed = Trail::EMPTY;
        let standing =
            Standing::new(layout.shape(), mine_count, State::Undealt, FirstClick::default());
        Ok(Self { layout, slots, changed, seed, standing, question_marks: false })
    }

    /// A board with these mines and every cell hidden. Nothing protects its first click.
    ///
    /// # Errors
    /// If memory runs out.
    pub fn from_layout(layout: LayoutOf<S>) -> Result<Self, Error> {
        let mine_count = layout.mine_count();
        let mut board = Self::all_hidden(layout, mine_count, None)?;
        board.set_state(State::Playing);
        Ok(board)
    }

    /// Sets the rule for dealing, which is [`FirstClick::Safe`] at first. Mines that are already
    /// placed stay where they are.
    #[must_use]
    pub fn with_first_click(mut self, first_click: FirstClick) -> Self {
        self.set_first_click(first_click);
        self
    }

    /// Like [`with_first_click`](Self::with_first_click), in place.
    pub fn set_first_click(&mut self, first_click: FirstClick) {
        self.standing.first_click = first_click;
    }

    /// Sets whether [`cycle_mark`](Self::cycle_mark) goes through a question mark. At first it
    /// does not.
    #[must_use]
    pub fn with_question_marks(mut self, enabled: bool) -> Self {
        self.set_question_marks(enabled);
        self
    }

    /// Like [`with_question_marks`](Self::with_question_marks), in place.
    pub fn set_question_marks(&mut self, enabled: bool) {
        self.question_marks = enabled;
    }

    /// Sets the lives, which are 1 at first. Each mine that is hit costs one and stays open, and
    /// nothing else is shown until the last life is lost.
    ///
    /// ```
    /// use minesweeper::{Board, Outcome};
    ///
    /// let mut board = Board::<4, 1>::from_mines([(0, 0), (3, 0)])?.with_lives(2)?;
    /// assert_eq!(board.reveal((0, 0))?, Outcome::Hit(1));
    /// assert_eq!(board.to_string(), "XHHH");
    /// assert_eq!(board.reveal((3, 0))?, Outcome::Lost);
    /// # Ok::<(), minesweeper::Error>(())
    /// ```
    ///
    /// # Errors
    /// If that leaves no life, after the mines that are hit already.
    pub fn with_lives(mut self, lives: u32) -> Result<Self, Error> {
        self.set_lives(lives)?;
        Ok(self)
    }

    /// Like [`with_lives`](Self::with_lives), in place.
    ///
    /// # Errors
    /// As for `with_lives`.
    pub fn set_lives(&mut self, lives: u32) -> Result<(), Error> {
        if lives <= self.standing.hits {
            return Err(Error::TooFewLives { lives });
        }
        self.standing.lives = lives;
        Ok(())
    }

    /// Deals an undealt board these mines in place of its seed's. Its marks stay.
    ///
    /// # Errors
    /// If the board is already dealt or the sizes or shapes differ.
    pub fn set_layout<T: Storage>(&mut self, layout: &LayoutOf<T>) -> Result<(), Error> {
        if self.standing.state != State::Undealt {
            return Err(Error::AlreadyDealt);
        }
        self.layout.copy_from(layout)?;
        let dealt =
            Standing::new(self.shape(), layout.mine_count(), State::Playing, self.first_click());
        self.standing =
            Standing { flag_count: self.standing.flag_count, lives: self.lives(), ..dealt };
        self.seed = None;
        self.set_state(State::Playing);
        Ok(())
    }

    /// Starts a new game with the same settings and another seed, without allocating.
    pub fn reset(&mut self, seed: u64) {
        self.hide_all(State::Undealt);
        self.seed = Some(seed);
    }

    /// Starts the same game again: every cell is hidden and unmarked, and the mines stay.
    pub fn restart(&mut self) {
        self.hide_all(if self.state().is_over() { State::Playing } else { self.state() });
    }

    fn hide_all(&mut self, state: State) {
        let was_over = self.state().is_over();
        let mines = self.layout.planes().mines;
        self.changed.list_all(S::items_mut(&mut self.slots), |index, slot, _| {
            let shown_mines = if was_over { mines[index] } else { 0 };
            slot.changed = slot.open | slot.flags | slot.questions | shown_mines;
            slot.open = 0;
            slot.flags = 0;
            slot.questions = 0;
        });
        let hidden = Standing::new(self.shape(), self.mine_count(), state, self.first_click());
        self.standing = Standing { lives: self.lives(), ..hidden };
        self.set_state(state);
    }

    /// Like `clone`, which aborts the process when memory runs out.
    ///
    /// # Errors
    /// If memory runs out.
    pub fn try_clone(&self) -> Result<Self, Error> {
        let slots = S::try_clone(self.size(), &self.slots)?;
        Ok(Self { layout: self.layout.try_clone()?, slots, ..*self })
    }

    /// What the player sees. Hand this, not the board, to a solver or a renderer.
    #[inline]
    #[must_use]
    pub fn view(&self) -> View<'_> {
        let layout = self.layout.words();
        let slots = self.slots();
        View { shape: self.shape(), layout, slots, standing: self.standing }
    }

    /// The mines, hidden ones included. `None` while the board is undealt.
    #[must_use]
    pub fn layout(&self) -> Option<&LayoutOf<S>> {
        (self.standing.state != State::Undealt).then_some(&self.layout)
    }

    /// The cells that look different since the last move, [`restart`](Self::restart) or
    /// [`reset`](Self::reset), in reading order. After the move that ends the game they include the
    /// mines and the wrong flags that it showed.
    pub fn changes(&self) -> impl Iterator<Item = Pos> + Clone {
        let size = self.size();
        let slots = self.slots();
        self.changed.iter(slots).flat_map(move |index| size.cells_of(index, slots[index].changed))
    }

    /// What `pos` shows, or `None` if it is a hole or off the board.
    #[inline]
    #[must_use]
    pub fn cell(&self, pos: impl Into<Pos>) -> Option<Cell> {
        self.view().cell(pos)
    }

    /// The width and height.
    #[inline(always)]
    #[must_use]
    pub fn size(&self) -> Size {
        self.layout.size()
    }

    /// Which cells there are, and which of them touch.
    #[inline(always)]
    #[must_use]
    pub fn shape(&self) -> &Shape {
        self.layout.shape()
    }

    /// The lives that a game begins with. The [view](View::lives_left) tells how many are left.
    #[must_use]
    pub fn lives(&self) -> u32 {
        self.standing.lives
    }

    /// How far the game has come.
    #[inline]
    #[must_use]
    pub fn state(&self) -> State {
        self.standing.state
    }

    /// The number of mines, dealt yet or not.
    #[must_use]
    pub fn mine_count(&self) -> u32 {
        self.standing.mine_count
    }

    /// Mines minus those that are found. See [`View::mines_remaining`].
    #[must_use]
    pub fn mines_remaining(&self) -> i32 {
        self.view().mines_remaining()
    }

    /// The safe cells that are not open yet.
    #[must_use]
    pub fn safe_remaining(&self) -> u32 {
        self.view().safe_remaining()
    }

    /// The seed that the mines come from, or `None` if they came from the caller.
    #[must_use]
    pub fn seed(&self) -> Option<u64> {
        self.seed
    }

    /// The rule for dealing.
    #[must_use]
    pub fn first_click(&self) -> FirstClick {
        self.standing.first_click
    }

    /// Whether [`cycle_mark`](Self::cycle_mark) goes through a question mark.
    #[must_use]
    pub fn question_marks(&self) -> bool {
        self.question_marks
    }

    #[inline(always)]
    pub(super) fn slots(&self) -> &[Slot] {
        S::items(&self.slots)
    }

    #[cfg(feature = "alloc")]
    #[inline(always)]
    pub(super) fn slots_mut(&mut self) -> &mut [Slot] {
        S::items_mut(&mut self.slots)
    }
}

/// Boards are equal when their settings, seeds, mines, open cells and marks are, by whatever moves
/// they came to be so.
impl<S: Storage> PartialEq for BoardOf<S> {
    fn eq(&self, other: &Self) -> bool {
        let settings =
            |b: &Self| (b.lives(), b.mine_count(), b.seed, b.first_click(), b.question_marks);
        settings(self) == settings(other)
            && self.shape() == other.shape()
            && self.layout() == other.layout()
            && self.slots().iter().map(Slot::shown).eq(other.slots().iter().map(Slot::shown))
    }
}

impl<S: Storage> Eq for BoardOf<S> {}

impl<S: Storage> Hash for BoardOf<S> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.seed, self.layout(), self.view()).hash(state);
    }
}

impl<S: Storage> fmt::Display for BoardOf<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.view(), f)
    }
}

/// Leaves out the mines, and the seed that would tell them.
impl<S: Storage> fmt::Debug for BoardOf<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Board")
            .field("first_click", &self.standing.first_click)
            .field("question_marks", &self.question_marks)
            .field("view", &self.view())
            .finish_non_exhaustive()
    }
}
