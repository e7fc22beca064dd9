//! The one-clue and two-clue rules, on 64 cells at once.
//!
//! Numbers are kept as binary digits, one word per digit. A word is looked at again only when
//! something that it reads has changed, so the work grows with what is proved.
//!
//! Hexagons and joined edges get the one-clue rule alone, and the engine proves the rest.

use super::planes::{Knowledge, List, Word};
use crate::grid::bits::{add3, join_sums, widen};
use crate::solver::error::Error;

/// 64 numbers, as their binary digits from the lowest.
type Digits<const N: usize> = [u64; N];

impl Knowledge {
    /// Applies both rules until neither proves more. Afterwards the active clues are those that
    /// have unknown neighbours, and those that cannot be met.
    pub(crate) fn apply_rules(&mut self) -> Result<(), Error> {
        match self.grid.stride {
            _ if !self.grid.is_plain() => {
                self.settle_on_lattice();
                Ok(())
            }
            1 => self.settle::<false>(),
            _ => self.settle::<true>(),
        }
    }

    /// `WIDE` is whether rows run across words.
    fn settle<const WIDE: bool>(&mut self) -> Result<(), Error> {
        loop {
            while let Some(at) = self.take(List::OneClue) {
                self.rules_applied += 1;
                self.one_clue::<WIDE>(at)?;
            }
            let Some(at) = self.take(List::TwoClues) else { return Ok(()) };
            self.rules_applied += 1;
            self.two_clues_across::<WIDE>(at)?;
            self.two_clues_down::<WIDE>(at)?;
        }
    }

    /// The one-clue rule on any lattice. A clue stays active until it has no unknown neighbour and
    /// is met, so if two clues disagree on a cell, one of them is left to show it.
    #[inline(never)]
    fn settle_on_lattice(&mut self) {
        let grid = self.grid;
        while let Some(at) = self.take(List::OneClue) {
            self.rules_applied += 1;
            let met = self.clues_equal_on_lattice(at, |word| word.mines);
            let full = self.clues_equal_on_lattice(at, |word| word.maybe);
            self.words[at].active &= !(met & full);
            if met & !full != 0 {
                grid.spill(at, met & !full, |at, safe| self.prove(at, safe, 0));
            }
            if full & !met != 0 {
                grid.spill(at, full & !met, |at, mines| self.prove(at, 0, mines));
            }
        }
    }

    /// A clue that equals its proved mines makes its other neighbours safe. One that equals its
    /// possible mines makes them mines.
    #[inline(always)]
    fn one_clue<const WIDE: bool>(&mut self, at: usize) -> Result<(), Error> {
        let stride = if WIDE { self.grid.stride } else { 1 };
        let met = self.clues_equal_to::<WIDE>(at, |word| word.mines);
        let full = self.clues_equal_to::<WIDE>(at, |word| word.maybe);
        let undecided = self.words[at].active & !(met | full);
        self.words[at].active = undecided;
        if undecided != 0 {
            self.put(List::TwoClues, at);
        }
        // A clue that is both has no unknown neighbour.
        if met != full {
            for row in [at - stride, at + stride, at] {
                self.conclude_widened::<WIDE>(row, met & !full, full & !met)?;
            }
        }
        Ok(())
    }

    /// Two clues side by side share all their neighbours but a column each.
    ///
    /// ```text
    /// L . . R
    /// L a b R      a - b = mines in L - mines in R
    /// L . . R
    /// ```
    ///
    /// If that takes every possible mine in one column and only the proved ones in the other, the
    /// first column's unknown cells are mines and the second's are safe.
    #[inline(always)]
    fn two_clues_across<const WIDE: bool>(&mut self, at: usize) -> Result<(), Error> {
        let stride = if WIDE { self.grid.stride } else { 1 };
        let pairs = self.words[at].active & self.east::<WIDE>(at, 1, |word| word.active);
        if pairs == 0 {
            return Ok(());
        }
        let rows = [at - stride, at, at + stride];
        let left = |plane: fn(&Word) -> u64| sum(rows.map(|at| self.west::<WIDE>(at, plane)));
        let right = |plane: fn(&Word) -> u64| sum(rows.map(|at| self.east::<WIDE>(at, 2, plane)));
        let second = [0, 1, 2, 3].map(|digit| self.east::<WIDE>(at, 1, |word| word.clues[digit]));
        let [left_full, right_full] = compare(
            (self.words[at].clues, left(|word| word.mines), left(|word| word.maybe)),
            (second, right(|word| word.mines), right(|word| word.maybe)),
        )
        .map(|full| full & pairs);
        if left_full == right_full {
            return Ok(());
        }
        let safe = right_full >> 1 | left_full << 2;
        let mines = left_full >> 1 | right_full << 2;
        for row in rows {
            self.conclude(row, safe, mines)?;
            if WIDE {
                self.conclude(row - 1, right_full << 63, left_full << 63)?;
                self.conclude(row + 1, left_full >> 62, right_full >> 62)?;
            }
        }
        Ok(())
    }

    /// The same for a clue and the clue below it.
    #[inline(always)]
    fn two_clues_down<const WIDE: bool>(&mut self, at: usize) -> Result<(), Error> {
        let stride = if WIDE { self.grid.stride } else { 1 };
        let pairs = self.words[at].active & self.words[at + stride].active;
        if pairs == 0 {
            return Ok(());
        }
        let above = at - stride;
        let below = at + 2 * stride;
        let side = |clue: usize, row: usize| {
            let proved = self.row_sums::<WIDE>(row, |word| word.mines);
            (self.words[clue].clues, proved, self.row_sums::<WIDE>(row, |word| word.maybe))
        };
        let [above_full, below_full] =
            compare(side(at, above), side(at + stride, below)).map(|full| full & pairs);
        if above_full != below_full {
            self.conclude_widened::<WIDE>(above, below_full, above_full)?;
            self.conclude_widened::<WIDE>(below, above_full, below_full)?;
        }
        Ok(())
    }

    /// Concludes for the given cells and for those to their left and right.
    #[inline(always)]
    fn conclude_widened<const WIDE: bool>(
        &mut self,
        at: usize,
        safe: u64,
        mines: u64,
    ) -> Result<(), Error> {
        if WIDE {
            self.conclude(at - 1, safe << 63, mines << 63)?;
            self.conclude(at + 1, safe >> 63, mines >> 63)?;
        }
        self.conclude(at, widen(safe), widen(mines))
    }

    /// Records proofs, unless they make one cell both safe and a mine.
    #[inline(always)]
    fn conclude(&mut self, at: usize, safe: u64, mines: u64) -> Result<(), Error> {
        let both = safe & mines & self.words[at].unknown();
        if both != 0 {
            let pos = self.grid.pos(at as u32 * 64 + both.trailing_zeros());
            return Err(Error::ImpossibleClues { pos });
        }
        self.prove(at, safe, mines);
        Ok(())
    }

    /// For each cell of word `at`, the bit of `plane` one cell to its left.
    #[inline(always)]
    fn west<const WIDE: bool>(&self, at: usize, plane: impl Fn(&Word) -> u64) -> u64 {
        plane(&self.words[at]) << 1 | if WIDE { plane(&self.words[at - 1]) >> 63 } else { 0 }
    }

    /// For each cell of word `at`, the bit of `plane` that is `by` cells to its right.
    #[inline(always)]
    fn east<const WIDE: bool>(&self, at: usize, by: u32, plane: impl Fn(&Word) -> u64) -> u64 {
        let carried = if WIDE { plane(&self.words[at + 1]) << (64 - by) } else { 0 };
        plane(&self.words[at]) >> by | carried
    }

    /// How many of each cell and its two neighbours in the row are in `plane`.
    #[inline(always)]
    fn row_sums<const WIDE: bool>(&self, at: usize, plane: impl Fn(&Word) -> u64) -> Digits<2> {
        sum([
            self.west::<WIDE>(at, &plane),
            plane(&self.words[at]),
            self.east::<WIDE>(at, 1, &plane),
        ])
    }

    /// The active clues of word `at` that equal their number of neighbours in `plane`.
    #[inline(always)]
    fn clues_equal_to<const WIDE: bool>(&self, at: usize, plane: impl Fn(&Word) -> u64) -> u64 {
        let (ones_sum, twos_sum) = if WIDE {
            let above = self.row_sums::<true>(at - self.grid.stride, &plane);
            let here = self.row_sums::<true>(at, &plane);
            let below = self.row_sums::<true>(at + self.grid.stride, &plane);
            (add3(above[0], here[0], below[0]), add3(above[1], here[1], below[1]))
        } else {
            // Columns first: then three additions do, where rows first take five.
            let [low, high] = sum([at - 1, at, at + 1].map(|at| plane(&self.words[at])));
            (add3(low << 1, low, low >> 1), add3(high << 1, high, high >> 1))
        };
        self.words[at].active & equal(self.words[at].clues, join_sums(ones_sum, twos_sum))
    }

    /// The same on any lattice.
    #[inline(always)]
    fn clues_equal_on_lattice(&self, at: usize, plane: impl Fn(&Word) -> u64) -> u64 {
        let counts = self.grid.block_counts(at, |at| plane(&self.words[at]));
        self.words[at].active & equal(self.words[at].clues, counts)
    }
}

#[inline(always)]
fn sum([a, b, c]: [u64; 3]) -> Digits<2> {
    add3(a, b, c).into()
}

#[inline(always)]
fn plus(a: Digits<4>, b: Digits<2>) -> Digits<4> {
    let (twos, carry) = add3(a[1], b[1], a[0] & b[0]);
    [a[0] ^ b[0], twos, a[2] ^ carry, a[3] ^ (a[2] & carry)]
}

#[inline(always)]
fn equal(a: Digits<4>, b: Digits<4>) -> u64 {
    !(a[0] ^ b[0] | a[1] ^ b[1] | a[2] ^ b[2] | a[3] ^ b[3])
}

/// One clue of a pair, with the proved and the possible mines among the cells that only it sees.
type Side = (Digits<4>, Digits<2>, Digits<2>);

/// For each side, the pairs where it needs all its possible mines and the other side none.
#[inline(always)]
fn compare((a, a_proved, a_possible): Side, (b, b_proved, b_possible): Side) -> [u64; 2] {
    [equal(plus(a, b_proved), plus(b, a_possible)), equal(plus(b, a_proved), plus(a, b_possible))]
}
