//! Text as numbered lines of symbols, whatever its line ends and white space.

use super::Location;

/// White space, and the invisible characters that editors and joined files leave behind: a zero
/// width space, a byte order mark and DOS's end of file.
pub(super) fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200B}' | '\u{FEFF}' | '\u{1A}')
}

/// The ASCII twin of a full-width character or of a multiplication sign.
pub(super) fn narrow(c: char) -> char {
    match c {
        '\u{FF01}'..='\u{FF5E}' => char::from((c as u32 - 0xFEE0) as u8),
        '×' => 'x',
        _ => c,
    }
}

/// A line that is not blank.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub text: &'a str,
    pub number: usize,
    /// Whether a blank line comes just before it.
    pub after_gap: bool,
}

impl<'a> Line<'a> {
    /// Each character that is not blank, with its place.
    pub fn located_symbols(self) -> impl Iterator<Item = (Location, char)> + Clone + use<'a> {
        let symbols = self.text.chars().enumerate().filter(|&(_, c)| !is_blank(c));
        symbols.map(move |(index, c)| (self.after(index), narrow(c)))
    }

    pub fn symbols(self) -> impl Iterator<Item = char> + Clone + use<'a> {
        self.text.chars().filter(|&c| !is_blank(c)).map(narrow)
    }

    pub fn is_longer_than(self, symbols: usize) -> bool {
        self.symbols().nth(symbols).is_some()
    }

    /// The place of the first symbol.
    pub fn beginning(self) -> Location {
        self.after(self.text.chars().take_while(|&c| is_blank(c)).count())
    }

    /// The place just past the last symbol.
    pub fn end(self) -> Location {
        self.after(self.text.trim_end_matches(is_blank).chars().count())
    }

    fn after(self, chars: usize) -> Location {
        Location::Text { line: self.number, column: chars + 1 }
    }
}

/// How much of a text has been read.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Bookmark {
    bytes: usize,
    lines: usize,
}

/// The lines that are not blank. A copy looks ahead.
#[derive(Clone)]
pub(super) struct Lines<'a> {
    text: &'a str,
    pub read: Bookmark,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        Self::resume(text, Bookmark::default())
    }

    pub fn resume(text: &'a str, read: Bookmark) -> Self {
        Self { text, read }
    }

    pub fn peek(&self) -> Option<Line<'a>> {
        self.clone().next()
    }

    pub fn next_if(&mut self, test: impl FnOnce(Line<'a>) -> bool) -> Option<Line<'a>> {
        self.peek().filter(|&line| test(line)).and_then(|_| self.next())
    }

    /// How many lines have been read since this was `earlier`.
    pub fn lines_since(&self, earlier: &Self) -> usize {
        self.read.lines - earlier.read.lines
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        let mut after_gap = false;
        while self.read.bytes < self.text.len() {
            let rest = &self.text[self.read.bytes..];
            let end = rest.find(['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}']);
            let (text, ending) = rest.split_at(end.unwrap_or(rest.len()));
            let single = ending.chars().next().map_or(0, char::len_utf8);
            self.read.bytes += text.len() + if ending.starts_with("\r\n") { 2 } else { single };
            self.read.lines += 1;
            // A board copied from Markdown often brings its code fences along.
            if !matches!(text.trim_matches(is_blank), "" | "```") {
                return Some(Line { text, number: self.read.lines, after_gap });
            }
            after_gap = true;
        }
        None
    }
}
