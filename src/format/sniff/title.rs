//! Telling a title from the top row of a grid, which may be damaged or in other symbols.

use crate::format::kinds::grid::ALPHABETS;
use crate::format::text::alphabet::{Alphabet, Sign};
use crate::format::text::columns::Columns;
use crate::format::text::lines::{Line, Lines};
use crate::format::text::prose::{has_word, is_cell, is_phrase};
use crate::format::text::rows::Rows;

/// A damaged row may be this many cells longer or shorter than the others.
const MAX_WIDTH_ERROR: usize = 2;
/// A cell on the board's edge has this many neighbours.
const MAX_EDGE_CLUE: u32 = 5;

/// What is known of a grid before it is parsed.
pub(super) struct Grid {
    columns: Columns,
    width: usize,
    pub has_mines: bool,
    /// Whether it is in `*` and `.`, and has a `.`.
    is_plain: bool,
    /// Whether it has a blank line above it and none between its first rows.
    is_set_apart: bool,
}

impl Grid {
    /// The grid at the head of `lines`, of which `first` is the first.
    pub fn new(lines: &Lines<'_>, first: Line<'_>) -> Self {
        let rows = Rows::new(lines, ALPHABETS, usize::MAX);
        let is_plain = rows.alphabet == Alphabet::Plain && rows.has(Sign::Safe);
        let is_single_spaced = lines.clone().nth(1).is_some_and(|second| !second.after_gap);
        Self {
            columns: rows.columns,
            width: rows.columns.width(first),
            has_mines: rows.has(Sign::Mine),
            is_plain,
            is_set_apart: first.after_gap && is_single_spaced,
        }
    }
}

/// Whether `line` is a row of the `grid` under it, as `####` is above `1221`.
pub(super) fn is_row_above(line: Line<'_>, grid: &Grid) -> bool {
    let Grid { columns, width, has_mines, is_plain, is_set_apart } = *grid;
    if is_plain && is_set_apart {
        return false;
    }
    let length = columns.width(line);
    let has_text = columns.entries(line).any(|it| it.is_misplaced && !it.symbol.is_ascii_digit());
    if has_text || has_word(line) {
        // A spreadsheet's row may have text such as `NaN` or `n/a` in one of its columns.
        let cells = columns.entries(line).filter(|entry| !entry.is_misplaced);
        let known = cells.clone().filter(|entry| is_known(line, entry.symbol)).count();
        if columns.is_separated() && cells.count() == width && known > 1 && 2 * known >= width {
            return true;
        }
    }
    if is_plain && !line.legend.has_symbols() && !line.legend.is_shaped() {
        length == width && is_row_above_plain(line, has_mines)
    } else if has_word(line) {
        length == width && !has_mines && !is_phrase(line)
    } else {
        let is_nearly_as_wide = length > 1 && length.abs_diff(width) <= MAX_WIDTH_ERROR;
        // A row can be cut to any length, and even a lone `0` may be what is left of one.
        let may_be_cut = !is_set_apart && line.symbols().all(|symbol| symbol.is_ascii_digit());
        // Two rows, with a wrong character in place of the line end between them.
        let known = line.symbols().filter(|&symbol| is_known(line, symbol)).count();
        let is_joined = length == 2 * width + 1 && known >= 2 * width && width > 2;
        length == width || is_joined || (is_nearly_as_wide || may_be_cut) && has_clues(line)
    }
}

/// The same for a line as wide as sound rows of `*` and `.`, which seldom lie under other cells.
fn is_row_above_plain(line: Line<'_>, has_mines: bool) -> bool {
    let mut symbols = line.symbols();
    if symbols.clone().any(|symbol| symbol.is_ascii_digit()) {
        // `12` and `#12` are more likely the board's number.
        let is_number = !line.is_longer_than(2) || symbols.next() == Some('#');
        return !is_number && has_clues(line) && may_count_row_below(line);
    }
    // Dots alone may be the hidden or empty cells of a grid in two more symbols.
    let is_rule = symbols.clone().all(|symbol| matches!(symbol, '=' | '-' | '_' | '~' | '─' | '═'));
    let first = symbols.next();
    let mut others = symbols.filter(|&symbol| Some(symbol) != first);
    let is_two_symbols = others.next().is_none_or(|second| others.all(|symbol| symbol == second));
    !has_mines && !is_rule && is_two_symbols && !is_phrase(line)
}

/// Whether some mines in the row below would give `line` its numbers, as they do `121` but not
/// `100` or `123`. A `#` or `?` among them allows anything.
fn may_count_row_below(line: Line<'_>) -> bool {
    let clues = line.symbols().map(|symbol| symbol.to_digit(10));
    // A clue counts the three cells under it. Given the left and the middle one, it settles the
    // right one, so only the first cell of the row has to be guessed.
    let step = |(left, below): (u32, u32), clue: u32| {
        clue.checked_sub(left + below).filter(|&right| right <= 1).map(|right| (below, right))
    };
    let fits =
        |first: u32| matches!(clues.clone().flatten().try_fold((0, first), step), Some((_, 0)));
    line.symbols().any(|symbol| matches!(symbol, '#' | '?'))
        || clues.clone().all(|clue| clue.is_some()) && (fits(0) || fits(1))
}

/// Whether `line` is mostly digits and cells. Along a board's edge clues are small and differ by 1
/// at most, which tells them from a year or a size.
pub(super) fn has_clues(line: Line<'_>) -> bool {
    let digits = line.symbols().map(|symbol| symbol.to_digit(10));
    let is_jump =
        |pair| matches!(pair, (Some(left), Some(right)) if u32::abs_diff(left, right) > 1);
    2 * line.symbols().filter(|&symbol| is_known(line, symbol)).count() > line.symbols().count()
        && digits.clone().flatten().all(|clue| clue <= MAX_EDGE_CLUE)
        && !digits.clone().zip(digits.skip(1)).any(is_jump)
}

fn is_known(line: Line<'_>, symbol: char) -> bool {
    matches!(symbol, '0'..='8' | 'H' | 'F') || is_cell(line, symbol)
}
