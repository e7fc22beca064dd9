//! Statistics
//!
//! Measures of a layout. An opening is a connected group of zeros, with the clues round it.

use super::board::ms_board;
use super::error::{ms_error, ms_status};
use super::glue::{Out, give, need, read};
use super::layout::ms_layout;
use crate::stats;

/// 3BV, the fewest reveals that clear the layout: one for each opening and each clue outside them.
#[unsafe(no_mangle)]
pub extern "C" fn ms_stats_bbbv(layout: Option<&ms_layout>) -> u32 {
    read(layout, 0, stats::bbbv)
}

/// The part of its layout's 3BV that a board has cleared so far.
#[unsafe(no_mangle)]
pub extern "C" fn ms_stats_solved_bbbv(board: Option<&ms_board>) -> u32 {
    read(board, 0, stats::solved_bbbv)
}

/// The number of openings.
#[unsafe(no_mangle)]
pub extern "C" fn ms_stats_openings(layout: Option<&ms_layout>) -> u32 {
    read(layout, 0, stats::openings)
}

/// The number of connected groups of clues that belong to no opening.
#[unsafe(no_mangle)]
pub extern "C" fn ms_stats_islands(layout: Option<&ms_layout>) -> u32 {
    read(layout, 0, stats::islands)
}

/// Greedy ZiNi: an estimate of the fewest reveals, flags and chords that clear the layout.
#[unsafe(no_mangle)]
pub extern "C" fn ms_stats_zini(
    layout: Option<&ms_layout>,
    clicks: Out<u32>,
    error: Out<ms_error>,
) -> ms_status {
    give(clicks, "clicks", error, || {
        need!(layout);
        Ok(stats::zini(layout)?)
    })
}

/// Human ZiNi: like ms_stats_zini, but it reveals every opening first, then weighs only open cells.
#[unsafe(no_mangle)]
pub extern "C" fn ms_stats_human_zini(
    layout: Option<&ms_layout>,
    clicks: Out<u32>,
    error: Out<ms_error>,
) -> ms_status {
    give(clicks, "clicks", error, || {
        need!(layout);
        Ok(stats::human_zini(layout)?)
    })
}
