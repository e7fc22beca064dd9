//! The kinds of replay file, and how to tell them apart.

use super::read::{avf, evf, mvf, rawvf, rmv};
use crate::grid::names::names;

/// A kind of replay file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Minesweeper Arbiter's.
    Avf,
    /// Metasweeper's. Versions 0 to 4 are read, and version 4 is written.
    Evf,
    /// Viennasweeper's, versions 1 and 2.
    Rmv,
    /// Minesweeper Clone's.
    Mvf,
    /// The text that converters, FreeSweeper and Minesweeper X write. It is also written.
    Rawvf,
}

names!(Format, "replay format", {
    Avf => "avf", Evf => "evf", Rmv => "rmv", Mvf => "mvf", Rawvf => "rawvf",
});

impl Format {
    /// The format that `bytes` would be read as.
    ///
    /// AVF and EVF have no signature and are known by one byte each, so other binary data can pass
    /// for them. Rule out whatever else the input may be first, as [`file`](crate::file) does.
    #[must_use]
    pub fn recognise(bytes: &[u8]) -> Option<Self> {
        Some(match bytes {
            _ if rmv::fits(bytes) => Self::Rmv,
            _ if mvf::fits(bytes) => Self::Mvf,
            _ if evf::fits(bytes) => Self::Evf,
            _ if avf::fits(bytes) => Self::Avf,
            _ if rawvf::fits(bytes) => Self::Rawvf,
            _ => return None,
        })
    }

    /// The name as it stands in a sentence.
    pub(super) const fn title(self) -> &'static str {
        match self {
            Self::Avf => "AVF",
            Self::Evf => "EVF",
            Self::Rmv => "RMV",
            Self::Mvf => "MVF",
            Self::Rawvf => "RAWVF",
        }
    }
}
