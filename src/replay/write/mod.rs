//! The writers of EVF and RAWVF.

mod evf;
mod rawvf;

use alloc::vec::Vec;
use core::fmt;

use super::{Error, Format, Recording};
use crate::grid::{self, memory};

/// What a written file gives as its program.
const PROGRAM: &str = "minesweeper-rs";
const VERSION: &str = env!("CARGO_PKG_VERSION");

pub(super) fn write(recording: &Recording, format: Format) -> Result<Vec<u8>, Error> {
    let mut output = Output(Vec::new());
    match format {
        Format::Evf => evf::write(recording, &mut output)?,
        Format::Rawvf => rawvf::write(recording, &mut output)?,
        _ => return Err(Error::Unwritable { format, reason: "only EVF and RAWVF are written" }),
    }
    Ok(output.0)
}

/// A file that grows, or says that memory ran out.
struct Output(Vec<u8>);

impl Output {
    fn bytes(&mut self, bytes: &[u8]) -> Result<(), grid::Error> {
        memory::reserve(&mut self.0, bytes.len())?;
        self.0.extend_from_slice(bytes);
        Ok(())
    }

    /// For `write!`.
    fn write_fmt(&mut self, text: fmt::Arguments<'_>) -> Result<(), grid::Error> {
        fmt::write(self, text).map_err(|_| grid::Error::OutOfMemory { bytes: self.0.len() })
    }
}

impl fmt::Write for Output {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.bytes(text.as_bytes()).map_err(|_| fmt::Error)
    }
}
