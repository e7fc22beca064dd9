//! Where a board keeps its planes: inside the value, or on the heap.

use core::fmt::Debug;

use super::{Error, Shape, Size};

/// How a board or a layout is stored: [`Fixed`] or [`Dynamic`]. It cannot be implemented elsewhere,
/// and the hidden items of its supertrait are no part of the API.
///
/// Name it to write one function for both kinds of board:
///
/// ```
/// use minesweeper::{BoardOf, State, Storage};
///
/// fn is_won<S: Storage>(board: &BoardOf<S>) -> bool {
///     board.state() == State::Won
/// }
/// ```
pub trait Storage: Store {}

/// What a plane can be made of.
pub trait Item: Copy + Default + Send + Sync {}

impl<T: Copy + Default + Send + Sync> Item for T {}

/// The working half of [`Storage`], which other crates cannot name.
pub trait Store: Copy + Debug + Send + Sync + 'static {
    /// `PLANES` planes, one after the other, with one `T` for each word of the board.
    #[doc(hidden)]
    type Planes<T: Item, const PLANES: usize>: Clone + Send + Sync;

    /// What a value holds of its shape: nothing, if the type tells it.
    #[doc(hidden)]
    type Shape: Clone + Send + Sync;

    #[doc(hidden)]
    fn shape(stored: &Self::Shape) -> &Shape;

    #[doc(hidden)]
    fn allocate<T: Item, const PLANES: usize>(size: Size)
    -> Result<Self::Planes<T, PLANES>, Error>;

    #[doc(hidden)]
    fn items<T: Item, const PLANES: usize>(planes: &Self::Planes<T, PLANES>) -> &[T];

    #[doc(hidden)]
    fn items_mut<T: Item, const PLANES: usize>(planes: &mut Self::Planes<T, PLANES>) -> &mut [T];

    /// Like `clone`, but a failed allocation is an error.
    #[doc(hidden)]
    fn try_clone<T: Item, const PLANES: usize>(
        size: Size,
        planes: &Self::Planes<T, PLANES>,
    ) -> Result<Self::Planes<T, PLANES>, Error> {
        let mut copy = Self::allocate(size)?;
        Self::items_mut(&mut copy).copy_from_slice(Self::items(planes));
        Ok(copy)
    }
}

/// Storage without a heap for `W` by `H` cells, in `N` words a row. See [`Board`](crate::Board).
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Fixed<const W: usize, const H: usize, const N: usize = 1>;

impl<const W: usize, const H: usize, const N: usize> Fixed<W, H, N> {
    const SIZE: Size = {
        let size = Size::constant(W, H);
        assert!(
            N == size.words_per_row(),
            "write Board<W, H, N> or Layout<W, H, N> with N = W / 64 rounded up: \
             1 (the default) up to width 64, 2 up to 128, 3 up to 192, and so on"
        );
        size
    };
    const SHAPE: &'static Shape = &Shape::new(Self::SIZE);
}

impl<const W: usize, const H: usize, const N: usize> Storage for Fixed<W, H, N> {}

impl<const W: usize, const H: usize, const N: usize> Store for Fixed<W, H, N> {
    type Planes<T: Item, const PLANES: usize> = [[[T; N]; H]; PLANES];

    type Shape = ();

    #[inline(always)]
    fn shape((): &()) -> &Shape {
        Self::SHAPE
    }

    #[inline]
    fn allocate<T: Item, const PLANES: usize>(_: Size) -> Result<Self::Planes<T, PLANES>, Error> {
        Ok([[[T::default(); N]; H]; PLANES])
    }

    #[inline(always)]
    fn items<T: Item, const PLANES: usize>(planes: &Self::Planes<T, PLANES>) -> &[T] {
        planes.as_flattened().as_flattened()
    }

    #[inline(always)]
    fn items_mut<T: Item, const PLANES: usize>(planes: &mut Self::Planes<T, PLANES>) -> &mut [T] {
        planes.as_flattened_mut().as_flattened_mut()
    }
}

/// Storage on the heap, for a shape chosen at run time. See [`DynBoard`](crate::DynBoard).
#[cfg(feature = "alloc")]
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Dynamic;

#[cfg(feature = "alloc")]
impl Storage for Dynamic {}

#[cfg(feature = "alloc")]
impl Store for Dynamic {
    type Planes<T: Item, const PLANES: usize> = alloc::vec::Vec<T>;

    type Shape = Shape;

    #[inline(always)]
    fn shape(stored: &Shape) -> &Shape {
        stored
    }

    fn allocate<T: Item, const PLANES: usize>(
        size: Size,
    ) -> Result<Self::Planes<T, PLANES>, Error> {
        super::memory::filled(T::default(), PLANES * size.word_count())
    }

    #[inline(always)]
    fn items<T: Item, const PLANES: usize>(planes: &Self::Planes<T, PLANES>) -> &[T] {
        planes
    }

    #[inline(always)]
    fn items_mut<T: Item, const PLANES: usize>(planes: &mut Self::Planes<T, PLANES>) -> &mut [T] {
        planes
    }
}
