//! The window: its frame, the counters and the cells.

use minesweeper::game::Guesses;
use minesweeper::generate::Difficulty;
use minesweeper::{Cell, Grid, Level, Pos, State, View};
use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::BorderType;

use crate::common::words::capitalised;
use crate::play::app::App;
use crate::play::command::Command;
use crate::play::order::Order;
use crate::play::theme::{self, Tile};

/// Room for the header, however small the board.
const NARROWEST: u16 = 24;
const NARROWEST_WITH_LIVES: u16 = 32;

pub fn draw(frame: &mut Frame<'_>, app: &mut App) {
    let cells = app.viewport.area;
    let width = cells.width.max(if app.has_lives() { NARROWEST_WITH_LIVES } else { NARROWEST });
    let left = cells.x.saturating_sub((width - cells.width) / 2 + 1);
    let window = Rect::new(left, cells.y - 2, width + 2, cells.height + 3);
    let header = Rect::new(left + 1, cells.y - 1, width, 1);
    let face = header.centered_horizontally(Constraint::Length(4 + width % 2));
    app.buttons.push((face, Command::New));

    let mut border = super::border(title(app, width))
        .title_bottom(if app.game.is_assisted() { " assisted " } else { "" })
        .title_bottom(Line::from(format!(" {} ", app.cursor)).right_aligned());
    if app.game.view().shape().wraps() {
        // The board goes on through this frame.
        border = border.border_type(BorderType::LightDoubleDashed);
    }
    frame.render_widget(border, window);
    draw_header(frame, app, header, face);

    if app.game.is_paused() {
        app.buttons.push((cells, Command::Pause));
        let middle = Rect { y: cells.y + (cells.height - 1) / 2, ..header };
        frame.render_widget(Line::from("Paused").centered(), middle);
    } else {
        draw_cells(frame.buffer_mut(), app);
        draw_scroll_marks(frame.buffer_mut(), app, window);
    }
}

fn title(app: &App, width: u16) -> Line<'static> {
    let Order { settings, is_puzzle } = &app.next_order();
    let shape = app.game.view().shape();
    let name = match settings.level() {
        Some(level) if level != Level::Beginner8 => capitalised(level.name()),
        _ => format!("{}/{}", settings.size, settings.mine_count),
    };
    let grid = (shape.grid() != Grid::Square).then_some(shape.grid().name());
    let wrap = shape.wraps().then_some("wrapped");
    let logic =
        settings.difficulty.map(Difficulty::name).or(settings.no_guess.then_some("no-guess"));
    let puzzle = is_puzzle.then_some("puzzle");
    let guesses = (settings.guesses != Guesses::Classic).then_some(settings.guesses.name());
    let parts = [Some(name.as_str()), grid, wrap, puzzle, logic, guesses];
    let parts: Vec<&str> = parts.into_iter().flatten().collect();
    // If the title is too long, drop its first parts: the board shows those, but not the rules.
    let mut lines =
        (0..parts.len()).map(|first| Line::from(format!(" {} ", parts[first..].join(", "))));
    lines.find(|line| line.width() <= width.into()).unwrap_or_default()
}

fn draw_header(frame: &mut Frame<'_>, app: &App, header: Rect, face: Rect) {
    let (view, time_ms) = app.shown();
    let counter = |text| Line::from(Span::styled(text, theme::COUNTER));
    let (eyes, mouth) = match view.state() {
        State::Won => ('B', ')'),
        State::Lost => ('X', '('),
        State::Undealt | State::Playing if !app.pressed_cells().is_empty() => (':', 'o'),
        State::Undealt | State::Playing => (':', ')'),
    };
    frame.buffer_mut().set_style(header, theme::HEADER);
    let flag = app.theme.pick(theme::FLAG);
    let mines = view.mines_remaining();
    let lives = app.has_lives().then(|| format!("{} {} ", theme::LIFE, view.lives_left()));
    let lives = lives.unwrap_or_default();
    frame.render_widget(counter(format!(" {flag} {mines:<3} {lives}")), header);
    let clock = format!(" {:>2}:{:02} ", time_ms / 60_000, time_ms / 1000 % 60);
    frame.render_widget(counter(clock).right_aligned(), header);
    // A nose keeps the face in the middle of an odd width.
    let mood = format!("{eyes}{}{mouth}", "-".repeat(usize::from(face.width % 2)));
    frame.render_widget(Line::styled(mood, theme::FACE).centered(), face);
}

fn draw_cells(buffer: &mut Buffer, app: &App) {
    let view = app.shown().0;
    let width = usize::from(app.viewport.cell_width);
    let pressed = app.pressed_cells();
    let lead = " ".repeat(width.saturating_sub(1) / 2);
    for (pos, point) in app.viewport.places() {
        // A hole stays blank.
        let Some(cell) = view.cell(pos) else { continue };
        let Tile { glyph, trail, style } = tile(app, view, pos, cell, pressed.contains(&pos));
        let text = format!("{:width$}", format!("{lead}{glyph}{trail}"));
        buffer.set_string(point.x, point.y, text, style);
    }
}

/// A shade that no cell has which shares a side with `pos`.
///
/// ```text
/// 0 1 0 1      0 1 2 0
/// 1 0 1 0       2 0 1 2
/// ```
fn shade(grid: Grid, pos: Pos) -> usize {
    let shade = if grid == Grid::Hex { (pos.x + pos.y % 2 * 2) % 3 } else { (pos.x + pos.y) % 2 };
    shade as usize
}

fn tile(app: &App, view: View<'_>, pos: Pos, cell: Cell, is_pressed: bool) -> Tile {
    let theme = app.theme;
    let shade = shade(view.shape().grid(), pos);
    // The aids have nothing to add to a mine that was hit.
    let takes_aids = cell != Cell::Exploded;
    let mut tile = theme.tile(if is_pressed { Cell::Open(0) } else { cell }, shade);
    // A given zero has not flooded, so it is a clue that is still to be used.
    let is_hidden = |next| view.cell(next) == Some(Cell::Hidden);
    if cell == Cell::Open(0) && view.shape().neighbours(pos).any(is_hidden) {
        tile.glyph = '0';
    }
    if let Some(risk) = app.shown_heat().and_then(|heat| heat.get(pos)).filter(|_| takes_aids) {
        // Away from the clues every cell has the same risk, and a wall of figures would hide them.
        let is_clue = |next| matches!(view.cell(next), Some(Cell::Open(_)));
        let is_labelled = app.viewport.cell_width > 2 && view.shape().neighbours(pos).any(is_clue);
        tile = theme.heated(tile, shade, risk, is_labelled);
    }
    if let Some(role) =
        app.walkthrough.as_ref().and_then(|open| open.role(pos, cell)).filter(|_| takes_aids)
    {
        tile = theme.hinted(tile, role);
    }
    if pos == app.cursor { theme.under_cursor(tile, view.state().is_over()) } else { tile }
}

/// An arrow in each side of the frame that has more cells behind it.
fn draw_scroll_marks(buffer: &mut Buffer, app: &App, window: Rect) {
    let viewport = app.viewport;
    let size = app.game.view().size();
    let first = viewport.origin;
    let cells = viewport.area;
    let right = window.right() - 1;
    let middle = cells.y + cells.height / 2;
    for (is_more, arrow, point) in [
        (first.x > 0, '◀', (window.left(), middle)),
        (first.x + viewport.columns() < size.width(), '▶', (right, middle)),
        (first.y > 0, '▲', (right, cells.top())),
        (first.y + viewport.rows() < size.height(), '▼', (right, cells.bottom() - 1)),
    ] {
        if let Some(cell) = buffer.cell_mut(point).filter(|_| is_more) {
            cell.set_char(arrow).set_style(theme::KEY);
        }
    }
}
