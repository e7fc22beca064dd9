//! What a caller asks of a layout.

use core::ops::RangeInclusive;

use super::{Difficulty, Error, Version};
use crate::grid::{Pos, Shape, Size};
use crate::layout::{DynLayout, FirstClick, Level};
use crate::stats;

/// The steps that a search may take unless the caller says otherwise. They last a few seconds on
/// boards of ordinary size, and about a minute on the slowest: see `docs/generation.md`.
pub const DEFAULT_BUDGET: u64 = 200_000_000;

/// Everything that decides a layout, and the budget for finding it.
///
/// The budget decides only whether the layout is found, never which. Without no-guess, a grade
/// or a 3BV range, the layout is that of an ordinary [deal](crate::LayoutOf::deal).
///
/// `S` is the board: a [`Size`], with which the request is `Copy`, or [any shape](Self::from_shape).
///
/// ```
/// use minesweeper::generate::Request;
/// use minesweeper::{Level, stats};
///
/// let request = Request::from_level(Level::Expert, 7).with_no_guess(true).with_bbbv(120..=150);
/// assert!((120..=150).contains(&stats::bbbv(&request.generate()?)));
/// # Ok::<(), minesweeper::generate::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Request<S = Size> {
    pub(super) shape: S,
    pub(super) mine_count: u32,
    pub(super) seed: u64,
    pub(super) start: Pos,
    first_click: FirstClick,
    no_guess: bool,
    pub(super) difficulty: Option<Difficulty>,
    /// The lowest and the highest 3BV allowed.
    pub(super) bbbv: Option<(u32, u32)>,
    version: Version,
    budget: u64,
}

impl Request {
    /// An ordinary layout with a safe first click in the centre, at (width / 2, height / 2).
    pub fn new(size: Size, mine_count: u32, seed: u64) -> Self {
        Request::from_shape(size.into(), mine_count, seed).on(size)
    }

    /// Like [`new`](Self::new), for a standard level.
    pub fn from_level(level: Level, seed: u64) -> Self {
        Self::new(level.size(), level.mine_count(), seed)
    }
}

impl Request<Shape> {
    /// An ordinary layout with a safe first click in the shape's [centre](Shape::centre). A plain
    /// shape gives the same layouts as its size.
    ///
    /// ```
    /// use minesweeper::generate::Request;
    /// use minesweeper::{Grid, Shape, Size};
    ///
    /// let shape = Shape::new(Size::new(16, 16)?).with_grid(Grid::Hex)?.with_wrap(true)?;
    /// let layout = Request::from_shape(shape, 90, 7).with_no_guess(true).generate()?;
    /// assert_eq!(layout.shape().grid(), Grid::Hex);
    /// # Ok::<(), minesweeper::generate::Error>(())
    /// ```
    pub fn from_shape(shape: Shape, mine_count: u32, seed: u64) -> Self {
        Self {
            start: shape.centre(),
            shape,
            mine_count,
            seed,
            first_click: FirstClick::default(),
            no_guess: false,
            difficulty: None,
            bbbv: None,
            version: Version::default(),
            budget: DEFAULT_BUDGET,
        }
    }
}

impl From<Request> for Request<Shape> {
    fn from(request: Request) -> Self {
        request.shaped()
    }
}

impl<S: Clone + Into<Shape>> Request<S> {
    /// Sets the seed.
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets the first cell that the player reveals.
    pub fn with_start(self, start: impl Into<Pos>) -> Self {
        Self { start: start.into(), ..self }
    }

    /// Sets what the start is promised. No-guess overrides it with an opening.
    pub fn with_first_click(self, first_click: FirstClick) -> Self {
        Self { first_click, ..self }
    }

    /// Sets whether logic alone must clear the layout from an opening at the start.
    pub fn with_no_guess(self, no_guess: bool) -> Self {
        Self { no_guess, ..self }
    }

    /// Sets the grade that the layout must have, no easier and no harder. It implies no-guess.
    ///
    /// ```
    /// use minesweeper::Level;
    /// use minesweeper::generate::{self, Difficulty, Request};
    ///
    /// let request = Request::from_level(Level::Expert, 7).with_difficulty(Difficulty::ClueSet);
    /// let grade = generate::grade(&request.generate()?, request.start(), request.budget())?;
    /// assert_eq!(grade.map(|grade| grade.difficulty()), Some(Difficulty::ClueSet));
    /// # Ok::<(), generate::Error>(())
    /// ```
    pub fn with_difficulty(self, difficulty: Difficulty) -> Self {
        Self { difficulty: Some(difficulty), ..self }
    }

    /// Sets the range that the layout's [3BV](crate::stats::bbbv) must lie in.
    pub fn with_bbbv(self, range: RangeInclusive<u32>) -> Self {
        Self { bbbv: Some(range.into_inner()), ..self }
    }

    /// Sets the version of the search.
    pub fn with_version(self, version: Version) -> Self {
        Self { version, ..self }
    }

    /// Sets the steps that the search may take, in place of [`DEFAULT_BUDGET`].
    pub fn with_budget(self, budget: u64) -> Self {
        Self { budget, ..self }
    }

    /// The board's width and height.
    #[must_use]
    pub fn size(&self) -> Size {
        self.shape().size()
    }

    /// The board's shape.
    #[must_use]
    pub fn shape(&self) -> Shape {
        self.shape.clone().into()
    }

    /// The number of mines.
    #[must_use]
    pub fn mine_count(&self) -> u32 {
        self.mine_count
    }

    /// The seed.
    #[must_use]
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The first cell that the player reveals.
    #[must_use]
    pub fn start(&self) -> Pos {
        self.start
    }

    /// What the start is promised: an opening if the request is no-guess.
    #[must_use]
    pub fn first_click(&self) -> FirstClick {
        if self.is_no_guess() { FirstClick::Opening } else { self.first_click }
    }

    /// Whether logic alone must clear the layout, as it must if there is a grade.
    #[must_use]
    pub fn is_no_guess(&self) -> bool {
        self.no_guess || self.difficulty.is_some()
    }

    /// The grade that the layout must have, if any.
    #[must_use]
    pub fn difficulty(&self) -> Option<Difficulty> {
        self.difficulty
    }

    /// The range that the layout's 3BV must lie in, if any.
    #[must_use]
    pub fn bbbv(&self) -> Option<RangeInclusive<u32>> {
        self.bbbv.map(|(min, max)| min..=max)
    }

    /// The version of the search.
    #[must_use]
    pub fn version(&self) -> Version {
        self.version
    }

    /// The steps that the search may take.
    #[must_use]
    pub fn budget(&self) -> u64 {
        self.budget
    }

    /// Makes the checks that need no search. They do not depend on the seed or the budget.
    ///
    /// # Errors
    /// If the start is no cell, the mines do not fit, or the 3BV range is empty or lies above
    /// the number of safe cells.
    pub fn check(&self) -> Result<(), Error> {
        let shape = self.shape();
        self.first_click().check(&shape, self.mine_count, self.start)?;
        let safe_cells = shape.cell_count() - self.mine_count;
        match self.bbbv {
            Some((min, max)) if min > max => Err(Error::EmptyBbbvRange { min, max }),
            Some((min, _)) if min > safe_cells => Err(Error::BbbvTooHigh { min, safe_cells }),
            _ => Ok(()),
        }
    }

    /// The one form that the search takes, so that it is compiled once.
    pub(super) fn shaped(&self) -> Request<Shape> {
        self.on(self.shape())
    }

    /// The same request on another board.
    fn on<T>(&self, shape: T) -> Request<T> {
        Request {
            shape,
            mine_count: self.mine_count,
            seed: self.seed,
            start: self.start,
            first_click: self.first_click,
            no_guess: self.no_guess,
            difficulty: self.difficulty,
            bbbv: self.bbbv,
            version: self.version,
            budget: self.budget,
        }
    }
}

impl Request<Shape> {
    /// Whether the 3BV of `layout` is one that the request allows.
    pub(super) fn has_bbbv_of(&self, layout: &DynLayout) -> bool {
        self.bbbv.is_none_or(|(min, max)| (min..=max).contains(&stats::bbbv(layout)))
    }

    /// The number of cells that may take a mine. The start must be on the board.
    pub(super) fn room(&self) -> u32 {
        self.first_click().room(&self.shape, self.start)
    }

    /// The number of mines, or of safe cells in the [room](Self::room) if that is smaller.
    pub(super) fn rarer_cells(&self) -> u32 {
        self.mine_count.min(self.room() - self.mine_count)
    }

    /// Whether the first-click rule lets `pos` take a mine.
    pub(super) fn has_room_at(&self, pos: Pos) -> bool {
        if !self.shape.is_plain() {
            let mut protected = self.first_click().protected(&self.shape, self.start);
            return self.shape.contains(pos) && protected.all(|cell| cell != pos);
        }
        let [columns, rows] = self.first_click().rectangle(self.shape.size(), self.start);
        !(columns.contains(&pos.x) && rows.contains(&pos.y))
    }
}
