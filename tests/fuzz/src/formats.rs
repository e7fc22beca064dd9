//! Whatever a parser accepts survives being written and read again, in every format.

use minesweeper::Cell;
use minesweeper::format::{self, Document, Format, WriteError};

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
            written => {
                let again = format::read(written.unwrap()).unwrap();
                assert_eq!((again.format(), again.layout()), (format, Some(layout)));
                assert_eq!(again.start(), document.start().filter(|_| format.holds_start()));
            }
        }
    }
}
