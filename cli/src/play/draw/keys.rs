//! The bar of keys along the bottom. Each is also a button.

use minesweeper::State;
use ratatui::Frame;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::play::app::{App, Mode, Notice};
use crate::play::viewer::Viewer;
use crate::play::{input, theme};

const GAP: &str = "  ";

/// The bar as it shows when there is room: each key with its label, and a [`GAP`] to the next.
fn bar(app: &App) -> &'static str {
    if matches!(app.notice, Some(Notice::Confirm(_))) {
        return "Esc keep it  y give it up";
    }
    match &app.mode {
        Mode::Dealing(_) => "Esc cancel  q quit",
        Mode::Help { .. } => "↑↓ scroll  Esc back  q quit",
        Mode::BestTimes => "Esc back  q quit",
        Mode::Menu(_) => "Enter choose  ↑↓ move  ←→ change  s best times  Esc back  q quit",
        Mode::Board if app.is_stepping() && app.is_live() => {
            ". next  , back  T move  x why this cell  f flag  Esc close  ? help  q quit"
        }
        Mode::Board if app.replay.as_ref().is_some_and(Viewer::is_running) => {
            "Space stop  ← earlier  → later  v review  t hint  o odds  Esc back  q quit"
        }
        Mode::Board if app.replay.is_some() && app.is_stepping() => {
            ". next  , back  v next guess  x why this cell  Esc close  q quit"
        }
        Mode::Board if app.replay.is_some() => {
            "Space play  ← earlier  → later  v next guess  x why  t hint  Esc back  q quit"
        }
        Mode::Board if app.game.is_paused() => "p resume  n new  m menu  ? help  q quit",
        Mode::Board if app.game.state() == State::Won => {
            "n new  a again  r replay  v review  e export  s times  m menu  ? help  q quit"
        }
        Mode::Board if app.game.state() == State::Lost => {
            "n new  a again  r replay  v review  t hint  u undo  m menu  ? help  q quit"
        }
        Mode::Board if app.autopilot.is_some() => {
            "b stop  + faster  - slower  p pause  ? help  q quit"
        }
        Mode::Board => {
            "f flag  t hint  x why  o odds  u undo  p pause  n new  m menu  ? help  q quit"
        }
    }
}

/// The key that a click on `name` stands for.
fn code(name: &str) -> KeyCode {
    match name {
        "Esc" => KeyCode::Esc,
        "Enter" | "Space" => KeyCode::Enter,
        "←" => KeyCode::Left,
        "→" | "←→" => KeyCode::Right,
        "↑↓" => KeyCode::Down,
        letter => letter.parse().map_or(KeyCode::Null, KeyCode::Char),
    }
}

pub fn draw(frame: &mut Frame<'_>, app: &mut App, area: Rect) {
    let width = |keys: &[&str]| keys.join(GAP).chars().count() as u16;
    let mut keys: Vec<&str> = bar(app).split(GAP).collect();
    // The last two, which lead to everything else, are the last to go.
    while keys.len() > 2 && width(&keys) > area.width {
        keys.remove(keys.len() - 3);
    }
    let mut x = area.x + area.width.saturating_sub(width(&keys)) / 2;
    for (name, label) in keys.iter().filter_map(|key| key.split_once(' ')) {
        let line = Line::from(vec![Span::styled(name, theme::KEY), " ".into(), label.into()]);
        let place = Rect { x, width: line.width() as u16, ..area }.intersection(area);
        frame.render_widget(line, place);
        app.buttons.extend(input::command_of(code(name).into(), 0).map(|command| (place, command)));
        x = place.right() + GAP.len() as u16;
    }
}
