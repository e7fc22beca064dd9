//! The layout type: mines whose counts are always up to date.

use core::fmt;
use core::hash::{Hash, Hasher};

use super::planes::{PLANE_COUNT, Planes, PlanesMut};
use super::{FirstClick, count, deal};
#[cfg(feature = "alloc")]
use crate::grid::Dynamic;
use crate::grid::random::Stream;
use crate::grid::{Error, Fixed, Pos, Shape, Size, Storage, bits};

/// A layout of `W` by `H` cells that needs no heap. `N` is as for [`Board`](crate::Board), and the
/// methods are [`LayoutOf`]'s.
pub type Layout<const W: usize, const H: usize, const N: usize = 1> = LayoutOf<Fixed<W, H, N>>;

/// A layout whose size and shape are chosen at run time. The methods are [`LayoutOf`]'s.
#[cfg(feature = "alloc")]
pub type DynLayout = LayoutOf<Dynamic>;

/// Where the mines are, with no game played on them. At least one cell is safe.
///
/// Write [`Layout`] or [`DynLayout`] to name one. `{}` prints the mines and `{:#}` adds the counts:
///
/// ```
/// use minesweeper::Layout;
///
/// let layout = Layout::<4, 3>::from_mines([(0, 0), (3, 2)])?;
/// assert_eq!(format!("{layout}"), "*...\n\
///                                  ....\n\
///                                  ...*");
/// assert_eq!(format!("{layout:#}"), "*100\n\
///                                    1111\n\
///                                    001*");
/// # Ok::<(), minesweeper::Error>(())
/// ```
#[derive(Clone)]
pub struct LayoutOf<S: Storage> {
    shape: S::Shape,
    words: S::Planes<u64, PLANE_COUNT>,
    mine_count: u32,
}

impl<const W: usize, const H: usize, const N: usize> Layout<W, H, N> {
    /// A layout without mines, ready to be [dealt](Self::deal).
    #[inline]
    #[must_use]
    pub fn new() -> Self {
        Self { shape: (), words: [[[0; N]; H]; PLANE_COUNT], mine_count: 0 }.all_zeros()
    }

    /// A layout with mines on the given cells.
    ///
    /// # Errors
    /// If a cell is off the board or listed twice, or no cell is left safe.
    pub fn from_mines(mines: impl IntoIterator<Item: Into<Pos>>) -> Result<Self, Error> {
        Self::with_mines((), mines)
    }
}

impl<const W: usize, const H: usize, const N: usize> Default for Layout<W, H, N> {
    fn default() -> Self {
        Self::new()
    }
}

#[cfg(feature = "alloc")]
impl DynLayout {
    /// A layout without mines, ready to be [dealt](Self::deal).
    ///
    /// # Errors
    /// If memory runs out.
    #[inline]
    pub fn new(size: Size) -> Result<Self, Error> {
        Self::from_shape(size.into())
    }

    /// Like [`new`](Self::new), for any shape.
    ///
    /// # Errors
    /// If memory runs out.
    #[inline]
    pub fn from_shape(shape: Shape) -> Result<Self, Error> {
        Self::blank(shape).map(Self::all_zeros)
    }

    /// A layout with mines on the given cells.
    ///
    /// # Errors
    /// If a cell is off the board or listed twice, no cell is left safe, or memory runs out.
    pub fn from_mines(
        size: Size,
        mines: impl IntoIterator<Item: Into<Pos>>,
    ) -> Result<Self, Error> {
        Self::with_mines(size.into(), mines)
    }

    /// Like [`from_mines`](Self::from_mines), for any shape.
    ///
    /// # Errors
    /// Also if a mine is on a hole.
    pub fn from_shape_and_mines(
        shape: Shape,
        mines: impl IntoIterator<Item: Into<Pos>>,
    ) -> Result<Self, Error> {
        Self::with_mines(shape, mines)
    }
}

impl<S: Storage> LayoutOf<S> {
    /// A layout whose counts are not worked out. Give it mines before anything reads it.
    #[inline]
    pub(crate) fn blank(shape: S::Shape) -> Result<Self, Error> {
        Ok(Self { words: S::allocate(S::shape(&shape).size())?, shape, mine_count: 0 })
    }

    /// Completes a blank layout as one without mines, which needs no counting.
    #[inline(always)]
    fn all_zeros(mut self) -> Self {
        let size = self.size();
        let zeros = PlanesMut::split(S::items_mut(&mut self.words), size).zeros;
        size.fill_with_cells(zeros);
        let holes = S::shape(&self.shape).hole_plane();
        zeros.iter_mut().zip(holes).for_each(|(zeros, holes)| *zeros &= !holes);
        self
    }

    fn with_mines(
        shape: S::Shape,
        mines: impl IntoIterator<Item: Into<Pos>>,
    ) -> Result<Self, Error> {
        let mut layout = Self::blank(shape)?;
        let shape = S::shape(&layout.shape);
        let plane = S::items_mut(&mut layout.words);
        for pos in mines {
            let pos = shape.check(pos.into())?;
            let word = &mut plane[shape.size().word_of(pos)];
            if *word & pos.bit() != 0 {
                return Err(Error::DuplicateMine { pos });
            }
            *word |= pos.bit();
            layout.mine_count += 1;
        }
        shape.check_mine_count(layout.mine_count)?;
        layout.recount();
        Ok(layout)
    }

    /// Replaces the mines with those that a board with this seed and rule deals when its first
    /// click is `start`. Every layout that the rule allows is equally likely.
    ///
    /// # Errors
    /// If `start` is no cell or the mines do not fit.
    #[inline]
    pub fn deal(
        &mut self,
        mine_count: u32,
        seed: u64,
        first_click: FirstClick,
        start: impl Into<Pos>,
    ) -> Result<(), Error> {
        let mut stream = Stream::new(seed, Stream::DEAL);
        self.deal_with(mine_count, first_click, start, || stream.next_word())
    }

    /// Like [`deal`](Self::deal), but from the caller's generator of random 64-bit words.
    ///
    /// # Errors
    /// Also if the generator is stuck, as one that returns a constant is.
    #[inline]
    pub fn deal_with(
        &mut self,
        mine_count: u32,
        first_click: FirstClick,
        start: impl Into<Pos>,
        next_word: impl FnMut() -> u64,
    ) -> Result<(), Error> {
        let shape = S::shape(&self.shape);
        // The sampler works in the planes of the counts, so even a failure calls for a recount.
        let planes = S::items_mut(&mut self.words).split_at_mut(shape.size().word_count());
        let placed = deal::place(shape, planes, mine_count, (first_click, start.into()), next_word);
        self.recount();
        placed.map(|()| self.mine_count = mine_count)
    }

    /// The mines as bits. Each row takes `width.div_ceil(64)` words, and column `x` is bit `x % 64`
    /// of the row's word `x / 64`. Bits past the width are 0.
    pub fn bitmap(&self) -> impl ExactSizeIterator<Item = u64> + Clone {
        self.planes().mines.iter().copied()
    }

    /// Replaces the mines with those of a [`bitmap`](Self::bitmap): the fastest way to load mines.
    /// Words past the last row are ignored.
    ///
    /// # Errors
    /// If the bitmap is too short, has a bit set past the width or on a hole, or leaves no cell safe.
    pub fn set_bitmap(&mut self, bitmap: &[u64]) -> Result<(), Error> {
        let shape = self.shape();
        let size = self.size();
        let needed = size.word_count();
        let stride = size.words_per_row();
        let bitmap =
            bitmap.get(..needed).ok_or(Error::BufferTooSmall { needed, given: bitmap.len() })?;
        let padding = !size.cells_in_word(stride - 1);
        let row_ends = match stride {
            1 => bitmap.iter().fold(0, |ends, row| ends | row),
            _ => bitmap.chunks_exact(stride).fold(0, |ends, row| ends | row[stride - 1]),
        };
        let on_holes =
            bitmap.iter().zip(shape.hole_plane()).any(|(mines, holes)| mines & holes != 0);
        if row_ends & padding != 0 || on_holes {
            let words = bitmap.iter().enumerate();
            let mut mines = words.flat_map(|(index, &word)| size.cells_of(index, word));
            mines.try_for_each(|pos| shape.check(pos).map(drop))?;
        }
        self.mine_count = shape.check_mine_count(count::total(bitmap, size))?;
        S::items_mut(&mut self.words)[..needed].copy_from_slice(bitmap);
        self.recount();
        Ok(())
    }

    /// Replaces the mines with those of `other`, which may be stored the other way.
    ///
    /// # Errors
    /// If the sizes or the shapes differ.
    pub fn copy_from<T: Storage>(&mut self, other: &LayoutOf<T>) -> Result<(), Error> {
        if self.size() != other.size() {
            return Err(Error::SizeMismatch { expected: self.size(), found: other.size() });
        } else if self.shape() != other.shape() {
            return Err(Error::ShapeMismatch);
        }
        S::items_mut(&mut self.words).copy_from_slice(T::items(&other.words));
        self.mine_count = other.mine_count;
        Ok(())
    }

    /// Like `clone`, which aborts the process when memory runs out.
    ///
    /// # Errors
    /// If memory runs out.
    pub fn try_clone(&self) -> Result<Self, Error> {
        let words = S::try_clone(self.size(), &self.words)?;
        Ok(Self { shape: self.shape.clone(), words, mine_count: self.mine_count })
    }

    /// The width and height.
    #[inline(always)]
    #[must_use]
    pub fn size(&self) -> Size {
        self.shape().size()
    }

    /// Which cells there are, and which of them touch.
    #[inline(always)]
    #[must_use]
    pub fn shape(&self) -> &Shape {
        S::shape(&self.shape)
    }

    /// The number of mines.
    #[inline]
    #[must_use]
    pub fn mine_count(&self) -> u32 {
        self.mine_count
    }

    /// The mines, in reading order.
    pub fn mines(&self) -> impl Iterator<Item = Pos> + Clone {
        self.size().cells_of_words(self.bitmap().enumerate())
    }

    /// Whether `pos` holds a mine. A cell off the board holds none.
    #[inline]
    #[must_use]
    pub fn is_mine(&self, pos: impl Into<Pos>) -> bool {
        let pos = pos.into();
        let size = self.size();
        size.contains(pos) && self.planes().mines[size.word_of(pos)] & pos.bit() != 0
    }

    /// The number that `pos` shows when it is open: its neighbouring mines. `None` if it is a mine,
    /// a hole or off the board.
    #[inline]
    #[must_use]
    pub fn clue(&self, pos: impl Into<Pos>) -> Option<u8> {
        let pos = pos.into();
        let size = self.size();
        (self.shape().contains(pos) && !self.is_mine(pos))
            .then(|| bits::number_at(self.planes().sum_words(size.word_of(pos)), pos.x))
    }

    /// All the planes, end to end, the mines first.
    #[inline(always)]
    pub(crate) fn words(&self) -> &[u64] {
        S::items(&self.words)
    }

    #[inline(always)]
    pub(crate) fn planes(&self) -> Planes<'_> {
        Planes::split(self.words(), self.size())
    }

    #[inline]
    fn recount(&mut self) {
        let shape = S::shape(&self.shape);
        count::count(PlanesMut::split(S::items_mut(&mut self.words), shape.size()), shape);
    }
}

impl<S: Storage> PartialEq for LayoutOf<S> {
    fn eq(&self, other: &Self) -> bool {
        self.shape() == other.shape() && self.planes().mines == other.planes().mines
    }
}

impl<S: Storage> Eq for LayoutOf<S> {}

impl<S: Storage> Hash for LayoutOf<S> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.shape(), self.planes().mines).hash(state);
    }
}

impl<S: Storage> fmt::Display for LayoutOf<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let with_clues = f.alternate();
        self.shape().write_rows(f, |pos| match self.clue(pos) {
            None => '*',
            Some(clue) if with_clues => char::from(b'0' + clue),
            Some(_) => '.',
        })
    }
}

impl<S: Storage> fmt::Debug for LayoutOf<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Layout {}/{}\n{self}", self.shape(), self.mine_count)
    }
}
