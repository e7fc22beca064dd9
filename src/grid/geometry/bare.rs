//! The words of a bare plane, which a size alone decides.

use crate::grid::{Pos, Size, bits};

impl Size {
    #[inline]
    pub(crate) const fn words_per_row(self) -> usize {
        self.width().div_ceil(64) as usize
    }

    /// The length of a plane.
    #[inline]
    pub(crate) const fn word_count(self) -> usize {
        self.words_per_row() * self.height() as usize
    }

    /// The index of the word that holds `pos`.
    #[inline]
    pub(crate) const fn word_of(self, pos: Pos) -> usize {
        pos.y as usize * self.words_per_row() + (pos.x / 64) as usize
    }

    /// The bits that are cells, not padding, in a row's word number `column`.
    #[inline]
    pub(crate) const fn cells_in_word(self, column: usize) -> u64 {
        if column + 1 < self.words_per_row() {
            u64::MAX
        } else {
            u64::MAX >> (self.width().wrapping_neg() % 64)
        }
    }

    /// Sets every cell of `plane`, and clears its padding.
    #[inline(always)]
    pub(crate) fn fill_with_cells(self, plane: &mut [u64]) {
        let stride = self.words_per_row();
        if stride == 1 {
            return plane.fill(self.cells_in_word(0));
        }
        plane.fill(u64::MAX);
        for row in plane.chunks_exact_mut(stride) {
            row[stride - 1] = self.cells_in_word(stride - 1);
        }
    }

    /// The cells that `word` holds when it is word `index` of a plane, from left to right.
    #[inline]
    pub(crate) fn cells_of(self, index: usize, word: u64) -> impl Iterator<Item = Pos> + Clone {
        let index = index as u32;
        let stride = self.words_per_row() as u32;
        let left = index % stride * 64;
        let y = index / stride;
        bits::ones(word).map(move |bit| Pos::new(left + bit, y))
    }

    /// The same for each of `words`, which come with their indices.
    #[inline]
    pub(crate) fn cells_of_words(
        self,
        words: impl Iterator<Item = (usize, u64)> + Clone,
    ) -> impl Iterator<Item = Pos> + Clone {
        words.flat_map(move |(index, word)| self.cells_of(index, word))
    }
}
