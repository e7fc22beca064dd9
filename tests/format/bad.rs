//! Input that must be refused, with the place and the cause.

use minesweeper::Error;
use minesweeper::format::{Format, Location, ReadErrorKind, read, read_as};

use crate::utf16;

/// Each case is the input, the line, the column and some words of the message.
#[track_caller]
pub fn assert_refused(cases: &[(&str, usize, usize, &str)]) {
    for &(input, line, column, words) in cases {
        let crlf = format!("\u{FEFF}{}", input.replace('\n', "\r\n"));
        for saved in [input.into(), utf16(&crlf, u16::to_le_bytes)] {
            let error = read(saved).expect_err(input);
            assert_eq!(error.location(), Location::Text { line, column }, "{input:?}: {error}");
            assert!(error.to_string().contains(words), "{input:?}: {error}");
        }
    }
}

#[test]
fn text_without_a_board() {
    assert_refused(&[
        ("", 1, 1, "empty"),
        (" \n\n", 1, 1, "empty"),
        ("\nhello there", 2, 1, "no board"),
        ("{\"rows\": 3}", 1, 1, "JSON"),
        ("[\n  {\n    \"rows\": [\n*.\n..", 1, 1, "JSON"),
        ("[[0, 1], [1, 0]]", 1, 1, "a JSON array"),
        ("pzprv3\nlits\n1\n2\n. .\n. .", 2, 1, "this one is 'lits'"),
        ("<!DOCTYPE html>\n*.\n..", 1, 1, "a web page"),
        ("Width: 5\nHeight: 4\nBoard:\n00000", 1, 1, "a replay"),
    ]);
}

#[test]
fn damaged_rows() {
    assert_refused(&[
        ("*..\n..\n...", 2, 3, "is 2 and should be 3"),
        ("*..\n. . . .\n...", 2, 7, "is 4 and should be 3"),
        ("*..\n.q.\n...", 2, 2, "'q'"),
        ("*..\n...\n..0", 3, 3, "'0'"),
        ("*..\n...\n\n.q.", 4, 2, "'q'"),
        ("*..\n...\nthe end", 3, 1, "'t'"),
        ("**\n**", 1, 1, "4 mines do not fit"),
    ]);
}

#[test]
fn a_damaged_first_row_is_not_a_title() {
    assert_refused(&[
        ("*.q.\n....\n...*", 1, 3, "'q'"),
        ("o...\n....\n...*", 1, 1, "'o'"),
        ("*..,.\n....\n...*", 1, 4, "','"),
        ("*…\n....\n...*", 1, 2, "'…'"),
        ("*100\n....\n...*", 1, 2, "'1'"),
        ("abc.....\n........", 1, 1, "'a'"),
        ("Board: *...\n....\n...*", 1, 1, "'B'"),
        ("* . . .   the top row\n....\n...*", 1, 11, "'t'"),
        ("*..oops.....\n........", 1, 4, "'o'"),
        ("Title\n*.q.\n....", 2, 3, "'q'"),
        ("x\n.\n*", 1, 1, "'x'"),
    ]);
}

#[test]
fn a_wrong_contest_header() {
    assert_refused(&[
        ("2 3\n*.\n..\n..", 2, 3, "is 2 and should be 3"),
        ("3 2\n*.\n..\n0 0", 1, 1, "is 2 and should be 3"),
        ("1 2\n*.\n..", 1, 1, "is 2 and should be 1"),
        ("0 2\n*.", 1, 1, "no cells"),
    ]);
}

#[test]
fn damaged_positions() {
    assert_refused(&[
        ("3x2x1\nHHH\n191", 3, 2, "'9'"),
        ("3x2x1\nHHH", 1, 1, "is 1 and should be 2"),
        ("3x1x1\nHHH\n111", 1, 1, "is 2 and should be 1"),
        ("3x1x3\nHHH", 1, 5, "3 mines do not fit"),
        ("HHH\n121", 1, 1, "WIDTHxHEIGHTxMINES"),
        ("3x2x1\nH1q\nHHH", 2, 3, "'q'"),
        ("3x3x1\n000\n000", 1, 1, "is 2 and should be 3"),
        ("Small\nHHH\n121", 2, 1, "WIDTHxHEIGHTxMINES"),
    ]);
}

#[test]
fn damaged_hex() {
    assert_refused(&[
        ("04 03 00 02 00 00", 1, 18, "is 6 and should be 8"),
        ("04 03 00 01 00 0", 1, 16, "is 5 and should be 6"),
        ("04 03 00 01 00 00 03 02", 1, 19, "the end of the MBF mine list"),
        ("04 03 00 02\n00", 2, 3, "is 5 and should be 8"),
        ("04 03 00 01 0O 00", 1, 14, "'O'"),
        ("04 03 00 01\n04 00", 2, 1, "off the 4x3 board"),
    ]);
}

#[test]
fn damaged_pttacg() {
    assert_refused(&[
        ("?b=43&m=gw8", 1, 10, "'w'"),
        ("?b=43&m=g0801", 1, 13, "beyond the last cell"),
        ("?b=43&m=g01", 1, 11, "beyond the last cell"),
        ("?b=43&m=g0 8", 1, 12, "'8'"),
        ("?b=43&m=g0\n8", 2, 1, "the board has ended"),
        ("?b=43&mg08", 1, 7, "'m='"),
        ("?b=43&m=g08&m=0", 1, 13, "not given before"),
        ("?m=g08", 1, 2, "'b'"),
        ("?b=43&n=g08", 1, 2, "'m'"),
        ("?b=43&g08", 1, 2, "'m'"),
        ("?b=4&m=g08", 1, 4, "a size"),
        ("?b=8100", 1, 4, "no cells"),
    ]);
}

#[test]
fn damaged_game_ids() {
    assert_refused(&[
        ("9x9n10#123456", 1, 7, "Specific"),
        ("9x9n10X4Y4#12345", 1, 11, "Specific"),
        ("9#12345", 1, 2, "Specific"),
        ("9x9n10#123\n9x9n10#456", 1, 7, "Specific"),
        ("4x3X4Y0:u801", 1, 4, "off the 4x3 board"),
        ("9x9:r10,u,0123abcd", 1, 4, "Specific"),
        ("4x3:3,0,u80", 1, 10, "is 2 and should be 3"),
        ("4x3:3,0,u8g1", 1, 11, "'g'"),
        ("4x3:4,0,u801", 1, 5, "off the 4x3 board"),
        ("4x3:3,u801", 1, 7, "row"),
        ("4x3n5:u801", 1, 4, "is 2 and should be 5"),
        ("5x1:u81", 1, 7, "beyond the last cell"),
    ]);
}

#[test]
fn a_board_with_words_beside_it_is_not_a_title() {
    assert_refused(&[
        ("4x3:3,0,u801 tricky\n4x3:u100", 1, 14, "'t'"),
        ("First 4x3:3,0,u801, tricky\n4x3:u100", 1, 19, "','"),
        ("https://example.org/mines.html#4x3:u801 tricky\n4x3:u100", 1, 41, "'t'"),
        ("https://example.org/mines.html#4x3:801 tricky\n4x3:u100", 1, 40, "'t'"),
        ("4x3:3,0,u80\n*..\n...", 1, 10, "is 2 and should be 3"),
        ("?b=43&m=g08 tricky\n?b=43&m=1", 1, 13, "'t'"),
        ("04 03 00 01 00 00 tricky\n04 03 00 01 01 01", 1, 19, "'t'"),
    ]);
}

#[test]
fn sizes_past_a_limit() {
    assert_refused(&[
        ("60000x60000x5\nHH", 1, 1, "16384"),
        ("16384x16384x5\nHH", 1, 1, "67108864"),
        ("99999999999x1x1\nHH", 1, 1, "4294967295"),
        ("60000 2\n*.", 1, 1, "16384"),
        ("60000:u0", 1, 1, "16384"),
        ("?b=101101", 1, 4, "up to 100"),
        (&".".repeat(16_385), 1, 1, "16384"),
        (&".\n".repeat(16_385), 1, 1, "16384"),
    ]);
}

#[test]
fn damaged_mbf_gives_the_byte() {
    let cases: [(&[u8], usize, &str); 7] = [
        (&[4, 3, 0], 3, "is 3 and should be 4"),
        (&[4, 3, 0, 2, 0, 0], 6, "is 6 and should be 8"),
        (&[4, 3, 0, 0, 1, 1], 4, "is 6 and should be 4"),
        (&[4, 3, 0, 1, 4, 0], 4, "off the 4x3 board"),
        (&[4, 3, 0, 2, 1, 1, 1, 1], 6, "twice"),
        (&[0, 3, 0, 0], 0, "no cells"),
        (&[1, 1, 0, 1, 0, 0], 0, "do not fit"),
    ];
    for (bytes, offset, words) in cases {
        let error = read(bytes).unwrap_err();
        assert_eq!(error.location(), Location::Byte { offset }, "{error}");
        assert!(error.to_string().contains(words), "{error}");
    }
}

#[test]
fn other_files_are_named_and_not_blamed_on_mbf_or_an_encoding() {
    let beginnings: [(&[u8], &str); 4] = [
        (b"\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\x01\0", "PNG"),
        (b"PK\x03\x04\x14\0\x06\0\x08\0\0\0!\0b\xEE\x9Dh", "ZIP"),
        (b"\x7FELF\x02\x01\x01\0\0\0\0\0\0\0\0\0", "in any known format"),
        (b"hello there", "in any known format"),
    ];
    for (bytes, words) in beginnings {
        let message = read(bytes).unwrap_err().to_string();
        assert!(message.contains(words) && !message.contains("UTF"), "{message}");
    }
    // Full-width stars in GBK.
    assert_eq!(read(b"\xA3\xAA\xA3\xAE").unwrap_err().kind(), ReadErrorKind::Encoding);
}

#[test]
fn broken_encodings() {
    let mut cut = utf16("\u{FEFF}*.\n..", u16::to_le_bytes);
    cut.pop();
    assert_eq!(read(cut).unwrap_err().kind(), ReadErrorKind::CutCharacter);
    let error = read(b"*..\n.\xFF.").unwrap_err();
    assert_eq!(error.location(), Location::Text { line: 2, column: 2 });
}

#[test]
fn other_encodings_are_refused_with_those_that_are_read() {
    for text in ["*...\n....\n...*\n", "4x3:3,0,u801", "MS041GJ28A0M3JG3N8", "Width: 2\n"] {
        let utf32 = |to_bytes: fn(u32) -> [u8; 4]| -> Vec<u8> {
            format!("\u{FEFF}{text}").chars().map(u32::from).flat_map(to_bytes).collect()
        };
        let unmarked = [u16::to_le_bytes, u16::to_be_bytes].map(|order| utf16(text, order));
        for bytes in [utf32(u32::to_le_bytes), utf32(u32::to_be_bytes)].iter().chain(&unmarked) {
            let error = read(bytes).unwrap_err();
            assert!(error.to_string().contains("must be UTF-8, or UTF-16 with"), "{error}");
            assert_eq!(minesweeper::file::open(bytes).unwrap_err(), error.into());
        }
    }
}

#[test]
fn another_format_than_the_one_asked_for() {
    let expected = Format::Position;
    let found = Format::Text;
    assert_eq!(
        read_as("*.", expected).unwrap_err().kind(),
        ReadErrorKind::WrongFormat { expected, found }
    );
    assert!(read_as("*.", Format::Mbf).is_err());
    assert!(read_as("*.", Format::Contest).is_ok());
}

#[test]
fn the_cores_errors_keep_their_type() {
    let error = Error::SideTooLong { width: 60_000, height: 1 };
    assert_eq!(read("60000x1x5").unwrap_err().kind(), ReadErrorKind::Core(error));
}
