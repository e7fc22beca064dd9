//! A line for each of many boards, in aligned columns.

use std::fmt::Display;
use std::io::{self, Write};

use crate::common::colour::{BOLD, paint};
use crate::common::run::Output;

/// What is known of one board, by column.
#[derive(Default)]
pub struct Row(Vec<(&'static str, String)>);

impl Row {
    pub fn set(&mut self, column: &'static str, value: impl Display) {
        self.0.push((column, value.to_string()));
    }

    fn get(&self, column: &str) -> &str {
        self.0.iter().find(|(name, _)| *name == column).map_or("-", |(_, value)| value)
    }
}

/// Prints each column that some row has. The text beside each row, such as a file's name, comes
/// last, since it may be any width.
pub fn write(rows: &[(Row, String)], last_column: &str, out: &mut Output) -> io::Result<()> {
    let mut columns: Vec<(&str, usize)> = Vec::new();
    for (name, value) in rows.iter().flat_map(|(row, _)| &row.0) {
        match columns.iter_mut().find(|(known, _)| known == name) {
            Some((_, width)) => *width = value.len().max(*width),
            None => columns.push((name, value.len().max(name.len()))),
        }
    }
    if !rows.is_empty() {
        let heads: String =
            columns.iter().map(|&(name, width)| format!("{name:width$}  ")).collect();
        writeln!(out, "{}", paint(BOLD, heads + last_column))?;
    }
    for (row, file) in rows {
        columns.iter().try_for_each(|&(name, width)| write!(out, "{:width$}  ", row.get(name)))?;
        writeln!(out, "{file}")?;
    }
    Ok(())
}

pub fn seconds(milliseconds: u64) -> String {
    format!("{}.{:03} s", milliseconds / 1000, milliseconds % 1000)
}

/// A ratio as a percentage, such as "71.4%".
pub fn percent(ratio: f64) -> String {
    format!("{:.1}%", 100.0 * ratio)
}
