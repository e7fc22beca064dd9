//! `--save`: keeps the file up to date while the game goes on.

mod file;
mod lock;

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};

use minesweeper::game::Game;

use self::file::SaveFile;
pub use self::file::rescue;
use crate::common::run::Failure;

/// The least time from one write to the next, so that quick moves share one.
const INTERVAL_MS: u64 = 1000;

pub struct Autosave {
    /// The file as the player named it.
    pub path: PathBuf,
    /// Why the last write failed, until one succeeds.
    pub problem: Option<Failure>,
    file: Arc<Mutex<SaveFile>>,
    /// Waiting for the disk is left to a thread, one write at a time.
    writing: Option<JoinHandle<Result<(), Failure>>>,
    is_changed: bool,
    next_ms: u64,
}

impl Autosave {
    /// Takes the file for this copy of the program, and returns the game in it if there is one.
    pub fn open(path: &Path) -> Result<(Self, Option<Game>), Failure> {
        let (file, game) = SaveFile::open(path)?;
        let path = path.to_owned();
        let file = Arc::new(Mutex::new(file));
        Ok((Self { path, problem: None, file, writing: None, is_changed: false, next_ms: 0 }, game))
    }

    pub fn note_change(&mut self) {
        self.is_changed = true;
    }

    /// Starts a write if one is due. It never waits for the disk.
    pub fn tick(&mut self, game: &Game, now_ms: u64) {
        if self.writing.as_ref().is_some_and(JoinHandle::is_finished) {
            self.wait();
        }
        let is_wanted = self.is_changed || self.problem.is_some();
        if is_wanted && self.writing.is_none() && now_ms >= self.next_ms {
            self.is_changed = false;
            self.next_ms = now_ms + INTERVAL_MS;
            match self.start_writing(game, now_ms) {
                Ok(writing) => self.writing = Some(writing),
                Err(failure) => self.problem = Some(format!("cannot save: {failure}").into()),
            }
        }
    }

    /// Waits for the write under way, if there is one.
    pub fn wait(&mut self) {
        if let Some(writing) = self.writing.take() {
            self.problem = writing.join().unwrap_or_else(|_| Err("cannot save".into())).err();
        }
    }

    /// Saves, and waits for the disk.
    pub fn save_now(&mut self, game: &Game, now_ms: u64) -> Result<(), Failure> {
        // Otherwise an older game could land on top of this one.
        self.wait();
        write(&self.file, &game.save(now_ms)?)
    }

    /// Like [`Self::save_now`], but after a failure it tries to keep the game elsewhere.
    pub fn save_or_rescue(&mut self, game: &Game, now_ms: u64) -> Result<(), Failure> {
        let keep_elsewhere = || rescue(&game.save(now_ms)?, ".save");
        self.save_now(game, now_ms).map_err(|failure| match keep_elsewhere() {
            Ok(spare) => format!("{failure}. The game is in {} instead.", spare.display()).into(),
            Err(_) => failure,
        })
    }

    fn start_writing(
        &self,
        game: &Game,
        now_ms: u64,
    ) -> Result<JoinHandle<Result<(), Failure>>, Failure> {
        let file = Arc::clone(&self.file);
        let bytes = game.save(now_ms)?;
        Ok(thread::Builder::new().spawn(move || write(&file, &bytes))?)
    }
}

fn write(file: &Mutex<SaveFile>, bytes: &[u8]) -> Result<(), Failure> {
    file.lock().unwrap_or_else(PoisonError::into_inner).write(bytes)
}
