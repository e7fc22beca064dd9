//! Clues and bitmaps.

use minesweeper::{DynLayout, FirstClick, Level};
use proptest::prelude::{any, proptest};

use crate::model::Model;
use crate::support::{draw, layout, seeded, size};

#[test]
fn rows_and_columns_are_not_swapped() {
    let layout = layout("*./../../../.*");
    assert_eq!(draw(format!("{layout:#}")), "*1/11/00/11/1*");
    assert_eq!(
        (layout.clue((1, 0)), layout.clue((0, 0)), layout.clue((2, 0))),
        (Some(1), None, None)
    );
    assert!(layout.is_mine((1, 4)) && !layout.is_mine((4, 1)));
}

#[test]
fn the_levels_are_the_standard_ones() {
    let levels: Vec<String> =
        Level::ALL.iter().map(|l| format!("{l} {}/{}", l.size(), l.mine_count())).collect();
    assert_eq!(
        levels,
        ["beginner 9x9/10", "beginner8 8x8/10", "intermediate 16x16/40", "expert 30x16/99"]
    );
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn clues_match_the_model_and_survive_a_bitmap(
        width in 1..200_u32, height in 1..20_u32, percent in 0..100_u32, seed in any::<u64>(),
    ) {
        let size = size(width, height);
        let mut dealt = DynLayout::new(size).unwrap();
        dealt.deal(width * height * percent / 100, seed, FirstClick::Any, (0, 0)).unwrap();
        let mut model = Model::undealt(width, height, dealt.mine_count());
        model.set_mines(dealt.mines());

        let mut loaded = DynLayout::new(size).unwrap();
        loaded.set_bitmap(&dealt.bitmap().collect::<Vec<u64>>()).unwrap();
        assert_eq!((&loaded, loaded.mine_count()), (&dealt, dealt.mines().count() as u32));
        for pos in size.cells() {
            let clue = (!model.is_mine(pos)).then(|| model.clue(pos));
            assert_eq!((dealt.clue(pos), loaded.clue(pos)), (clue, clue));
        }
    }
}
