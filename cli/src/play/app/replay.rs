//! The commands that open a replay and act in it.

use minesweeper::replay::Recording;

use super::App;
use crate::common::run::Failure;
use crate::play::command::Command;
use crate::play::viewer::Viewer;

impl App {
    /// Shows `recording`, which has the game's mines, in place of the game.
    pub(super) fn watch(&mut self, recording: &Recording) -> Result<(), Failure> {
        self.replay = Some(Viewer::start(recording, self.now_ms)?);
        // A file's replay gives away the mines of a game that is still to be played.
        if !self.game.state().is_over() {
            self.game.mark_assisted();
        }
        self.clear_aids();
        Ok(())
    }

    /// Opens the finished game's replay, unless a replay is open.
    pub(super) fn open_replay(&mut self) -> Result<(), Failure> {
        if self.replay.is_some() { Ok(()) } else { self.watch(&Recording::from_game(&self.game)?) }
    }

    /// Gives an answer or the odds for the position in which a game was lost.
    pub(super) fn look_back(&mut self, aid: Command) -> Result<(), Failure> {
        self.open_replay()?;
        self.move_replay(Viewer::stop_before_last_click);
        self.clear_aids();
        self.run_in_replay(aid)
    }

    pub(super) fn run_in_replay(&mut self, command: Command) -> Result<(), Failure> {
        let now_ms = self.now_ms;
        let is_stepping = self.is_stepping();
        let Some(viewer) = &mut self.replay else { return Ok(()) };
        match command {
            Command::Back if is_stepping => self.walkthrough = None,
            Command::Review { is_forward } => {
                self.wants_heat |= viewer.review.is_none();
                viewer.make_review(&self.solver)?;
                self.move_replay(|viewer| viewer.stop_at_guess(is_forward));
            }
            Command::Back | Command::Replay => {
                self.replay = None;
                self.clear_aids();
                if !self.game.state().is_over() {
                    self.make_first_click()?;
                }
            }
            Command::Ask(_) | Command::Turn(_) | Command::HeatMap | Command::ShowId => {
                self.run_on_board(command)?
            }
            Command::Go(..)
            | Command::Seek { .. }
            | Command::SpeedUp(_)
            | Command::Enter
            | Command::Pause => self.move_replay(|viewer| viewer.run(command, now_ms)),
            Command::Mark
            | Command::Chord
            | Command::Undo
            | Command::Redo
            | Command::Bot
            | Command::New
            | Command::Again
            | Command::BestTimes
            | Command::Menu
            | Command::WritePosition
            | Command::WriteReplay
            | Command::Help
            | Command::Yes
            | Command::Quit
            | Command::Digit(_)
            | Command::Erase
            | Command::Choose(..) => {}
        }
        Ok(())
    }

    /// Lets `change` move the replay, if one is open, and has the cursor and the aids follow.
    pub(super) fn move_replay(&mut self, change: impl FnOnce(&mut Viewer)) {
        let Some(viewer) = &mut self.replay else { return };
        let clicks = viewer.clicks();
        let events = viewer.playback.events_shown();
        change(viewer);
        if viewer.clicks() != clicks {
            self.walkthrough = None;
            self.heat = None;
        }
        if let Some(pos) = viewer.focus().filter(|_| viewer.playback.events_shown() != events) {
            self.look_at(pos);
        }
    }
}
