//! Which kind of board a line begins, by its shape and that of the lines under it.

use super::links::{find_pttacg, find_puzzle, find_tatham, has_tatham_mines};
use super::{hex, title};
use crate::format::kinds::{board_file, contest, grid, headed, pencil, position};
use crate::format::text::alphabet::Alphabet;
use crate::format::text::columns::Columns;
use crate::format::text::cursor::Cursor;
use crate::format::text::legend::{Meaning, Total};
use crate::format::text::lines::{Line, Lines};
use crate::format::text::prose;
use crate::format::text::rows::Rows;

/// A line of up to this many symbols may resemble hex or an ID by chance.
const MAX_LOOKALIKE: usize = 16;

/// The kinds of board that are text. Each has one parser.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum BoardKind {
    Position,
    Headed,
    PuzzleLink,
    PuzzleFile,
    BoardFile,
    Contest,
    Hex,
    Pttacg,
    Tatham,
    Grid,
}

/// Where a board begins.
#[derive(Clone)]
pub(crate) struct Beginning<'a> {
    pub kind: BoardKind,
    pub line: Line<'a>,
    /// The place in that line, which for an ID or a link may be after a label.
    pub cursor: Cursor<'a>,
    /// If not, the line is a lookalike: a damaged board, or a title that resembles one.
    pub is_sure: bool,
}

impl<'a> Beginning<'a> {
    pub fn new(kind: BoardKind, line: Line<'a>, is_sure: bool) -> Self {
        Self { kind, line, cursor: Cursor::new(line), is_sure }
    }
}

/// Gets a line and the lines under it.
type Rule = for<'a> fn(Line<'a>, &Lines<'a>) -> Option<Beginning<'a>>;

const RULES: [Rule; 12] = [
    as_headed,
    as_puzzle_file,
    as_puzzle_link,
    as_board_file,
    as_position,
    as_spaced_position,
    as_whole_hex,
    as_contest,
    as_pttacg,
    as_tatham,
    as_damaged_hex,
    as_grid,
];

/// The answer of the first rule that is sure, or else of the first that sees a likeness.
pub(super) fn sniff<'a>(line: Line<'a>, below: &Lines<'a>) -> Option<Beginning<'a>> {
    let mut lookalike = None;
    for found in RULES.iter().filter_map(|rule| rule(line, below)) {
        if found.is_sure {
            return Some(found);
        }
        lookalike = lookalike.or(Some(found));
    }
    lookalike
}

fn as_headed<'a>(line: Line<'a>, _: &Lines<'a>) -> Option<Beginning<'a>> {
    headed::is_header(line).then(|| Beginning::new(BoardKind::Headed, line, true))
}

fn as_puzzle_file<'a>(line: Line<'a>, _: &Lines<'a>) -> Option<Beginning<'a>> {
    pencil::is_file_header(line).then(|| Beginning::new(BoardKind::PuzzleFile, line, true))
}

/// After other words, a link may only say where the board under it comes from.
fn as_puzzle_link<'a>(line: Line<'a>, _: &Lines<'a>) -> Option<Beginning<'a>> {
    let cursor = find_puzzle(line)?;
    let is_sure = Cursor::new(line).word().any(|c| c == '?');
    Some(Beginning { kind: BoardKind::PuzzleLink, line, cursor, is_sure })
}

fn as_board_file<'a>(line: Line<'a>, _: &Lines<'a>) -> Option<Beginning<'a>> {
    board_file::is_header(line).then(|| Beginning::new(BoardKind::BoardFile, line, true))
}

/// `WIDTHxHEIGHTxMINES` is also a natural title, so it needs a position's row under it.
fn as_position<'a>(line: Line<'a>, below: &Lines<'a>) -> Option<Beginning<'a>> {
    (position::is_header(line) && !is_row_with_hits(line, below)).then(|| {
        let rows = Rows::new(below, [Alphabet::MineFile], 0);
        let is_row = |line: Line<'_>| rows.width(line).is_some();
        let is_of_layout = |line: Line<'_>| line.text.contains(['*', '.']) && !is_row(line);
        // `3 4` is a row of two numbers, unless a layout's rows follow it.
        let is_contest = below.peek().is_some_and(contest::is_header)
            && below.clone().nth(1).is_some_and(is_of_layout);
        Beginning::new(BoardKind::Position, line, below.peek().is_some_and(is_row) && !is_contest)
    })
}

/// Whether `line` is a row like `1X2X1`, and not the size of the rows `below` it.
fn is_row_with_hits(line: Line<'_>, below: &Lines<'_>) -> bool {
    let width = Cursor::in_header(line).number("").ok().map(|width| width as usize);
    line.symbols().any(|symbol| line.legend.meaning(symbol) == Some(Meaning::Hit))
        && width != below.peek().map(|next| Columns::of(next).width(next))
}

/// Three numbers above a position are `ROWS COLUMNS MINES`, unless they are its top row.
fn as_spaced_position<'a>(line: Line<'a>, below: &Lines<'a>) -> Option<Beginning<'a>> {
    let [height, width, mines] = position::spaced_header(line)?;
    let next = below.peek()?;
    let rows = Rows::new(below, grid::ALPHABETS, usize::MAX);
    // Above three columns, a header has a 3 in the middle. The only such top row is `2 3 2`.
    // Other shapes allow any, so there it is a header only if nothing else gives the total.
    let needs_no_header = line.legend.is_shaped() && line.legend.total() != Total::Unsaid;
    let may_be_row =
        rows.width(next)? == 3 && (width != 3 || (height, mines) == (2, 2) || needs_no_header);
    (rows.alphabet == Alphabet::Position && !may_be_row)
        .then(|| Beginning::new(BoardKind::Position, line, true))
}

/// Hex has just the digits that its header calls for, or is spaced in pairs for two lines.
fn as_whole_hex<'a>(line: Line<'a>, below: &Lines<'a>) -> Option<Beginning<'a>> {
    let is_whole = may_begin_hex(line, below)
        && (hex::is_pairs(line) && below.peek().is_some_and(hex::is_pairs)
            || hex::has_length_of_its_header(below.back_to(line)));
    is_whole.then(|| Beginning::new(BoardKind::Hex, line, true))
}

/// Two numbers are `ROWS COLUMNS`, unless they are the top row of a grid two cells wide.
fn as_contest<'a>(line: Line<'a>, below: &Lines<'a>) -> Option<Beginning<'a>> {
    if !contest::is_header(line) {
        return None;
    }
    let next_width = below.peek().map(|next| Columns::of(next).width(next));
    let (height, width) = contest::read_header(line).unwrap_or_default();
    let has_dots = below.peek().is_some_and(|next| next.text.contains('.'));
    // Both cells of such a row have the same two neighbours, and so the same number.
    let is_shaped = line.legend.is_shaped();
    let may_be_clues =
        (is_shaped || height == width && width <= 2) && next_width == Some(2) && !has_dots;
    let may_be_row = may_be_clues || is_surely_row(line) && next_width.is_none_or(|next| next == 2);
    let has_its_rows = || {
        let is_two_wide = |line: &Line<'_>| line.symbols().count() == 2;
        let mut rest = below.clone();
        rest.by_ref().take(height as usize).take_while(is_two_wide).count() == height as usize
            && rest.next().filter(is_two_wide).is_none_or(contest::is_header)
    };
    if may_be_row && (is_shaped || !(width == 2 && has_its_rows())) {
        return Some(Beginning::new(BoardKind::Grid, line, true));
    }
    // `1,2` is a header in a spreadsheet, but only a row under it shows that this is one.
    let is_sure = !line.text.contains([',', ';']) || next_width == Some(width as usize);
    Some(Beginning::new(BoardKind::Contest, line, is_sure))
}

fn as_pttacg<'a>(line: Line<'a>, _: &Lines<'a>) -> Option<Beginning<'a>> {
    Some(Beginning { kind: BoardKind::Pttacg, line, cursor: find_pttacg(line)?, is_sure: true })
}

/// A short line such as `12:30` is surely an ID only if it has a digit for every four cells.
fn as_tatham<'a>(line: Line<'a>, below: &Lines<'a>) -> Option<Beginning<'a>> {
    // With `#` for a hole, a row like `1#HH` begins as a seed does.
    let cursor = find_tatham(line).filter(|_| !(line.legend.is_shaped() && is_surely_row(line)))?;
    let mut rest = cursor.clone();
    let width = rest.number("").unwrap_or(0);
    let height = rest.eat('x').then(|| rest.number("").ok()).flatten();
    let has_mine_count = rest.eat('n') && rest.number("").is_ok();
    let has_first_click = rest.clone().take_while(|&c| c != ':').any(|c| c == 'y');
    let last_field = line.text.rsplit([':', ',']).next().unwrap_or_default();
    let digits = last_field.chars().filter(char::is_ascii_hexdigit).count() as u64;
    let cells = u64::from(width) * u64::from(height.unwrap_or(width));
    let is_whole = has_tatham_mines(cursor.clone())
        || rest.any(|c| c == ':') && (has_first_click || digits == cells.div_ceil(4));
    // `1#` may begin the seed of a square board, but also a row with `#` for its hidden cells.
    if !is_whole && height.is_none() && !has_mine_count && is_stacked(line, below) {
        return None;
    }
    let is_sure = is_whole || line.is_longer_than(MAX_LOOKALIKE);
    Some(Beginning { kind: BoardKind::Tatham, line, cursor, is_sure })
}

fn as_damaged_hex<'a>(line: Line<'a>, below: &Lines<'a>) -> Option<Beginning<'a>> {
    if !may_begin_hex(line, below) {
        let is_among_words = !hex::is_hex(line) && hex::has_hex_among_words(line);
        return is_among_words.then(|| Beginning::new(BoardKind::Hex, line, true));
    }
    // Lines of one width, and digits that each stand apart, are more likely a grid.
    let width = line.symbols().count();
    let mut block = below.clone().take_while(|&line| !line.after_gap && hex::is_hex(line));
    let is_grid = is_stacked(line, below) && block.all(|line| line.symbols().count() == width)
        || width > 1 && line.text.split_whitespace().count() == width;
    (!is_grid).then(|| Beginning::new(BoardKind::Hex, line, width > MAX_LOOKALIKE))
}

/// A row is in known symbols, or is as wide as the next line.
fn as_grid<'a>(line: Line<'a>, below: &Lines<'a>) -> Option<Beginning<'a>> {
    let grid = |is_sure| Some(Beginning::new(BoardKind::Grid, line, is_sure));
    if is_surely_row(line) && !may_be_size(line, below) {
        return grid(true);
    }
    let next = below.peek();
    // A `0` or `000` above a board is its number in a series.
    let is_label = !line.is_longer_than(3) && next.is_some_and(|next| !prose::is_phrase(next));
    if is_zeros(line) && !is_label && next.is_none_or(|next| next.after_gap) {
        return grid(true);
    }
    if !is_stacked(line, below) {
        return if is_surely_row(line) { grid(false) } else { None };
    }
    // Two lines of numbers are rows. But a contest's header or a row of mines goes as well with a
    // title of digits.
    let is_second_row = |next: Line<'_>| {
        !contest::is_header(next)
            && !next.symbols().all(|symbol| symbol == '*')
            && [Alphabet::Numbered, Alphabet::Position]
                .into_iter()
                .any(|alphabet| is_in(alphabet, line) && is_in(alphabet, next))
    };
    grid(next.is_some_and(is_second_row))
}

/// Whether `line` is made of known symbols, and not of those alone that hex has too.
pub(super) fn is_surely_row(line: Line<'_>) -> bool {
    let rules_out_hex =
        |symbol: char| !symbol.is_ascii_hexdigit() || line.legend.names_cell(symbol);
    // Only a legend makes a line without symbols a line at all.
    (!line.is_longer_than(0) || line.symbols().any(rules_out_hex))
        && grid::ALPHABETS.into_iter().any(|alphabet| is_in(alphabet, line))
}

fn is_in(alphabet: Alphabet, line: Line<'_>) -> bool {
    line.symbols().all(|symbol| alphabet.sign(line.legend, symbol).is_some())
}

pub(super) fn is_zeros(line: Line<'_>) -> bool {
    line.symbols().all(|symbol| symbol == '0') && !hex::is_pairs(line)
}

/// Whether `line`, in the symbols of a numbered row, may be a title such as `16*16`.
fn may_be_size(line: Line<'_>, below: &Lines<'_>) -> bool {
    !line.is_longer_than(MAX_LOOKALIKE)
        && ["0*0", "0*0*0"].iter().any(|shape| Cursor::in_header(line).has_shape(shape))
        && (!title::has_clues(line) || below.peek().is_some_and(|next| next.text.contains('.')))
}

/// Whether `line` and the next are equally wide, as rows are in any symbols.
fn is_stacked(line: Line<'_>, below: &Lines<'_>) -> bool {
    let columns = Columns::of(line);
    let may_be_row = |line: Line<'_>| !hex::is_pairs(line) && !prose::is_phrase(line);
    below.peek().is_some_and(|next| {
        columns.width(next) == columns.width(line) && may_be_row(line) && may_be_row(next)
    })
}

fn may_begin_hex<'a>(line: Line<'a>, below: &Lines<'a>) -> bool {
    if !hex::is_hex(line) || is_surely_row(line) || is_zeros(line) {
        return false;
    }
    !(is_stacked(line, below) && hex::are_rows(below.back_to(line), line))
}
