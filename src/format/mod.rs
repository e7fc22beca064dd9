//! Reading and writing the formats that other Minesweeper tools use.
//!
//! [`read`] recognises the format from the content. Text is UTF-8, or UTF-16 with a byte order
//! mark. It may have any line ends, blank lines, spaces or commas between cells, either letter case
//! and a title above. Other symbols need a [`Legend`]. Whatever is damaged or ambiguous is an error
//! that says where.
//!
//! ```
//! use minesweeper::Pos;
//! use minesweeper::format::{self, Format};
//!
//! let document = format::read("4x3:3,0,u801")?;
//! assert_eq!(document.format(), Format::TathamPlain);
//! assert_eq!(document.start(), Some(Pos::new(3, 0)));
//! let layout = document.into_layout().ok_or("a position has no mines")?;
//! assert_eq!(layout.to_string(), "*...\n\
//!                                 ....\n\
//!                                 ...*");
//! assert_eq!(format::write_layout(&layout, None, Format::Pttacg)?, b"?b=43&m=g08\n");
//!
//! let error = format::read("*..\n.q.").unwrap_err();
//! assert_eq!(error.to_string(), "line 2, column 2: found 'q' where '*' or '.' belongs; \
//!                                a legend can give a meaning to 'q'");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod document;
mod error;
mod kinds;
mod reader;
pub(crate) mod sniff;
mod text;
mod tidy;
mod writer;

pub use document::{Document, Format, PuzzleFormat};
pub use error::{Location, ReadError, ReadErrorKind, WriteError};
pub use reader::{Documents, read, read_all, read_all_within, read_as, read_within};
pub use text::legend::{Legend, LegendError, Meaning};
pub use writer::{write_layout, write_position, write_puzzle};

#[cfg(feature = "serde")]
pub(crate) use kinds::headed::{Header, Subject};
pub(crate) use reader::{check_shape, read_sniffed};
pub(crate) use text::legend::NO_LEGEND;
