//! The state of the program, and what each command does to it.

use std::path::PathBuf;
use std::time::Duration;

use minesweeper::game::{Game, Settings, TimedMove};
use minesweeper::solver::{Hint, Probabilities, Solver};
use minesweeper::{Cell, FirstClick, Ignored, Move, Outcome, Pos, State, View};
use ratatui::layout::Rect;

use crate::autopilot::Autopilot;
use crate::command::Command;
use crate::common::run::Failure;
use crate::common::words::sentence;
use crate::dealer::Dealer;
use crate::files;
use crate::menu::Menu;
use crate::playback::Playback;
use crate::theme::Theme;
use crate::viewport::Viewport;

/// A deal that ends within this time never shows its progress.
const QUICK_DEAL: Duration = Duration::from_millis(100);
/// An imported board's ID grows with its cells. Past this many, the file is the thing to share.
const MOST_CELLS_IN_AN_ID: u32 = 600;

/// What is in front, and takes the commands.
pub enum Mode {
    Board,
    Dealing(Dealer),
    Menu(Menu),
    Help { scroll: u32 },
    Replay(Box<Playback>),
}

/// What the last command had to say.
pub enum Notice {
    Remark(String),
    Problem(String),
    /// It would end a game in play, and has to be given once more.
    Confirm,
}

pub struct App {
    pub game: Game,
    /// The game that the options asked for, while a resumed one is played.
    pub waiting: Option<Game>,
    pub mode: Mode,
    pub notice: Option<Notice>,
    pub cursor: Pos,
    /// Whether the left button is down on the board.
    pub is_pressing: bool,
    pub hint: Option<Hint>,
    pub wants_heat: bool,
    /// The heat map, while it is wanted and up to date.
    pub heat: Option<Probabilities>,
    pub autopilot: Option<Autopilot>,
    pub viewport: Viewport,
    /// What a click does on the last frame drawn. Later ones lie on top.
    pub buttons: Vec<(Rect, Command)>,
    pub theme: Theme,
    /// Where positions are written.
    pub folder: PathBuf,
    pub now_ms: u64,
    pub is_quitting: bool,
    solver: Solver,
}

impl App {
    pub fn new(game: Game, theme: Theme) -> Self {
        Self {
            cursor: first_cursor(&game),
            game,
            waiting: None,
            mode: Mode::Board,
            notice: None,
            is_pressing: false,
            hint: None,
            wants_heat: false,
            heat: None,
            autopilot: None,
            viewport: Viewport::default(),
            buttons: Vec::new(),
            theme,
            folder: PathBuf::new(),
            now_ms: 0,
            is_quitting: false,
            solver: Solver::new(),
        }
    }

    pub fn run(&mut self, command: Command) {
        let is_confirmed = matches!(self.notice.take(), Some(Notice::Confirm));
        let result = self.dispatch(command, is_confirmed);
        self.report(result);
    }

    /// Moves on whatever moves by itself. Call it before each frame.
    pub fn tick(&mut self) {
        let result = self.advance();
        self.report(result);
    }

    /// Whether anything but the clock moves by itself.
    pub fn is_busy(&self) -> bool {
        match &self.mode {
            Mode::Dealing(_) => true,
            Mode::Replay(playback) => playback.is_running(),
            _ => self.autopilot.is_some() && !self.game.is_paused(),
        }
    }

    /// Whether the board is in front and takes moves.
    pub fn is_live(&self) -> bool {
        matches!(self.mode, Mode::Board) && !self.game.is_paused()
    }

    /// What the board shows and the time that goes with it: the game's, or a replay's.
    pub fn shown(&self) -> (View<'_>, u64) {
        match &self.mode {
            Mode::Replay(playback) => {
                (playback.replay.view(), playback.last_move().map_or(0, |made| made.time_ms))
            }
            _ => (self.game.view(), self.game.time_ms(self.now_ms)),
        }
    }

    pub fn say(&mut self, remark: impl Into<String>) {
        self.notice = Some(Notice::Remark(remark.into()));
    }

    /// The game's ID, if it has one that a person could copy.
    pub fn short_id(&self) -> Option<String> {
        let cells = self.game.view().size().cell_count();
        (self.game.seed().is_some() || cells <= MOST_CELLS_IN_AN_ID).then(|| self.game.id().ok())?
    }

    /// Reveals the start that an ID or a file came with, unless a file puts it on a mine.
    pub fn make_first_click(&mut self) -> Result<(), Failure> {
        let is_mine = |start| self.game.layout().is_some_and(|layout| layout.is_mine(start));
        let start = self.game.start().filter(|&start| !is_mine(start));
        start.map_or(Ok(()), |start| self.play(Move::Reveal(start)))
    }

    fn report(&mut self, result: Result<(), Failure>) {
        if let Err(failure) = result {
            self.notice = Some(Notice::Problem(sentence(failure)));
            self.autopilot = None;
        }
    }

    fn dispatch(&mut self, command: Command, is_confirmed: bool) -> Result<(), Failure> {
        let is_paused = self.game.is_paused();
        match (&mut self.mode, command) {
            (_, Command::Quit) => self.is_quitting = true,
            (Mode::Dealing(_), Command::Back) => {
                (self.mode, self.autopilot) = (Mode::Board, None);
                self.say("Dealing is cancelled.");
            }
            (Mode::Dealing(_), _) => {}
            (Mode::Help { scroll }, Command::Go(_, down)) => {
                *scroll = scroll.saturating_add_signed(down)
            }
            (Mode::Help { .. }, _)
            | (Mode::Menu(_), Command::Back | Command::Menu)
            | (Mode::Replay(_), Command::Back | Command::Replay) => self.show(Mode::Board),
            (_, Command::Help) => self.show(Mode::Help { scroll: 0 }),
            (_, Command::Menu) => self.show(Mode::Menu(Menu::new(&self.next_settings()))),
            (Mode::Menu(menu), _) => {
                if let Some(settings) = menu.run(command)? {
                    self.start(Game::new(settings, minesweeper::os_seed()?)?)?;
                }
            }
            (_, Command::New) => self.new_game(is_confirmed)?,
            (Mode::Board, Command::Pause | Command::Enter | Command::Back) if is_paused => {
                self.game.resume(self.now_ms);
            }
            (Mode::Board, _) if is_paused => {}
            (_, Command::WritePosition) => {
                let name = files::write_position(&self.folder, self.shown().0)?;
                self.say(format!("Wrote {name}, which the analyze example reads."));
            }
            (Mode::Replay(playback), _) => {
                playback.run(command, self.now_ms);
                let made = playback.last_move();
                self.follow(made);
            }
            (Mode::Board, _) => self.run_on_board(command)?,
        }
        Ok(())
    }

    fn run_on_board(&mut self, command: Command) -> Result<(), Failure> {
        let (cursor, now_ms) = (self.cursor, self.now_ms);
        let is_open = matches!(self.game.view().cell(cursor), Some(Cell::Open(_)));
        match command {
            Command::Go(right, down) => {
                let size = self.game.view().size();
                let x = cursor.x.saturating_add_signed(right).min(size.width() - 1);
                let y = cursor.y.saturating_add_signed(down).min(size.height() - 1);
                self.look_at(Pos::new(x, y));
            }
            Command::Enter if !is_open => self.play(Move::Reveal(cursor))?,
            Command::Enter | Command::Chord => self.play(Move::Chord(cursor))?,
            Command::Mark => self.play(Move::CycleMark(cursor))?,
            Command::Undo | Command::Redo => {
                let (made, name) = match command {
                    Command::Undo => (self.game.undo(now_ms)?, "undo"),
                    _ => (self.game.redo(now_ms)?, "redo"),
                };
                (self.hint, self.heat, self.autopilot) = (None, None, None);
                self.follow(made);
                if made.is_none() {
                    self.say(format!("There is nothing to {name}."));
                }
            }
            Command::Hint => {
                self.hint = self.game.hint(&mut self.solver)?;
                self.look_at(self.hint.as_ref().map_or(cursor, Hint::pos));
            }
            Command::HeatMap => (self.wants_heat, self.heat) = (!self.wants_heat, None),
            Command::Bot => self.autopilot = self.autopilot.take().xor(Some(Autopilot::new())),
            Command::SpeedUp(by) => self.autopilot.iter_mut().for_each(|bot| bot.speed_up(by)),
            Command::Pause => self.game.pause(now_ms),
            Command::Back => {
                (self.hint, self.autopilot) = (None, None);
                (self.wants_heat, self.heat) = (false, None);
            }
            Command::Replay if self.game.state().is_over() => {
                self.mode = Mode::Replay(Box::new(Playback::start(self.game.replay()?, now_ms)));
            }
            Command::Replay => self.say("The replay is for when the game is over."),
            Command::ShowId => self.say(match (self.short_id(), self.game.state()) {
                (Some(id), _) => format!("Game ID {id}"),
                (None, State::Undealt) => "The game gets its ID at the first click.".into(),
                (None, _) => "This board's ID is too long to copy; share its file.".into(),
            }),
            _ => {}
        }
        Ok(())
    }

    fn advance(&mut self) -> Result<(), Failure> {
        self.collect_deal(Duration::ZERO)?;
        if let Mode::Replay(playback) = &mut self.mode
            && playback.tick(self.now_ms)
        {
            let made = playback.last_move();
            self.follow(made);
        }
        if self.game.state().is_over() {
            self.autopilot = None;
        } else if self.is_live() {
            if let Some(autopilot) = &mut self.autopilot
                && let Some(action) = autopilot.choose(self.game.view(), self.now_ms)?
            {
                self.game.mark_assisted();
                self.look_at(action.pos());
                self.play(action)?;
            }
            if self.wants_heat && self.heat.is_none() && self.game.state() == State::Playing {
                let heat = self.solver.probabilities(self.game.view());
                self.wants_heat = heat.is_ok();
                self.heat = Some(heat?);
                self.game.mark_assisted();
            }
        }
        Ok(())
    }

    fn play(&mut self, action: Move) -> Result<(), Failure> {
        if let (Move::Reveal(pos), State::Undealt) = (action, self.game.state())
            && self.game.view().cell(pos) != Some(Cell::Flag)
        {
            // If an ID's deal was cancelled or saved, its first click is still the only safe one.
            let pos = self.game.start().inspect(|&start| self.look_at(start)).unwrap_or(pos);
            self.mode = Mode::Dealing(Dealer::start(&self.game, pos)?);
            return self.collect_deal(QUICK_DEAL);
        }
        match self.game.play(action, self.now_ms)? {
            Outcome::Ignored(Ignored::GameOver | Ignored::NothingToOpen) => {}
            Outcome::Ignored(reason) => self.say(sentence(reason)),
            // The solver does not trust flags, so marks change neither of its answers.
            Outcome::Marked(_) => {}
            _ => (self.hint, self.heat) = (None, None),
        }
        Ok(())
    }

    /// Makes the first reveal if its mines are placed within `patience`.
    fn collect_deal(&mut self, patience: Duration) -> Result<(), Failure> {
        let Mode::Dealing(dealer) = &self.mode else { return Ok(()) };
        let (pos, Some(dealt)) = (dealer.pos, dealer.wait(patience)) else { return Ok(()) };
        self.mode = Mode::Board;
        self.game = dealt.map_err(|error| format!("no board was dealt: {error}"))?;
        self.play(Move::Reveal(pos))
    }

    fn new_game(&mut self, is_confirmed: bool) -> Result<(), Failure> {
        let is_begun = self.game.state() == State::Playing && !self.game.moves().is_empty();
        if is_begun && !is_confirmed {
            self.notice = Some(Notice::Confirm);
            return Ok(());
        }
        let game = match self.waiting.take() {
            Some(game) => game,
            None => Game::new(self.next_settings(), minesweeper::os_seed()?)?,
        };
        self.start(game)
    }

    /// Another game like this one. Unlike an imported game, it can promise a safe first click.
    fn next_settings(&self) -> Settings {
        let mut settings = self.game.settings().clone();
        if self.game.seed().is_none() {
            settings.first_click = FirstClick::Safe;
        }
        settings
    }

    fn start(&mut self, game: Game) -> Result<(), Failure> {
        let folder = std::mem::take(&mut self.folder);
        *self = Self { folder, now_ms: self.now_ms, ..Self::new(game, self.theme) };
        self.make_first_click()
    }

    /// The clock stands while something covers the board.
    fn show(&mut self, mode: Mode) {
        match mode {
            Mode::Board => self.game.resume(self.now_ms),
            _ => self.game.pause(self.now_ms),
        }
        self.mode = mode;
    }

    fn look_at(&mut self, pos: Pos) {
        self.cursor = pos;
        self.viewport.follow(self.game.view().size(), pos);
    }

    fn follow(&mut self, made: Option<TimedMove>) {
        if let Some(made) = made {
            self.look_at(made.action.pos());
        }
    }
}

/// Where the player left off, or else the start, or else the middle.
fn first_cursor(game: &Game) -> Pos {
    let size = game.view().size();
    let last = game.moves().last().map(|made| made.action.pos());
    last.or(game.start()).unwrap_or(Pos::new(size.width() / 2, size.height() / 2))
}
