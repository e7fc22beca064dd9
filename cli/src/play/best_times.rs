//! The best time at each level, and the file that keeps them.
//!
//! The file has a line of JSON for each record, and is only ever added to. So two copies of the
//! program cannot undo each other's work, and a line that is damaged, or is of a later version, is
//! passed over and stays.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use etcetera::BaseStrategy;
use minesweeper::Level;
use minesweeper::game::{Game, Guesses, Settings};
use serde::{Deserialize, Serialize};

use crate::common::input;
use crate::common::run::Failure;
use crate::play::save;

const FILE_NAME: &str = "minesweeper-times.jsonl";
/// The version of a line. New fields need no new version, since a reader ignores them.
const VERSION: u32 = 1;

/// Games whose times can be compared.
#[derive(Clone, Copy)]
pub struct Category {
    pub level: Level,
    pub no_guess: bool,
}

impl Category {
    /// `None` unless the settings are a level's, and the rules and the deal are ordinary.
    pub fn of(settings: &Settings) -> Option<Self> {
        let has_classic_rules = settings.lives == 1 && settings.guesses == Guesses::Classic;
        let is_picked = settings.bbbv.is_some() || settings.difficulty.is_some();
        let level = settings.level().filter(|_| has_classic_rules && !is_picked)?;
        Some(Self { level, no_guess: settings.no_guess })
    }
}

/// A line of the file.
#[derive(Serialize, Deserialize)]
struct Record {
    version: u32,
    level: String,
    no_guess: bool,
    time_ms: u64,
    bbbv: u32,
    clicks: u64,
    /// When the game was won, in seconds since 1970.
    unix_time: u64,
    id: String,
}

#[derive(Default)]
pub struct BestTimes {
    /// Without a file, the times last as long as the program.
    path: Option<PathBuf>,
    records: Vec<Record>,
    /// The lines that the file has not taken yet.
    unwritten: String,
}

impl BestTimes {
    /// The times in the user's data folder.
    pub fn of_user() -> Self {
        let folders = etcetera::choose_base_strategy().ok();
        Self::at(folders.map(|folders| folders.data_dir().join("minesweeper").join(FILE_NAME)))
    }

    pub fn at(path: Option<PathBuf>) -> Self {
        let mut times = Self { path, ..Self::default() };
        // A file that cannot be read must not stop a game. It is reported when its times are wanted.
        let _ = times.reread();
        times
    }

    pub fn best_ms(&self, category: Category) -> Option<u64> {
        let is_rival = |record: &&Record| {
            record.level == category.level.name() && record.no_guess == category.no_guess
        };
        self.records.iter().filter(is_rival).map(|record| record.time_ms).min()
    }

    /// Learns of the records that other copies of the program have set.
    pub fn reread(&mut self) -> Result<(), Failure> {
        let Some(path) = self.path.as_ref().filter(|path| path.is_file()) else { return Ok(()) };
        let bytes = input::read(path)?;
        // An editor may have saved it with a byte order mark.
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
        let lines = text.lines().chain(self.unwritten.lines());
        let records = lines.filter_map(|line| serde_json::from_str::<Record>(line).ok());
        self.records = records.filter(|record| record.version == VERSION).collect();
        Ok(())
    }

    /// Takes a won game as a record. It is for [`Self::write`] to store it.
    pub fn add(&mut self, category: Category, game: &Game, now_ms: u64) -> Result<(), Failure> {
        let scores = game.scores(now_ms);
        let record = Record {
            version: VERSION,
            level: category.level.name().into(),
            no_guess: category.no_guess,
            time_ms: scores.time_ms,
            bbbv: scores.bbbv,
            clicks: scores.clicks,
            unix_time: SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs(),
            id: game.id()?,
        };
        self.unwritten += &(serde_json::to_string(&record)? + "\n");
        self.records.push(record);
        Ok(())
    }

    /// Stores the records that are not stored yet. After a failure they wait for the next call.
    pub fn write(&mut self) -> Result<(), Failure> {
        if self.unwritten.is_empty() {
            return Ok(());
        }
        let path = self.path.as_ref().ok_or("there is no home folder to keep the best time in")?;
        append(path, &self.unwritten).map_err(|error| {
            format!("cannot keep the best time in {}: {error}", input::name(path))
        })?;
        self.unwritten.clear();
        Ok(())
    }

    /// Like [`Self::write`], but after a failure it tries to keep the records elsewhere.
    pub fn write_or_rescue(&mut self) -> Result<(), Failure> {
        self.write().map_err(|failure| match save::rescue(self.unwritten.as_bytes(), ".jsonl") {
            Ok(spare) => format!("{failure}. Add the lines of {} to it.", spare.display()).into(),
            Err(_) => failure,
        })
    }
}

fn append(path: &Path, lines: &str) -> io::Result<()> {
    // Opening a pipe would wait for ever.
    if path.exists() && !path.is_file() {
        return Err(io::Error::other("it is not a regular file"));
    }
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut file = File::options().append(true).create(true).open(path)?;
    // The last line may have been cut short, and must not run into ours.
    let is_mid_line = fs::read(path)?.last().is_some_and(|&last| last != b'\n');
    let line_break = if is_mid_line { "\n" } else { "" };
    // The system puts a single write at the end as a whole, whoever else is writing.
    file.write_all(format!("{line_break}{lines}").as_bytes())?;
    file.sync_all()
}
