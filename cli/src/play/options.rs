//! The command line, and the first screen that it leads to.

use std::ops::{ControlFlow, RangeInclusive};
use std::path::PathBuf;

use minesweeper::Level;
use minesweeper::game::{Game, Guesses};
use minesweeper::generate::Difficulty;
use minesweeper::replay::Recording;

use crate::common::legend::LegendOptions;
use crate::common::limits::LimitOptions;
use crate::common::options::{BoardOptions, one_of, parse_range};
use crate::common::run::Failure;
use crate::play::app::{App, Standing, Waiting};
use crate::play::command::Command;
use crate::play::import;
use crate::play::order::Order;
use crate::play::save::Autosave;
use crate::play::theme::Theme;

/// The options that `--board` and `--id` leave nothing to decide for.
const DEALING: [&str; 11] = [
    "level",
    "size",
    "mask",
    "puzzle",
    "mines",
    "seed",
    "first_click",
    "no_guess",
    "bbbv",
    "difficulty",
    "guesses",
];

/// Play in the terminal, by mouse or keyboard
///
/// Without options it opens a menu. In the game, ? lists the keys.
#[derive(clap::Parser, Debug, Default)]
#[command(mut_arg("legend", |legend| legend.requires("board")))]
pub struct Options {
    #[command(flatten)]
    common: BoardOptions,

    /// Deal a board that logic alone clears; implies an opening
    #[arg(long)]
    no_guess: bool,

    /// Begin with numbers that leave one solution, in place of a first click
    #[arg(long, conflicts_with_all = ["first_click", "guesses"])]
    puzzle: bool,

    /// Each mine that is hit costs a life, and the last ends the game [default: 1]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    lives: Option<u32>,

    /// Deal a no-guess board or a puzzle whose hardest step is of this grade
    #[arg(long, value_name = "GRADE", ignore_case = true)]
    #[arg(value_parser = one_of(Difficulty::ALL, Difficulty::name))]
    difficulty: Option<Difficulty>,

    /// Forgiving makes a forced guess safe; strict also makes any other lose [default: classic]
    #[arg(long, value_name = "POLICY", ignore_case = true)]
    #[arg(value_parser = one_of(Guesses::ALL, Guesses::name))]
    guesses: Option<Guesses>,

    /// Deal a board whose 3BV lies in this range, both ends included
    #[arg(long, value_name = "MIN..MAX", value_parser = parse_range)]
    bbbv: Option<RangeInclusive<u32>>,

    /// Let a flag turn into a question mark before it comes off
    #[arg(long)]
    question_marks: bool,

    /// Play the layout, puzzle, ID or save in this file or URL, or watch the replay; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = DEALING)]
    pub board: Option<PathBuf>,

    #[command(flatten)]
    legend: LegendOptions,

    #[command(flatten)]
    limits: LimitOptions,

    /// Play the game with this ID, from its first click
    #[arg(long, conflicts_with_all = DEALING, conflicts_with_all = ["board", "grid", "wrap", "lives"])]
    id: Option<String>,

    /// Resume the game in this file if there is one, and keep it saved there
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

impl Options {
    /// The app as the player first sees it, at time 0.
    pub fn start(&self, theme: Theme) -> Result<App, Failure> {
        let (game, recording) = self.game()?;
        let is_chosen = self.names_a_game();
        let (save, saved) = self.save.as_deref().map(Autosave::open).transpose()?.unzip();
        let is_known = self.common.seed.is_some() || self.id.is_some() || self.board.is_some();
        let standing = if is_known { Standing::KnownBoard } else { Standing::FreshBoard };
        if let (Some(path), Some(saved)) = (&self.save, saved.flatten()) {
            let mut app = App::new(saved, theme);
            let rest = if is_chosen { " Press n for the game that you asked for." } else { "" };
            app.say(format!("Resumed from {}.{rest}", path.display()));
            app.save = save;
            app.waiting = is_chosen.then_some(Waiting { game, recording, standing });
            return Ok(app);
        }
        let mut app = App::new(game, theme);
        app.save = save;
        app.standing = standing;
        app.puzzle_grade = self.difficulty;
        if is_chosen {
            app.begin(recording)?
        } else {
            app.run(Command::Menu)
        }
        Ok(app)
    }

    fn names_a_game(&self) -> bool {
        let BoardOptions { level, mines, seed, first_click, ref cells, .. } = self.common;
        let is_imported = self.board.is_some() || self.id.is_some();
        let has_board = level.is_some() || mines.is_some() || seed.is_some();
        let is_variant = cells.grid.is_some() || cells.wrap || self.lives.is_some() || self.puzzle;
        let has_demands = self.no_guess || self.bbbv.is_some() || first_click.is_some();
        let is_fair = self.difficulty.is_some() || self.guesses.is_some();
        is_imported || has_board || is_variant || has_demands || is_fair
    }

    fn game(&self) -> Result<(Game, Option<Recording>), Failure> {
        let (mut game, recording) = match (&self.id, &self.board) {
            (Some(id), _) => (import::id(id, &self.limits)?, None),
            (None, Some(path)) => {
                let legend = self.common.cells.legend(self.legend.legend()?);
                import::read(path, &legend, self.lives, &self.limits)?
            }
            (None, None) => {
                let seed = self.common.seed_or_random()?;
                (self.order()?.game(seed, |_| ControlFlow::Continue(()))?, None)
            }
        };
        if self.question_marks {
            game.set_question_marks(true);
        }
        Ok((game, recording))
    }

    fn order(&self) -> Result<Order, Failure> {
        let mut settings = self.common.settings(Level::Beginner)?;
        settings.no_guess = self.no_guess;
        settings.bbbv = self.bbbv.clone();
        settings.difficulty = self.difficulty;
        settings.guesses = self.guesses.unwrap_or_default();
        settings.lives = self.lives.unwrap_or(1);
        Ok(Order { settings, is_puzzle: self.puzzle })
    }
}
