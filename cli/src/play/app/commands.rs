//! What each command does.

use minesweeper::game::Game;
use minesweeper::replay::{Format, Recording};
use minesweeper::{Cell, Limits, Move, State, format};

use super::{App, Mode, Notice, Standing, Waiting};
use crate::common::run::Failure;
use crate::play::autopilot::Autopilot;
use crate::play::command::Command;
use crate::play::menu::Menu;
use crate::play::order::Order;
use crate::play::viewer::Viewer;
use crate::play::{cursor, export};

impl App {
    pub(super) fn dispatch(&mut self, command: Command, is_confirmed: bool) -> Result<(), Failure> {
        let is_paused = self.game.is_paused();
        let is_lost = self.shown().0.state() == State::Lost;
        match (&mut self.mode, command) {
            (_, Command::Quit) => self.is_quitting = true,
            // Nothing was asked.
            (_, Command::Yes) => {}
            (Mode::Dealing(_), Command::Back) => {
                self.show(Mode::Board);
                self.autopilot = None;
                self.say("Dealing is cancelled.");
            }
            (Mode::Dealing(_), _) => {}
            (Mode::Help { scroll }, Command::Go(_, down)) => {
                *scroll = scroll.saturating_add_signed(down)
            }
            (Mode::Help { .. } | Mode::BestTimes, _)
            | (Mode::Menu(_), Command::Back | Command::Menu) => self.show(Mode::Board),
            (_, Command::Help) => self.show(Mode::Help { scroll: 0 }),
            (_, Command::BestTimes) => {
                self.best_times.reread()?;
                self.show(Mode::BestTimes);
            }
            (_, Command::Menu) => self.show(Mode::Menu(Menu::new(self.next_order()))),
            (Mode::Menu(menu), _) => {
                if let Some(order) = menu.run(command)? {
                    if !order.is_puzzle {
                        // What is wrong with the settings is told before the question is asked.
                        Game::new(order.settings.clone(), 0)?;
                    }
                    if is_confirmed || self.may_replace_game(command) {
                        self.start_order(order)?;
                    }
                }
            }
            (_, Command::New) => self.new_game(is_confirmed)?,
            (_, Command::Again) => self.play_again(is_confirmed)?,
            (Mode::Board, Command::Pause | Command::Enter | Command::Back) if is_paused => {
                self.game.resume(self.now_ms);
            }
            (Mode::Board, _) if is_paused => {}
            (_, Command::WritePosition) => {
                let text = format::write_position(self.shown().0)?;
                let name = export::write(&self.folder, "position", "mine", &text)?;
                self.say(format!("Wrote {name}, which `minesweeper analyze` reads."));
            }
            (_, Command::Replay | Command::Review { .. } | Command::WriteReplay)
                if self.replay.is_none() && !self.game.state().is_over() =>
            {
                self.say("The replay and the review are for when the game is over.");
            }
            (_, Command::WriteReplay) => {
                let bytes = match &self.replay {
                    Some(viewer) => viewer.playback.recording().write(Format::Evf)?,
                    None => Recording::from_game(&self.game)?.write(Format::Evf)?,
                };
                let name = export::write(&self.folder, "replay", "evf", &bytes)?;
                self.say(format!("Wrote {name}."));
            }
            (_, Command::Ask(_) | Command::HeatMap) if is_lost => self.look_back(command)?,
            (Mode::Board, _) if self.replay.is_some() => self.run_in_replay(command)?,
            (Mode::Board, _) => self.run_on_board(command)?,
        }
        Ok(())
    }

    pub(super) fn run_on_board(&mut self, command: Command) -> Result<(), Failure> {
        let cursor = self.cursor;
        let now_ms = self.now_ms;
        let is_open = matches!(self.game.view().cell(cursor), Some(Cell::Open(_)));
        match command {
            Command::Go(right, down) => {
                self.look_at(cursor::moved(self.game.view().shape(), cursor, right, down));
            }
            // The wheel leaves the cursor behind where only holes are in sight.
            Command::Enter | Command::Chord | Command::Mark if self.viewport.hides(cursor) => {
                self.look_at(cursor);
            }
            Command::Enter if !is_open => self.play(Move::Reveal(cursor))?,
            Command::Enter | Command::Chord => self.play(Move::Chord(cursor))?,
            Command::Mark if is_open => self.play(Move::FlagRound(cursor))?,
            Command::Mark => self.play(Move::CycleMark(cursor))?,
            Command::Undo | Command::Redo => {
                let is_undo = command == Command::Undo;
                let made =
                    if is_undo { self.game.undo(now_ms)? } else { self.game.redo(now_ms)? };
                let name = if is_undo { "undo" } else { "redo" };
                self.walkthrough = None;
                self.heat = None;
                self.autopilot = None;
                self.tracker.reset();
                match made {
                    Some(made) => self.look_at(made.action.pos()),
                    None => self.say(format!("There is nothing to {name}.")),
                }
            }
            Command::Ask(question) => self.ask(question)?,
            Command::Turn(pages) => self.turn_page(pages),
            Command::HeatMap => {
                self.wants_heat = !self.wants_heat;
                self.heat = None;
            }
            Command::Bot => self.autopilot = self.autopilot.take().xor(Some(Autopilot::new())),
            Command::SpeedUp(by) => self.autopilot.iter_mut().for_each(|bot| bot.speed_up(by)),
            Command::Pause => self.game.pause(now_ms),
            Command::Back => self.clear_aids(),
            Command::Replay => self.open_replay()?,
            Command::Review { .. } => {
                self.open_replay()?;
                self.run_in_replay(command)?;
            }
            Command::ShowId => self.show_id(),
            // `dispatch` has dealt with these.
            Command::New
            | Command::Again
            | Command::BestTimes
            | Command::Menu
            | Command::Help
            | Command::WritePosition
            | Command::WriteReplay
            | Command::Yes
            | Command::Quit => {}
            // These belong to a replay or to the menu.
            Command::Seek { .. } | Command::Digit(_) | Command::Erase | Command::Choose(..) => {}
        }
        Ok(())
    }

    /// Whether `command` may put another game in this one's place. If that would lose something, it
    /// asks first.
    fn may_replace_game(&mut self, command: Command) -> bool {
        let game = &self.game;
        let has_moves = !game.moves().is_empty() || !game.undone_moves().is_empty();
        // The save may hold the only copy of the board.
        let is_saved_board = game.state() == State::Playing && self.save.is_some();
        let must_ask = !game.state().is_over() && (has_moves || is_saved_board);
        if must_ask {
            self.notice = Some(Notice::Confirm(command));
        }
        !must_ask
    }

    fn new_game(&mut self, is_confirmed: bool) -> Result<(), Failure> {
        if !is_confirmed && !self.may_replace_game(Command::New) {
            return Ok(());
        }
        match self.waiting.take() {
            // Loading it afresh keeps the time that it has waited off its clock.
            Some(Waiting { game, recording, standing }) => {
                self.start(Game::load(&game.save(0)?, self.now_ms)?, recording)?;
                self.standing = standing;
                Ok(())
            }
            None => self.start_order(self.next_order()),
        }
    }

    fn play_again(&mut self, is_confirmed: bool) -> Result<(), Failure> {
        if self.game.state() == State::Undealt {
            self.say("There is no board to play again before the first click.");
            return Ok(());
        }
        if !is_confirmed && !self.may_replace_game(Command::Again) {
            return Ok(());
        }
        // The ID has the mines as they were dealt, before any policy on guesses moved them.
        let mut game = Game::from_id_within(&self.game.id()?, Limits::NONE)?;
        game.set_question_marks(self.game.settings().question_marks);
        // Its save and its replay must not pass for a first try.
        game.mark_assisted();
        let puzzle_grade = self.puzzle_grade;
        let waiting = self.waiting.take();
        self.start(game, None)?;
        self.puzzle_grade = puzzle_grade;
        self.waiting = waiting;
        Ok(())
    }

    fn start_order(&mut self, order: Order) -> Result<(), Failure> {
        let seed = minesweeper::os_seed()?;
        if order.is_puzzle {
            return self.make_puzzle(order, seed);
        }
        self.start(Game::new(order.settings, seed)?, None)?;
        self.standing = Standing::FreshBoard;
        Ok(())
    }

    pub(super) fn start(
        &mut self,
        game: Game,
        recording: Option<Recording>,
    ) -> Result<(), Failure> {
        let folder = std::mem::take(&mut self.folder);
        let save = self.save.take();
        let best_times = std::mem::take(&mut self.best_times);
        let now_ms = self.now_ms;
        *self = Self { folder, save, best_times, now_ms, ..Self::new(game, self.theme) };
        self.begin(recording)
    }

    /// The clock and a replay stand while something covers the board.
    pub(super) fn show(&mut self, mode: Mode) {
        match mode {
            Mode::Board => self.game.resume(self.now_ms),
            Mode::Dealing(_) | Mode::Menu(_) | Mode::Help { .. } | Mode::BestTimes => {
                self.game.pause(self.now_ms)
            }
        }
        self.move_replay(Viewer::stop);
        self.mode = mode;
    }

    fn show_id(&mut self) {
        let is_over = matches!(self.game.state(), State::Won | State::Lost);
        let text = match (self.short_id(), self.game.state()) {
            // An ID gives the mines away.
            (Some(id), _) if self.standing == Standing::FreshBoard && !is_over => {
                self.standing = Standing::KnownBoard;
                format!("Game ID {id}  Now this game sets no best time.")
            }
            (Some(id), _) => format!("Game ID {id}"),
            (None, State::Undealt) => "The game gets its ID at the first click.".into(),
            (None, _) => "This board's ID is too long to copy; share its file or its save.".into(),
        };
        self.say(text);
    }
}
