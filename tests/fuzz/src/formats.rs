//! Whatever a parser accepts survives being written and read again, in every format.

use minesweeper::file::{self, Contents};
use minesweeper::format::{self, Document, Format, Legend, Meaning, WriteError};
use minesweeper::{Cell, Limits};

/// Larger boards are slow to write, and take no other path.
const MAX_CELLS_TO_WRITE: u32 = 20_000;

pub fn check(bytes: &[u8], formats: &[Format]) {
    let recognised = format::read(bytes);
    for &expected in formats {
        match format::read_as(bytes, expected) {
            Ok(document) => assert_eq!(recognised, Ok(document)),
            Err(error) => assert!(!error.to_string().is_empty()),
        }
    }
    format::read_all(bytes).take(4).flatten().for_each(|document| round_trip(&document));
}

/// The first line is a legend, with a `/` between the symbols of each meaning and the next, and
/// the mine count is its length. The rest is the grid.
pub fn check_with_legend(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let Some((first, grid)) = text.split_once('\n') else { return };
    let add = |legend: Legend, (&meaning, symbols): (&Meaning, &str)| legend.with(meaning, symbols);
    let Ok(legend) = Meaning::ALL.iter().zip(first.split('/')).try_fold(Legend::new(), add) else {
        return;
    };
    for legend in [legend.clone(), legend.with_mine_count(first.len() as u32)] {
        for reading in format::read_all_within(grid, &legend, Limits::NONE).take(4) {
            match reading {
                Ok(document) => round_trip(&document),
                Err(error) => assert!(!error.to_string().contains(char::is_control), "{error:?}"),
            }
        }
    }
}

/// Any file is opened within its limits, and a board as the board readers have it.
pub fn check_file(bytes: &[u8]) {
    let limits = Limits::NONE.with_cells(2000).with_moves(1000).with_steps(10_000);
    let Ok(contents) = file::open_within(bytes, &Legend::new(), limits) else { return };
    assert!(contents.layout().is_none_or(|layout| limits.check_size(layout.size()).is_ok()));
    if let Contents::Board(document) = contents {
        assert_eq!(format::read(bytes), Ok(document));
    }
}

fn round_trip(document: &Document) {
    if let Some(position) = document.position() {
        let again = format::read(format::write_position(position.view()).unwrap()).unwrap();
        assert!(position.view().cells().all(|(_, cell)| cell != Cell::Question));
        assert_eq!(again.position(), Some(position));
    }
    let Some(layout) = document.layout() else { return };
    if layout.size().cell_count() > MAX_CELLS_TO_WRITE {
        return;
    }
    for &format in Format::ALL.iter().filter(|&&format| format != Format::Position) {
        match format::write_layout(layout, document.start(), format) {
            Err(WriteError::TooLarge { .. }) => {}
            Err(error) if !layout.shape().is_plain() => {
                assert_eq!(format.check_shape(layout.shape()), Err(error));
            }
            written => {
                let written = written.unwrap();
                let again = format::read(&written).unwrap();
                let is_chat = matches!(format, Format::Discord | Format::Reddit);
                let is_open = is_chat && !written.iter().any(|byte| b"|>".contains(byte));
                assert_eq!(again.format(), if is_open { Format::Numbered } else { format });
                assert_eq!(again.layout(), Some(layout));
                assert_eq!(again.start(), document.start().filter(|_| format.holds_start()));
            }
        }
    }
}
