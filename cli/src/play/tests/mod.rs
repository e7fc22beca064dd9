//! The game as a player meets it: events in, and ratatui's test backend out.

mod aids;
mod best_times;
mod coaching;
mod files;
mod playing;
mod puzzles;
mod replays;
mod saving;
mod screens;
mod shapes;

use std::path::{Path, PathBuf};

use clap::Parser;
use minesweeper::game::Game;
use minesweeper::{Pos, format};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Cell;
use ratatui::crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Position;
use tempfile::TempDir;

use crate::common::run::Failure;
use crate::play::app::{App, Mode};
use crate::play::options::Options;
use crate::play::save::Autosave;
use crate::play::theme::Theme;
use crate::play::{draw, input};

const COLOUR: Theme = Theme { colour: true };
const PLAIN: Theme = Theme { colour: false };

/// The app that these arguments start.
fn start(arguments: &[&str]) -> Result<App, Failure> {
    Options::try_parse_from(["play"].iter().chain(arguments))?.start(COLOUR)
}

/// A path in a folder that lasts as long as the first value.
fn scratch() -> (TempDir, PathBuf) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("game");
    (folder, path)
}

fn start_with(option: &str, path: &Path) -> Result<App, Failure> {
    start(&[option, path.to_str().unwrap()])
}

/// Someone at an 80x24 terminal. A frame is drawn after all that they do.
struct Player {
    app: App,
    terminal: Terminal<TestBackend>,
}

impl Player {
    fn new(app: App) -> Self {
        let mut player = Self { app, terminal: Terminal::new(TestBackend::new(80, 24)).unwrap() };
        player.wait(0);
        player
    }

    fn with_options(line: &str) -> Self {
        Self::new(start(&line.split_whitespace().collect::<Vec<_>>()).unwrap())
    }

    /// On a layout of `*` and `.`, with `/` between its rows, and the cursor at the top left.
    fn on(drawing: &str, theme: Theme) -> Self {
        let layout = format::read(drawing.replace('/', "\n")).unwrap().into_layout().unwrap();
        let mut app = App::new(Game::from_layout(layout, None).unwrap(), theme);
        app.cursor = Pos::new(0, 0);
        Self::new(app)
    }

    fn wait(&mut self, time_ms: u64) -> &mut Self {
        self.app.now_ms += time_ms;
        self.app.tick();
        self.terminal.draw(|frame| draw::frame(frame, &mut self.app)).unwrap();
        self.app.autosave();
        self.app.save.iter_mut().for_each(Autosave::wait);
        self
    }

    fn await_deal(&mut self) -> &mut Self {
        while matches!(self.app.mode, Mode::Dealing(_)) {
            std::thread::yield_now();
            self.wait(0);
        }
        self
    }

    fn send(&mut self, event: Event) -> &mut Self {
        input::handle(&mut self.app, &event);
        self.wait(0)
    }

    fn press(&mut self, code: KeyCode) -> &mut Self {
        self.send(Event::Key(code.into()))
    }

    fn control(&mut self, letter: char) -> &mut Self {
        self.send(Event::Key(KeyEvent::new(KeyCode::Char(letter), KeyModifiers::CONTROL)))
    }

    fn keys(&mut self, keys: &str) -> &mut Self {
        keys.chars().fold(self, |player, key| player.press(KeyCode::Char(key)))
    }

    fn mouse(&mut self, kind: MouseEventKind, point: Position) -> &mut Self {
        let column = point.x;
        let row = point.y;
        let modifiers = KeyModifiers::NONE;
        self.send(Event::Mouse(MouseEvent { kind, column, row, modifiers }))
    }

    fn click_at(&mut self, button: MouseButton, point: Position) -> &mut Self {
        self.mouse(MouseEventKind::Down(button), point).mouse(MouseEventKind::Up(button), point)
    }

    fn click(&mut self, button: MouseButton, cell: (u32, u32)) -> &mut Self {
        self.click_at(button, self.point(cell))
    }

    fn click_text(&mut self, text: &str) -> &mut Self {
        let found = self.screen().lines().zip(0..).find_map(|(line, y)| {
            Some(Position::new(line[..line.find(text)?].chars().count() as u16, y))
        });
        self.click_at(MouseButton::Left, found.expect(text))
    }

    fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.terminal.backend_mut().resize(width, height);
        self.send(Event::Resize(width, height))
    }

    /// Where a cell that is in sight begins.
    fn point(&self, cell: (u32, u32)) -> Position {
        self.app.viewport.places().find(|&(pos, _)| pos == cell.into()).expect("out of sight").1
    }

    /// The middle of a cell that is three columns wide.
    fn look(&self, cell: (u32, u32)) -> &Cell {
        let point = self.point(cell);
        &self.terminal.backend().buffer()[(point.x + 1, point.y)]
    }

    fn screen(&self) -> String {
        let buffer = self.terminal.backend().buffer();
        let rows = buffer.content.chunks(buffer.area.width.max(1).into());
        rows.map(|row| row.iter().map(Cell::symbol).collect::<String>() + "\n").collect()
    }

    #[track_caller]
    fn sees(&mut self, text: &str) -> &mut Self {
        assert!(self.screen().replace('\u{A0}', " ").contains(text), "{text}\n{}", self.screen());
        self
    }

    /// Like `sees`, for words that may run over the end of a line.
    #[track_caller]
    fn reads(&mut self, text: &str) -> &mut Self {
        let words = self.screen().split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(words.contains(text), "{text}\n{}", self.screen());
        self
    }

    #[track_caller]
    fn misses(&mut self, text: &str) -> &mut Self {
        assert!(!self.screen().contains(text), "{text}\n{}", self.screen());
        self
    }

    /// Checks the game's view, as a drawing.
    #[track_caller]
    fn has(&mut self, view: &str) -> &mut Self {
        assert_eq!(self.app.game.view().to_string().replace('\n', "/"), view);
        self
    }
}
