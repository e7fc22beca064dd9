//! From bytes to text.
//!
//! Bytes that are not text become U+FFFD. A title in a legacy code page is thus skipped like any
//! other, while such bytes inside a board are refused where they stand.

use alloc::borrow::Cow;
use alloc::string::String;

use super::lines::Lines;
use super::{Location, ReadError, ReadErrorKind};
use crate::grid::Error;

#[derive(Clone, Copy, PartialEq)]
enum Encoding {
    Utf8,
    Utf16 { big_endian: bool },
    Utf32 { big_endian: bool },
}

/// UTF-32's little-endian mark begins with UTF-16's, so it comes first.
const BYTE_ORDER_MARKS: [(&[u8], Encoding); 5] = [
    (b"\xEF\xBB\xBF", Encoding::Utf8),
    (b"\xFF\xFE\0\0", Encoding::Utf32 { big_endian: false }),
    (b"\0\0\xFE\xFF", Encoding::Utf32 { big_endian: true }),
    (b"\xFF\xFE", Encoding::Utf16 { big_endian: false }),
    (b"\xFE\xFF", Encoding::Utf16 { big_endian: true }),
];

/// Whether `bytes` cannot be text. An MBF header with fewer than 2,304 mines holds a control
/// character, and with more the coordinates hold plenty.
pub(super) fn is_binary(bytes: &[u8]) -> bool {
    let controls = |len: usize| bytes.iter().take(len).filter(|&&byte| is_control(byte)).count();
    recognise(bytes).0 == Encoding::Utf8 && (controls(4) > 0 || controls(1024) > 32)
}

fn is_control(byte: u8) -> bool {
    byte < b' ' && !matches!(byte, b'\t'..=b'\r')
}

/// The encoding, and the bytes after any byte order mark.
fn recognise(bytes: &[u8]) -> (Encoding, &[u8]) {
    let marked = |&(mark, encoding): &(&[u8], _)| Some((encoding, bytes.strip_prefix(mark)?));
    BYTE_ORDER_MARKS.iter().find_map(marked).unwrap_or_else(|| {
        let is_ascii = |unit: u32| unit < 0x80 && !is_control(unit as u8);
        let begins_as_ascii =
            |&big_endian: &bool| units(bytes, 2, big_endian).take(4).all(is_ascii);
        match [false, true].into_iter().find(begins_as_ascii) {
            Some(big_endian) if bytes.len() >= 2 => (Encoding::Utf16 { big_endian }, bytes),
            _ => (Encoding::Utf8, bytes),
        }
    })
}

fn units(bytes: &[u8], width: usize, big_endian: bool) -> impl Iterator<Item = u32> + Clone {
    let append = |unit: u32, &byte: &u8| unit << 8 | u32::from(byte);
    bytes.chunks_exact(width).map(move |unit| {
        if big_endian { unit.iter().fold(0, append) } else { unit.iter().rfold(0, append) }
    })
}

pub(super) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    let (encoding, bytes) = recognise(bytes);
    let (text, unit_width) = match encoding {
        Encoding::Utf8 => {
            if let Ok(text) = str::from_utf8(bytes) {
                return Ok(Cow::Borrowed(text));
            }
            let chars = bytes.utf8_chunks().flat_map(|chunk| {
                chunk.valid().chars().map(Some).chain(chunk.invalid().first().map(|_| None))
            });
            (collect(chars)?, 1)
        }
        Encoding::Utf16 { big_endian } => {
            let units = units(bytes, 2, big_endian).map(|unit| unit as u16);
            (collect(char::decode_utf16(units).map(Result::ok))?, 2)
        }
        Encoding::Utf32 { big_endian } => {
            (collect(units(bytes, 4, big_endian).map(char::from_u32))?, 4)
        }
    };
    if bytes.len() % unit_width != 0 {
        let end = Lines::new(&text).last().map_or(Location::START, |line| line.end());
        return Err(end.error(ReadErrorKind::CutCharacter));
    }
    Ok(Cow::Owned(text))
}

fn collect(chars: impl Iterator<Item = Option<char>> + Clone) -> Result<String, ReadError> {
    let chars = chars.map(|decoded| decoded.unwrap_or(char::REPLACEMENT_CHARACTER));
    let bytes = chars.clone().map(char::len_utf8).fold(0, usize::saturating_add);
    let mut text = String::new();
    text.try_reserve_exact(bytes)
        .map_err(|_| Location::START.error(Error::OutOfMemory { bytes }))?;
    text.extend(chars);
    Ok(text)
}
