//! Random games on fixed boards, runtime boards and the model.

use minesweeper::{Board, DynBoard, FirstClick, Move, Pos};
use proptest::collection::vec;
use proptest::prelude::{Strategy, any, proptest};

use crate::any_shape;
use crate::lockstep::{Step, play_in_lockstep};
use crate::model::Model;
use crate::shapes;
use crate::support::{seeded, size};

#[derive(Clone, Debug)]
struct Setup {
    mines_per_thousand: u32,
    seed: u64,
    first_click: FirstClick,
    question_marks: bool,
    lives: u32,
    steps: Vec<Step>,
}

fn setups() -> impl Strategy<Value = Setup> {
    let density = proptest::sample::select(&[0, 10, 30, 60, 120, 200, 600, 950][..]);
    let first_click = proptest::sample::select(FirstClick::ALL);
    let lives = proptest::sample::select(&[1, 1, 2, 5][..]);
    (density, any::<u64>(), first_click, any::<bool>(), lives, vec(any::<Step>(), 1..80)).prop_map(
        |(mines_per_thousand, seed, first_click, question_marks, lives, steps)| Setup {
            mines_per_thousand,
            seed,
            first_click,
            question_marks,
            lives,
            steps,
        },
    )
}

fn play_both_kinds<const W: usize, const H: usize, const N: usize>(setup: &Setup) {
    let mine_count = (W * H) as u32 * setup.mines_per_thousand / 1000;
    let mut fixed = Board::<W, H, N>::new(mine_count, setup.seed)
        .unwrap()
        .with_first_click(setup.first_click)
        .with_question_marks(setup.question_marks);
    let mut dynamic = DynBoard::new(fixed.size(), mine_count, setup.seed).unwrap();
    dynamic.set_first_click(setup.first_click);
    dynamic.set_question_marks(setup.question_marks);
    fixed.set_lives(setup.lives).unwrap();
    dynamic.set_lives(setup.lives).unwrap();
    play_in_lockstep(&mut fixed, &setup.steps);
    play_in_lockstep(&mut dynamic, &setup.steps);
    assert_eq!(fixed.view(), dynamic.view());
    assert_eq!(fixed.layout().map(ToString::to_string), dynamic.layout().map(ToString::to_string));
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn narrow_boards_follow_the_model(setup in setups()) {
        play_both_kinds::<1, 1, 1>(&setup);
        play_both_kinds::<1, 20, 1>(&setup);
        play_both_kinds::<20, 1, 1>(&setup);
        play_both_kinds::<4, 4, 1>(&setup);
        play_both_kinds::<9, 9, 1>(&setup);
        play_both_kinds::<30, 16, 1>(&setup);
        play_both_kinds::<5, 70, 1>(&setup);
    }

    #[test]
    fn boards_at_word_edges_follow_the_model(setup in setups()) {
        play_both_kinds::<63, 5, 1>(&setup);
        play_both_kinds::<64, 5, 1>(&setup);
        play_both_kinds::<65, 5, 2>(&setup);
        play_both_kinds::<128, 3, 2>(&setup);
        play_both_kinds::<129, 6, 3>(&setup);
    }

    #[test]
    fn any_size_follows_the_model(setup in setups(), width in 1..200_u32, height in 1..12_u32) {
        let mine_count = width * height * setup.mines_per_thousand / 1000;
        let mut board = DynBoard::new(size(width, height), mine_count, setup.seed).unwrap();
        play_in_lockstep(&mut board, &setup.steps);
    }

    #[test]
    fn every_shape_follows_the_model(
        setup in setups(),
        width in proptest::sample::select(&[3, 4, 9, 30, 63, 64, 65, 128, 130][..]),
        height in proptest::sample::select(&[4, 6][..]),
    ) {
        for shape in any_shape::every_kind(size(width, height), setup.seed) {
            let mine_count = shape.cell_count() * setup.mines_per_thousand / 1000;
            let mut board = DynBoard::from_shape(shape, mine_count, setup.seed).unwrap();
            board.set_first_click(setup.first_click);
            board.set_question_marks(setup.question_marks);
            board.set_lives(setup.lives).unwrap();
            play_in_lockstep(&mut board, &setup.steps[..setup.steps.len().min(30)]);
        }
    }
}

#[test]
fn winding_corridors_flood_as_in_the_model() {
    for shape in [shapes::comb, shapes::snake, shapes::spiral] {
        for (width, height) in [(40, 40), (64, 70), (200, 131)] {
            let layout = shape(size(width, height));
            let mut model = Model::undealt(width, height, layout.mine_count());
            model.set_mines(layout.mines());
            let mut board = DynBoard::from_layout(layout).unwrap();
            let corner = Move::Reveal(Pos::new(0, 0));
            assert_eq!(board.play(corner), Ok(model.play(corner)));
            assert!(board.view().cells().map(|(_, cell)| cell).eq(model.cells()));
            assert!(board.safe_remaining() < width * height / 10, "the corridor is cut:\n{board}");
        }
    }
}

/// Past 2,048 columns, a flood keeps track of several words with one bit.
#[test]
fn a_diagonal_flood_lists_its_own_cells_in_reading_order() {
    for (width, height) in [(150, 150), (2100, 12), (4200, 20), (16_384, 9)] {
        let layout = shapes::diagonal(size(width, height));
        let mut model = Model::undealt(width, height, layout.mine_count());
        model.set_mines(layout.mines());
        let mut board = DynBoard::from_layout(layout).unwrap();
        // The second flood meets whatever the first left behind.
        for pos in [Pos::new(width - 1, 0), Pos::new(width / 2, height / 2)] {
            let before = model.cells();
            assert_eq!(board.reveal(pos), Ok(model.play(Move::Reveal(pos))));
            let cells = board.size().cells().zip(before.into_iter().zip(model.cells()));
            let changed: Vec<Pos> = cells.filter(|(_, (a, b))| a != b).map(|cell| cell.0).collect();
            assert!(changed.len() as u32 > width && board.changes().eq(changed));
        }
    }
}
