//! Where a wrapped board's cells appear again in its [strips](super::strips).
//!
//! The margins and the bits beside the board repeat it, so the rules need not know that it wraps.
//! With the board's own cells in capitals:
//!
//! ```text
//! i j f g h i j f g
//! d e A B C D E a b
//! i j F G H I J f g
//! d e a b c d e a b
//! ```

use alloc::vec::Vec;

use crate::grid::{Error, Size, memory};

/// A strip that shows some of another's columns.
#[derive(Debug)]
struct Twin {
    strip: usize,
    /// How far to the right it has them.
    shift: i32,
    /// Its bits that lie on the board or in the copies beside it.
    shown: u64,
}

/// The copies that joining a board's edges makes.
#[derive(Debug)]
pub(super) struct Seams {
    height: usize,
    pitch: usize,
    /// By strip. Each is its own twin too.
    twins: Vec<Vec<Twin>>,
}

impl Seams {
    /// For strips of `pitch` words, which own `strip_width` columns in the middle of their 64.
    pub(super) fn new(size: Size, strip_width: u32, pitch: usize) -> Result<Self, Error> {
        let strips = size.width().div_ceil(strip_width) as i32;
        let [width, strip_width] = [size.width(), strip_width].map(|len| len as i32);
        let shown_width = width + 64 - strip_width;
        let laps = (shown_width - 1) / width;
        let twins_from = move |left: i32| {
            let nearest = left.div_euclid(strip_width);
            let near = (nearest - 1).max(0)..(nearest + 3).min(strips);
            let twins = near.map(move |strip| Twin {
                strip: strip as usize,
                shift: left - strip * strip_width,
                shown: !u64::MAX.unbounded_shl((shown_width - strip * strip_width) as u32),
            });
            twins.filter(|twin| twin.shift.abs() < 64)
        };
        let mut twins = Vec::new();
        for strip in 0..strips {
            let lefts = (-laps..=laps).map(|lap| strip * strip_width + lap * width);
            memory::push(&mut twins, memory::collect(lefts.flat_map(twins_from))?)?;
        }
        Ok(Self { height: size.height() as usize, pitch, twins })
    }

    /// Calls `visit` with each word that holds some of `cells` of word `at`, that one included.
    #[inline]
    pub(super) fn for_each_copy(&self, at: usize, cells: u64, mut visit: impl FnMut(usize, u64)) {
        let first_row = at % self.pitch % self.height;
        for twin in &self.twins[at / self.pitch] {
            let moved = if twin.shift < 0 { cells >> -twin.shift } else { cells << twin.shift };
            let copy = moved & twin.shown;
            let mut row = first_row;
            while copy != 0 && row < self.pitch {
                visit(twin.strip * self.pitch + row, copy);
                row += self.height;
            }
        }
    }

    /// Repeats the `own` cells of `plane` wherever they appear again.
    pub(super) fn repeat(&self, plane: &mut [u64], own: &[u64]) {
        plane.iter_mut().zip(own).for_each(|(word, own)| *word &= own);
        for (at, own) in own.iter().enumerate() {
            self.for_each_copy(at, plane[at] & own, |at, cells| plane[at] |= cells);
        }
    }
}
