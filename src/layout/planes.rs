//! The six planes of a layout, by name.

use crate::grid::Size;

/// The mines, the zeros and four digits of the sums.
pub(crate) const PLANE_COUNT: usize = 6;

/// A layout's planes, whichever way it is stored.
#[derive(Clone, Copy)]
pub(crate) struct Planes<'a> {
    /// The padding is clear.
    pub(crate) mines: &'a [u64],
    /// The cells with no mine on or next to them. The padding is clear.
    pub(crate) zeros: &'a [u64],
    /// The binary digits, lowest first, of the mines in each cell's 3x3 block. The block includes
    /// the cell, so on a safe cell this is its clue. The padding holds rubbish.
    pub(crate) sums: [&'a [u64]; 4],
}

impl<'a> Planes<'a> {
    #[inline(always)]
    pub(crate) fn split(words: &'a [u64], size: Size) -> Self {
        let len = size.word_count();
        let plane = |number: usize| &words[number * len..][..len];
        Self { mines: plane(0), zeros: plane(1), sums: [plane(2), plane(3), plane(4), plane(5)] }
    }

    /// The four digits of the sums in word `index`.
    #[inline(always)]
    pub(crate) fn sum_words(&self, index: usize) -> [u64; 4] {
        self.sums.map(|plane| plane[index])
    }
}

/// [`Planes`] for writing.
pub(crate) struct PlanesMut<'a> {
    pub(crate) mines: &'a mut [u64],
    pub(crate) zeros: &'a mut [u64],
    pub(crate) sums: [&'a mut [u64]; 4],
}

impl<'a> PlanesMut<'a> {
    #[inline(always)]
    pub(crate) fn split(words: &'a mut [u64], size: Size) -> Self {
        let len = size.word_count();
        let (mines, rest) = words.split_at_mut(len);
        let (zeros, rest) = rest.split_at_mut(len);
        let (ones, rest) = rest.split_at_mut(len);
        let (twos, rest) = rest.split_at_mut(len);
        let (fours, rest) = rest.split_at_mut(len);
        Self { mines, zeros, sums: [ones, twos, fours, &mut rest[..len]] }
    }
}
