//! MBF: width, height, a big-endian mine count of two bytes, then x and y for each mine.

use alloc::vec::Vec;

use super::cursor::Cursor;
use super::lines::{Line, Lines, is_blank};
use super::packed::DIGITS;
use super::{Document, Format, Location, ReadError};
use crate::grid::{Error, Pos, Size, Storage, memory};
use crate::layout::{DynLayout, LayoutOf};

pub(super) const MAX_SIDE: u32 = 255;
const HEADER: usize = 4;

/// The length that the header calls for, or the header's own if it is cut short.
fn full_length(bytes: &[u8]) -> usize {
    match *bytes {
        [_, _, high, low, ..] => HEADER + 2 * usize::from(u16::from_be_bytes([high, low])),
        _ => HEADER,
    }
}

pub(super) fn read(bytes: &[u8]) -> Result<Document, ReadError> {
    read_located(Format::Mbf, bytes, |offset| Location::Byte { offset })
}

fn read_located(
    format: Format,
    bytes: &[u8],
    locate: impl Fn(usize) -> Location,
) -> Result<Document, ReadError> {
    let (found, expected) = (bytes.len(), full_length(bytes));
    if found != expected {
        locate(found.min(expected)).check_count("MBF bytes", found, expected)?;
    }
    let size = Size::new(bytes[0].into(), bytes[1].into()).map_err(|e| locate(0).error(e))?;
    let mut latest = 0;
    let mines = (HEADER..found).step_by(2).map(|offset| {
        latest = offset;
        Pos::new(bytes[offset].into(), bytes[offset + 1].into())
    });
    match DynLayout::from_mines(size, mines) {
        Ok(layout) => Ok(Document::of_layout(format, layout, None)),
        Err(error @ (Error::OffBoard { .. } | Error::DuplicateMine { .. })) => {
            Err(locate(latest).error(error))
        }
        Err(error) => Err(locate(0).error(error)),
    }
}

/// Whether `line` is hex digits, but for the odd wrong letter.
pub(super) fn is_hex(line: Line<'_>) -> bool {
    let wrong = || line.symbols().filter(|symbol| !symbol.is_ascii_hexdigit()).count();
    line.symbols().all(|symbol| symbol.is_ascii_alphanumeric())
        && wrong() <= line.symbols().count() / 8
}

/// Whether `line` has, among other words, the pairs of hex digits of a header and a mine.
pub(super) fn holds_hex(line: Line<'_>) -> bool {
    let (mut cursor, mut pairs) = (Cursor::new(line), 0);
    while pairs < HEADER + 2 && cursor.peek().is_some() {
        let digits = cursor.eat_while(|c| c.is_ascii_hexdigit());
        let rest = cursor.eat_while(|c| !is_blank(c));
        pairs = if (digits, rest) == (2, 0) { pairs + 1 } else { 0 };
        cursor.eat_while(is_blank);
    }
    pairs == HEADER + 2
}

/// Reads lines from `first` on until they have given the bytes that the header calls for.
pub(super) fn read_hex(first: Line<'_>, lines: &mut Lines<'_>) -> Result<Document, ReadError> {
    let all_lines = [first].into_iter().chain(lines.clone());
    let (mut bytes, mut high_digit, mut line) = (Vec::new(), None, first);
    loop {
        for (location, symbol) in line.located_symbols() {
            if bytes.len() == full_length(&bytes) {
                return Err(location.unexpected(Some(symbol), "the end of the MBF mine list"));
            }
            let digit = symbol.to_digit(16);
            let digit =
                digit.ok_or_else(|| location.unexpected(Some(symbol), "a hex digit"))? as u8;
            match high_digit.take() {
                Some(high) => {
                    memory::push(&mut bytes, high << 4 | digit).map_err(|e| location.error(e))?;
                }
                None => high_digit = Some(digit),
            }
        }
        let wants_more = bytes.len() < full_length(&bytes);
        let Some(next) = wants_more.then(|| lines.next()).flatten() else { break };
        line = next;
    }
    read_located(Format::MbfHex, &bytes, |offset| {
        let digit = all_lines.clone().flat_map(Line::located_symbols).nth(2 * offset);
        digit.map_or(line.end(), |(location, _)| location)
    })
}

/// The sides are at most [`MAX_SIDE`], so the mine count fits its two bytes.
pub(super) fn write<S: Storage>(layout: &LayoutOf<S>) -> Result<Vec<u8>, Error> {
    let (size, mine_count) = (layout.size(), layout.mine_count() as u16);
    let mut bytes = memory::with_capacity(HEADER + 2 * usize::from(mine_count))?;
    bytes.extend([size.width() as u8, size.height() as u8]);
    bytes.extend(mine_count.to_be_bytes());
    bytes.extend(layout.mines().flat_map(|pos| [pos.x as u8, pos.y as u8]));
    Ok(bytes)
}

pub(super) fn write_hex<S: Storage>(layout: &LayoutOf<S>) -> Result<Vec<u8>, Error> {
    let bytes = write(layout)?;
    let digit = |value: u8| DIGITS[usize::from(value)];
    let mut hex = memory::with_capacity(3 * bytes.len())?;
    hex.extend(bytes.iter().flat_map(|byte| [digit(byte >> 4), digit(byte & 15), b' ']));
    hex.pop();
    hex.push(b'\n');
    Ok(hex)
}
