//! Reading and writing the formats that other Minesweeper tools use.
//!
//! [`read`] recognises the format from the content. Text may be UTF-8 or UTF-16, with any line
//! ends, blank lines, spaces or commas between cells, either letter case and a title above. Other
//! symbols need a [`Legend`]. Whatever is damaged or ambiguous is an error that says where.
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

mod alphabet;
mod buffer;
mod chars;
mod claim;
mod columns;
mod cursor;
mod document;
mod encoding;
mod error;
mod headless;
mod legend;
mod lines;
mod mbf;
mod packed;
mod position;
mod pttacg;
mod reader;
mod recognise;
mod rows;
mod tatham;
mod text;
mod title;
mod writer;

pub use document::{Document, Format};
pub use error::{Location, ReadError, ReadErrorKind, WriteError};
pub use legend::{Legend, LegendError, Meaning};
pub use reader::{Documents, read, read_all, read_all_within, read_as, read_within};
pub use writer::{write_layout, write_position};

pub(crate) use cursor::is_wrapping;
pub(crate) use encoding::{decode, is_binary};
pub(crate) use legend::NO_LEGEND;
