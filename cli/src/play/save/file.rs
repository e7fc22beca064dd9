//! The save on the disk.

use std::ffi::OsString;
use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, Write};
use std::iter;
use std::path::{Path, PathBuf};

use minesweeper::Limits;
use minesweeper::game::Game;
use tempfile::Builder;

use super::lock::{Lock, hidden_name};
use crate::common::input;
use crate::common::run::Failure;

/// More symbolic links in a row than any system follows.
const MOST_LINKS: usize = 64;

pub struct SaveFile {
    /// The file as the player named it, for messages.
    name: String,
    /// Where any symbolic links lead, so that they stay links and share one lock.
    target: PathBuf,
    lock: Lock,
}

impl SaveFile {
    /// Locks the file, and reads its game at time 0 if it exists.
    pub fn open(path: &Path) -> Result<(Self, Option<Game>), Failure> {
        let name = path.display().to_string();
        let refuse = |cause: &dyn Display| -> Failure {
            format!("cannot resume {name}: {cause}. The file is left as it is.").into()
        };
        if input::is_standard_input(path) {
            return Err("--save needs a file, not standard input".into());
        }
        match fs::metadata(path) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(refuse(&error)),
            Ok(found) if !found.is_file() => return Err(refuse(&"it is not a regular file")),
            _ => {}
        }
        let target = follow_links(path).map_err(|error| refuse(&error))?;
        let mut lock = Lock::beside(&target);
        lock.claim().map_err(|error| refuse(&error))?;
        remove_draft(&target);
        let bytes = path.exists().then(|| input::read(path)).transpose()?;
        // It is the player's own game, so it goes on as it was begun.
        let load = |bytes: Vec<u8>| Game::load_within(&bytes, 0, Limits::NONE);
        let game = bytes.map(|bytes| load(bytes).map_err(|error| refuse(&error)));
        Ok((Self { name, target, lock }, game.transpose()?))
    }

    /// Replaces the file in one step, so that a crash or a full disk leaves the old game whole.
    pub fn write(&mut self, bytes: &[u8]) -> Result<(), Failure> {
        let written = self.lock.claim().and_then(|()| replace(&self.target, bytes));
        written.map_err(|error| {
            // The error's own text may name the temporary file, which means nothing to the player.
            let cause = match error.kind() {
                io::ErrorKind::NotFound => "its folder does not exist".into(),
                io::ErrorKind::Other => error.to_string(),
                kind if error.get_ref().is_some() => kind.to_string(),
                _ => error.to_string(),
            };
            format!("cannot save to {}: {cause}", self.name).into()
        })
    }
}

/// Keeps `bytes` among the temporary files, and tells where.
pub fn rescue(bytes: &[u8], suffix: &str) -> Result<PathBuf, Failure> {
    let mut file = Builder::new().prefix("minesweeper-").suffix(suffix).tempfile()?;
    file.write_all(bytes)?;
    Ok(file.keep()?.1)
}

/// Unlike `fs::canonicalize`, this also follows a link to a file that is not there yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let next = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    let chain = iter::successors(Some(std::path::absolute(path)?), next);
    Ok(chain.take(MOST_LINKS).last().unwrap_or_default())
}

/// The name under which the save at `path` is written before it takes that one's place. It is
/// always the same, so that whoever next holds the lock finds a draft that a kill has left.
fn draft_name(path: &Path) -> OsString {
    hidden_name(path, "tmp")
}

fn remove_draft(path: &Path) {
    // Mostly there is none. One that cannot be removed makes the next write fail, which is reported.
    let _ = fs::remove_file(path.with_file_name(draft_name(path)));
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    remove_draft(path);
    let mut file = Builder::new().prefix(&draft_name(path)).rand_bytes(0).tempfile_in(folder)?;
    file.as_file_mut().write_all(bytes)?;
    if let Ok(old) = fs::metadata(path) {
        if old.permissions().readonly() {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        file.as_file().set_permissions(old.permissions())?;
    }
    file.as_file().sync_all()?;
    let file = file.persist(path)?;
    // The new name has to outlast a power cut too. Unix keeps it in the folder; where a folder
    // cannot be synced, as on Windows, syncing the renamed file is the most that can be done.
    File::open(folder).and_then(|folder| folder.sync_all()).or_else(|_| file.sync_all())
}
