//! The lines under the board: hints, notices, progress and the end of a game.

use minesweeper::State;
use minesweeper::game::Scores;
use minesweeper::generate::Progress;
use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Wrap};

use super::figures::{bar, odds, seconds};
use super::replay;
use crate::common::words::sentence;
use crate::play::app::{App, Mode, Notice, Standing};
use crate::play::best_times::Category;
use crate::play::theme;

const NO_BREAK_SPACE: &str = "\u{a0}";

pub fn draw(frame: &mut Frame<'_>, app: &App, area: Rect) {
    let mut lines: Vec<Line<'_>> = notices(app).chain(status(app)).collect();
    for span in lines.iter_mut().flat_map(|line| &mut line.spans) {
        span.content = with_whole_coordinates(&span.content).into();
    }
    frame.render_widget(Paragraph::new(lines).centered().wrap(Wrap { trim: false }), area);
    // Plain spaces again, so that a coordinate can be searched for and copied.
    for point in area.positions() {
        let cell = frame.buffer_mut().cell_mut(point);
        if let Some(cell) = cell.filter(|cell| cell.symbol() == NO_BREAK_SPACE) {
            cell.set_symbol(" ");
        }
    }
}

/// Keeps a line from breaking inside a coordinate such as "(11, 6)".
fn with_whole_coordinates(text: &str) -> String {
    let join = |word: &str| {
        let column = word.strip_prefix('(').and_then(|rest| rest.strip_suffix(", "));
        let starts_coordinate = column.is_some_and(|column| column.parse::<u32>().is_ok());
        if starts_coordinate { word.replace(' ', NO_BREAK_SPACE) } else { word.to_owned() }
    };
    text.split_inclusive(' ').map(join).collect()
}

/// A save that is failing, for as long as it does, and what the last command had to say.
pub fn notices(app: &App) -> impl Iterator<Item = Line<'static>> {
    let problem = app.save.as_ref().and_then(|save| save.problem.as_ref());
    let unsaved = problem.map(|problem| sentence(problem) + " Trying again.");
    unsaved.map(|text| Line::styled(text, theme::PROBLEM)).into_iter().chain(notice(app))
}

fn notice(app: &App) -> Option<Line<'static>> {
    Some(match app.notice.as_ref()? {
        Notice::Remark(text) => Line::from(text.clone()),
        Notice::Problem(text) => Line::styled(text.clone(), theme::PROBLEM),
        Notice::Confirm(_) => Line::from("This game is not over. Press y to give it up.").bold(),
    })
}

fn status(app: &App) -> Vec<Line<'static>> {
    if let Mode::Dealing(dealer) = &app.mode {
        return dealing(dealer.progress());
    }
    if let Some(viewer) = &app.replay {
        return replay::status(app, viewer).into_iter().map(Line::from).collect();
    }
    if app.game.state().is_over() {
        return ending(app);
    }
    if app.game.is_paused() {
        return Vec::new();
    }
    let bot = app.autopilot.as_ref().map(|bot| {
        let (speed, fastest) = bot.speed();
        let guesses = bot.guesses;
        format!("The bot is playing at speed {speed} of {fastest}. Guesses so far: {guesses}.")
    });
    let hint = app.walkthrough.as_ref().map(|open| open.text().to_owned());
    let heat = match &app.heat {
        Some(_) => app.shown_heat().map(|heat| odds(app, heat)),
        None => app.wants_heat.then(|| "The odds will show after the first click.".into()),
    };
    let mut lines: Vec<Line<'_>> =
        [bot, hint, heat].into_iter().flatten().map(Line::from).collect();
    if lines.is_empty() && app.notice.is_none() && app.game.moves().is_empty() {
        let advice = match app.game.givens().next() {
            Some(_) => "Reveal every safe cell. The numbers shown tell which they are.",
            None => "Click a cell, or move with the arrows and press Space.",
        };
        lines.push(advice.into());
    }
    if app.has_lives() {
        let left = app.game.view().lives_left();
        lines.push(format!("Lives: {left} of {}", app.game.settings().lives).into());
    }
    let mut figures = app.live_scores().map_or(Vec::new(), |scores| rates(&scores));
    figures.extend(app.best_ms().map(|best_ms| ("Best", Some(seconds(best_ms)))));
    lines.push(figure_line(figures));
    lines
}

/// A name, and its value if it has one.
type Figure = (&'static str, Option<String>);

fn rates(scores: &Scores) -> Vec<Figure> {
    vec![
        ("3BV/s", scores.bbbv_per_second().map(|rate| format!("{rate:.2}"))),
        ("Clicks", Some(scores.clicks.to_string())),
        ("Efficiency", scores.efficiency().map(|rate| format!("{:.0}%", rate * 100.0))),
    ]
}

fn figure_line(figures: Vec<Figure>) -> Line<'static> {
    let mut spans = Vec::new();
    for (name, value) in figures {
        let gap = if spans.is_empty() { "" } else { "   " };
        spans.extend([format!("{gap}{name} ").into(), value.unwrap_or("-".into()).bold()]);
    }
    spans.into()
}

/// How a win compares with the best time, if its kind of game has one.
fn against_best(app: &App) -> Option<Span<'static>> {
    Category::of(app.game.settings())?;
    let best = app.best_ms().map(|best_ms| format!(" The best time is {}.", seconds(best_ms)));
    Some(match app.standing {
        _ if app.game.is_assisted() => best?.into(),
        Standing::Record { beaten_ms: None } => " A new best time!".bold(),
        Standing::Record { beaten_ms: Some(beaten_ms) } => {
            format!(" A new best time! It was {}.", seconds(beaten_ms)).bold()
        }
        Standing::FreshBoard => best?.into(),
        Standing::KnownBoard => " A known or resumed board sets no best time.".into(),
    })
}

fn dealing(progress: Option<Progress>) -> Vec<Line<'static>> {
    let Some(progress) = progress else { return vec!["Dealing…".into()] };
    let tried = format!("Dealing… {} layouts tried", progress.candidates);
    let is_limited = progress.budget < u64::MAX;
    [tried.into()].into_iter().chain(is_limited.then(|| bar(progress.fraction()))).collect()
}

fn ending(app: &App) -> Vec<Line<'static>> {
    let scores = app.game.scores(app.now_ms);
    let is_won = app.game.state() == State::Won;
    let time = seconds(scores.time_ms);
    let verdict = if is_won { "You won in" } else { "You hit a mine after" };
    let help = if app.game.is_assisted() { ", with help" } else { "" };
    let verdict = format!("\u{A0}{verdict} {time}{help}\u{A0}");
    let mut verdict = Line::from(Span::styled(verdict, app.theme.banner(is_won)));
    verdict.extend(against_best(app).filter(|_| is_won));
    let mut figures = vec![("3BV", Some(format!("{}/{}", scores.solved_bbbv, scores.bbbv)))];
    figures.extend(rates(&scores));
    figures.extend(app.has_lives().then(|| ("Hits", Some(scores.hits.to_string()))));
    let mut lines = vec![verdict, figure_line(figures)];
    lines.extend(app.short_id().map(|id| Line::from(vec!["Game ID\u{A0}".into(), id.bold()])));
    lines
}
