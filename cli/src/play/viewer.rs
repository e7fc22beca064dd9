//! A replay that runs at its own speed, or goes from click to click or from guess to guess.

use minesweeper::replay::{self, Guess, Lesson, Playback, Recording, Review};
use minesweeper::solver::Solver;
use minesweeper::{Pos, View};

use crate::common::run::Failure;
use crate::play::command::Command;

/// How much of the wait before the first cell opens is shown.
const LEAD_IN_MS: u64 = 1000;
/// How far a step up or down seeks.
const STEP_MS: f64 = 1000.0;
const SLOWEST: f64 = 0.25;
const FASTEST: f64 = 16.0;

pub struct Viewer {
    pub playback: Playback,
    pub review: Option<Review>,
    pub speed: f64,
    /// For each click, how many events show it.
    clicks: Vec<usize>,
    /// The recording's time, which goes on between its events.
    time_ms: f64,
    /// The app's time at the last tick, while the replay runs by itself.
    ticked_ms: Option<u64>,
}

impl Viewer {
    pub fn start(recording: &Recording, now_ms: u64) -> Result<Self, replay::Error> {
        let mut playback = recording.playback()?;
        let mut clicks = Vec::new();
        let mut counted = playback.mouse().clicks();
        while playback.forward().is_some() {
            if counted != playback.mouse().clicks() {
                counted = playback.mouse().clicks();
                clicks.push(playback.events_shown());
            }
        }
        let ticked_ms = Some(now_ms);
        let mut viewer =
            Self { playback, review: None, speed: 1.0, clicks, time_ms: 0.0, ticked_ms };
        viewer.rewind();
        Ok(viewer)
    }

    pub fn view(&self) -> View<'_> {
        self.playback.view()
    }

    /// What the game's clock showed.
    pub fn clock_ms(&self) -> u64 {
        let recording = self.playback.recording();
        let since = |start_ms| (self.time_ms as u64).saturating_sub(start_ms);
        recording.start_ms().map_or(0, since).min(recording.scores().time_ms)
    }

    /// The clicks that the board shows, and all that there are.
    pub fn clicks(&self) -> (usize, usize) {
        let events_shown = self.playback.events_shown();
        (self.clicks.partition_point(|&events| events <= events_shown), self.clicks.len())
    }

    /// The guess that is about to be made, with its number from 1.
    pub fn guess(&self) -> Option<(usize, &Guess)> {
        let mut guesses = (1..).zip(self.review.as_ref()?.guesses());
        guesses.find(|(_, guess)| !self.is_running() && guess.step == self.playback.events_shown())
    }

    /// How the guess that is about to be made could have been avoided, if it is of this cell.
    pub fn lesson_about(&self, cell: Pos) -> Option<&Lesson> {
        let (_, guess) = self.guess().filter(|(_, guess)| guess.cell == cell)?;
        self.review.as_ref()?.lesson(guess)
    }

    /// The cell to look at: that of the guess, or else the one under the pointer.
    pub fn focus(&self) -> Option<Pos> {
        self.guess().map(|(_, guess)| guess.cell).or(self.playback.mouse().pointer())
    }

    pub fn is_running(&self) -> bool {
        self.ticked_ms.is_some()
    }

    pub fn stop(&mut self) {
        self.ticked_ms = None;
    }

    /// Seeks, stops or runs on. At the end it runs from the start.
    pub fn run(&mut self, command: Command, now_ms: u64) {
        let recording = self.playback.recording();
        match command {
            Command::Go(0, down) => self.seek_time(self.time_ms + f64::from(down) * STEP_MS),
            Command::Go(right, _) => {
                let (shown, all) = self.clicks();
                let last = shown.saturating_add_signed(right as isize).min(all).checked_sub(1);
                self.stop_at(last.map_or(0, |last| self.clicks[last]));
            }
            Command::Seek { part, of } => {
                let clock_ms = recording.scores().time_ms as f64 * f64::from(part) / f64::from(of);
                self.seek_time(recording.start_ms().unwrap_or(0) as f64 + clock_ms);
            }
            Command::SpeedUp(by) => {
                self.speed = (self.speed * 2_f64.powi(by as i32)).clamp(SLOWEST, FASTEST);
            }
            Command::Enter | Command::Pause => {
                self.ticked_ms = self.ticked_ms.xor(Some(now_ms));
                if self.is_at_end() {
                    self.rewind();
                }
            }
            Command::Mark
            | Command::Chord
            | Command::Undo
            | Command::Redo
            | Command::Ask(_)
            | Command::Turn(_)
            | Command::HeatMap
            | Command::Bot
            | Command::New
            | Command::Again
            | Command::BestTimes
            | Command::Menu
            | Command::Replay
            | Command::Review { .. }
            | Command::WritePosition
            | Command::WriteReplay
            | Command::ShowId
            | Command::Help
            | Command::Back
            | Command::Yes
            | Command::Quit
            | Command::Digit(_)
            | Command::Erase
            | Command::Choose(..) => {}
        }
    }

    /// Shows the events that are due.
    pub fn tick(&mut self, now_ms: u64) {
        if let Some(ticked_ms) = self.ticked_ms {
            self.seek_time(self.time_ms + (now_ms - ticked_ms) as f64 * self.speed);
            self.ticked_ms = (!self.is_at_end()).then_some(now_ms);
        }
    }

    pub fn stop_before_last_click(&mut self) {
        self.stop_at(self.clicks.last().map_or(0, |events| events - 1));
    }

    /// Makes the review, unless there is one.
    pub fn make_review(&mut self, solver: &Solver) -> Result<(), Failure> {
        if self.review.is_none() {
            self.review = Some(Review::of_recording(self.playback.recording(), solver)?);
        }
        Ok(())
    }

    /// Goes round the review's guesses, or to the end if it has none.
    pub fn stop_at_guess(&mut self, is_forward: bool) {
        let guesses = self.review.iter().flat_map(Review::guesses);
        let now = self.playback.events_shown();
        let mut steps = guesses.map(|guess| guess.step);
        let step = match is_forward {
            true => steps.clone().find(|&step| step > now).or(steps.next()),
            false => steps.clone().rfind(|&step| step < now).or(steps.next_back()),
        };
        self.stop_at(step.unwrap_or(usize::MAX));
    }

    fn is_at_end(&self) -> bool {
        self.view().state().is_over()
            || self.playback.events_shown() == self.playback.recording().events().len()
    }

    fn rewind(&mut self) {
        let start_ms = self.playback.recording().start_ms().unwrap_or(0);
        self.seek_time(start_ms.saturating_sub(LEAD_IN_MS) as f64);
    }

    fn seek_time(&mut self, time_ms: f64) {
        self.time_ms = time_ms.clamp(0.0, self.playback.recording().duration_ms() as f64);
        self.playback.seek_time(self.time_ms as u64);
    }

    fn stop_at(&mut self, events_shown: usize) {
        self.stop();
        self.playback.seek(events_shown);
        self.time_ms = self.playback.time_ms() as f64;
    }
}
