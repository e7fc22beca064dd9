//! Printing a grid of characters.

use core::fmt::{self, Write};

use super::{Pos, Size};

/// One character a cell and one line a row, with no newline after the last.
pub(crate) fn write_rows(
    f: &mut fmt::Formatter<'_>,
    size: Size,
    symbol: impl Fn(Pos) -> char,
) -> fmt::Result {
    for pos in size.cells() {
        if pos.x == 0 && pos.y > 0 {
            f.write_char('\n')?;
        }
        f.write_char(symbol(pos))?;
    }
    Ok(())
}

/// Spaced columns, with each column's number above it and each row's on its left.
pub(crate) fn write_ruled(
    f: &mut fmt::Formatter<'_>,
    size: Size,
    symbol: impl Fn(Pos) -> char,
) -> fmt::Result {
    let digits = |count: u32| (count - 1).max(1).ilog10() as usize + 1;
    let (margin, column) = (digits(size.height()), digits(size.width()) + 1);
    write!(f, "{:margin$}  ", "")?;
    (0..size.width()).try_for_each(|x| write!(f, "{x:column$}"))?;
    for pos in size.cells() {
        if pos.x == 0 {
            write!(f, "\n{:margin$} |", pos.y)?;
        }
        write!(f, "{:>column$}", symbol(pos))?;
    }
    Ok(())
}
