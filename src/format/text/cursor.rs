//! Reading a header, an ID or a URL a character at a time.

use super::chars::{is_blank, narrow};
use super::lines::Line;
use crate::format::error::{Location, ReadError, ReadErrorKind};

/// The rest of a line. It yields characters in lower case, with a URL's `%XX` escapes undone.
#[derive(Clone)]
pub(crate) struct Cursor<'a> {
    rest: &'a str,
    line: Line<'a>,
    /// The characters of the line that lie behind.
    behind: usize,
}

impl<'a> Cursor<'a> {
    /// At the line's first symbol.
    pub fn new(line: Line<'a>) -> Self {
        let mut cursor = Self { rest: line.text, line, behind: 0 };
        cursor.skip_blanks();
        cursor
    }

    /// Also past a spreadsheet's empty columns and quotes.
    pub fn in_header(line: Line<'a>) -> Self {
        let mut cursor = Self::new(line);
        cursor.skip_padding();
        cursor
    }

    pub fn skip_padding(&mut self) {
        let line = self.line;
        self.eat_while(|c| is_blank(c) || line.is_padding(c));
    }

    pub fn location(&self) -> Location {
        self.line.after(self.behind)
    }

    pub fn peek(&self) -> Option<char> {
        self.clone().next()
    }

    /// Moves past the characters that pass `test`, and counts them.
    pub fn eat_while(&mut self, test: impl Fn(char) -> bool) -> usize {
        let mut count = 0;
        while self.eat_if(&test) {
            count += 1;
        }
        count
    }

    /// A cursor that ends at the next blank.
    pub fn word(&self) -> Self {
        let mut after = self.clone();
        after.eat_while(|c| !is_blank(c));
        Self { rest: &self.rest[..self.rest.len() - after.rest.len()], ..*self }
    }

    pub fn skip_blanks(&mut self) {
        self.eat_while(is_blank);
    }

    pub fn eat_if(&mut self, test: impl Fn(char) -> bool) -> bool {
        let mut ahead = self.clone();
        let passes = ahead.next().is_some_and(test);
        if passes {
            *self = ahead;
        }
        passes
    }

    /// Moves past `symbol` and any blanks after it, if it comes next.
    pub fn eat(&mut self, symbol: char) -> bool {
        let found = self.eat_if(|c| c == symbol);
        if found {
            self.skip_blanks();
        }
        found
    }

    /// Moves past `word`, which has no capitals, and any blanks after it, if it comes next.
    pub fn eat_word(&mut self, word: &str) -> bool {
        let mut ahead = self.clone();
        let found = word.chars().all(|symbol| ahead.next() == Some(symbol));
        if found {
            *self = ahead;
            self.skip_blanks();
        }
        found
    }

    /// Like [`eat`](Self::eat), where `symbol` must come next.
    pub fn expect(&mut self, symbol: char, expected: &'static str) -> Result<(), ReadError> {
        if self.eat(symbol) { Ok(()) } else { Err(self.unexpected(expected)) }
    }

    /// A decimal number, and any blanks after it.
    pub fn number(&mut self, expected: &'static str) -> Result<u32, ReadError> {
        let mut digits = self.clone();
        match self.eat_while(|c| c.is_ascii_digit()) {
            0 => Err(self.unexpected(expected)),
            count => {
                self.skip_blanks();
                digits.digits(count)
            }
        }
    }

    /// The value of the next `count` characters, which are decimal digits.
    pub fn digits(&mut self, count: usize) -> Result<u32, ReadError> {
        let too_large = self.location().error(ReadErrorKind::NumberTooLarge);
        let append = |value: u32, c: char| value.checked_mul(10)?.checked_add(c.to_digit(10)?);
        self.take(count).try_fold(0, append).ok_or(too_large)
    }

    /// Whether the line is like `pattern`, in which `0` is a run of digits and a space any padding.
    pub fn has_shape(mut self, pattern: &str) -> bool {
        let matches = pattern.chars().all(|symbol| {
            self.skip_blanks();
            match symbol {
                '0' => self.eat_while(|c| c.is_ascii_digit()) > 0,
                ' ' => {
                    self.skip_padding();
                    true
                }
                _ => self.eat(symbol),
            }
        });
        self.skip_padding();
        matches && self.peek().is_none()
    }

    /// Succeeds if only blanks, closing quotes and the like are left.
    pub fn expect_end(&mut self, expected: &'static str) -> Result<(), ReadError> {
        self.eat_while(|c| is_blank(c) || is_wrapping(c));
        if self.peek().is_none() { Ok(()) } else { Err(self.unexpected(expected)) }
    }

    /// The error for a next character that is not `expected`.
    pub fn unexpected(&self, expected: &'static str) -> ReadError {
        self.location().unexpected(self.rest.chars().next(), expected)
    }
}

/// What people put round an ID or a link in a message.
pub(crate) fn is_wrapping(c: char) -> bool {
    matches!(c, '"' | '\'' | '`' | '<' | '>' | '(' | ')' | '‘' | '’' | '“' | '”')
}

impl Iterator for Cursor<'_> {
    type Item = char;

    fn next(&mut self) -> Option<char> {
        let first = self.rest.chars().next()?;
        let escaped = match *self.rest.as_bytes() {
            [b'%', high @ b'2'..=b'7', low, ..] => {
                char::from(low).to_digit(16).map(|low| (high - b'0') << 4 | low as u8)
            }
            _ => None,
        };
        let (c, bytes, columns) = match escaped {
            Some(byte) => (char::from(byte), 3, 3),
            None => (narrow(first), first.len_utf8(), 1),
        };
        self.rest = &self.rest[bytes..];
        self.behind += columns;
        Some(c.to_ascii_lowercase())
    }
}
