//! The versions of the search.

use core::fmt;
use core::str::FromStr;

use crate::grid::{Error, names};

/// Which search turns a [`Request`](super::Request) into a layout.
///
/// A version's layouts never change. A better search would be a new version beside the old ones,
/// so store the [`number`](Self::number) with a seed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Version {
    /// The first version. It stays the default, so that a bare seed keeps its layout.
    #[default]
    V1,
}

impl Version {
    /// The version's number, from 1.
    #[must_use]
    pub const fn number(self) -> u32 {
        match self {
            Self::V1 => 1,
        }
    }

    /// The version with this number, if this release has it.
    #[must_use]
    pub const fn from_number(number: u32) -> Option<Self> {
        match number {
            1 => Some(Self::V1),
            _ => None,
        }
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

impl FromStr for Version {
    type Err = Error;

    /// Reads the number that `Display` prints.
    fn from_str(text: &str) -> Result<Self, Error> {
        names::find(text, "generator version", &["1"]).map(|_| Self::V1)
    }
}
