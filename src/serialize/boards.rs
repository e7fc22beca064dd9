//! Layouts and positions, as rows of the symbols that they print.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::Display;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Refusal;
use crate::board::Position;
use crate::grid::{Pos, Size, Storage};
use crate::layout::{DynLayout, Layout, LayoutOf};

pub(super) fn rows(grid: impl Display) -> Vec<String> {
    grid.to_string().lines().map(String::from).collect()
}

fn symbols(rows: &[String]) -> Result<(Size, impl Iterator<Item = (Pos, char)> + Clone), Refusal> {
    let width = rows.first().map_or(0, |row| row.chars().count());
    if let Some(y) = rows.iter().position(|row| row.chars().count() != width) {
        return Err(format!("row {y} is not {width} cells long, as the first is").into());
    }
    let size = Size::new(width.try_into()?, rows.len().try_into()?)?;
    Ok((size, size.cells().zip(rows.iter().flat_map(|row| row.chars()))))
}

fn layout(rows: &[String]) -> Result<DynLayout, Refusal> {
    let (size, symbols) = symbols(rows)?;
    if let Some((pos, symbol)) = symbols.clone().find(|(_, symbol)| !matches!(symbol, '*' | '.')) {
        return Err(format!("found {symbol:?} at {pos}, where '*' or '.' belongs").into());
    }
    let mines = symbols.filter_map(|(pos, symbol)| (symbol == '*').then_some(pos));
    Ok(DynLayout::from_mines(size, mines)?)
}

impl<S: Storage> Serialize for LayoutOf<S> {
    fn serialize<T: Serializer>(&self, serializer: T) -> Result<T::Ok, T::Error> {
        rows(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for DynLayout {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        layout(&Vec::deserialize(deserializer)?).map_err(Error::custom)
    }
}

impl<'de, const W: usize, const H: usize, const N: usize> Deserialize<'de> for Layout<W, H, N> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut layout = Self::new();
        layout.copy_from(&DynLayout::deserialize(deserializer)?).map_err(Error::custom)?;
        Ok(layout)
    }
}

#[derive(Serialize, Deserialize)]
struct PositionForm {
    mine_count: u32,
    rows: Vec<String>,
}

via!(
    Position as PositionForm,
    |position| PositionForm {
        mine_count: position.view().mine_count(),
        rows: rows(position.view())
    },
    |form| {
        let (size, symbols) = symbols(&form.rows)?;
        let mut position = Position::new(size, form.mine_count)?;
        for (pos, symbol) in symbols {
            position.set(pos, symbol.encode_utf8(&mut [0; 4]).parse()?)?;
        }
        Ok(position)
    }
);
