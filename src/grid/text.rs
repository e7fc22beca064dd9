//! Printing a grid of characters.

use core::fmt::{self, Write};

use super::{Grid, Pos, Shape, Size};

impl Shape {
    /// One character a cell and one line a row, with no newline after the last.
    pub(crate) fn write_rows(
        &self,
        f: &mut fmt::Formatter<'_>,
        symbol: impl Fn(Pos) -> char,
    ) -> fmt::Result {
        for pos in self.size().cells() {
            if pos.x == 0 && pos.y > 0 {
                f.write_char('\n')?;
            }
            f.write_char(if self.contains(pos) { symbol(pos) } else { Self::HOLE_SYMBOL })?;
        }
        Ok(())
    }

    /// Like [`Size::ruled`], but holes are blank and odd rows of hexagons lie to the right.
    ///
    /// ```
    /// use minesweeper::{Grid, Shape};
    ///
    /// let shape = Shape::from_mask("#..\n...")?.with_grid(Grid::Hex)?;
    /// let drawing = shape.ruled(1, |_| 'o').to_string();
    /// assert!(drawing.lines().eq(["    0 1 2",
    ///                             "0 |   o o",
    ///                             "1 |  o o o"]));
    /// # Ok::<(), minesweeper::Error>(())
    /// ```
    pub fn ruled<T: fmt::Display, F: Fn(Pos) -> T>(
        &self,
        cell_width: u8,
        cell: F,
    ) -> impl fmt::Display + use<T, F> {
        Ruled { shape: self.clone(), cell_width, cell }
    }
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
        Shape::new(self).ruled(cell_width, cell)
    }
}

struct Ruled<F> {
    shape: Shape,
    cell_width: u8,
    cell: F,
}

impl<T: fmt::Display, F: Fn(Pos) -> T> fmt::Display for Ruled<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.shape.size();
        let digits = |count: u32| (count - 1).max(1).ilog10() as usize + 1;
        let margin = digits(size.height());
        let column = digits(size.width()).max(self.cell_width.into());
        let offset = match self.shape.grid() {
            Grid::Square => 0,
            Grid::Hex => column.div_ceil(2),
        };
        write!(f, "{:margin$}  ", "")?;
        (0..size.width()).try_for_each(|x| write!(f, " {x:column$}"))?;
        for pos in size.cells() {
            if pos.x == 0 {
                let indent = pos.y as usize % 2 * offset;
                write!(f, "\n{:margin$} |{:indent$}", pos.y, "")?;
            }
            if self.shape.contains(pos) {
                write!(f, " {:>column$}", (self.cell)(pos))?;
            } else {
                write!(f, " {:column$}", "")?;
            }
        }
        Ok(())
    }
}
