//! A replay that runs by itself, or move by move.

use minesweeper::game::{Replay, TimedMove};

use crate::command::Command;

/// Long thoughts are cut to the one, and quick moves stretched to the other.
const LONGEST_WAIT_MS: u64 = 700;
const SHORTEST_WAIT_MS: u64 = 60;

pub struct Playback {
    pub replay: Replay,
    /// When the last move was shown, while the replay runs by itself.
    running_from: Option<u64>,
}

impl Playback {
    pub fn start(replay: Replay, now_ms: u64) -> Self {
        Self { replay, running_from: Some(now_ms) }
    }

    pub fn is_running(&self) -> bool {
        self.running_from.is_some()
    }

    /// The last move that the board shows.
    pub fn last_move(&self) -> Option<TimedMove> {
        self.replay.moves()[..self.replay.moves_shown()].last().copied()
    }

    /// Steps, stops or runs on. At the end it runs from the start.
    pub fn run(&mut self, command: Command, now_ms: u64) {
        let shown = self.replay.moves_shown();
        match command {
            Command::Go(right, down) => {
                self.running_from = None;
                self.replay.seek(shown.saturating_add_signed((right + down) as isize));
            }
            Command::Enter | Command::Pause => {
                self.running_from = self.running_from.xor(Some(now_ms));
                if shown == self.replay.moves().len() {
                    self.replay.seek(0);
                }
            }
            _ => {}
        }
    }

    /// Shows the next move if it is due, and tells whether it did.
    pub fn tick(&mut self, now_ms: u64) -> bool {
        let next = self.replay.moves().get(self.replay.moves_shown());
        let (Some(from), Some(next)) = (self.running_from, next) else {
            self.running_from = None;
            return false;
        };
        let wait = self.last_move().map_or(LONGEST_WAIT_MS, |last| next.time_ms - last.time_ms);
        let is_due = now_ms >= from + wait.clamp(SHORTEST_WAIT_MS, LONGEST_WAIT_MS);
        if is_due {
            self.replay.forward();
            self.running_from = Some(now_ms);
        }
        is_due
    }
}
