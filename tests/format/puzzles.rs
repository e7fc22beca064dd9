//! Pencil puzzles: puzz.link URLs and pzprv3 files.

use minesweeper::format::{
    Format, Legend, PuzzleFormat, WriteError, read, read_all, read_within, write_puzzle,
};
use minesweeper::{Cell, Error, Grid, Limits, Position, file};

use crate::any_shape::every_kind;
use crate::support::size;
use crate::utf16;

const LINK: &str = "https://puzz.link/p?mines/3/2/1g2g.g\n";
const FILE: &str = "pzprv3\nmines\n2\n3\n1 . 2 \n. - . \n. # . \n. . . \n";

fn position(input: impl AsRef<[u8]>) -> Position {
    let shown = input.as_ref().escape_ascii().to_string();
    let contents = file::open(&input).unwrap_or_else(|error| panic!("{shown}: {error}"));
    assert_eq!(contents.format_name(), Format::Position.name());
    contents.position().unwrap().clone()
}

#[test]
fn both_forms_keep_their_spelling() {
    let puzzle = position(FILE);
    assert_eq!(puzzle.to_string(), "1F2\nH#H");
    assert_eq!(puzzle.view().mine_total(), None);
    assert_eq!(position(LINK).to_string(), "1H2\nH#H");
    assert_eq!(write_puzzle(puzzle.view(), PuzzleFormat::Pzprv3).unwrap(), FILE.as_bytes());
    assert_eq!(write_puzzle(puzzle.view(), PuzzleFormat::PuzzLink).unwrap(), LINK.as_bytes());
    let long = "https://puzz.link/p?mines/7/6/zzg./\n";
    assert_eq!(
        write_puzzle(position(long).view(), PuzzleFormat::PuzzLink).unwrap(),
        long.as_bytes()
    );
}

#[test]
fn puzzles_read_as_people_save_them() {
    for link in [
        "http://pzv.jp/p.html?mines/3/2/1g2g.g",
        "http://pzv.jp/p.html?type=player&mines/3/2/1g2g.g/",
        "https://example.org/p?mines_edit/f/3/2/1g2g%2Eg&from=chat",
        "Monday\n\nTry this: <https://puzz.link/p?mines/3/2/1g2g.g>",
    ] {
        assert_eq!(position(link), position(LINK));
    }
    let notes = "info:{\n \"metadata\": {\n  \"comment\": \"easy\"\n }\n}\n";
    assert_eq!(position(FILE.replace("v3", "v3.1").replace("# .", "# +") + notes), position(FILE));
    for text in [LINK, FILE] {
        let saved = format!("\u{FEFF}{}", text.replace('\n', "\r\n"));
        assert_eq!(position(&saved), position(text));
        assert_eq!(position(utf16(&saved, u16::to_le_bytes)), position(text));
    }
    let wide = format!("pzprv3\nmines\n2\n12\n1{0}\n2{0}\n", " .".repeat(11));
    assert_eq!(position(wide).view().size(), size(12, 2));
    assert_eq!(read_all(&[LINK, FILE, FILE, LINK].concat()).map(Result::unwrap).count(), 4);
    assert!(read(format!("From {LINK}*..\n...")).unwrap().layout().is_some());
}

#[test]
fn a_legend_may_add_the_total_and_limits_hold() {
    for text in [LINK, FILE] {
        let document = read_within(text, &Legend::new().with_mine_count(2), Limits::NONE).unwrap();
        assert_eq!(document.position().unwrap().view().mine_total(), Some(2));
        assert!(read_within(text, &Legend::new(), Limits::NONE.with_cells(5)).is_err());
        assert!(read_within(text, &Legend::new().with_grid(Grid::Hex), Limits::NONE).is_err());
    }
}

#[test]
fn damage_and_other_puzzles_are_refused() {
    for (text, cause) in [
        (LINK.replace("mines", "nurikabe"), "this one is 'nurikabe'"),
        (LINK.replace("mines/", "mines/v:/"), "other rules"),
        (LINK.replace(".g", ""), "is 4 and should be 6"),
        (LINK.replace(".g", ".z"), "is 25 and should be 6"),
        (LINK.replace("1g", "ag"), "found 'a'"),
        (LINK.replace("3/2", "99999/2"), "limit"),
        (FILE.replace("1 . 2", "12 ."), "a space between"),
        (FILE.replace("1 .", "9 ."), "found '9'"),
        (FILE.replace(". . . \n", ""), "rows under this header is 1"),
        (FILE.replace('\n', "/"), "on one line"),
        ("pzprv3\nmines\n2".into(), "the width is missing"),
    ] {
        let message = read(&text).unwrap_err().to_string();
        assert!(message.contains(cause), "{text}: {message}");
    }
}

#[test]
fn puzzles_come_back_on_squares_and_are_refused_elsewhere() {
    for seed in 0..24_u32 {
        for shape in every_kind(size(3 + seed, 4), seed.into()) {
            let mut puzzle = Position::from_shape(shape.clone(), None).unwrap();
            for (clue, pos) in (0..9).cycle().zip(shape.cells().step_by(1 + seed as usize)) {
                puzzle.set(pos, Cell::Open(clue)).unwrap();
            }
            for &format in PuzzleFormat::ALL {
                let written = write_puzzle(puzzle.view(), format);
                if shape.grid() == Grid::Square && !shape.wraps() {
                    assert_eq!(position(written.unwrap()), puzzle);
                } else {
                    assert_eq!(written, Err(Error::NotPlain { what: format.name() }.into()));
                }
            }
        }
    }
    let mut hit = position(LINK);
    hit.set_hit((1, 0)).unwrap();
    assert_eq!(write_puzzle(hit.view(), PuzzleFormat::Pzprv3), Err(WriteError::HasHits));
}
