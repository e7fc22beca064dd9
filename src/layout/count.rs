//! Counts the mines round every cell, 64 cells a step.
//!
//! Three rows are added into column totals, and then each total to its two neighbours:
//!
//! ```text
//! above     . * . .
//! row       . . * .
//! below     . * . *
//! columns   0 2 1 1
//! sums      2 3 4 2
//! ```
//!
//! Every number is kept as binary digits, one word per digit, so an addition is a few logic
//! operations whatever the cells hold.

use super::planes::PlanesMut;
use crate::grid::Size;
use crate::grid::bits::add3;

const MAX_WORDS_PER_ROW: usize = Size::MAX_SIDE as usize / 64;

/// Fills the zeros and the sums from the mines.
#[inline(always)]
pub(super) fn count(planes: PlanesMut<'_>, size: Size) {
    let PlanesMut { mines, zeros, sums: [ones, twos, fours, eights] } = planes;
    if size.words_per_row() == 1 {
        count_narrow(size, mines, zeros, ones, twos, fours, eights);
    } else {
        count_wide(size, mines, zeros, ones, twos, fours, eights);
    }
}

/// Adds each column total to its neighbours. Each argument is one digit of the totals for the word
/// on the left, this word and the word on the right. Returns the cells whose sum is not zero, and
/// the sums.
#[inline(always)]
fn add_across(ones: [u64; 3], twos: [u64; 3]) -> (u64, [u64; 4]) {
    let across =
        |[left, here, right]: [u64; 3]| add3(here << 1 | left >> 63, here, here >> 1 | right << 63);
    let (sum_ones, carried_twos) = across(ones);
    let (summed_twos, summed_fours) = across(twos);
    let carried_fours = carried_twos & summed_twos;
    let any = sum_ones | carried_twos | summed_twos | summed_fours;
    let sums = [
        sum_ones,
        carried_twos ^ summed_twos,
        carried_fours ^ summed_fours,
        carried_fours & summed_fours,
    ];
    (any, sums)
}

// The planes are separate arguments because that is what tells the compiler that they do not
// overlap, which lets it count several words with each instruction.

#[inline]
fn count_narrow(
    size: Size,
    mines: &[u64],
    zeros: &mut [u64],
    ones: &mut [u64],
    twos: &mut [u64],
    fours: &mut [u64],
    eights: &mut [u64],
) {
    let rows = mines.len();
    let (zeros, ones, twos) = (&mut zeros[..rows], &mut ones[..rows], &mut twos[..rows]);
    let (fours, eights) = (&mut fours[..rows], &mut eights[..rows]);
    let cells = size.cells_in_word(0);
    let last = rows - 1;
    let below_first = if rows > 1 { mines[1] } else { 0 };
    (zeros[0], [ones[0], twos[0], fours[0], eights[0]]) =
        count_row(0, mines[0], below_first, cells);
    if rows > 1 {
        for y in 1..last {
            (zeros[y], [ones[y], twos[y], fours[y], eights[y]]) =
                count_row(mines[y - 1], mines[y], mines[y + 1], cells);
        }
        (zeros[last], [ones[last], twos[last], fours[last], eights[last]]) =
            count_row(mines[last - 1], mines[last], 0, cells);
    }
}

/// The zeros among `cells`, and the sums, of a row that is one word.
#[inline(always)]
fn count_row(above: u64, row: u64, below: u64, cells: u64) -> (u64, [u64; 4]) {
    let (low, high) = add3(above, row, below);
    let (any, sums) = add_across([0, low, 0], [0, high, 0]);
    (cells & !any, sums)
}

fn count_wide(
    size: Size,
    mines: &[u64],
    zeros: &mut [u64],
    ones: &mut [u64],
    twos: &mut [u64],
    fours: &mut [u64],
    eights: &mut [u64],
) {
    static NO_MINES: [u64; MAX_WORDS_PER_ROW] = [0; MAX_WORDS_PER_ROW];
    let stride = size.words_per_row();
    // One row's column totals, with an empty word at each end.
    let (mut low, mut high) = ([0; MAX_WORDS_PER_ROW + 2], [0; MAX_WORDS_PER_ROW + 2]);
    let (low, high) = (&mut low[..stride + 2], &mut high[..stride + 2]);
    let row_of_mines = |y: usize| match y < size.height() as usize {
        true => &mines[y * stride..][..stride],
        false => &NO_MINES[..stride],
    };
    for y in 0..size.height() as usize {
        let [above, row, below] = [y.wrapping_sub(1), y, y + 1].map(row_of_mines);
        let (above, row, below) = (&above[..stride], &row[..stride], &below[..stride]);
        for i in 0..stride {
            (low[i + 1], high[i + 1]) = add3(above[i], row[i], below[i]);
        }
        let at = y * stride;
        let (zeros, ones) = (&mut zeros[at..][..stride], &mut ones[at..][..stride]);
        let (twos, fours) = (&mut twos[at..][..stride], &mut fours[at..][..stride]);
        let eights = &mut eights[at..][..stride];
        for i in 0..stride {
            let (any, sums) =
                add_across([low[i], low[i + 1], low[i + 2]], [high[i], high[i + 1], high[i + 2]]);
            zeros[i] = !any;
            [ones[i], twos[i], fours[i], eights[i]] = sums;
        }
        zeros[stride - 1] &= size.cells_in_word(stride - 1);
    }
}
