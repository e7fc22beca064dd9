//! Reads what the player types.
//!
//! Spaces, commas and brackets may stand round the numbers, and everything may be full-width, in
//! UTF-8 or GBK. Nothing is read past a line's end, because that would wait for the player.

use arrayvec::ArrayVec;

use super::stop::MAX_LENGTH;
use super::{Host, Stop};

/// The most characters that are handed back to the program after a game.
const MAX_HANDED_BACK: usize = 4096;

const SEPARATORS: &[u8] = b" \t\r,;()[]";
/// Stands for a character beyond ASCII that has no meaning here.
const UNKNOWN: u8 = 0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Action {
    Open,
    Flag,
}

/// A move that still lacks its column.
#[derive(Clone, Copy)]
pub(super) struct HalfMove {
    pub action: Action,
    pub row: i32,
}

#[derive(Clone, Copy)]
pub(super) enum Command {
    Move { action: Action, row: i32, column: i32 },
    Half(HalfMove),
    Hint,
    GiveUp,
    Blank,
    Junk,
}

enum Token {
    Number(i32),
    Flag,
    Hint,
    Quit,
    LineEnd,
    Junk,
}

pub(super) struct Input<'a> {
    host: &'a dyn Host,
    /// A character that is read and not yet used. The inner `None` is the end of input.
    peeked: Option<Option<u8>>,
    /// The characters read since the last command that was not a blank line.
    length: u32,
    /// Whether the line has had only digits and white space so far, as `scanf("%d")` reads them.
    is_line_plain: bool,
    /// Whether a line with more or less than one move is junk.
    pub is_one_move_a_line: bool,
}

impl<'a> Input<'a> {
    pub fn new(host: &'a dyn Host) -> Self {
        Self { host, peeked: None, length: 0, is_line_plain: true, is_one_move_a_line: false }
    }

    /// Reads a command, or the rest of `begun`. Junk in a move or straight after it, as in
    /// `3 4o`, voids the move and the rest of its line.
    pub fn command(&mut self, begun: Option<HalfMove>) -> Result<Command, Stop> {
        let command = match (self.first_token()?, begun) {
            (Token::LineEnd, _) => Command::Blank,
            (Token::Number(column), Some(half)) => self.whole_move(half, column)?,
            (Token::Number(row), None) => self.after_row(HalfMove { action: Action::Open, row })?,
            (Token::Flag, _) => match self.token()? {
                Token::Number(row) => self.after_row(HalfMove { action: Action::Flag, row })?,
                Token::Flag | Token::Hint | Token::Quit | Token::LineEnd | Token::Junk => {
                    Command::Junk
                }
            },
            (Token::Hint, _) if self.at_line_end()? => Command::Hint,
            (Token::Quit, _) if self.at_line_end()? => Command::GiveUp,
            (Token::Hint | Token::Quit | Token::Junk, _) => Command::Junk,
        };
        if matches!(command, Command::Junk) || self.at_line_end()? {
            self.skip_line()?;
        }
        if !matches!(command, Command::Blank) {
            self.length = 0;
        }
        Ok(command)
    }

    /// Reads a menu's answer, past any blank lines. `None` is a line that begins with no number.
    pub fn choice(&mut self) -> Result<Option<i32>, Stop> {
        loop {
            let token = self.first_token()?;
            if let (Token::Number(number), Some(digit @ b'0'..=b'9')) = (&token, self.next_mark()?)
            {
                // The game's first move follows on this line.
                self.peeked = None;
                self.host.unread(digit);
                return Ok(Some(*number));
            }
            let is_alone = self.at_line_end()?;
            self.skip_line()?;
            match token {
                Token::LineEnd => {}
                Token::Number(number) if is_alone => return Ok(Some(number)),
                Token::Number(_) | Token::Flag | Token::Hint | Token::Quit | Token::Junk => {
                    return Ok(None);
                }
            }
        }
    }

    /// Hands the input back to the program, whose `scanf("%d")` would stick for ever at a comma.
    /// The rest of the last move's line is the program's to read if the whole line is plain
    /// numbers, and otherwise it is dropped. C promises only one byte of `ungetc`, but the usual C
    /// libraries take back what they still have in their buffer, and a part of it cannot jam either.
    pub fn finish(mut self) -> Result<(), Stop> {
        if self.peeked.is_none() {
            return Ok(());
        }
        let mut rest = ArrayVec::<u8, MAX_HANDED_BACK>::new();
        while self.is_line_plain && !rest.is_full() && rest.last() != Some(&b'\n') {
            let Some(character) = self.take_if(|_| true)? else { break };
            rest.push(character);
        }
        if !self.is_line_plain {
            return self.skip_line();
        }
        rest.iter().rev().for_each(|&byte| self.host.unread(byte));
        Ok(())
    }

    fn after_row(&mut self, half: HalfMove) -> Result<Command, Stop> {
        match self.token()? {
            Token::Number(column) => self.whole_move(half, column),
            Token::LineEnd if self.is_one_move_a_line => Ok(Command::Junk),
            Token::LineEnd => Ok(Command::Half(half)),
            Token::Flag | Token::Hint | Token::Quit | Token::Junk => Ok(Command::Junk),
        }
    }

    fn whole_move(
        &mut self,
        HalfMove { action, row }: HalfMove,
        column: i32,
    ) -> Result<Command, Stop> {
        Ok(match self.next_mark()? {
            Some(b'0'..=b'9') if self.is_one_move_a_line => Command::Junk,
            None | Some(b'\n' | b'0'..=b'9') => Command::Move { action, row, column },
            Some(_) => Command::Junk,
        })
    }

    fn first_token(&mut self) -> Result<Token, Stop> {
        self.next_mark()?.ok_or(Stop::EndOfInput)?;
        self.token()
    }

    /// Takes the next token, but leaves a line end where it is.
    fn token(&mut self) -> Result<Token, Stop> {
        match self.next_mark()? {
            None | Some(b'\n') => Ok(Token::LineEnd),
            Some(b'+' | b'-' | b'0'..=b'9') => self.number(),
            Some(_) => self.word(),
        }
    }

    /// A number that is too large for an `i32` stays too large for any board.
    fn number(&mut self) -> Result<Token, Stop> {
        let sign = if self.take_if(|c| b"+-".contains(c))? == Some(b'-') { -1 } else { 1 };
        let mut number: Option<i32> = None;
        while let Some(digit) = self.take_if(u8::is_ascii_digit)? {
            let tens = number.unwrap_or(0).saturating_mul(10);
            number = Some(tens.saturating_add((digit - b'0').into()));
        }
        Ok(number.map_or(Token::Junk, |number| Token::Number(sign * number)))
    }

    fn word(&mut self) -> Result<Token, Stop> {
        let mut word = ArrayVec::<u8, 4>::new();
        while let Some(letter) = self.take_if(u8::is_ascii_alphabetic)? {
            if word.try_push(letter.to_ascii_lowercase()).is_err() {
                return Ok(Token::Junk);
            }
        }
        Ok(match word.as_slice() {
            b"f" | b"flag" => Token::Flag,
            b"h" | b"hint" => Token::Hint,
            b"q" | b"quit" | b"exit" => Token::Quit,
            _ => Token::Junk,
        })
    }

    /// Skips separators, and peeks at what follows them.
    fn next_mark(&mut self) -> Result<Option<u8>, Stop> {
        while self.take_if(|c| SEPARATORS.contains(c))?.is_some() {}
        self.peek()
    }

    fn at_line_end(&mut self) -> Result<bool, Stop> {
        Ok(matches!(self.next_mark()?, None | Some(b'\n')))
    }

    fn skip_line(&mut self) -> Result<(), Stop> {
        while self.take_if(|_| true)?.is_some_and(|c| c != b'\n') {}
        Ok(())
    }

    fn take_if(&mut self, is_wanted: impl FnOnce(&u8) -> bool) -> Result<Option<u8>, Stop> {
        let taken = self.peek()?.filter(is_wanted);
        if taken.is_some() {
            self.peeked = None;
        }
        Ok(taken)
    }

    fn peek(&mut self) -> Result<Option<u8>, Stop> {
        if self.peeked.is_none() {
            self.length += 1;
            if self.length > MAX_LENGTH {
                return Err(Stop::TooLong);
            }
            let lead = self.host.read();
            self.is_line_plain = match lead {
                Some(b'\n') => true,
                Some(b'0'..=b'9' | b' ' | b'\t' | b'\r') | None => self.is_line_plain,
                Some(_) => false,
            };
            self.peeked = Some(lead.map(|lead| self.narrow(lead)));
        }
        Ok(self.peeked.flatten())
    }

    /// Reads the rest of a character, and gives the ASCII one that it stands for. The GBK
    /// characters that matter begin as no UTF-8 character does, so the encoding need not be known.
    fn narrow(&self, lead: u8) -> u8 {
        let length = match lead {
            ..0x80 => return lead,
            0x80..0xE0 => 2,
            0xE0..0xF0 => 3,
            0xF0.. => 4,
        };
        let mut bytes = [lead; 4];
        for place in &mut bytes[1..length] {
            match self.host.read() {
                Some(byte @ 0x80..) => *place = byte,
                ascii => {
                    ascii.inspect(|&byte| self.host.unread(byte));
                    return UNKNOWN;
                }
            }
        }
        match bytes[..length] {
            // Full-width ASCII: in GBK, then the two halves of it in UTF-8.
            [0xA3, last @ 0xA1..=0xFE] => last - 0xA1 + b'!',
            [0xEF, 0xBC, last @ 0x81..=0xBF] => last - 0x81 + b'!',
            [0xEF, 0xBD, last @ 0x80..=0x9E] => last - 0x80 + b'`',
            // The ideographic space and comma in both, the no-break space and the byte order mark.
            [0xA1, 0xA1 | 0xA2] | [0xE3, 0x80, 0x80 | 0x81] | [0xC2, 0xA0] | [0xEF, 0xBB, 0xBF] => {
                b' '
            }
            _ => UNKNOWN,
        }
    }
}
