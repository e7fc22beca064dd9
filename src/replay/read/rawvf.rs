//! RAWVF: a header of `Key: value` lines, the board's rows, and a line for each event. It is read
//! as bytes, since a name can be in any encoding.

use core::iter::{self, Peekable};
use core::str::FromStr;

use super::draft::{Draft, Place};
use crate::format::Location;
use crate::grid::Pos;
use crate::layout::DynLayout;
use crate::mouse::{Input, Point};
use crate::replay::mode::Mode;
use crate::replay::{Error, Format, Recording, date};

/// The inputs that the format has a word for.
pub(in crate::replay) const WORDS: [(Input, &str); 9] = [
    (Input::Move, "mv"),
    (Input::LeftDown, "lc"),
    (Input::LeftUp, "lr"),
    (Input::RightDown, "rc"),
    (Input::RightUp, "rr"),
    (Input::MiddleDown, "mc"),
    (Input::MiddleUp, "mr"),
    (Input::ShiftLeftDown, "sc"),
    (Input::SwitchMarks, "mt"),
];

/// A line that is not blank, trimmed.
#[derive(Clone, Copy)]
struct Line<'a> {
    text: &'a [u8],
    number: usize,
    /// Whether the file ends within it.
    is_open: bool,
}

impl<'a> Line<'a> {
    fn place(self) -> Place {
        Place { format: Format::Rawvf, location: Location::Text { line: self.number, column: 1 } }
    }

    /// The error for a line that lacks something, which may be because the file was cut in it.
    fn incomplete(self, reason: &'static str) -> Error {
        if self.is_open { self.place().cut() } else { self.place().damaged(reason) }
    }

    /// What follows `key` and a colon, if the line begins with those.
    fn value(self, key: &str) -> Option<&'a [u8]> {
        let (start, rest) = self.text.split_at_checked(key.len())?;
        let value = rest.trim_ascii_start().strip_prefix(b":")?.trim_ascii();
        start.eq_ignore_ascii_case(key.as_bytes()).then_some(value)
    }

    fn says(self, key: &str, value: &str) -> bool {
        self.value(key).is_some_and(|found| found.eq_ignore_ascii_case(value.as_bytes()))
    }

    fn is_on(self, key: &str) -> bool {
        ["on", "true", "yes", "1"].iter().any(|value| self.says(key, value))
    }

    fn count(self, key: &str) -> Result<Option<u32>, Error> {
        let parse = |value| number(value).ok_or(self.incomplete("a whole number is expected"));
        self.value(key).map(parse).transpose()
    }
}

fn lines(bytes: &[u8]) -> impl Iterator<Item = Line<'_>> + Clone {
    let bytes = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes);
    let end = if bytes.contains(&b'\n') { b'\n' } else { b'\r' };
    let lines = bytes.split_inclusive(move |&byte| byte == end).zip(1..);
    lines
        .map(move |(text, number)| Line {
            text: text.trim_ascii(),
            number,
            is_open: !text.ends_with(&[end]),
        })
        .filter(|line| !line.text.is_empty())
}

pub(super) fn read<'a>(bytes: &'a [u8], mut draft: Draft<'a>) -> Result<Recording, Error> {
    let cut = || lines(bytes).last().map_or(Error::NotAReplay, |line| line.place().cut());
    let mut lines = lines(bytes).peekable();
    let layout = board(&mut lines, &mut draft)?.ok_or_else(cut)?;
    for line in lines {
        let mut words = line.text.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty());
        let (Some(first), Some(second)) = (words.next(), words.next()) else { continue };
        let input = WORDS.iter().find(|(_, word)| word.as_bytes().eq_ignore_ascii_case(second));
        let Some(&(input, _)) = input else { continue };
        // Like `Comment: lc is left`.
        if first.ends_with(b":") && first[0].is_ascii_alphabetic() {
            continue;
        } else if !is_decimal(first) {
            return Err(line.place().damaged("an event has no time like 1.25"));
        }
        let time_ms = time(first).ok_or(line.place().damaged("a time is too large"))?;
        let point = match point(line.text) {
            Some(point) => point,
            None if input == Input::SwitchMarks => Point::default(),
            None => return Err(line.incomplete("an event has no position like (8 24)")),
        };
        draft.push(time_ms, input, point)?;
    }
    draft.finish(layout)
}

/// Reads the header and the rows, or returns `None` if the lines run out first.
fn board<'a>(
    lines: &mut Peekable<impl Iterator<Item = Line<'a>> + Clone>,
    draft: &mut Draft<'a>,
) -> Result<Option<DynLayout>, Error> {
    let mut width = None;
    let mut height = None;
    let mut mine_count = None;
    let is_row = |line: &Line<'_>| line.text.iter().all(|byte| b"*0".contains(byte));
    while let Some(line) = lines.next_if(|line| !is_row(line)) {
        if line.value("Board").is_some() {
            break;
        }
        width = line.count("Width")?.or(width);
        height = line.count("Height")?.or(height);
        mine_count = line.count("Mines")?.or(mine_count);
        draft.played_at = line.value("Timestamp").and_then(date::from_text).or(draft.played_at);
        setting(line, draft)?;
    }
    let Some(at) = lines.peek().map(|line| line.place()) else { return Ok(None) };
    let (Some(width), Some(height)) = (width, height) else {
        return Err(at.damaged("Width and Height must come before the board"));
    };
    let size = draft.size(at, width, height)?;

    // The rows are checked first, so that a short file cannot ask for a large board.
    let rows = lines.clone().zip(0..height);
    for _ in 0..height {
        const REASON: &str = "a row of the board is not as long as Width says";
        match lines.next() {
            None => return Ok(None),
            Some(row) if row.text.len() < width as usize => return Err(row.incomplete(REASON)),
            Some(row) if row.text.len() > width as usize => {
                return Err(row.place().damaged(REASON));
            }
            // `Events:` is as long as a row of seven cells.
            Some(row) if row.text.iter().any(|byte| b": ".contains(byte)) => {
                return Err(row.place().damaged("the board has fewer rows than Height says"));
            }
            Some(_) => {}
        }
    }
    if let Some(row) = lines.next_if(|line| is_row(line) && !line.is_open) {
        return Err(row.place().damaged("the board has more rows than Height says"));
    }
    let mines = rows.flat_map(|(row, y)| {
        (0..).zip(row.text).filter_map(move |(x, &byte)| (byte == b'*').then_some(Pos::new(x, y)))
    });
    let layout = DynLayout::from_mines(size, mines);
    let found = layout.as_ref().map_or(0, DynLayout::mine_count);
    at.check_layout(layout, mine_count.unwrap_or(found)).map(Some)
}

fn setting<'a>(line: Line<'a>, draft: &mut Draft<'a>) -> Result<(), Error> {
    let is_one_life = |lives: &[u8]| {
        lives.eq_ignore_ascii_case(b"off") || matches!(number(lives), Some(0_u32 | 1))
    };
    draft.mode =
        line.value("Mode").filter(|word| !word.is_empty()).map_or(draft.mode, Mode::of_word);
    if draft.mode == Mode::CHEAT {
        return Err(line.place().cheat_mode());
    } else if line.is_on("SuperFlag") {
        return Err(line.place().unsupported("SuperFlag has other rules"));
    } else if line.is_on("NonoMouse") {
        return Err(line.place().unsupported("NonoMouse has other rules"));
    } else if line.value("Lives").is_some_and(|lives| !is_one_life(lives)) {
        return Err(line.place().unsupported("a game with several lives has other rules"));
    } else if line.says("Level", "marathon") {
        return Err(line.place().unsupported("a marathon has other rules"));
    } else if let Some(pixels) = line.count("SquareSize")? {
        draft.set_cell_size(line.place(), pixels)?;
    }
    draft.question_marks |= line.is_on("Marks") || line.is_on("QuestionMarks");
    draft.has_super_click |= line.is_on("SuperClick");
    draft.program = line.value("Program").unwrap_or(draft.program);
    draft.player = line.value("Player").unwrap_or(draft.player);
    Ok(())
}

fn number<T: FromStr>(text: &[u8]) -> Option<T> {
    str::from_utf8(text).ok()?.parse().ok()
}

/// A program may follow its user's language, and write a comma.
fn is_decimal_mark(byte: &u8) -> bool {
    matches!(byte, b'.' | b',')
}

/// Whether a word is a number like `-0.25`.
fn is_decimal(word: &[u8]) -> bool {
    let mut parts = word.strip_prefix(b"-").unwrap_or(word).splitn(2, is_decimal_mark);
    word.iter().any(u8::is_ascii_digit) && parts.all(|part| part.iter().all(u8::is_ascii_digit))
}

/// Decimal seconds as milliseconds from an origin so early that none is negative. A float would
/// round some of them wrongly.
fn time(word: &[u8]) -> Option<u64> {
    let digits = word.strip_prefix(b"-").unwrap_or(word);
    let mut parts = digits.splitn(2, is_decimal_mark);
    let whole = parts.next()?;
    let fraction = parts.next().unwrap_or_default();
    let thousandths = fraction.iter().chain(iter::repeat(&b'0')).take(3);
    let append = |value: i64, digit: &u8| value.checked_mul(10)?.checked_add((digit - b'0').into());
    let time_ms = whole.iter().chain(thousandths).try_fold(0, append)?;
    Some(i64::MIN.abs_diff(if digits.len() < word.len() { -time_ms } else { time_ms }))
}

/// The first `(x y)` in a line.
fn point(text: &[u8]) -> Option<Point> {
    text.split(|&byte| byte == b'(').skip(1).find_map(|group| {
        let inside = &group[..group.iter().position(|&byte| byte == b')')?];
        let mut numbers = inside.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty());
        Some(Point::new(number(numbers.next()?)?, number(numbers.next()?)?))
    })
}
