//! The writers of EVF and RAWVF.

mod evf;
mod output;
mod rawvf;

use alloc::vec::Vec;

use self::output::Output;
use super::{Error, Format, Recording};

impl Recording {
    /// The recording as a file of [`Format::Evf`] or [`Format::Rawvf`], up to the end of its game.
    /// `docs/replays.md` lists what each cannot keep.
    ///
    /// # Errors
    /// If the format is another or cannot hold the recording, or memory runs out. None holds a
    /// shape, lives or givens.
    pub fn write(&self, format: Format) -> Result<Vec<u8>, Error> {
        if let Some(reason) = self.beyond_files() {
            return Err(Error::Unwritable { format, reason });
        }
        let mut output = Output(Vec::new());
        match format {
            Format::Evf => evf::write(self, &mut output)?,
            Format::Rawvf => rawvf::write(self, &mut output)?,
            Format::Avf | Format::Rmv | Format::Mvf => {
                return Err(Error::Unwritable { format, reason: "only EVF and RAWVF are written" });
            }
        }
        Ok(output.0)
    }

    /// Why no replay file can hold the recording, if none can.
    fn beyond_files(&self) -> Option<&'static str> {
        if !self.layout().shape().is_plain() {
            Some("it is defined only for the plain grid: squares, with no wrapping and no holes")
        } else if self.outset.lives > 1 {
            Some("it is defined only for games with one life")
        } else if !self.outset.givens.is_empty() {
            Some("it is defined only for games without givens")
        } else {
            None
        }
    }
}
