//! The menu that sets up a new game.

use minesweeper::game::{Guesses, Settings};
use minesweeper::generate::Difficulty;
use minesweeper::{Error, FirstClick, Grid, Level, Shape, Size};

use crate::common::level;
use crate::play::command::Command;
use crate::play::order::Order;
use crate::play::outline::Outline;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Row {
    Level(Level),
    Custom,
    /// The custom width, height or mine count, by its index in [`Menu::numbers`].
    Number(usize),
    Grid,
    Wrap,
    Outline,
    Lives,
    Puzzle,
    NoGuess,
    Difficulty,
    Guesses,
    FirstClick,
    QuestionMarks,
}

pub const ROWS: [Row; 17] = [
    Row::Level(Level::Beginner),
    Row::Level(Level::Intermediate),
    Row::Level(Level::Expert),
    Row::Custom,
    Row::Number(0),
    Row::Number(1),
    Row::Number(2),
    Row::Grid,
    Row::Wrap,
    Row::Outline,
    Row::Lives,
    Row::Puzzle,
    Row::NoGuess,
    Row::Difficulty,
    Row::Guesses,
    Row::FirstClick,
    Row::QuestionMarks,
];

/// More than any board holds, and little enough to fit its row.
const LARGEST_NUMBER: u32 = 99_999_999;
const MOST_LIVES: u32 = 99;

pub struct Menu {
    pub selected: usize,
    pub numbers: [u32; 3],
    pub grid: Grid,
    pub wraps: bool,
    pub outline: Outline,
    /// The built-in outlines, and the last game's if that is another.
    outlines: Vec<Outline>,
    pub is_puzzle: bool,
    /// The other options. The row that starts the game gives the size and the mine count.
    pub options: Settings,
    /// Whether a digit adds to the selected number. The first one replaces it.
    is_typing: bool,
}

impl Menu {
    /// A menu that would start another game of this order.
    pub fn new(Order { settings, is_puzzle }: Order) -> Self {
        let shape = settings.shape();
        let outline = Outline::of(&shape);
        let mut outlines = Outline::BUILT_IN.to_vec();
        if !outlines.contains(&outline) {
            outlines.push(outline.clone());
        }
        let mut menu = Self {
            selected: 0,
            numbers: [settings.size.width(), settings.size.height(), settings.mine_count],
            grid: shape.grid(),
            wraps: shape.wraps(),
            outline,
            outlines,
            is_puzzle,
            options: settings,
            is_typing: false,
        };
        let board = Ok((shape, menu.options.mine_count));
        let gives_board = |&row: &Row| {
            row == Row::Custom
                || matches!(row, Row::Level(level) if menu.level_board(level) == board)
        };
        menu.selected = ROWS.iter().position(gives_board).unwrap_or(0);
        menu
    }

    /// The level in the chosen shape, and the mines that give it the level's density.
    pub fn level_board(&self, level: Level) -> Result<(Shape, u32), Error> {
        let shape = self.shape(level::size(level, self.grid, self.wraps)?)?;
        let mine_count = level::mine_count(level, &shape);
        Ok((shape, mine_count))
    }

    /// Returns the order if the command starts a game.
    pub fn run(&mut self, command: Command) -> Result<Option<Order>, Error> {
        let was_typing = std::mem::take(&mut self.is_typing);
        match (command, ROWS[self.selected]) {
            (Command::Go(0, down), _) => {
                self.selected = (self.selected as i32 + down).rem_euclid(ROWS.len() as i32) as usize
            }
            (Command::Go(right, _), _) => self.change(right),
            (Command::Choose(row, arrow), _) => {
                self.selected = row;
                match ROWS[row] {
                    Row::Level(_) | Row::Custom => return self.run(Command::Enter),
                    Row::Number(_) => self.change(arrow),
                    Row::Grid
                    | Row::Wrap
                    | Row::Outline
                    | Row::Lives
                    | Row::Puzzle
                    | Row::NoGuess
                    | Row::Difficulty
                    | Row::Guesses
                    | Row::FirstClick
                    | Row::QuestionMarks => self.change(if arrow < 0 { -1 } else { 1 }),
                }
            }
            (Command::Digit(digit), Row::Number(index)) => {
                let longer = if was_typing { self.numbers[index] * 10 + digit } else { digit };
                if longer <= LARGEST_NUMBER {
                    self.numbers[index] = longer;
                }
                self.is_typing = true;
            }
            (Command::Erase, Row::Number(index)) => {
                self.numbers[index] /= 10;
                self.is_typing = true;
            }
            (Command::Enter, Row::Level(level)) => {
                let (shape, mine_count) = self.level_board(level)?;
                return Ok(Some(self.order(shape, mine_count)));
            }
            (Command::Enter, Row::Custom | Row::Number(_)) => {
                let [width, height, mine_count] = self.numbers;
                let shape = self.shape(Size::new(width, height)?)?;
                return Ok(Some(self.order(shape, mine_count)));
            }
            (Command::Enter, _) => self.change(1),
            (
                Command::Mark
                | Command::Chord
                | Command::Undo
                | Command::Redo
                | Command::Ask(_)
                | Command::Turn(_)
                | Command::HeatMap
                | Command::Bot
                | Command::SpeedUp(_)
                | Command::Pause
                | Command::New
                | Command::Again
                | Command::BestTimes
                | Command::Menu
                | Command::Replay
                | Command::Review { .. }
                | Command::Seek { .. }
                | Command::WritePosition
                | Command::WriteReplay
                | Command::ShowId
                | Command::Help
                | Command::Back
                | Command::Yes
                | Command::Quit
                | Command::Digit(_)
                | Command::Erase,
                _,
            ) => {}
        }
        Ok(None)
    }

    fn change(&mut self, by: i32) {
        let options = &mut self.options;
        match ROWS[self.selected] {
            Row::Number(index) => {
                self.numbers[index] =
                    self.numbers[index].saturating_add_signed(by).min(LARGEST_NUMBER);
            }
            Row::Grid => cycle(&mut self.grid, Grid::ALL, by),
            Row::Wrap => self.wraps ^= true,
            Row::Outline => cycle(&mut self.outline, &self.outlines, by),
            Row::Lives => {
                options.lives = options.lives.saturating_add_signed(by).clamp(1, MOST_LIVES)
            }
            Row::Puzzle => self.is_puzzle ^= true,
            // A puzzle has no first click and needs no guess.
            Row::NoGuess | Row::Guesses | Row::FirstClick if self.is_puzzle => {}
            Row::NoGuess => {
                options.no_guess = !options.no_guess;
                options.difficulty = None;
            }
            Row::Difficulty => {
                let grades = Difficulty::ALL.iter().copied().map(Some);
                cycle(&mut options.difficulty, &Vec::from_iter(grades.chain([None])), by);
                options.no_guess |= options.difficulty.is_some();
            }
            Row::Guesses => cycle(&mut options.guesses, Guesses::ALL, by),
            Row::QuestionMarks => options.question_marks ^= true,
            Row::FirstClick if !options.no_guess => {
                cycle(&mut options.first_click, FirstClick::ALL, by)
            }
            Row::Level(_) | Row::Custom | Row::FirstClick => {}
        }
    }

    fn shape(&self, size: Size) -> Result<Shape, Error> {
        self.outline.cut(Shape::new(size).with_grid(self.grid)?.with_wrap(self.wraps)?)
    }

    fn order(&self, shape: Shape, mine_count: u32) -> Order {
        let mut settings = self.options.clone();
        settings.size = shape.size();
        settings.shape = Some(shape);
        settings.mine_count = mine_count;
        // The menu does not show these, so it must not carry them over.
        settings.bbbv = None;
        settings.generator_version = Default::default();
        Order { settings, is_puzzle: self.is_puzzle }
    }
}

/// Moves `value` one place round `all`, in the direction of `by`.
fn cycle<T: Clone + PartialEq>(value: &mut T, all: &[T], by: i32) {
    let now = all.iter().position(|other| other == value).unwrap_or(0);
    *value = all[(now as i32 + by.signum()).rem_euclid(all.len() as i32) as usize].clone();
}
