//! Telling a title from a damaged row.

use super::ReadError;
use super::lines::Line;
use super::rows::MINES;

/// Refuses the first damaged row among what would be the title of the board that begins at `first`.
pub(super) fn check<'a>(
    title: impl Iterator<Item = Line<'a>>,
    first: Line<'_>,
) -> Result<(), ReadError> {
    let width = MINES.measure(first).unwrap_or(0);
    title.filter(|&line| !is_title(line, width)).try_for_each(|line| MINES.measure(line).map(drop))
}

/// Whether `line`, which is next to rows of `width` cells, is text for a person. In doubt it is a
/// damaged row: refusing a title costs less than reading a board with a row missing.
pub(super) fn is_title(line: Line<'_>, width: usize) -> bool {
    // Word processors turn three dots into an ellipsis.
    let weight = |symbol: char| if symbol == '…' { 3 } else { 1 };
    let is_cell = |&symbol: &char| (MINES.holds)(symbol) || symbol == '…';
    let length: usize = line.symbols().map(weight).sum();
    let cells: usize = line.symbols().filter(is_cell).map(weight).sum();
    let mostly_cells = cells >= length - cells;
    match (length == width, has_word(line)) {
        (true, true) | (false, false) => !mostly_cells,
        (true, false) => cells == 0 && !line.symbols().any(char::is_alphabetic),
        // A single `.` is too common in words to tell anything about a board one cell wide.
        (false, true) if width < 2 || is_banner(line) => true,
        (false, true) => !(has_whole_row(line, width) || mostly_cells && 2 * cells >= width),
    }
}

/// Words between stars, as in `*** Hard ***`.
fn is_banner(line: Line<'_>) -> bool {
    let ends = [line.symbols().next(), line.symbols().last()];
    ends == [Some('*'); 2] && !line.symbols().any(|symbol| symbol == '.')
}

/// Whether just `width` cells stand together, as in a row with a label or a remark beside it.
fn has_whole_row(line: Line<'_>, width: usize) -> bool {
    let mut run = 0;
    line.symbols().chain([' ']).any(|symbol| {
        if (MINES.holds)(symbol) {
            run += 1;
            return false;
        }
        core::mem::take(&mut run) == width
    })
}

/// Three letters in a row that are not all the same, or two outside ASCII.
fn has_word(line: Line<'_>) -> bool {
    let is_letter = |c: char| c.is_alphabetic() || c == char::REPLACEMENT_CHARACTER;
    let mut recent = [' '; 3];
    line.symbols().any(|symbol| {
        recent = [recent[1], recent[2], symbol];
        recent.iter().all(|&c| is_letter(c)) && recent != [symbol; 3]
            || recent[1..].iter().all(|&c| is_letter(c) && !c.is_ascii())
    })
}
