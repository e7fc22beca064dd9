//! Room for a writer's output, allocated once.

use alloc::vec::Vec;
use core::fmt::{self, Write};

use crate::grid::{Error, memory};

/// Above the longest header, `16384x16384:16383,16383,m`.
const HEADER_ROOM: usize = 32;

/// `header`, with room for `body` more bytes.
pub(super) fn buffer(header: fmt::Arguments<'_>, body: usize) -> Result<Vec<u8>, Error> {
    let mut bytes = Bytes(memory::with_capacity(HEADER_ROOM + body)?);
    // Neither the numbers in a header nor the vector can fail to write.
    let _ = bytes.write_fmt(header);
    Ok(bytes.0)
}

struct Bytes(Vec<u8>);

impl Write for Bytes {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.extend(text.as_bytes());
        Ok(())
    }
}
