//! Turns the fuzzer's bytes into the library's values.

use arbitrary::{Result, Unstructured};
use minesweeper::{Pos, Shape, Size};

use crate::any_shape::every_kind;

pub fn size(input: &mut Unstructured<'_>, max_width: u32, max_height: u32) -> Result<Size> {
    Ok(Size::new(input.int_in_range(1..=max_width)?, input.int_in_range(1..=max_height)?).unwrap())
}

pub fn shape(input: &mut Unstructured<'_>, size: Size) -> Result<Shape> {
    let kinds = every_kind(size, input.arbitrary::<u8>()?.into());
    input.choose(&kinds).cloned()
}

pub fn mine_count(input: &mut Unstructured<'_>, shape: &Shape) -> Result<u32> {
    input.int_in_range(0..=shape.cell_count() - 1)
}

pub fn cell(input: &mut Unstructured<'_>, size: Size) -> Result<Pos> {
    let x = input.int_in_range(0..=size.width() - 1)?;
    Ok(Pos::new(x, input.int_in_range(0..=size.height() - 1)?))
}
