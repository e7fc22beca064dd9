//! The files that the game keeps: the save, and positions for `analyze`.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use minesweeper::game::Game;
use minesweeper::{View, format};
use tempfile::{Builder, NamedTempFile};

use crate::common::input;
use crate::common::run::Failure;

/// The game in the file at time 0, or `None` if there is no such file.
pub fn load(path: &Path) -> Result<Option<Game>, Failure> {
    let refuse = |cause: &dyn Display| -> Failure {
        format!("cannot resume {}: {cause}. The file is left as it is.", path.display()).into()
    };
    if input::is_standard_input(path) {
        return Err("--save needs a file, not standard input".into());
    }
    match fs::metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) => Err(refuse(&error)),
        Ok(metadata) if !metadata.is_file() => Err(refuse(&"it is not a regular file")),
        Ok(_) => Game::load(&input::read(path)?, 0).map(Some).map_err(|error| refuse(&error)),
    }
}

/// Replaces the file in one step, so that a crash or a full disk leaves the old game whole.
pub fn save(path: &Path, game: &Game, now_ms: u64) -> Result<(), Failure> {
    replace(path, &game.save(now_ms)?).map_err(|error| {
        // The error's own text may name the temporary file, which means nothing to the player.
        let cause = match error.kind() {
            io::ErrorKind::NotFound => "its folder does not exist".into(),
            kind if error.get_ref().is_some() => kind.to_string(),
            _ => error.to_string(),
        };
        format!("cannot save to {}: {cause}", path.display()).into()
    })
}

/// Like [`save`], but after a failure it tries to keep the game among the temporary files.
pub fn save_or_rescue(path: &Path, game: &Game, now_ms: u64) -> Result<(), Failure> {
    let rescue = || -> Result<PathBuf, Failure> {
        let mut file = Builder::new().prefix("minesweeper-").suffix(".save").tempfile()?;
        file.write_all(&game.save(now_ms)?)?;
        Ok(file.keep()?.1)
    };
    save(path, game, now_ms).map_err(|failure| match rescue() {
        Ok(spare) => format!("{failure}. The game is in {} instead.", spare.display()).into(),
        Err(_) => failure,
    })
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Write through a symbolic link, not over it.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let mut file = NamedTempFile::new_in(path.parent().unwrap_or(&path))?;
    file.as_file_mut().write_all(bytes)?;
    if let Ok(old) = fs::metadata(&path) {
        if old.permissions().readonly() {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        file.as_file().set_permissions(old.permissions())?;
    }
    file.as_file().sync_all()?;
    file.persist(&path)?;
    Ok(())
}

/// Writes `position-N.mine` in `folder`, with the lowest N that is free, and returns its name.
pub fn write_position(folder: &Path, view: View<'_>) -> Result<String, Failure> {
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
