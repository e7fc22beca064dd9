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

impl Size {
    /// Draws a board of this size in spaced columns, with each column's number above it and each
    /// row's on its left. What `cell` gives is padded to at least `cell_width` characters.
    ///
    /// ```
    /// let size = minesweeper::Size::new(3, 2)?;
    /// let drawing = size.ruled(2, |pos| 10 * pos.y + pos.x).to_string();
    /// assert!(drawing.lines().eq(["     0  1  2",
    ///                             "0 |  0  1  2",
    ///                             "1 | 10 11 12"]));
    /// # Ok::<(), minesweeper::Error>(())
    /// ```
    pub fn ruled<T: fmt::Display>(
        self,
        cell_width: u8,
        cell: impl Fn(Pos) -> T,
    ) -> impl fmt::Display {
        Ruled { size: self, cell_width, cell }
    }
}

struct Ruled<F> {
    size: Size,
    cell_width: u8,
    cell: F,
}

impl<T: fmt::Display, F: Fn(Pos) -> T> fmt::Display for Ruled<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = |count: u32| (count - 1).max(1).ilog10() as usize + 1;
        let margin = digits(self.size.height());
        let column = digits(self.size.width()).max(self.cell_width.into());
        write!(f, "{:margin$}  ", "")?;
        (0..self.size.width()).try_for_each(|x| write!(f, " {x:column$}"))?;
        for pos in self.size.cells() {
            if pos.x == 0 {
                write!(f, "\n{:margin$} |", pos.y)?;
            }
            write!(f, " {:>column$}", (self.cell)(pos))?;
        }
        Ok(())
    }
}
