//! Operations on 64 cells at once. The pictures put the lowest bit on the left, as a board does.

/// The indices of the set bits, lowest first.
#[inline]
pub(crate) fn ones(mut word: u64) -> impl Iterator<Item = u32> + Clone {
    core::iter::from_fn(move || {
        let lowest = (word != 0).then(|| word.trailing_zeros())?;
        word &= word - 1;
        Some(lowest)
    })
}

/// The number of set bits.
#[inline(always)]
pub(crate) fn count(words: &[u64]) -> u32 {
    // A sum as wide as the words lets the compiler count several with each instruction.
    words.iter().map(|word| u64::from(word.count_ones())).sum::<u64>() as u32
}

/// Adds three words bit by bit, and returns the ones digit and the twos digit of each sum.
///
/// ```text
/// a      . # . #
/// b      . . # #
/// c      . . # #
/// ones   . # . #
/// twos   . . # #
/// ```
#[inline(always)]
pub(crate) const fn add3(a: u64, b: u64, c: u64) -> (u64, u64) {
    let half = a ^ b;
    (half ^ c, (a & b) | (half & c))
}

/// The digits of the sum of three numbers of two digits, from the [sums](add3) of their ones and of
/// their twos.
#[inline(always)]
pub(crate) const fn join_sums((ones, carry): (u64, u64), (twos, fours): (u64, u64)) -> [u64; 4] {
    [ones, twos ^ carry, fours ^ (twos & carry), fours & twos & carry]
}

/// Adds nine words bit by bit, and returns the binary digits of each sum, lowest first.
#[inline(always)]
pub(crate) const fn add9([a, b, c]: [[u64; 3]; 3]) -> [u64; 4] {
    let a = add3(a[0], a[1], a[2]);
    let b = add3(b[0], b[1], b[2]);
    let c = add3(c[0], c[1], c[2]);
    join_sums(add3(a.0, b.0, c.0), add3(a.1, b.1, c.1))
}

/// Which of the 64 numbers that have these binary `digits`, lowest first, are less than `limit`.
/// That must be below 16. The highest digit in which a number differs from it decides.
///
/// ```text
/// number        3 0 1 2
/// ones          # . # .
/// twos          # . . #
/// less than 2   . # # .
/// ```
#[cfg(feature = "alloc")]
#[inline(always)]
pub(crate) fn less_than(digits: [u64; 4], limit: u8) -> u64 {
    (0..4).fold(0, |less, place| match limit >> place & 1 {
        0 => less & !digits[place],
        _ => less | !digits[place],
    })
}

/// Adds the left and the right neighbour of each cell, within one word.
///
/// ```text
/// cells    . . # . . . # # .
/// result   . # # # . # # # #
/// ```
#[inline(always)]
pub(crate) const fn widen(cells: u64) -> u64 {
    cells | cells << 1 | cells >> 1
}

/// The whole runs of `within` that hold a seed. Every seed must lie in `within`.
///
/// ```text
/// within   # # # # . # # . # # #
/// seeds    . . # . . . . . # . .
/// result   # # # # . . . . # # #
/// ```
///
/// Adding a seed sends a carry to the high end of its run. Nothing carries the other way, so
/// there the seeds travel 1, 2, 4, ... cells through stretches known to be unbroken.
#[inline(always)]
pub(crate) const fn fill_runs(seeds: u64, within: u64) -> u64 {
    let upwards = within & !within.wrapping_add(seeds);
    let mut downwards = seeds;
    let mut unbroken = within;
    let mut step = 1;
    while step < 64 {
        downwards |= unbroken & downwards >> step;
        unbroken &= unbroken >> step;
        step *= 2;
    }
    upwards | downwards
}

/// The same as [`fill_runs`], but quicker when no run goes on for more than three cells below its
/// seed, as on most small boards.
#[inline(always)]
pub(crate) const fn fill_short_runs(seeds: u64, within: u64) -> u64 {
    let near = seeds | within & seeds >> 1;
    let downwards = near | within & within >> 1 & near >> 2;
    if within & downwards >> 1 & !downwards != 0 {
        return fill_runs(downwards, within);
    }
    within & !within.wrapping_add(seeds) | downwards
}

/// The 64 bits of `plane` from bit `first` on.
#[inline(always)]
pub(crate) fn word_from(first: u32, plane: impl Fn(usize) -> u64) -> u64 {
    let word = |next: usize| u128::from(plane(first as usize / 64 + next));
    ((word(0) | word(1) << 64) >> (first % 64)) as u64
}

/// Lays the low bits of `source`, in order, over the set bits of `places`, a run at a time.
///
/// ```text
/// source   a b c d e
/// places   . # # . . # # # .
/// result   . a b . . c d e .
/// ```
#[inline(always)]
pub(crate) const fn deposit(mut source: u64, mut places: u64) -> u64 {
    let mut result = 0;
    while places != 0 {
        let first = places.trailing_zeros();
        // The carry runs through the lowest run, and clears it.
        let carried = places.wrapping_add(1 << first);
        result |= source << first & places & !carried;
        source = source.unbounded_shr(carried.trailing_zeros() - first);
        places &= carried;
    }
    result
}

/// Moves each bit of `byte` to the bottom of a byte of its own, lowest first.
///
/// ```text
/// byte     #        .        #        ...
/// result   #....... ........ #....... ...
/// ```
#[inline(always)]
pub(crate) fn bits_to_bytes(byte: u8) -> u64 {
    static TABLE: [u64; 256] = {
        let mut table = [0; 256];
        let mut byte = 1;
        while byte < 256 {
            table[byte] = table[byte / 2] << 8 | byte as u64 & 1;
            byte += 1;
        }
        table
    };
    TABLE[usize::from(byte)]
}

/// The number whose binary digits, lowest first, are bit `x % 64` of each of the four words.
#[inline]
pub(crate) fn number_at(digits: [u64; 4], x: u32) -> u8 {
    let digit = |place: usize| ((digits[place] >> (x % 64)) as u8 & 1) << place;
    digit(0) | digit(1) | digit(2) | digit(3)
}
