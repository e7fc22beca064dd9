//! Rows under our own header, which says what other formats cannot: a shape, hits, or no total.
//!
//! ```text
//! [minesweeper-layout 4x3 hex wrapped]      [minesweeper-position 3x2x?]
//! ```

use core::fmt;

use crate::board::View;
use crate::format::document::{Document, Format};
use crate::format::error::ReadError;
use crate::format::text::alphabet::Alphabet;
use crate::format::text::cursor::Cursor;
use crate::format::text::legend::{Legend, Meaning};
use crate::format::text::lines::{Line, Lines};
use crate::format::text::prose::is_remark;
use crate::format::text::rows::Rows;
use crate::grid::{Grid, Limits, Shape, Size};

const LAYOUT: &str = "[minesweeper-layout";
const POSITION: &str = "[minesweeper-position";

/// What the rows under a header are.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Subject {
    Layout,
    Position { mine_total: Option<u32> },
}

#[derive(Clone, Copy)]
pub(crate) struct Header {
    pub subject: Subject,
    pub size: Size,
    pub grid: Grid,
    pub wraps: bool,
    /// The rows show them. The word only sets a damaged header apart from a title.
    has_holes: bool,
}

impl Header {
    fn new(subject: Subject, shape: &Shape) -> Self {
        let has_holes = shape.hole_count() > 0;
        Self { subject, size: shape.size(), grid: shape.grid(), wraps: shape.wraps(), has_holes }
    }

    /// The header of a layout of this `shape`, if it needs one.
    pub fn of_layout(shape: &Shape) -> Option<Self> {
        (!shape.is_plain()).then(|| Self::new(Subject::Layout, shape))
    }

    /// The header of `view`, if it needs one.
    pub fn of_position(view: View<'_>) -> Option<Self> {
        let mine_total = view.mine_total();
        let is_needed = !view.shape().is_plain() || mine_total.is_none() || has_hits(view);
        is_needed.then(|| Self::new(Subject::Position { mine_total }, view.shape()))
    }

    /// The header in `text`, if that is meant as one.
    #[cfg(feature = "serde")]
    pub fn find(text: &str) -> Result<Option<Self>, ReadError> {
        let line = Lines::new(text).next().filter(|&line| is_header(line));
        line.map(|line| Self::read(line, Limits::NONE)).transpose()
    }

    fn read(line: Line<'_>, limits: Limits) -> Result<Self, ReadError> {
        let mut cursor = Cursor::in_header(line);
        let is_position = cursor.eat_word(POSITION);
        if !is_position && !cursor.eat_word(LAYOUT) {
            return Err(cursor.unexpected("'[minesweeper-layout' or '[minesweeper-position'"));
        }
        cursor.skip_padding();
        let size_location = cursor.location();
        let width = cursor.number("the width")?;
        cursor.expect('x', "'x' after the width")?;
        let size = size_location.check_size(width, cursor.number("the height")?, limits)?;
        let subject = if is_position {
            cursor.expect('x', "'x' after the height")?;
            let has_total = !cursor.eat('?');
            let mine_total = has_total.then(|| cursor.number("the mine count or '?'"));
            Subject::Position { mine_total: mine_total.transpose()? }
        } else {
            Subject::Layout
        };
        let mut has_word = |word: &str| {
            cursor.skip_padding();
            cursor.eat_word(word)
        };
        let grid = Grid::ALL.iter().copied().find(|grid| has_word(grid.name())).unwrap_or_default();
        let wraps = has_word("wrapped");
        let has_holes = has_word("holes");
        cursor.expect(']', "'hex', 'wrapped', 'holes' or ']'")?;
        cursor.skip_padding();
        cursor.expect_end("the end of the header")?;
        Ok(Self { subject, size, grid, wraps, has_holes })
    }
}

impl fmt::Display for Header {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.size;
        match self.subject {
            Subject::Layout => write!(f, "{LAYOUT} {size}"),
            Subject::Position { mine_total: Some(total) } => write!(f, "{POSITION} {size}x{total}"),
            Subject::Position { mine_total: None } => write!(f, "{POSITION} {size}x?"),
        }?;
        if self.grid != Grid::Square {
            write!(f, " {}", self.grid)?;
        }
        if self.wraps {
            f.write_str(" wrapped")?;
        }
        f.write_str(if self.has_holes { " holes]" } else { "]" })
    }
}

/// Whether `view` has a mine that is known because it was hit.
pub(crate) fn has_hits(view: View<'_>) -> bool {
    (0..view.size().word_count()).any(|index| view.hit_word(index) != 0)
}

/// Whether `line` is meant as a header. One whose name is damaged must not pass for a title, or its
/// rows would be read as plain squares.
pub(crate) fn is_header(line: Line<'_>) -> bool {
    let begins_with = |word| Cursor::in_header(line).eat_word(word);
    let names_shape = || ["hex]", "wrapped]", "holes]"].iter().any(|end| line.text.contains(end));
    let has_half_a_name = || begins_with("[minesweeper") || line.text.contains("-layout");
    begins_with(LAYOUT) || begins_with(POSITION) || names_shape() && has_half_a_name()
}

/// Reads the board under the header in `line`, and moves `lines` past its rows.
pub(crate) fn read<'a>(line: Line<'a>, lines: &mut Lines<'a>) -> Result<Document, ReadError> {
    let Header { subject, size, grid, wraps, .. } = Header::read(line, lines.limits)?;
    let beginning = line.beginning();
    // The rows have their own symbols, whatever the caller's legend says.
    let legend = match subject {
        Subject::Layout => Legend::of(&[(Meaning::Hole, "#")]),
        Subject::Position { .. } => Legend::of(&[(Meaning::Hole, "#"), (Meaning::Hit, "Xx")]),
    };
    let legend = legend.with_grid(grid).with_wrap(wraps);
    let mut rest = Lines { legend: &legend, ..lines.clone() };
    let rows = match subject {
        Subject::Layout => {
            Rows::new(&rest, [Alphabet::Plain, Alphabet::Numbered], size.height() as usize)
        }
        Subject::Position { .. } => Rows::new(&rest, [Alphabet::Position], 0),
    };
    rows.check_all(&mut rest, size, beginning, |line| is_header(line) || is_remark(line))?;
    lines.read = rest.read;
    match subject {
        Subject::Layout => {
            let is_numbered = rows.alphabet == Alphabet::Numbered;
            let format = if is_numbered { Format::Numbered } else { Format::Text };
            Ok(Document::of_layout(format, rows.layout(size, beginning)?, None))
        }
        Subject::Position { mine_total } => rows
            .position(size, mine_total)
            .map(Document::of_position)
            .map_err(|error| beginning.error(error)),
    }
}
