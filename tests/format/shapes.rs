//! Hexagons, wrapped edges, holes, hits and positions without a total.

use minesweeper::format::{
    Document, Format, Legend, Meaning, ReadError, ReadErrorKind, WriteError, read, read_all,
    read_within, write_layout, write_position,
};
use minesweeper::{DynBoard, DynLayout, Error, FirstClick, Grid, Limits, Position, Shape, file};

use crate::any_shape::every_kind;
use crate::support::{layout, size};

fn with(legend: &Legend, input: impl AsRef<[u8]>) -> Result<Document, ReadError> {
    read_within(input, legend, Limits::default())
}

fn hex() -> Legend {
    Legend::new().with_grid(Grid::Hex)
}

fn legend_of(shape: &Shape) -> Legend {
    let legend = Legend::new().with_grid(shape.grid()).with_wrap(shape.wraps());
    legend.with(Meaning::Hole, "#").unwrap()
}

/// A layout of each kind of shape, and a game on it with many lives.
fn games(seed: u64) -> impl Iterator<Item = (DynLayout, Position)> {
    let width = [2, 3, 3, 4, 5, 8, 20, 66][seed as usize % 8];
    every_kind(size(width, 4 + seed as u32 % 3), seed).into_iter().map(move |shape| {
        let mut layout = DynLayout::from_shape(shape.clone()).unwrap();
        layout.deal(shape.cell_count() / 3, seed, FirstClick::Any, shape.centre()).unwrap();
        let mut board = DynBoard::from_layout(layout.clone()).unwrap();
        board.set_lives(1000).unwrap();
        for pos in shape.cells().filter(|pos| pos.y == 0 || pos.x == 0) {
            board.reveal(pos).unwrap();
        }
        (layout, Position::from_view(board.view()).unwrap())
    })
}

/// Rows with spaces between cells, and the odd ones set in.
fn offset(rows: &str) -> String {
    let spaced = |row: &str| row.chars().map(String::from).collect::<Vec<_>>().join(" ");
    rows.lines().enumerate().map(|(y, row)| " ".repeat(y % 2) + &spaced(row) + "\n").collect()
}

#[test]
fn what_is_written_reads_back_without_options() {
    for (layout, mut position) in (0..16).flat_map(games) {
        for format in [Format::Text, Format::Numbered] {
            let document = read(write_layout(&layout, None, format).unwrap()).unwrap();
            assert_eq!((document.format(), document.layout()), (format, Some(&layout)));
        }
        for total in [Some(layout.mine_count()), None] {
            position.set_mine_total(total).unwrap();
            let text = write_position(position.view()).unwrap();
            assert_eq!(file::open(text).unwrap().position(), Some(&position));
        }
    }
}

#[test]
fn bare_rows_read_with_a_legend() {
    for (layout, position) in (0..48).flat_map(games) {
        let legend = legend_of(layout.shape());
        for rows in [format!("{layout}"), format!("{layout:#}")] {
            for text in [offset(&rows), rows] {
                let found = with(&legend, &text).map(Document::into_layout);
                assert_eq!(found, Ok(Some(layout.clone())), "{text}");
            }
        }
        let legend = legend.with(Meaning::Hit, "X").unwrap().with_mine_count(layout.mine_count());
        for text in [offset(&position.to_string()), position.to_string()] {
            let found = with(&legend, &text).map(Document::into_position);
            assert_eq!(found, Ok(Some(position.clone())), "{text}");
        }
    }
}

#[test]
fn the_header_keeps_its_spelling() {
    let layout = "[minesweeper-layout 3x4 hex wrapped holes]\n#*.\n...\n...\n..*\n";
    let position = "[minesweeper-position 3x2x? holes]\n#XH\n1FH\n";
    let saved = format!("Mine\r\n{}\r\n{}", layout.to_uppercase(), position.replace('\n', "\r\n"));
    let boards: Vec<_> = read_all(&saved).map(Result::unwrap).collect();
    let written = write_layout(boards[0].layout().unwrap(), None, Format::Text).unwrap();
    assert_eq!(written, layout.as_bytes());
    assert_eq!(write_position(boards[1].position().unwrap().view()).unwrap(), position.as_bytes());
}

#[test]
fn damage_to_a_header_or_its_rows_is_never_another_board() {
    for whole in [
        "[minesweeper-layout 3x4 hex]\n.*.\n...\n...\n..*",
        "[minesweeper-layout 3x2 holes]\n###\n*..",
    ] {
        let board = read(whole);
        for at in 0..whole.len() {
            let (before, after) = (&whole[..at], &whole[at + 1..]);
            for text in [before.into(), format!("{before}{after}"), format!("{before}q{after}")] {
                assert!(read(&text).is_err() || read(&text) == board, "{text}");
            }
        }
    }
}

#[test]
fn numbers_are_checked_against_the_shape() {
    assert!(with(&hex(), "*1\n10").is_ok() && read("*1\n10").is_err());
    let kind = with(&hex(), "*1\n11").unwrap_err().kind();
    assert!(matches!(kind, ReadErrorKind::WrongNumber { found: 1, expected: 0, .. }));
    let kind = with(&Legend::new().with_wrap(true), "*.\n..").unwrap_err().kind();
    assert!(matches!(kind, ReadErrorKind::Core(Error::TooSmallToWrap { .. })));
}

#[test]
fn rows_that_resemble_other_things_are_rows() {
    let legend = hex().with(Meaning::Hit, "X").unwrap().with_unknown_mine_count();
    for rows in
        ["1X2X1\nHHHHH", "0 1 2\n1 H H\n2 H H", "1 3 1\nH H H", "1 2\nH H", "HHH\nHHH", "00\n00"]
    {
        let position = with(&legend, rows).unwrap().into_position().unwrap();
        assert_eq!(position.to_string(), rows.replace(' ', ""));
        assert_eq!(position.view().mine_total(), None);
    }
    assert_eq!(with(&hex(), "###\n*..\n...").unwrap_err().unknown_symbols(), ['#']);
}

#[test]
fn formats_of_the_plain_grid_refuse_shapes() {
    let plain = layout(crate::EXAMPLE);
    let hexagons = with(&hex(), plain.to_string()).unwrap().into_layout().unwrap();
    let holes = Legend::new().with(Meaning::Hole, "#").unwrap();
    for &format in Format::ALL {
        if matches!(format, Format::Text | Format::Numbered | Format::Position) {
            continue;
        }
        let error = Error::NotPlain { what: format.name() };
        assert_eq!(write_layout(&hexagons, None, format), Err(WriteError::Core(error)));
        let bytes = write_layout(&plain, None, format).unwrap();
        for legend in [&hex(), &holes, &Legend::new().with_wrap(true)] {
            let kind = with(legend, &bytes).unwrap_err().kind();
            assert!(matches!(kind, ReadErrorKind::Core(Error::NotPlain { .. })), "{format}");
        }
        assert!(with(&Legend::new().with_grid(Grid::Square), &bytes).is_ok());
    }
}

#[test]
fn a_legend_must_agree_with_what_the_input_tells() {
    let text = "[minesweeper-layout 2x2 hex]\n*.\n..";
    assert_eq!(with(&hex(), text), read(text));
    let none = Legend::new;
    for legend in
        [none().with_grid(Grid::Square), none().with_wrap(true), none().with_unknown_mine_count()]
    {
        assert!(matches!(with(&legend, text).unwrap_err().kind(), ReadErrorKind::Disagrees { .. }));
    }
    let error = file::open_within("MS041GJ28A0M3JG3N8", &hex(), Limits::default()).unwrap_err();
    assert!(error.to_string().contains("kind of grid"), "{error}");
    let dropped = with(&none().with_unknown_mine_count(), "2x1x1\n1H").unwrap();
    assert_eq!(dropped.position().unwrap().view().mine_total(), None);
}
