//! Random layouts and games against the naive versions.

use minesweeper::{DynBoard, DynLayout, FirstClick, Mark, stats};
use proptest::prelude::{Strategy, any, prop_assert_eq, prop_oneof, proptest};

use crate::naive;
use crate::support::{seeded, size};

/// Sparse layouts have holes in their openings, and dense ones have holes in their islands.
fn layouts(widths: impl Strategy<Value = u32>, most_rows: u32) -> impl Strategy<Value = DynLayout> {
    let percent = prop_oneof![0..8_u32, 8..25_u32, 25..70_u32];
    (widths, 1..=most_rows, percent, any::<u64>()).prop_map(|(width, height, percent, seed)| {
        let mut layout = DynLayout::new(size(width, height)).unwrap();
        layout.deal(width * height * percent / 100, seed, FirstClick::Any, (0, 0)).unwrap();
        layout
    })
}

fn widths_round_word_ends() -> impl Strategy<Value = u32> {
    prop_oneof![3 => 1..40_u32, 1 => 62..67_u32, 1 => 126..131_u32]
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn counts_match_the_naive_ones(layout in layouts(widths_round_word_ends(), 20)) {
        prop_assert_eq!(stats::openings(&layout) as usize, naive::openings(&layout).len());
        prop_assert_eq!(stats::islands(&layout) as usize, naive::islands(&layout).len());
        prop_assert_eq!(stats::bbbv(&layout) as usize, naive::bbbv_units(&layout).len());
    }

    /// A few flags on safe cells leave openings all but finished, on any side and round any hole.
    #[test]
    fn solved_bbbv_matches_the_naive_one(
        layout in layouts(widths_round_word_ends(), 16),
        flags in proptest::collection::vec(any::<(u32, u32)>(), 0..4),
        reveal_every in 1..30_usize,
    ) {
        let size = layout.size();
        let mut board = DynBoard::from_layout(layout.clone()).unwrap();
        for (x, y) in flags {
            board.set_mark((x % size.width(), y % size.height()), Mark::Flag).unwrap();
        }
        for pos in size.cells().step_by(reveal_every).filter(|&pos| !layout.is_mine(pos)) {
            board.reveal(pos).unwrap();
        }
        prop_assert_eq!(stats::solved_bbbv(&board) as usize, naive::solved_bbbv(&board));
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn zini_matches_a_naive_player(
        layout in prop_oneof![9 => layouts(1..13_u32, 11), 1 => layouts(63..67_u32, 3)],
    ) {
        prop_assert_eq!(stats::zini(&layout), Ok(naive::zini(&layout, false)));
        prop_assert_eq!(stats::human_zini(&layout), Ok(naive::zini(&layout, true)));
    }
}
