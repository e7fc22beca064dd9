//! Fractions, times and risks, as the panels show them.

use minesweeper::Cell;
use minesweeper::game::Guesses;
use minesweeper::solver::Probabilities;
use ratatui::text::Line;

use crate::common::words::percent;
use crate::play::app::App;

pub const BAR_WIDTH: usize = 30;

pub fn bar(fraction: f64) -> Line<'static> {
    let filled = ((fraction * BAR_WIDTH as f64).round() as usize).min(BAR_WIDTH);
    ("█".repeat(filled) + &"░".repeat(BAR_WIDTH - filled)).into()
}

/// A time, as "12.34 s".
pub fn seconds(time_ms: u64) -> String {
    format!("{:.2} s", time_ms as f64 / 1000.0)
}

pub fn odds(app: &App, heat: &Probabilities) -> String {
    let cursor = app.cursor;
    let view = app.shown().0;
    let has_spare_life = view.lives_left() > 1;
    // A policy's verdict is on opening the cell now, and says nothing of where the mines will lie.
    let is_fair = app.game.settings().guesses != Guesses::Classic;
    let about = if heat.is_exact() { "a" } else { "an estimated" };
    match heat.get(cursor).filter(|_| view.cell(cursor) != Some(Cell::Exploded)) {
        None if has_spare_life => "Point at a hidden cell to read its risk.".into(),
        None => "Point at a hidden cell to read the chance that it loses.".into(),
        Some(0.0) if is_fair => format!("Opening {cursor} now is safe."),
        Some(1.0) if has_spare_life => format!("Opening {cursor} now costs a life."),
        Some(1.0) if is_fair => format!("Opening {cursor} now loses."),
        Some(0.0) => format!("{cursor} is certainly safe."),
        Some(1.0) => format!("{cursor} would certainly lose."),
        Some(risk) => format!("{cursor} has {about} risk of {}.", percent(risk)),
    }
}
