//! The keyboard and the mouse.

use minesweeper::mouse::Input;
use minesweeper::{Cell, Pos};
use ratatui::crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Position;

use crate::play::app::{App, Mode};
use crate::play::command::{Command, Question};
use crate::play::viewer::Viewer;

/// The cells that a move with Shift covers.
const LEAP: i32 = 5;
/// The cells that one notch of the wheel scrolls.
const NOTCH: i32 = 3;

pub fn handle(app: &mut App, event: &Event) {
    match *event {
        Event::Key(key) if key.kind != KeyEventKind::Release => {
            if let Some(command) = command_of(key, app.viewport.rows() as i32) {
                app.run(command);
            }
        }
        Event::Mouse(mouse) => handle_mouse(app, mouse),
        _ => {}
    }
}

/// What `key` asks for, where a `page` is so many rows.
pub fn command_of(key: KeyEvent, page: i32) -> Option<Command> {
    use KeyCode::Char;
    if key.modifiers.contains(KeyModifiers::CONTROL) {
        return match key.code {
            Char('c') => Some(Command::Quit),
            Char('z') => Some(Command::Undo),
            Char('y' | 'r') => Some(Command::Redo),
            _ => None,
        };
    }
    let is_shifted = matches!(key.code, Char('A'..='Z')) || key.modifiers == KeyModifiers::SHIFT;
    let step = if is_shifted { LEAP } else { 1 };
    Some(match key.code {
        KeyCode::Left | Char('h' | 'H') => Command::Go(-step, 0),
        KeyCode::Down | KeyCode::Tab | Char('j' | 'J') => Command::Go(0, step),
        KeyCode::Up | Char('k' | 'K') => Command::Go(0, -step),
        KeyCode::Right | Char('l' | 'L') => Command::Go(step, 0),
        KeyCode::BackTab => Command::Go(0, -1),
        KeyCode::Home => Command::Go(-i32::MAX, 0),
        KeyCode::End => Command::Go(i32::MAX, 0),
        KeyCode::PageUp => Command::Go(0, -page),
        KeyCode::PageDown => Command::Go(0, page),
        KeyCode::Enter | Char(' ') => Command::Enter,
        KeyCode::Esc => Command::Back,
        KeyCode::Backspace | KeyCode::Delete => Command::Erase,
        KeyCode::F(1) | Char('?') => Command::Help,
        KeyCode::F(2) | Char('n') => Command::New,
        Char('a') => Command::Again,
        Char('s') => Command::BestTimes,
        Char('f') => Command::Mark,
        Char('c') => Command::Chord,
        Char('u') => Command::Undo,
        Char('U') => Command::Redo,
        Char('t') => Command::Ask(Question::Hint),
        Char('T') => Command::Ask(Question::Move),
        Char('x') => Command::Ask(Question::Cell),
        Char('g') => Command::Ask(Question::EfficientMove),
        Char('.') => Command::Turn(1),
        Char(',') => Command::Turn(-1),
        Char('o') => Command::HeatMap,
        Char('b') => Command::Bot,
        Char('+' | '=') => Command::SpeedUp(1),
        Char('-') => Command::SpeedUp(-1),
        Char('p') => Command::Pause,
        Char('m') => Command::Menu,
        Char('r') => Command::Replay,
        Char(letter @ ('v' | 'V')) => Command::Review { is_forward: letter == 'v' },
        Char('e') => Command::WriteReplay,
        Char('w') => Command::WritePosition,
        Char('i') => Command::ShowId,
        Char('y') => Command::Yes,
        Char('q') => Command::Quit,
        Char(other) => Command::Digit(other.to_digit(10)?),
        _ => return None,
    })
}

fn handle_mouse(app: &mut App, mouse: MouseEvent) {
    let point = Position::new(mouse.column, mouse.row);
    let button = app.buttons.iter().rfind(|(area, _)| area.contains(point)).map(|button| button.1);
    let shape = app.game.view().shape();
    let cell = app.viewport.place_at(point).filter(|&pos| app.shows_cells() && shape.contains(pos));
    let is_modified = !mouse.modifiers.is_empty();
    match mouse.kind {
        MouseEventKind::ScrollLeft => return scroll(app, -NOTCH, 0),
        MouseEventKind::ScrollRight => return scroll(app, NOTCH, 0),
        MouseEventKind::ScrollUp | MouseEventKind::ScrollDown => {
            let by = if mouse.kind == MouseEventKind::ScrollUp { -NOTCH } else { NOTCH };
            if matches!(app.mode, Mode::Menu(_) | Mode::Help { .. }) {
                return app.run(Command::Go(0, by.signum()));
            }
            let is_sideways = is_modified || app.viewport.rows() == app.game.view().size().height();
            let (right, down) = if is_sideways { (by, 0) } else { (0, by) };
            return scroll(app, right, down);
        }
        MouseEventKind::Down(MouseButton::Left) if cell.is_none() => {
            return button.into_iter().for_each(|command| app.run(command));
        }
        // No button is down, even if the terminal kept a release to itself.
        MouseEventKind::Moved => app.game.cancel_mouse(app.now_ms),
        _ => {}
    }
    // In a running replay the cursor is that player's pointer.
    if !app.replay.as_ref().is_some_and(Viewer::is_running) {
        // The board must not scroll under the pointer, so the viewport does not follow this.
        app.cursor = cell.unwrap_or(app.cursor);
    }
    // A right click cannot flag round a number, since a chord with both buttons begins as one.
    let is_control_click = mouse.kind == MouseEventKind::Down(MouseButton::Left)
        && mouse.modifiers == KeyModifiers::CONTROL;
    if is_control_click && is_open(app, cell) {
        return app.run(Command::Mark);
    }
    for &input in inputs_of(app, mouse, cell) {
        app.mouse(input, cell);
    }
}

/// What the game's mouse is told of an event on `cell`.
fn inputs_of(app: &App, mouse: MouseEvent, cell: Option<Pos>) -> &'static [Input] {
    use MouseButton::{Left, Middle, Right};
    use MouseEventKind::{Down, Up};
    match mouse.kind {
        Down(Left) if !mouse.modifiers.is_empty() => &[Input::RightDown, Input::RightUp],
        // A plain click on a number chords, as a click with Shift does in the classic game.
        Down(Left) if is_open(app, cell) => &[Input::ShiftLeftDown],
        Down(Left) => &[Input::LeftDown],
        Down(Right) => &[Input::RightDown],
        Down(Middle) => &[Input::MiddleDown],
        Up(Left) => &[Input::LeftUp],
        Up(Right) => &[Input::RightUp],
        Up(Middle) => &[Input::MiddleUp],
        _ if cell != app.game.mouse_state().pointer() => &[Input::Move],
        _ => &[],
    }
}

fn is_open(app: &App, cell: Option<Pos>) -> bool {
    matches!(cell.and_then(|pos| app.game.view().cell(pos)), Some(Cell::Open(_)))
}

/// Takes the cursor along, so that no key acts on a cell that is out of sight.
fn scroll(app: &mut App, right: i32, down: i32) {
    app.viewport.scroll(app.game.view().size(), right, down);
    app.cursor = app.viewport.nearest(app.game.view().shape(), app.cursor).unwrap_or(app.cursor);
}
