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
use crate::grid::bits::{self, add3};
use crate::grid::{Shape, Size};

/// The most words that are counted in one go: those of the widest row.
const BAND_WORDS: usize = Size::MAX_SIDE as usize / 64;

/// Fills the zeros and the sums from the mines.
#[inline(always)]
pub(super) fn count(planes: PlanesMut<'_>, shape: &Shape) {
    let size = shape.size();
    if !shape.is_plain() && size.words_per_row() == 1 {
        count_shaped::<false>(shape, planes);
    } else if !shape.is_plain() {
        count_shaped::<true>(shape, planes);
    } else if size.words_per_row() == 1 {
        let PlanesMut { mines, zeros, sums: [ones, twos, fours] } = planes;
        count_narrow(size, mines, zeros, ones, twos, fours);
    } else {
        count_bands(size, planes);
    }
}

/// The number of mines in a whole plane.
#[inline(always)]
pub(super) fn total(mines: &[u64], size: Size) -> u32 {
    if size.words_per_row() == 1 { bits::count(mines) } else { total_wide(mines) }
}

#[cfg_attr(feature = "std", multiversion::multiversion(targets("x86_64+avx2+popcnt")))]
fn total_wide(mines: &[u64]) -> u32 {
    bits::count(mines)
}

/// Adds each column total to its neighbours. Each argument is one digit of the totals for the word
/// on the left, this word and the word on the right. Returns the cells whose sum is not zero, and
/// the three low digits of the sums.
#[inline(always)]
fn add_across(ones: [u64; 3], twos: [u64; 3]) -> (u64, [u64; 3]) {
    let across =
        |[left, here, right]: [u64; 3]| add3(here << 1 | left >> 63, here, here >> 1 | right << 63);
    digits_of(across(ones), across(twos))
}

/// Joins the sum of three totals' ones digits and that of their twos digits. The result is as
/// [`add_across`] gives it.
#[inline(always)]
fn digits_of(ones: (u64, u64), twos: (u64, u64)) -> (u64, [u64; 3]) {
    let (sum_ones, carried_twos) = ones;
    let (summed_twos, summed_fours) = twos;
    let any = sum_ones | carried_twos | summed_twos | summed_fours;
    (any, [sum_ones, carried_twos ^ summed_twos, (carried_twos & summed_twos) ^ summed_fours])
}

/// Counts any shape. Its three rows differ in what they add, so each is added across first.
#[inline(never)]
fn count_shaped<const WIDE: bool>(shape: &Shape, planes: PlanesMut<'_>) {
    let PlanesMut { mines, zeros, sums: [ones, twos, fours] } = planes;
    let lattice = shape.lattice();
    let size = shape.size();
    let stride = if WIDE { size.words_per_row() } else { 1 };
    for y in 0..size.height() as usize {
        for column in 0..stride {
            let rows = lattice.around::<WIDE>(y, column, |y, column| mines[y * stride + column]);
            let [above, here, below] = rows.map(|[left, middle, right]| add3(left, middle, right));
            let (any, sums) =
                digits_of(add3(above.0, here.0, below.0), add3(above.1, here.1, below.1));
            let at = y * stride + column;
            zeros[at] = size.cells_in_word(column) & !(shape.hole_word(at) | any);
            [ones[at], twos[at], fours[at]] = sums;
        }
    }
}

// The planes are separate arguments because that is what tells the compiler that they do not
// overlap, which lets it count several words with each instruction.

#[inline(always)]
fn count_narrow(
    size: Size,
    mines: &[u64],
    zeros: &mut [u64],
    ones: &mut [u64],
    twos: &mut [u64],
    fours: &mut [u64],
) {
    let rows = mines.len();
    let zeros = &mut zeros[..rows];
    let ones = &mut ones[..rows];
    let twos = &mut twos[..rows];
    let fours = &mut fours[..rows];
    let cells = size.cells_in_word(0);
    let last = rows - 1;
    let below_first = if rows > 1 { mines[1] } else { 0 };
    (zeros[0], [ones[0], twos[0], fours[0]]) = count_row(0, mines[0], below_first, cells);
    if rows > 1 {
        for y in 1..last {
            (zeros[y], [ones[y], twos[y], fours[y]]) =
                count_row(mines[y - 1], mines[y], mines[y + 1], cells);
        }
        (zeros[last], [ones[last], twos[last], fours[last]]) =
            count_row(mines[last - 1], mines[last], 0, cells);
    }
}

/// The zeros among `cells`, and the sums, of a row that is one word.
#[inline(always)]
fn count_row(above: u64, row: u64, below: u64, cells: u64) -> (u64, [u64; 3]) {
    let (low, high) = add3(above, row, below);
    let (any, sums) = add_across([0, low, 0], [0, high, 0]);
    (cells & !any, sums)
}

/// Counts bands of rows as if each were one long row, so that the loops are long. That is right
/// because padding parts each row from the next; without padding, a band is a single row.
///
/// This is compiled a second time for AVX2, which only what it inlines can use.
#[cfg_attr(feature = "std", multiversion::multiversion(targets("x86_64+avx2")))]
fn count_bands(size: Size, planes: PlanesMut<'_>) {
    static NO_MINES: [u64; BAND_WORDS] = [0; BAND_WORDS];
    let PlanesMut { mines, zeros, sums: [ones, twos, fours] } = planes;
    let stride = size.words_per_row();
    let last_cells = size.cells_in_word(stride - 1);
    let band_words = if last_cells == u64::MAX { stride } else { BAND_WORDS / stride * stride };
    let last_row = mines.len() - stride;
    let mut totals = [[0; BAND_WORDS + 2]; 2];
    let mut start = 0;
    while start < mines.len() {
        // The first and the last row lack a neighbour, so each is a band of its own.
        let is_edge = start == 0 || start == last_row;
        let end = if is_edge { start + stride } else { last_row.min(start + band_words) };
        let above = if start == 0 { &NO_MINES[..] } else { &mines[start - stride..] };
        let below = if start == last_row { &NO_MINES[..] } else { &mines[start + stride..] };
        let [low, high] = &mut totals;
        add_down([above, &mines[start..end], below], low, high);
        let zeros = &mut zeros[start..end];
        add_band(low, high, zeros, &mut ones[start..], &mut twos[start..], &mut fours[start..]);
        zeros.chunks_exact_mut(stride).for_each(|row| row[stride - 1] &= last_cells);
        start = end;
    }
}

/// Writes the two digits of a band's column totals, with an empty word at each end.
#[inline(always)]
fn add_down([above, band, below]: [&[u64]; 3], low: &mut [u64], high: &mut [u64]) {
    let len = band.len();
    low[len + 1] = 0;
    high[len + 1] = 0;
    let above = &above[..len];
    let below = &below[..len];
    let (low, high) = (&mut low[1..][..len], &mut high[1..][..len]);
    for i in 0..len {
        (low[i], high[i]) = add3(above[i], band[i], below[i]);
    }
}

/// Turns the totals of [`add_down`] into as many words of each plane as `zeros` has.
#[inline(always)]
fn add_band(
    low: &[u64],
    high: &[u64],
    zeros: &mut [u64],
    ones: &mut [u64],
    twos: &mut [u64],
    fours: &mut [u64],
) {
    let len = zeros.len();
    let ones = &mut ones[..len];
    let twos = &mut twos[..len];
    let fours = &mut fours[..len];
    let (low, high) = (&low[..len + 2], &high[..len + 2]);
    for i in 0..len {
        let (any, sums) =
            add_across([low[i], low[i + 1], low[i + 2]], [high[i], high[i + 1], high[i + 2]]);
        zeros[i] = !any;
        [ones[i], twos[i], fours[i]] = sums;
    }
}
