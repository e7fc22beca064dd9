//! Puts the app on the screen, and notes where its buttons are.
//!
//! ```text
//! ╭── Expert ──╮
//! │ 99  :)   0 │   the window: a header, and as much of the board as fits
//! │ cells ...  │
//! ╰────────────╯
//!   the panel: hints, notices, progress and the end of a game
//!   the key bar
//! ```

mod board;
mod figures;
mod keys;
mod overlay;
mod panel;
mod replay;

use ratatui::Frame;
use ratatui::layout::{Constraint, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Paragraph, Wrap};

use crate::play::app::{App, Mode};
use crate::play::theme;

const SMALLEST: (u16, u16) = (34, 8);
/// The rows of the window that are not cells.
const WINDOW_EXTRA: u16 = 3;
/// The widest that text runs.
const TEXT_WIDTH: u16 = 80;

pub fn frame(frame: &mut Frame<'_>, app: &mut App) {
    let screen = frame.area();
    let shape = app.game.view().shape();
    let size = shape.size();
    app.buttons.clear();
    if screen.width < SMALLEST.0 || screen.height < SMALLEST.1 {
        app.viewport.fit(shape, Rect::ZERO);
        let text = format!("The terminal must be at least {}x{}.", SMALLEST.0, SMALLEST.1);
        return frame.render_widget(Paragraph::new(text).wrap(Wrap { trim: true }), screen);
    }
    // The panel keeps its height whatever it says, so that the board never jumps.
    let panel_height = ((screen.height - 4) / 3).min(4);
    let rows = size.height().min((screen.height - WINDOW_EXTRA - panel_height - 1).into()) as u16;
    let used =
        screen.centered_vertically(Constraint::Length(rows + WINDOW_EXTRA + panel_height + 1));
    let strip = |y, height| Rect { y, height, ..screen };
    let window = strip(used.y, rows + WINDOW_EXTRA);
    let panel = strip(window.bottom(), panel_height);

    let room = Rect::new(screen.x + 1, window.y + 2, screen.width - 2, rows);
    if app.viewport.fit(shape, room) {
        app.viewport.follow(size, app.cursor);
    }
    match app.mode {
        Mode::Menu(_) => overlay::menu(frame, app, strip(screen.y, screen.height - 1)),
        Mode::Help { .. } => overlay::help(frame, app, strip(screen.y, screen.height - 1)),
        Mode::BestTimes => overlay::best_times(frame, app, strip(screen.y, screen.height - 1)),
        Mode::Board | Mode::Dealing(_) => {
            board::draw(frame, app);
            let panel = panel.centered_horizontally(Constraint::Max(TEXT_WIDTH));
            let rest = replay::draw_bar(frame, app, panel);
            panel::draw(frame, app, rest);
        }
    }
    keys::draw(frame, app, strip(screen.bottom() - 1, 1));
    app.theme.finish(frame.buffer_mut());
}

/// The frame of the window, the menu and the help.
fn border(title: Line<'_>) -> Block<'_> {
    let block = Block::bordered().border_type(BorderType::Rounded);
    block.border_style(theme::FRAME).title(title.centered())
}
