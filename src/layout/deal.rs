//! The sampler. What it places for given words is frozen: see `docs/seeds.md`.
//!
//! A draw is a few random bits that name a cell of a grid whose sides are the board's, rounded up
//! to powers of two. Cells that cannot take a mine are marked as taken beforehand, so that one
//! test without a branch rejects them and repeats alike. For 5x3 and a safe click at (1, 1):
//!
//! ```text
//! . . . . . # # #
//! . # . . . # # #
//! . . . . . # # #
//! # # # # # # # #
//! ```
//!
//! A shaped board may be nearly all holes. So there a draw is the number of a free cell, counted
//! in reading order.

use super::FirstClick;
use crate::grid::{Error, Pos, Shape, Size, bits};

/// After this many words in a row place nothing, the generator is taken to be broken. A working
/// one hits a free cell with about one draw in ten or better, and a word holds at least two draws.
const STUCK_AFTER_WORDS: u32 = 4096;

/// Writes `mine_count` uniformly random mines into the plane `mines`, or fails without touching it.
/// `scratch` is at least four planes long, and is left holding rubbish.
#[inline(always)]
pub(super) fn place(
    shape: &Shape,
    (mines, scratch): (&mut [u64], &mut [u64]),
    mine_count: u32,
    (first_click, start): (FirstClick, Pos),
    next_word: impl FnMut() -> u64,
) -> Result<(), Error> {
    let room = first_click.check(shape, mine_count, start)?;
    if !shape.is_plain() {
        let protected = first_click.protected(shape, start);
        return place_by_number(shape, (mines, scratch), (room, mine_count), protected, next_word);
    }
    let size = shape.size();
    let [columns, rows] = first_click.rectangle(size, start);
    let protected = || rows.clone().flat_map(|y| columns.clone().map(move |x| Pos { x, y }));

    let stride = size.words_per_row();
    let grid_stride = stride.next_power_of_two();
    let taken = &mut scratch[..grid_stride * size.height().next_power_of_two() as usize];
    taken.fill(u64::MAX);
    if stride == 1 {
        taken[..size.height() as usize].fill(!size.cells_in_word(0));
    } else {
        for row in taken.chunks_exact_mut(grid_stride).take(size.height() as usize) {
            row[..stride].fill(0);
            row[stride - 1] = !size.cells_in_word(stride - 1);
        }
    }
    protected()
        .for_each(|pos| taken[pos.y as usize * grid_stride + pos.x as usize / 64] |= pos.bit());

    let (wanted, flip) = rarer_kind(room, mine_count);
    take_cells(size, taken, (room, wanted), next_word)?;

    let copy = |mines: &mut [u64], taken: &[u64], cells: u64| {
        mines.iter_mut().zip(taken).for_each(|(word, drawn)| *word = (drawn ^ flip) & cells);
    };
    if stride == 1 {
        copy(mines, taken, size.cells_in_word(0));
    } else {
        for (row, drawn) in mines.chunks_exact_mut(stride).zip(taken.chunks_exact(grid_stride)) {
            copy(row, drawn, u64::MAX);
            row[stride - 1] &= size.cells_in_word(stride - 1);
        }
    }
    protected().for_each(|pos| mines[size.word_of(pos)] &= !pos.bit());
    Ok(())
}

/// Draws the mines as if the `room` free cells were one row, and lays that row over them.
#[inline(never)]
fn place_by_number(
    shape: &Shape,
    (mines, scratch): (&mut [u64], &mut [u64]),
    (room, mine_count): (u32, u32),
    protected: impl Iterator<Item = Pos>,
    next_word: impl FnMut() -> u64,
) -> Result<(), Error> {
    let numbers = room.next_power_of_two();
    let words = numbers.div_ceil(64) as usize;
    // Reading 64 cells from the last one on reaches a word further.
    let row = &mut scratch[..words + 2];
    row.fill(u64::MAX);
    row[..room as usize / 64].fill(0);
    row[room as usize / 64] <<= room % 64;
    let (wanted, flip) = rarer_kind(room, mine_count);
    let counts = (room, wanted);
    // As in `take_cells`, Intermediate's and Expert's sizes get loops of their own.
    match numbers.trailing_zeros() {
        8 => take_cells_by_bits((8, 0), &mut row[..4], counts, next_word),
        9 => take_cells_by_bits((9, 0), &mut row[..8], counts, next_word),
        bits => take_cells_by_bits((bits, 0), &mut row[..words], counts, next_word),
    }?;

    mines.iter_mut().enumerate().for_each(|(index, word)| *word = shape.cell_word(index));
    protected.for_each(|pos| mines[shape.size().word_of(pos)] &= !pos.bit());
    let mut laid = 0;
    for word in mines {
        let free = *word;
        *word = bits::deposit(bits::word_from(laid, |at| row[at]) ^ flip, free);
        laid += free.count_ones();
    }
    Ok(())
}

/// How many cells to draw, and the mask that turns drawn cells into mines. Drawing whichever kind
/// of cell is rarer keeps at least half of the room free.
#[inline(always)]
fn rarer_kind(room: u32, mine_count: u32) -> (u32, u64) {
    if mine_count > room / 2 { (room - mine_count, u64::MAX) } else { (mine_count, 0) }
}

/// Draws until `wanted` more of the grid's `room` free cells are taken.
#[inline(always)]
fn take_cells(
    size: Size,
    taken: &mut [u64],
    counts: (u32, u32),
    next_word: impl FnMut() -> u64,
) -> Result<(), Error> {
    let bits_for = |side: u32| side.next_power_of_two().trailing_zeros();
    // Shifts by a constant are quicker, so the grids of the standard levels get loops of their own.
    match (bits_for(size.width()), bits_for(size.height())) {
        (4, 4) => take_cells_by_bits((4, 4), &mut taken[..16], counts, next_word),
        (5, 4) => take_cells_by_bits((5, 4), &mut taken[..16], counts, next_word),
        other => take_cells_by_bits(other, taken, counts, next_word),
    }
}

#[inline(always)]
fn take_cells_by_bits(
    (x_bits, y_bits): (u32, u32),
    taken: &mut [u64],
    (room, mut wanted): (u32, u32),
    mut next_word: impl FnMut() -> u64,
) -> Result<(), Error> {
    // A 1x1 board needs no bits and no draws, but must not divide by zero.
    let draw_bits = (x_bits + y_bits).max(1);
    // The low bits of a draw choose the bit, and the others the word.
    let bit_bits = x_bits.min(6);
    let bit_mask = (1 << bit_bits) - 1;
    let word_mask = taken.len() - 1;

    // Draws that cannot be too many need no test, and one count afterwards is cheaper than testing.
    let draws_per_word = 64 / draw_bits;
    if wanted as usize >= 2 * taken.len() {
        let taken_before = 64 * taken.len() as u32 - room;
        for _ in 0..wanted / draws_per_word {
            let mut draws = next_word();
            for _ in 0..draws_per_word {
                taken[(draws >> bit_bits) as usize & word_mask] |= 1 << (draws & bit_mask);
                draws >>= draw_bits;
            }
        }
        wanted -= bits::count(taken) - taken_before;
    }

    let mut fruitless_words = 0;
    while wanted > 0 {
        let wanted_before = wanted;
        let mut draws = next_word();
        for _ in 0..draws_per_word {
            let word = &mut taken[(draws >> bit_bits) as usize & word_mask];
            let bit = 1 << (draws & bit_mask);
            wanted -= u32::from(*word & bit == 0);
            *word |= bit;
            if wanted == 0 {
                return Ok(());
            }
            draws >>= draw_bits;
        }
        fruitless_words = if wanted == wanted_before { fruitless_words + 1 } else { 0 };
        if fruitless_words == STUCK_AFTER_WORDS {
            return Err(Error::StuckGenerator);
        }
    }
    Ok(())
}
