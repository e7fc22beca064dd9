//! Writing a position for `analyze`.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use minesweeper::{View, format};

use crate::common::run::Failure;

/// Writes `position-N.mine` in `folder`, with the lowest N that is free, and returns its name.
pub fn write(folder: &Path, view: View<'_>) -> Result<String, Failure> {
    let text = format::write_position(view)?;
    let mut number = 0;
    loop {
        number += 1;
        let name = format!("position-{number}.mine");
        let path = folder.join(&name);
        let written = match File::create_new(&path) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => continue,
            Err(error) => Err(error),
            Ok(mut file) => file.write_all(&text).inspect_err(|_| drop(fs::remove_file(&path))),
        };
        written.map_err(|error| format!("cannot write {name}: {error}"))?;
        return Ok(name);
    }
}
