//! Names, notations and indices, there and back.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use minesweeper::{Cell, Error, FirstClick, Level, Mark, Pos, Size, State};

use crate::support::size;

fn reads_back<T: Copy + Debug + Display + FromStr<Err = Error> + PartialEq>(values: &[T]) {
    for &value in values {
        let text = value.to_string();
        for spelling in [text.to_uppercase(), text.to_lowercase(), format!(" {text}\r\n")] {
            assert_eq!(spelling.parse(), Ok(value), "{spelling:?}");
        }
    }
}

fn refusal<T: Debug + FromStr<Err = Error>>(text: &str) -> String {
    text.parse::<T>().unwrap_err().to_string()
}

#[test]
fn what_is_printed_is_read() {
    reads_back(Level::ALL);
    reads_back(FirstClick::ALL);
    reads_back(State::ALL);
    reads_back(Mark::ALL);
    reads_back(&(0..=u8::MAX).filter_map(Cell::from_code).collect::<Vec<_>>());
    reads_back(&[size(1, 1), size(30, 16), size(16_384, 4096)]);
    reads_back(&[Pos::new(0, 7), Pos::new(u32::MAX, 0)]);
    assert_eq!(("30 × 16".parse(), "3,4".parse()), (Ok(size(30, 16)), Ok(Pos::new(3, 4))));
    assert_eq!(format!("{:>5}|{}", State::Won, Level::Beginner8), "  won|beginner8");
}

#[test]
fn a_refusal_says_what_to_write() {
    let levels = "unknown level: expected beginner, beginner8, intermediate or expert";
    assert_eq!(refusal::<Level>("hard"), levels);
    assert_eq!(refusal::<Level>(""), levels);
    for text in ["", "30", "30x", "x16", "30x16x2", "-1x4", "1.5x4", "30,16", "4294967296x1"] {
        assert_eq!(refusal::<Size>(text), "not a size: write it like 30x16", "{text:?}");
    }
    for text in ["", "3", "(3, 4", "3, 4)", "3,4,5", "-3,4", "3x4"] {
        assert_eq!(refusal::<Pos>(text), "not a cell: write it like 3,4", "{text:?}");
    }
    assert_eq!("0x9".parse::<Size>(), Size::new(0, 9));
    assert!(refusal::<Cell>("9").ends_with("7, 8, H, F, ?, *, X or !"));
}

#[test]
fn an_index_is_a_place_in_reading_order() {
    let size = size(7, 3);
    for (index, pos) in size.cells().enumerate() {
        assert_eq!((size.index_of(pos), size.pos_at(index)), (Some(index), Some(pos)));
    }
    assert_eq!([(7, 0), (0, 3), (u32::MAX, u32::MAX)].map(|pos| size.index_of(pos)), [None; 3]);
    assert_eq!([21, usize::MAX].map(|index| size.pos_at(index)), [None; 2]);
}
