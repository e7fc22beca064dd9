//! The state of the program, and what moves by itself.

mod commands;

use std::path::PathBuf;
use std::time::Duration;

use minesweeper::game::{Game, TimedMove};
use minesweeper::solver::{Hint, Probabilities, Solver};
use minesweeper::{Cell, Ignored, Move, Outcome, Pos, State, View};
use ratatui::layout::Rect;

use crate::autopilot::Autopilot;
use crate::command::Command;
use crate::common::run::Failure;
use crate::common::words::sentence;
use crate::dealer::Dealer;
use crate::menu::Menu;
use crate::playback::Playback;
use crate::save::Autosave;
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
    pub save: Option<Autosave>,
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
            save: None,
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
        // Saving too often costs less than a list of the commands that can change the game.
        if !matches!(command, Command::Go(..)) {
            self.note_change();
        }
    }

    /// Moves on whatever moves by itself. Call it before each frame.
    pub fn tick(&mut self) {
        let result = self.advance();
        self.report(result);
    }

    /// Keeps the save up to date, if there is one. Call it several times a second.
    pub fn autosave(&mut self) {
        if let Some(save) = &mut self.save {
            save.tick(&self.game, self.now_ms);
        }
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

    /// Has the game saved soon. Whatever changes it other than by a command must call this.
    fn note_change(&mut self) {
        self.save.iter_mut().for_each(Autosave::note_change);
    }

    fn report(&mut self, result: Result<(), Failure>) {
        if let Err(failure) = result {
            self.notice = Some(Notice::Problem(sentence(failure)));
            self.autopilot = None;
        }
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
        self.note_change();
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
