//! The five planes of a layout, by name.

use crate::grid::Size;

/// The mines, the zeros and three digits of the sums.
pub(crate) const PLANE_COUNT: usize = 5;

/// A layout's planes, whichever way it is stored.
#[derive(Clone, Copy)]
pub(crate) struct Planes<'a> {
    /// The padding and the holes are clear.
    pub(crate) mines: &'a [u64],
    /// The cells with no mine on or next to them. The padding and the holes are clear.
    pub(crate) zeros: &'a [u64],
    /// The three low binary digits of the mines on and round each cell, which on a safe cell is
    /// its clue. The padding and the holes hold rubbish.
    sums: [&'a [u64]; 3],
}

impl<'a> Planes<'a> {
    #[inline(always)]
    pub(crate) fn split(words: &'a [u64], size: Size) -> Self {
        let len = size.word_count();
        let plane = |number: usize| &words[number * len..][..len];
        Self { mines: plane(0), zeros: plane(1), sums: [plane(2), plane(3), plane(4)] }
    }

    /// The four binary digits, lowest first, of the clues in word `index`, and rubbish on mines.
    /// The eights need no plane: a clue that looks like 0 and is not among the zeros is an 8.
    #[inline(always)]
    pub(crate) fn sum_words(&self, index: usize) -> [u64; 4] {
        let [ones, twos, fours] = self.sums.map(|plane| plane[index]);
        [ones, twos, fours, !(ones | twos | fours | self.zeros[index])]
    }
}

/// [`Planes`] for writing.
pub(crate) struct PlanesMut<'a> {
    pub(crate) mines: &'a mut [u64],
    pub(crate) zeros: &'a mut [u64],
    pub(super) sums: [&'a mut [u64]; 3],
}

impl<'a> PlanesMut<'a> {
    #[inline(always)]
    pub(crate) fn split(words: &'a mut [u64], size: Size) -> Self {
        let len = size.word_count();
        let (mines, rest) = words.split_at_mut(len);
        let (zeros, rest) = rest.split_at_mut(len);
        let (ones, rest) = rest.split_at_mut(len);
        let (twos, rest) = rest.split_at_mut(len);
        Self { mines, zeros, sums: [ones, twos, &mut rest[..len]] }
    }

    /// Gives `cells` of word `index` the clues whose digits [`Planes::sum_words`] would return.
    #[cfg(feature = "alloc")]
    pub(crate) fn set_clues(&mut self, index: usize, cells: u64, digits: [u64; 4]) {
        let assign = |word: &mut u64, value: u64| *word = *word & !cells | value & cells;
        assign(&mut self.zeros[index], !digits.iter().fold(0, |any, digit| any | digit));
        for (plane, digit) in self.sums.iter_mut().zip(digits) {
            assign(&mut plane[index], digit);
        }
    }
}
