//! The panel of a replay: its bar, its player and its review.

use minesweeper::replay::{Guess, Recording, Review};
use minesweeper::{Move, State};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;

use super::figures::{self, BAR_WIDTH, seconds};
use crate::common::words::{capitalised, percent};
use crate::play::app::App;
use crate::play::command::Command;
use crate::play::viewer::Viewer;

/// The characters of a player's name that are shown.
const LONGEST_NAME: usize = 40;

/// Draws the bar that shows the time and seeks, and returns the rest of `area`.
pub fn draw_bar(frame: &mut Frame<'_>, app: &mut App, area: Rect) -> Rect {
    let Some(viewer) = &app.replay else { return area };
    let [row, rest] = Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(area);
    let widths = [Constraint::Fill(1), Constraint::Length(BAR_WIDTH as u16), Constraint::Fill(1)];
    let [left, bar, right] = Layout::horizontal(widths).spacing(1).areas(row);
    let (shown, all) = viewer.clicks();
    let scores = viewer.playback.recording().scores();
    frame.render_widget(Line::from(format!("Click {shown} of {all}")).right_aligned(), left);
    frame.render_widget(figures::bar(viewer.clock_ms() as f64 / scores.time_ms as f64), bar);
    frame.render_widget(format!("{}, speed {}x", seconds(viewer.clock_ms()), viewer.speed), right);
    let seek = |(cell, part)| (cell, Command::Seek { part, of: bar.width - 1 });
    app.buttons.extend(bar.columns().zip(0..).map(seek));
    rest
}

pub fn status(app: &App, viewer: &Viewer) -> Vec<String> {
    let guess = viewer.guess().zip(viewer.review.as_ref());
    // The line of a guess already has that cell's odds.
    let is_on_guess = guess.is_some_and(|((_, guess), _)| guess.cell == app.cursor);
    let lines = [
        app.walkthrough.as_ref().map(|open| open.text().to_owned()),
        guess.map(|((number, guess), review)| {
            let verdict = describe(guess, viewer.view().lives_left());
            format!("Guess {number} of {}: {verdict}", review.guesses().len())
        }),
        app.shown_heat().filter(|_| !is_on_guess).map(|heat| figures::odds(app, heat)),
        viewer.review.as_ref().map(sum_up),
        Some(result(viewer.playback.recording())),
    ];
    lines.into_iter().flatten().collect()
}

fn result(recording: &Recording) -> String {
    let scores = recording.scores();
    let name: String = recording.player_text().to_string().chars().take(LONGEST_NAME).collect();
    let by = if name.is_empty() { name } else { format!(" of {name}") };
    let outcome = scores.outcome();
    let time = seconds(scores.time_ms);
    let after = if scores.state == State::Won { "in" } else { "after" };
    let rate = scores.bbbv_per_second().map_or(String::new(), |rate| format!(", 3BV/s {rate:.2}"));
    let solved = scores.solved_bbbv;
    let bbbv = scores.bbbv;
    format!("Replay{by}: {outcome} {after} {time}, 3BV {solved}/{bbbv}{rate}")
}

fn describe(guess: &Guess, lives_left: u32) -> String {
    let cell = guess.cell;
    let chord = if matches!(guess.action, Move::Chord(_)) { " by a chord" } else { "" };
    let about = if guess.exact { "" } else { "about " };
    let loss = if lives_left > 1 { "hit a mine" } else { "lost" };
    let fate = if guess.hit_mine { loss } else { "survived" };
    let risk = percent(guess.risk);
    let choice = capitalised(guess.comment());
    format!("{cell}{chord}, risk {about}{risk}, {fate}. {choice}.")
}

fn sum_up(review: &Review) -> String {
    let guesses = review.guesses().len();
    let wasted = review.wasted_clicks();
    let undecided = match review.undecided_moves() {
        0 => String::new(),
        moves => format!(" Moves too hard to judge {moves}."),
    };
    if guesses == 0 {
        let none = if review.is_exact() { "No guesses" } else { "No guess was found" };
        return format!("{none}. Wasted clicks {wasted}.{undecided}");
    }
    let avoidable = review.avoidable_guesses();
    let luck = review.luck();
    let pluck = review.pluck();
    let survival = percent(review.survival_chance());
    let guesses = format!("Guesses {guesses}, avoidable {avoidable}, survival {survival}");
    format!("{guesses}, pluck {pluck:.2}, luck {luck:+.2}. Wasted clicks {wasted}.{undecided}")
}
