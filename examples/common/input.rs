//! Reading a whole file, within a limit.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::run::Failure;

/// Room for the largest board as text with a space after every cell.
const LIMIT_MIB: usize = 160;
const LIMIT: usize = LIMIT_MIB << 20;
const FIRST_BLOCK: usize = 1 << 16;

/// What to call `path` in a message.
pub fn name(path: &Path) -> String {
    if is_standard_input(path) { "standard input".into() } else { path.display().to_string() }
}

pub fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

/// The contents of the file, or of standard input for `-`. An error names the file.
pub fn read(path: &Path) -> Result<Vec<u8>, Failure> {
    let bytes = if is_standard_input(path) {
        read_within_limit(io::stdin())
    } else {
        File::open(path).and_then(read_within_limit)
    };
    bytes.map_err(|error| format!("cannot read {}: {error}", name(path)).into())
}

fn read_within_limit(source: impl Read) -> io::Result<Vec<u8>> {
    let mut source = source.take(LIMIT as u64 + 1);
    let bytes = read_while_memory_lasts(&mut source)?;
    if bytes.is_none() {
        // More memory would not help if the input is too long as well, so find that out.
        io::copy(&mut source, &mut io::sink())?;
    }
    if source.limit() == 0 {
        return Err(io::Error::other(format!("it is longer than the limit of {LIMIT_MIB} MiB")));
    }
    bytes.ok_or(io::ErrorKind::OutOfMemory.into())
}

/// Like `read_to_end`, but never reserves more than the source can still give.
fn read_while_memory_lasts(source: &mut io::Take<impl Read>) -> io::Result<Option<Vec<u8>>> {
    let mut bytes = Vec::new();
    loop {
        let block = (bytes.len() / 2).max(FIRST_BLOCK).min(source.limit() as usize);
        if bytes.try_reserve_exact(block).is_err() {
            return Ok(None);
        }
        if source.by_ref().take(block as u64).read_to_end(&mut bytes)? < block.max(1) {
            return Ok(Some(bytes));
        }
    }
}
