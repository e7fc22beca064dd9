//! The state of the program, and what moves by itself.

mod coaching;
mod commands;
mod moves;
mod records;
mod replay;

use std::path::PathBuf;
use std::time::Duration;

use minesweeper::game::{Game, Scores};
use minesweeper::generate::Difficulty;
use minesweeper::replay::Recording;
use minesweeper::solver::{Probabilities, Solver, Tracker};
use minesweeper::{Pos, State, View};
use ratatui::layout::Rect;

pub use self::records::Standing;
use crate::common::run::Failure;
use crate::common::words::sentence;
use crate::play::autopilot::Autopilot;
use crate::play::best_times::BestTimes;
use crate::play::command::Command;
use crate::play::dealer::Dealer;
use crate::play::menu::Menu;
use crate::play::order::Order;
use crate::play::save::Autosave;
use crate::play::theme::Theme;
use crate::play::viewer::Viewer;
use crate::play::viewport::Viewport;
use crate::play::walkthrough::Walkthrough;

/// The ID of an imported board, or of one with holes, grows with its size. Past this many, the file is the thing to share.
const MOST_CELLS_IN_AN_ID: u32 = 600;

/// Past this many cells, the whole board is not read again for each hint or frame.
const MOST_CELLS_TO_REREAD: u32 = 10_000;

/// What is in front, and takes the commands.
pub enum Mode {
    Board,
    Dealing(Dealer),
    Menu(Menu),
    Help { scroll: u32 },
    BestTimes,
}

/// What the last command had to say.
pub enum Notice {
    Remark(String),
    Problem(String),
    /// This command would end an unfinished game, and waits for a [`Command::Yes`].
    Confirm(Command),
}

/// The game that the options asked for, while a resumed game is played.
pub struct Waiting {
    pub game: Game,
    pub recording: Option<Recording>,
    pub standing: Standing,
}

pub struct App {
    pub game: Game,
    pub standing: Standing,
    pub best_times: BestTimes,
    pub waiting: Option<Waiting>,
    /// The grade that the puzzle was made to, which its game does not keep.
    pub puzzle_grade: Option<Difficulty>,
    /// The replay that the board shows in place of the game.
    pub replay: Option<Viewer>,
    pub mode: Mode,
    pub notice: Option<Notice>,
    pub cursor: Pos,
    /// The hint or the explanation that shows.
    pub walkthrough: Option<Walkthrough>,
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
    tracker: Tracker,
}

impl App {
    pub fn new(mut game: Game, theme: Theme) -> Self {
        // It may have been saved with a button down.
        game.cancel_mouse(0);
        Self {
            cursor: first_cursor(&game),
            game,
            standing: Standing::KnownBoard,
            best_times: BestTimes::default(),
            waiting: None,
            puzzle_grade: None,
            replay: None,
            mode: Mode::Board,
            notice: None,
            walkthrough: None,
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
            tracker: Tracker::new(),
        }
    }

    /// Shows the replay that came with the game, or else makes its first click.
    pub fn begin(&mut self, recording: Option<Recording>) -> Result<(), Failure> {
        match recording {
            Some(recording) => self.watch(&recording),
            None => self.make_first_click(),
        }
    }

    pub fn run(&mut self, command: Command) {
        let result = match self.notice.take() {
            Some(Notice::Confirm(asked)) if command == Command::Yes => self.dispatch(asked, true),
            Some(_) | None => self.dispatch(command, false),
        };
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
        matches!(self.mode, Mode::Dealing(_))
            || self.replay.as_ref().is_some_and(Viewer::is_running)
            || (self.autopilot.is_some() && !self.game.is_paused())
    }

    /// Whether the cells of the game or of a replay are in front.
    pub fn shows_cells(&self) -> bool {
        matches!(self.mode, Mode::Board) && !self.game.is_paused()
    }

    /// Whether an answer of several pages is open.
    pub fn is_stepping(&self) -> bool {
        self.walkthrough.as_ref().is_some_and(Walkthrough::has_several_pages)
    }

    /// The heat map to draw. It would give away the pages that are still to come.
    pub fn shown_heat(&self) -> Option<&Probabilities> {
        let hides_heat = |open: &Walkthrough| !open.is_at_end() || open.view().is_some();
        self.heat.as_ref().filter(|_| !self.walkthrough.as_ref().is_some_and(hides_heat))
    }

    /// Whether the game is in front and takes moves.
    pub fn is_live(&self) -> bool {
        self.shows_cells() && self.replay.is_none()
    }

    /// What the board shows and the time that goes with it: the game's, or a replay's.
    pub fn shown(&self) -> (View<'_>, u64) {
        match &self.replay {
            Some(viewer) => {
                let supposed = self.walkthrough.as_ref().and_then(Walkthrough::view);
                (supposed.unwrap_or(viewer.view()), viewer.clock_ms())
            }
            None => (self.game.view(), self.game.time_ms(self.now_ms)),
        }
    }

    /// The cells that the player's mouse holds down, or that of a running replay.
    pub fn pressed_cells(&self) -> Vec<Pos> {
        match &self.replay {
            Some(viewer) if viewer.is_running() => {
                viewer.playback.mouse().pressed(viewer.view()).collect()
            }
            Some(_) | None => self.game.pressed_cells().collect(),
        }
    }

    /// The scores of the game under way, which tell nothing that the board does not show.
    pub fn live_scores(&self) -> Option<Scores> {
        let is_small = self.game.view().shape().cell_count() <= MOST_CELLS_TO_REREAD;
        // Before the first second is up, a rate says nothing.
        (is_small && self.game.time_ms(self.now_ms) >= 1000).then(|| self.game.scores(self.now_ms))
    }

    /// Whether the game began with more than one life.
    pub fn has_lives(&self) -> bool {
        self.game.settings().lives > 1
    }

    /// Another game like this one.
    pub fn next_order(&self) -> Order {
        let mut order = Order::like(&self.game);
        if order.is_puzzle {
            order.settings.difficulty = self.puzzle_grade;
        }
        order
    }

    pub fn say(&mut self, remark: impl Into<String>) {
        self.notice = Some(Notice::Remark(remark.into()));
    }

    /// The game's ID, if it has one that a person could copy.
    pub fn short_id(&self) -> Option<String> {
        let shape = self.game.view().shape();
        let has_fixed_length = self.game.seed().is_some() && shape.hole_count() == 0;
        (has_fixed_length || shape.size().cell_count() <= MOST_CELLS_IN_AN_ID)
            .then(|| self.game.id().ok())?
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
        let now_ms = self.now_ms;
        self.move_replay(|viewer| viewer.tick(now_ms));
        if self.game.state().is_over() {
            self.autopilot = None;
        } else if self.is_live()
            && let Some(autopilot) = &mut self.autopilot
            && let Some(action) = autopilot.choose(self.game.view(), now_ms)?
        {
            self.game.mark_assisted();
            self.look_at(action.pos());
            self.play(action)?;
        }
        let view = self.replay.as_ref().map_or(self.game.view(), Viewer::view);
        let is_due = self.wants_heat && self.heat.is_none() && view.state() == State::Playing;
        if is_due && self.shows_cells() {
            let heat = match &self.replay {
                Some(viewer) => viewer.playback.risks(&mut self.solver).map_err(Failure::from),
                None => self.game.risks(&mut self.solver).map_err(Failure::from),
            };
            self.wants_heat = heat.is_ok();
            self.heat = Some(heat?);
        }
        Ok(())
    }

    fn clear_aids(&mut self) {
        self.walkthrough = None;
        self.heat = None;
        self.wants_heat = false;
        self.autopilot = None;
    }

    fn look_at(&mut self, pos: Pos) {
        self.cursor = pos;
        self.viewport.follow(self.game.view().size(), pos);
    }
}

/// Where the player left off, or else the start, or else the middle.
fn first_cursor(game: &Game) -> Pos {
    let last = game.moves().last().map(|made| made.action.pos());
    last.or(game.start()).unwrap_or_else(|| game.view().shape().centre())
}
