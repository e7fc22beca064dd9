//! The menu, the help and the best times, which cover the board.

use minesweeper::generate::Difficulty;
use minesweeper::{FirstClick, Level};
use ratatui::Frame;
use ratatui::layout::{Constraint, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Padding, Paragraph, Wrap};

use super::figures::seconds;
use super::panel;
use crate::common::words::capitalised;
use crate::play::app::{App, Mode};
use crate::play::best_times::Category;
use crate::play::command::Command;
use crate::play::menu::{Menu, ROWS, Row};
use crate::play::theme;

const MENU_WIDTH: u16 = 38;
/// The columns between a value's arrows.
const VALUE_WIDTH: usize = 10;

const RULES: [&str; 2] = [
    "Reveal every cell that holds no mine. A number counts the mines round",
    "it. Once it has that many flags, chord it to reveal its other neighbours.",
];
const MOVES: [(&str, &str); 17] = [
    ("Click", "reveal, or chord"),
    ("Right click", "flag"),
    ("Ctrl-click", "flag, or round a number"),
    ("Wheel", "scroll"),
    ("", ""),
    ("Arrows hjkl", "move"),
    ("with Shift", "move five cells"),
    ("Space Enter", "reveal, or chord"),
    ("f", "flag, or round a number"),
    ("c", "chord"),
    ("p", "pause"),
    ("Esc", "close or cancel"),
    ("", ""),
    ("In a replay", "←→ clicks, ↑↓ seconds"),
    ("", "+ - speed"),
    ("", ""),
    ("q", "quit"),
];
const OTHER_KEYS: [(&str, &str); 17] = [
    ("t T", "hint: in stages, or at once"),
    ("x", "explain this cell"),
    (". ,", "next step, the one before"),
    ("g", "hint for the fewest clicks"),
    ("o", "odds: a heat map"),
    ("b", "watch the bot play"),
    ("u U", "undo, redo"),
    ("", "(these count as help)"),
    ("n", "new game"),
    ("a", "the same board again"),
    ("s", "best times"),
    ("m", "menu"),
    ("r", "replay a finished game"),
    ("v V", "review it: guess by guess"),
    ("e", "export it as EVF"),
    ("i", "show the game ID"),
    ("w", "write the position"),
];

/// Draws a titled box round `width` by `height` cells, or as many as fit, and returns its inside.
fn open_box(frame: &mut Frame<'_>, room: Rect, title: &str, size: (u16, u16)) -> Rect {
    let air = u16::from(room.height >= size.1 + 4);
    let area = room.centered(Constraint::Max(size.0 + 4), Constraint::Max(size.1 + 2 + 2 * air));
    let title = Line::styled(format!(" {title} "), theme::KEY);
    let block = super::border(title).padding(Padding::symmetric(1, air));
    frame.render_widget(&block, area);
    block.inner(area)
}

pub fn help(frame: &mut Frame<'_>, app: &mut App, room: Rect) {
    let entry = |(key, meaning): (&str, &str), key_width: usize, width: usize| {
        [Span::styled(format!("{key:key_width$}"), theme::KEY), format!("{meaning:width$}").into()]
    };
    let moves = MOVES.into_iter().map(|key| entry(key, 13, 25));
    let others = OTHER_KEYS.into_iter().map(|key| entry(key, 5, 0));
    let wide = RULES[1].len() as u16;
    let (width, lines): (u16, Vec<Line<'_>>) = if room.width >= wide + 4 {
        let keys = moves.zip(others).map(|(left, right)| [left, right].concat().into());
        (wide, RULES.into_iter().chain([""]).map(Line::from).chain(keys).collect())
    } else {
        (MENU_WIDTH, moves.chain(others).map(Line::from_iter).collect())
    };
    let inside = open_box(frame, room, "Help", (width, lines.len() as u16));
    if let Mode::Help { scroll } = &mut app.mode {
        *scroll = (*scroll).min((lines.len() as u32).saturating_sub(inside.height.into()));
        frame.render_widget(Paragraph::new(lines).scroll((*scroll as u16, 0)), inside);
    }
    app.buttons.push((room, Command::Back));
}

pub fn best_times(frame: &mut Frame<'_>, app: &mut App, room: Rect) {
    let row = |name: &str, [classic, no_guess]: [String; 2]| {
        Line::from(format!("{name:12} {classic:>8} {no_guess:>8}"))
    };
    let mut lines = vec![row("", ["Classic".into(), "No-guess".into()]).bold()];
    for &level in Level::ALL.iter() {
        let times = [false, true].map(|no_guess| {
            app.best_times.best_ms(Category { level, no_guess }).map_or("-".into(), seconds)
        });
        lines.push(row(&capitalised(level.name()), times));
    }
    let width = lines.iter().map(Line::width).max().unwrap_or(0);
    let inside = open_box(frame, room, "Best times", (width as u16, lines.len() as u16));
    frame.render_widget(Paragraph::new(lines), inside);
    app.buttons.push((room, Command::Back));
}

pub fn menu(frame: &mut Frame<'_>, app: &mut App, room: Rect) {
    let Mode::Menu(menu) = &app.mode else { return };
    // A blank line sets the options apart from the boards.
    let first_option = ROWS.iter().position(|&row| row == Row::Grid).unwrap_or(0);
    let line_of = |index: usize| (index + usize::from(index >= first_option)) as u16;
    let boxed = Rect { height: room.height - 2, ..room };
    let inside = open_box(frame, boxed, "Minesweeper", (MENU_WIDTH, line_of(ROWS.len())));
    let scroll = (line_of(menu.selected) + 1).saturating_sub(inside.height);
    for (index, row) in ROWS.into_iter().enumerate() {
        let Some(y) = line_of(index).checked_sub(scroll).filter(|&y| y < inside.height) else {
            continue;
        };
        let area = Rect { y: inside.y + y, height: 1, ..inside };
        let (label, value) = describe(menu, row);
        if index == menu.selected {
            frame.buffer_mut().set_style(area, app.theme.selection());
        }
        frame.render_widget(Line::from(format!("{value} ")).right_aligned(), area);
        frame.render_widget(label, area);
        let arrow = |from_right: u16| Rect { x: area.right() - from_right, width: 3, ..area };
        app.buttons.push((area, Command::Choose(index, 0)));
        app.buttons.push((arrow(VALUE_WIDTH as u16 + 4), Command::Choose(index, -1)));
        app.buttons.push((arrow(3), Command::Choose(index, 1)));
    }
    let text = panel::notices(app).last().unwrap_or(explain(ROWS[menu.selected]).into());
    let below = Rect { y: (inside.bottom() + 2).min(room.bottom() - 2), height: 2, ..room };
    frame.render_widget(Paragraph::new(text).centered().wrap(Wrap { trim: true }), below);
}

fn describe(menu: &Menu, row: Row) -> (Span<'static>, String) {
    let board = |name: &str, [width, height, mines]: [u32; 3]| {
        (format!(" {}", capitalised(name)).bold(), format!("{width}x{height}, {mines} mines"))
    };
    let option =
        |name: &str, value: &str| (format!(" {name}").into(), format!("‹{value:^VALUE_WIDTH$}›"));
    let switch = |name, is_on| option(name, if is_on { "on" } else { "off" });
    match row {
        Row::Level(level) => match menu.level_board(level) {
            Ok((shape, mines)) => {
                board(level.name(), [shape.size().width(), shape.size().height(), mines])
            }
            // Choosing it says what is wrong.
            Err(_) => (format!(" {}", capitalised(level.name())).into(), String::new()),
        },
        Row::Custom => board("custom", menu.numbers),
        Row::Number(index) => {
            option(["  Width", "  Height", "  Mines"][index], &menu.numbers[index].to_string())
        }
        Row::Grid => option("Grid", menu.grid.name()),
        Row::Wrap => switch("Wrapped edges", menu.wraps),
        Row::Outline => option("Outline", menu.outline.name()),
        Row::Lives => option("Lives", &menu.options.lives.to_string()),
        Row::Puzzle => switch("Puzzle", menu.is_puzzle),
        Row::NoGuess if menu.is_puzzle => option("No-guess", "-"),
        Row::Guesses if menu.is_puzzle => option("Guesses", "-"),
        Row::FirstClick if menu.is_puzzle => option("First click", "-"),
        Row::NoGuess => switch("No-guess", menu.options.no_guess),
        Row::Difficulty => {
            option("Difficulty", menu.options.difficulty.map_or("any", Difficulty::name))
        }
        Row::Guesses => option("Guesses", menu.options.guesses.name()),
        Row::FirstClick if menu.options.no_guess => {
            option("First click", FirstClick::Opening.name())
        }
        Row::FirstClick => option("First click", menu.options.first_click.name()),
        Row::QuestionMarks => switch("Question marks", menu.options.question_marks),
    }
}

fn explain(row: Row) -> &'static str {
    match row {
        Row::Level(_) | Row::Custom => "Click or press Enter to play.",
        Row::Number(_) => "Type a number, and press Enter to play.",
        Row::Grid => "A square has eight neighbours, and a hexagon six.",
        Row::Wrap => "Joins opposite edges, so that cells touch across them.",
        Row::Outline => "Cuts the board to a figure. A level keeps its density of mines.",
        Row::Lives => "Each mine that you hit costs a life, and the last ends the game.",
        Row::Puzzle => "Begins with numbers that leave one solution, in place of a first click.",
        Row::NoGuess => "Deals only boards that logic alone clears.",
        Row::Difficulty => "The hardest logic that a no-guess board or a puzzle needs.",
        Row::Guesses => {
            "Forgiving makes a forced guess safe. Strict also makes any other guess lose."
        }
        Row::FirstClick => {
            "It can be any cell, a safe cell, or an opening. No-guess needs an opening."
        }
        Row::QuestionMarks => "A flag turns into a question mark before it comes off.",
    }
}
