//! JSON written as it is produced, so that a large board needs no second copy in memory.

use std::io::{self, Write};

use minesweeper::{DynLayout, Pos};
use serde_json::Value;

use super::run::Output;

/// Writes one object on a line of its own. `fields` gives its contents.
pub fn line(
    out: &mut Output,
    fields: impl FnOnce(&mut Object<'_>) -> io::Result<()>,
) -> io::Result<()> {
    object(out, fields)?;
    writeln!(out)
}

pub fn object(
    out: &mut Output,
    fields: impl FnOnce(&mut Object<'_>) -> io::Result<()>,
) -> io::Result<()> {
    out.write_all(b"{")?;
    fields(&mut Object { out, separator: "" })?;
    out.write_all(b"}")
}

pub struct Object<'a> {
    out: &'a mut Output,
    separator: &'static str,
}

impl Object<'_> {
    /// Begins a field. The caller writes its value to the output that is returned.
    pub fn key(&mut self, name: &str) -> io::Result<&mut Output> {
        write!(self.out, "{}\"{name}\":", self.separator)?;
        self.separator = ",";
        Ok(self.out)
    }

    pub fn field(&mut self, name: &str, contents: impl Into<Value>) -> io::Result<()> {
        value(self.key(name)?, contents)
    }

    /// The fields `width`, `height`, `mines`, `rows` and `start`.
    pub fn layout(&mut self, layout: &DynLayout, start: Option<Pos>) -> io::Result<()> {
        self.field("width", layout.size().width())?;
        self.field("height", layout.size().height())?;
        self.field("mines", layout.mine_count())?;
        rows(self.key("rows")?, layout, |_| b'.')?;
        self.field("start", start.map(cell))
    }
}

pub fn value(out: &mut Output, value: impl Into<Value>) -> io::Result<()> {
    Ok(serde_json::to_writer(out, &value.into())?)
}

pub fn cell(pos: Pos) -> [u32; 2] {
    [pos.x, pos.y]
}

pub fn list<T>(
    out: &mut Output,
    items: impl IntoIterator<Item = T>,
    mut write_item: impl FnMut(&mut Output, T) -> io::Result<()>,
) -> io::Result<()> {
    out.write_all(b"[")?;
    for (index, item) in items.into_iter().enumerate() {
        if index > 0 {
            out.write_all(b",")?;
        }
        write_item(out, item)?;
    }
    out.write_all(b"]")
}

/// A string for each row, with `*` for a mine and what `of_clue` gives for a safe cell.
pub fn rows(out: &mut Output, layout: &DynLayout, of_clue: impl Fn(u8) -> u8) -> io::Result<()> {
    let mut row = Vec::new();
    list(out, 0..layout.size().height(), |out, y| {
        row.clear();
        row.push(b'"');
        row.extend((0..layout.size().width()).map(|x| layout.clue((x, y)).map_or(b'*', &of_clue)));
        row.push(b'"');
        out.write_all(&row)
    })
}
