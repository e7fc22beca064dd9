//! What a format says of a text that may be its own.

use super::{Document, ReadError};

/// A format's reading of the lines ahead.
pub(super) struct Claim {
    pub reading: Result<Document, ReadError>,
    /// Whether the first line may resemble the format by chance, as `2024` does hex and `12:30` a
    /// game ID. If the reading fails, that line may be a title.
    pub may_be_title: bool,
}

impl Claim {
    /// A line of up to this many symbols may resemble a format by chance.
    pub const MAX_LOOKALIKE: usize = 16;

    /// For a first line that can only begin this format.
    pub fn firm(reading: Result<Document, ReadError>) -> Self {
        Self { reading, may_be_title: false }
    }
}
