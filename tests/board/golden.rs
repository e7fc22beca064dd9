//! Layouts that seeds give for ever, on every platform. A separate program worked them out from
//! `docs/seeds.md`. Nothing in this file may change to suit the code.

use minesweeper::FirstClick::{self, Any, Opening, Safe};
use minesweeper::{DynBoard, Size};

/// Size, mines, rule, start, seed, and the [`fingerprint`] of the printed layout.
type Vector = ([u32; 2], u32, FirstClick, [u32; 2], u64, u64);

const VECTORS: &[Vector] = &[
    ([9, 9], 10, Safe, [4, 4], 0, 0x52504db066e40041),
    ([9, 9], 10, Safe, [4, 4], 1, 0x117401bd5f8d1b29),
    ([9, 9], 10, Any, [0, 0], u64::MAX, 0x03e4c78d2030c981),
    ([8, 8], 10, Opening, [7, 7], 1 << 32, 0x601890886a18327d),
    ([16, 16], 40, Safe, [15, 0], 1 << 63, 0xdeac39842a8ecb45),
    ([30, 16], 99, Safe, [0, 0], 42, 0x81557d05782fe039),
    ([30, 16], 99, Opening, [3, 3], 42, 0xb8236732fc56bbd9),
    ([30, 16], 99, Any, [29, 15], 42, 0x81557d05782fe039),
    ([16, 30], 99, Safe, [0, 0], 42, 0xeb22e11186ddc1e9),
    ([30, 16], 239, Safe, [1, 1], 7, 0x0d874cc316030881),
    ([30, 16], 240, Safe, [1, 1], 7, 0xbb5d0abe53c6abed),
    ([30, 16], 470, Opening, [9, 9], 7, 0xdb99153bc0ca104d),
    ([1, 1], 0, Safe, [0, 0], 3, 0xaf63a34c86018bb1),
    ([1, 40], 9, Opening, [0, 20], 3, 0xd87a2e56f7897631),
    ([63, 5], 60, Safe, [62, 4], 3, 0x60f4d0abcc2971a1),
    ([64, 5], 60, Opening, [63, 2], 3, 0x842ed7291daf59fd),
    ([65, 5], 60, Opening, [64, 2], 3, 0xb5ffbfdae4742129),
    ([129, 3], 200, Opening, [128, 1], 3, 0xdc6c365160256221),
    ([16384, 2], 5000, Safe, [9000, 1], 4, 0x2dc9c85ddf25bb85),
    ([3, 16384], 5000, Safe, [1, 9000], 4, 0x09be7ac6eb7cdcf5),
    ([1000, 1000], 10000, Opening, [500, 500], 5, 0xf85aa9594caa329d),
];

/// The 64-bit FNV-1a hash.
pub fn fingerprint(text: &str) -> u64 {
    let step = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, step)
}

pub fn check_deals() {
    for &([width, height], mines, rule, [x, y], seed, expected) in VECTORS {
        let size = Size::new(width, height).unwrap();
        let mut board = DynBoard::new(size, mines, seed).unwrap().with_first_click(rule);
        board.reveal((x, y)).unwrap();
        let dealt = fingerprint(&board.layout().unwrap().to_string());
        assert_eq!(dealt, expected, "{size}/{mines}, {rule} at ({x}, {y}), seed {seed}");
    }
}
