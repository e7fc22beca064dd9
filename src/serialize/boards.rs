//! Layouts and positions, as rows of the symbols that they print.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::Display;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Refusal;
use crate::board::{Cell, Position};
use crate::format::{Header, Subject};
use crate::grid::{Pos, Shape, Size, Storage};
use crate::layout::{DynLayout, Layout, LayoutOf};

pub(super) fn rows(grid: impl Display) -> Vec<String> {
    grid.to_string().lines().map(String::from).collect()
}

/// The rows of `grid`, under its header if it needs one. A header is no field of its own, so that
/// plain boards keep their bytes in formats that do not name fields.
fn headed_rows(header: Option<Header>, grid: impl Display) -> Vec<String> {
    header.iter().map(Header::to_string).chain(rows(grid)).collect()
}

/// Rows of one length, and what a header above them says.
struct Drawing<'a> {
    subject: Option<Subject>,
    shape: Shape,
    rows: &'a [String],
}

impl<'a> Drawing<'a> {
    fn new(lines: &'a [String]) -> Result<Self, Refusal> {
        let header = lines.first().map_or(Ok(None), |first| Header::find(first))?;
        let rows = &lines[usize::from(header.is_some())..];
        let width = rows.first().map_or(0, |row| row.chars().count());
        if let Some(y) = rows.iter().position(|row| row.chars().count() != width) {
            return Err(format!("row {y} is not {width} cells long, as the first is").into());
        }
        let size = Size::new(width.try_into()?, rows.len().try_into()?)?;
        let plain = Self { subject: None, shape: size.into(), rows };
        let Some(header) = header else { return Ok(plain) };
        if header.size != size {
            return Err(format!("the rows are {size}, and the header says {}", header.size).into());
        }
        let holes = plain.cells().filter(|&(_, symbol)| symbol == Shape::HOLE_SYMBOL);
        let shape = Shape::new(size).with_grid(header.grid)?.with_wrap(header.wraps)?;
        let shape = shape.with_holes(holes.map(|(pos, _)| pos))?;
        Ok(Self { subject: Some(header.subject), shape, rows })
    }

    fn cells(&self) -> impl Iterator<Item = (Pos, char)> {
        let places = self.shape.size().cells().zip(self.rows.iter().flat_map(|row| row.chars()));
        places.filter(|&(pos, _)| self.shape.contains(pos))
    }
}

fn layout(rows: &[String]) -> Result<DynLayout, Refusal> {
    let drawing = Drawing::new(rows)?;
    if drawing.subject.is_some_and(|subject| subject != Subject::Layout) {
        return Err("the header is not that of a layout".into());
    }
    if let Some((pos, symbol)) = drawing.cells().find(|(_, symbol)| !matches!(symbol, '*' | '.')) {
        return Err(format!("found {symbol:?} at {pos}, where '*' or '.' belongs").into());
    }
    let mines = drawing.cells().filter_map(|(pos, symbol)| (symbol == '*').then_some(pos));
    Ok(DynLayout::from_shape_and_mines(drawing.shape.clone(), mines)?)
}

impl<S: Storage> Serialize for LayoutOf<S> {
    fn serialize<T: Serializer>(&self, serializer: T) -> Result<T::Ok, T::Error> {
        headed_rows(Header::of_layout(self.shape()), self).serialize(serializer)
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

impl PositionForm {
    fn new(position: &Position) -> Self {
        let view = position.view();
        Self { mine_count: view.mine_count(), rows: headed_rows(Header::of_position(view), view) }
    }

    fn position(self) -> Result<Position, Refusal> {
        let drawing = Drawing::new(&self.rows)?;
        let mine_total = match drawing.subject {
            None => Some(self.mine_count),
            Some(Subject::Position { mine_total }) => mine_total,
            Some(Subject::Layout) => return Err("the header is not that of a position".into()),
        };
        if mine_total.unwrap_or(0) != self.mine_count {
            return Err("the header has another mine count".into());
        }
        let mut position = Position::from_shape(drawing.shape.clone(), mine_total)?;
        for (pos, symbol) in drawing.cells() {
            let cell = symbol.encode_utf8(&mut [0; 4]).parse()?;
            if cell == Cell::Exploded && drawing.subject.is_some() {
                position.set_hit(pos)?;
            } else {
                position.set(pos, cell)?;
            }
        }
        Ok(position)
    }
}

via!(Position as PositionForm, PositionForm::new, PositionForm::position);
