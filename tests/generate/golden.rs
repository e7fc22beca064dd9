//! The layouts of version 1. They hold for ever: if one changes, mend the code and not the vector.

use minesweeper::generate::{Difficulty, Request, Version};
use minesweeper::{FirstClick, Level, Shape};

use crate::any_shape::every_kind;
use crate::support::{draw, size};
use crate::{graded, no_guess};

/// FNV-1a over the bitmaps of the layouts of `seeds` seeds, from 0.
fn digest(request: Request, seeds: u64) -> u64 {
    let layout = |seed| request.with_seed(seed).with_version(Version::V1).generate().unwrap();
    hash((0..seeds).map(layout).flat_map(|layout| layout.bitmap().collect::<Vec<_>>()))
}

fn hash(words: impl Iterator<Item = u64>) -> u64 {
    let fold = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    words.flat_map(u64::to_le_bytes).fold(0xcbf2_9ce4_8422_2325, fold)
}

#[test]
fn the_documented_layouts_stay() {
    let drawn = |mines| draw(no_guess(8, 4, mines, 1).with_start((0, 0)).generate().unwrap());
    assert_eq!(
        [drawn(6), drawn(12)],
        ["......../..**..*./......*./.....**.", "...*..**/...*...*/*.*...**/.*...*.*"]
    );
}

#[test]
fn the_layouts_of_each_method_stay() {
    let expert = Request::from_level(Level::Expert, 0).with_start((3, 3));
    let vectors = [
        (no_guess(9, 9, 10, 0), 200, 0xab32_1577_c1d3_845e),
        (no_guess(16, 16, 40, 0), 200, 0x490e_21e4_5d98_7785),
        (expert.with_no_guess(true), 500, 0x551a_030c_4032_205c),
        (expert.with_no_guess(true).with_bbbv(120..=150), 20, 0x9101_b2b2_c884_7f56),
        (expert.with_first_click(FirstClick::Any).with_bbbv(200..=210), 20, 0x9eab_3354_2d0b_5bab),
        (no_guess(100, 100, 1400, 0), 5, 0x094e_ed4e_b56d_9b5a),
        (no_guess(30, 16, 130, 0), 200, 0x1352_3ba7_6d95_97ae),
        (no_guess(30, 16, 170, 0).with_start((29, 15)), 200, 0x944a_a81a_686a_b68f),
        (no_guess(30, 16, 170, 0).with_bbbv(255..=300), 10, 0x3346_4033_c701_a7dc),
        (no_guess(30, 30, 240, 0), 50, 0xd315_260e_8936_0737),
        (no_guess(50, 50, 2000, 0), 10, 0x4669_1923_f9b1_d447),
        (no_guess(30, 30, 890, 0).with_start((0, 0)), 3, 0xe5a0_06ab_3299_3835),
        (no_guess(200, 2, 60, 0), 10, 0x8e47_9dd8_6db4_c111),
        (no_guess(1, 200, 30, 0), 10, 0x23a7_87b7_b21f_3c65),
        (no_guess(1000, 1000, 200_000, 0), 1, 0x756f_47e7_a089_7d36),
    ];
    for (request, seeds, expected) in vectors {
        assert_eq!(digest(request, seeds), expected, "{request:?}");
    }
}

/// An ID holds no budget, so it opens for ever only if no release needs more steps than an earlier.
#[test]
fn a_budget_that_found_a_layout_still_finds_it() {
    let vectors = [
        (no_guess(16, 16, 60, 1), 5_105),
        (no_guess(30, 16, 99, 1).with_bbbv(120..=150), 3_910),
        (no_guess(30, 16, 170, 1), 9_007),
        (no_guess(100, 100, 1400, 1), 3_084),
    ];
    for (request, budget) in vectors {
        assert_eq!(request.with_budget(budget).generate(), Ok(request.generate().unwrap()));
    }
}

#[test]
fn the_documented_graded_layouts_stay() {
    let drawn = |&difficulty| {
        draw(graded(8, 5, 14, difficulty).with_seed(1).with_start((0, 0)).generate().unwrap())
    };
    assert_eq!(
        Difficulty::ALL.iter().map(drawn).collect::<Vec<_>>(),
        [
            "......../......../*...***./*****.../*****...",
            ".......*/.......*/*.*..**./*.....**/*.*.*.**",
            ".......*/....****/.*..*.**/.....**./.***....",
            ".......*/.......*/*.*..**./*.....**/*.**..**",
        ]
    );
}

#[test]
fn the_layouts_of_each_grade_stay() {
    let ranged = no_guess(30, 16, 170, 0).with_bbbv(240..=250).with_start((0, 15));
    #[rustfmt::skip]
    let vectors = [
        (no_guess(9, 9, 10, 0), 10,
         [0xa0ca_7b09_171a_7baa, 0x4e44_b26d_ba81_7949, 0x05db_4da6_6229_cf67, 0x5eed_2388_e4fa_1b93]),
        (no_guess(30, 16, 99, 0), 5,
         [0x958f_0236_40a0_0102, 0x6ec5_2a91_f013_0830, 0x593d_25e1_bd68_dbb0, 0xdeb0_fedd_294d_a444]),
        (no_guess(30, 16, 10, 0), 2,
         [0xbc7a_358f_1e2e_bf37, 0x86ca_4975_5678_3b89, 0x0c04_935c_1f34_c1d3, 0x3542_55f4_c81c_95d6]),
        (no_guess(30, 16, 170, 0), 5,
         [0x0def_5fda_d7c9_cb94, 0x41e7_d722_20c9_a77b, 0x5cf0_46be_39bc_a05c, 0x5cf2_79aa_5295_4ffa]),
        (ranged, 2,
         [0x1643_c395_929a_b7a8, 0xc40f_6b3d_212a_bedb, 0x8849_5307_99b5_902f, 0x9e16_6aa2_b06a_2ce5]),
        (no_guess(30, 16, 400, 0), 2,
         [0x0d33_4d2f_d5a9_7849, 0x2d9d_bf7e_63a2_2416, 0x38fb_2ab8_f3a8_3f70, 0x7273_8ef0_490c_7e68]),
        (no_guess(70, 30, 600, 0), 1,
         [0x910c_cfdb_9c61_0e6a, 0x4d36_09c6_7abc_565c, 0x7bc1_5a7f_b918_9e2f, 0x905e_139b_4acd_9422]),
    ];
    for (request, seeds, digests) in vectors {
        for (&difficulty, expected) in Difficulty::ALL.iter().zip(digests) {
            let request = request.with_difficulty(difficulty);
            assert_eq!(digest(request, seeds), expected, "{request:?}");
        }
    }
}

#[test]
fn a_budget_that_found_a_graded_layout_still_finds_it() {
    for (&difficulty, budget) in Difficulty::ALL.iter().zip([3_370, 5_391, 118_875, 24_847]) {
        let request = graded(30, 16, 170, difficulty);
        assert_eq!(request.with_budget(budget).generate(), Ok(request.generate().unwrap()));
    }
}

#[test]
fn the_layouts_of_each_shape_stay() {
    let digest = |request: Request<Shape>| {
        let shapes = every_kind(request.size(), 1).into_iter().skip(1);
        let layouts = shapes.map(|shape| {
            let on_shape = Request::from_shape(shape, request.mine_count(), 0).with_no_guess(true);
            let graded = request.difficulty().into_iter().fold(on_shape, Request::with_difficulty);
            graded.generate().unwrap()
        });
        hash(layouts.flat_map(|layout| layout.bitmap().collect::<Vec<_>>()))
    };
    let requests = [
        no_guess(30, 16, 99, 0),
        no_guess(16, 16, 90, 0),
        no_guess(70, 6, 70, 0),
        graded(10, 8, 22, Difficulty::OneClue),
        graded(10, 8, 22, Difficulty::TwoClues),
        graded(10, 8, 16, Difficulty::ClueSet),
        graded(10, 8, 22, Difficulty::MineCount),
    ];
    assert_eq!(
        requests.map(|request| digest(request.into())),
        [
            0x454b_8424_de6f_bc97,
            0x6c25_a5c8_4388_7bab,
            0xa0a7_b789_81f4_3bb1,
            0x1b2c_2e54_5122_5bc2,
            0x8c81_7454_696b_8190,
            0xc10e_c80c_a7d9_f5c3,
            0x6421_0d0b_7498_ba3c
        ]
    );
}

#[test]
fn the_documented_layouts_with_an_island_stay() {
    let shape = Shape::from_mask(&"........#.\n".repeat(5)).unwrap();
    let request = Request::from_shape(shape, 12, 1).with_start((0, 0)).with_no_guess(true);
    let requests = [request.clone(), request.with_difficulty(Difficulty::OneClue)];
    assert_eq!(
        requests.map(|request| draw(request.generate().unwrap())),
        [
            ".....**.#./..*...*.#./......*.#./*.*.....#./..****.*#.",
            "......*.#*/.....*.*#*/.*......#*/.*......#*/..*.*...#*"
        ]
    );
}

#[test]
fn the_documented_puzzle_stays() {
    let puzzle = Request::new(size(6, 4), 6, 1).puzzle().unwrap();
    assert_eq!(
        [draw(puzzle.position().unwrap()), draw(puzzle.layout())],
        ["2H4HHH/HHHH1H/HHH2H0/1H11HH", ".*.*../.**.../*.*.../......"]
    );
}

#[test]
fn the_puzzles_of_each_shape_and_grade_stay() {
    let digest = |difficulty: Option<Difficulty>| {
        let puzzles = every_kind(size(10, 8), 1).into_iter().map(|shape| {
            let request = Request::from_shape(shape, 18, 1);
            difficulty.into_iter().fold(request, Request::with_difficulty).puzzle().unwrap()
        });
        hash(puzzles.flat_map(|puzzle| {
            let givens = puzzle.givens().iter().map(|pos| u64::from(pos.y * 10 + pos.x));
            givens.chain(puzzle.layout().bitmap()).collect::<Vec<_>>()
        }))
    };
    let grades = [Difficulty::OneClue, Difficulty::TwoClues, Difficulty::ClueSet];
    assert_eq!(
        (digest(None), grades.map(Some).map(digest)),
        (
            0xce01_8d0d_96ab_89de,
            [0x54cd_8694_060c_0298, 0xf642_fdb9_cdcf_d1f7, 0xec65_9dd7_6be3_e8fb]
        )
    );
}
