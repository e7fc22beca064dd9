//! Minesweeper in the terminal, by mouse or keyboard.
//!
//! `input` turns events into a `command`, the `app` carries it out on a `minesweeper::game::Game`,
//! and `draw` shows the result. Only `terminal` touches the real screen, and it tells the time.

mod app;
mod autopilot;
mod best_times;
mod command;
mod cursor;
mod dealer;
mod draw;
mod export;
mod import;
mod input;
mod menu;
mod options;
mod order;
mod outline;
mod save;
mod stop;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod viewer;
mod viewport;
mod walkthrough;

use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};

use crate::common::colour;
use crate::common::input::is_standard_input;
use crate::common::run::{Failure, Output};
use crate::play::app::App;
use crate::play::best_times::BestTimes;
pub use crate::play::options::Options;
pub use crate::play::terminal::has_terminal;

pub fn run(options: Options, out: &mut Output) -> Result<(), Failure> {
    let mut app = options.start(theme::Theme { colour: colour::enabled() })?;
    terminal::require(options.board.as_deref().is_some_and(is_standard_input))?;
    if let Some(save) = app.save.as_mut().filter(|save| !save.path.exists()) {
        // A place that cannot be written to is better found before the game than after it.
        save.save_now(&app.game, app.now_ms)?;
    }
    app.best_times = BestTimes::of_user();
    sit(&mut app, terminal::run)?;
    // The terminal may be gone by now, and the game is safe either way.
    let _ = farewell(&app, out);
    Ok(())
}

/// Runs `session`, and saves however it ends.
fn sit(app: &mut App, session: impl FnOnce(&mut App) -> io::Result<()>) -> Result<(), Failure> {
    // A game is sound between any two calls to it, so a panic elsewhere leaves it fit to save.
    let ending = panic::catch_unwind(AssertUnwindSafe(|| session(app)));
    let saved = app.save.as_mut().map_or(Ok(()), |save| save.save_or_rescue(&app.game, app.now_ms));
    match (saved, app.best_times.write_or_rescue()) {
        (Err(game), Err(times)) => return Err(format!("{game} Also, {times}").into()),
        (game, times) => game.and(times)?,
    }
    match ending {
        Ok(result) => result.map_err(|error| format!("the terminal failed: {error}").into()),
        Err(panic) => panic::resume_unwind(panic),
    }
}

/// Leaves the ID where it can be copied, which the full screen's hold on the mouse makes awkward.
fn farewell(app: &App, out: &mut Output) -> io::Result<()> {
    if let Some(id) = app.short_id() {
        writeln!(out, "Game ID: {id}")?;
    }
    app.save.as_ref().map_or(Ok(()), |save| writeln!(out, "Saved to {}", save.path.display()))
}
