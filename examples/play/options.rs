//! The command line, and the first screen that it leads to.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use minesweeper::game::{Game, Settings};
use minesweeper::{Level, format};

use crate::app::App;
use crate::command::Command;
use crate::common::input;
use crate::common::options::{BoardOptions, parse_range};
use crate::common::run::Failure;
use crate::save::Autosave;
use crate::theme::Theme;

/// The options that `--board` and `--id` leave nothing to decide for.
const DEALING: [&str; 7] = ["level", "size", "mines", "seed", "first_click", "no_guess", "bbbv"];

/// Minesweeper in the terminal. Without options it opens a menu; in the game, ? lists the keys.
#[derive(clap::Parser, Debug)]
#[command(name = "play", version)]
pub struct Options {
    #[command(flatten)]
    common: BoardOptions,

    /// Deal a board that logic alone clears; implies an opening
    #[arg(long)]
    no_guess: bool,

    /// Deal a board whose 3BV lies in this range, both ends included
    #[arg(long, value_name = "MIN..MAX", value_parser = parse_range)]
    bbbv: Option<RangeInclusive<u32>>,

    /// Let a flag turn into a question mark before it comes off
    #[arg(long)]
    question_marks: bool,

    /// Play the layout in this file, in any format that `analyze` reads; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = DEALING)]
    pub board: Option<PathBuf>,

    /// Play the game with this ID, from its first click
    #[arg(long, conflicts_with_all = DEALING, conflicts_with = "board")]
    id: Option<String>,

    /// Resume the game in this file if there is one, and keep it saved there
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

impl Options {
    /// The app as the player first sees it, at time 0.
    pub fn start(&self, theme: Theme) -> Result<App, Failure> {
        let (asked, is_chosen) = (self.game()?, self.choose_a_game());
        let (save, saved) = self.save.as_deref().map(Autosave::open).transpose()?.unzip();
        if let (Some(path), Some(saved)) = (&self.save, saved.flatten()) {
            let mut app = App::new(saved, theme);
            let rest = if is_chosen { " Press n for the game that you asked for." } else { "" };
            app.say(format!("Resumed from {}.{rest}", path.display()));
            (app.save, app.waiting) = (save, is_chosen.then_some(asked));
            return Ok(app);
        }
        let mut app = App::new(asked, theme);
        app.save = save;
        if is_chosen {
            app.make_first_click()?
        } else {
            app.run(Command::Menu)
        }
        Ok(app)
    }

    fn choose_a_game(&self) -> bool {
        let BoardOptions { level, size, seed, first_click, .. } = self.common;
        let is_imported = self.board.is_some() || self.id.is_some();
        let has_demands = self.no_guess || self.bbbv.is_some() || first_click.is_some();
        is_imported || has_demands || level.is_some() || size.is_some() || seed.is_some()
    }

    fn game(&self) -> Result<Game, Failure> {
        let mut game = match (&self.id, &self.board) {
            (Some(id), _) => Game::from_id(id)?,
            (_, Some(path)) => import(path)?,
            _ => {
                let (size, mine_count) = self.common.size_and_mines_or(Level::Beginner);
                let mut settings = Settings::new(size, mine_count);
                settings.first_click = self.common.first_click.unwrap_or_default();
                (settings.no_guess, settings.bbbv) = (self.no_guess, self.bbbv.clone());
                Game::new(settings, self.common.seed_or_random()?)?
            }
        };
        if self.question_marks {
            game.set_question_marks(true);
        }
        Ok(game)
    }
}

fn import(path: &Path) -> Result<Game, Failure> {
    let name = input::name(path);
    let document = format::read(input::read(path)?).map_err(|error| format!("{name}: {error}"))?;
    let start = document.start();
    let layout = document.into_layout().ok_or_else(|| {
        format!("{name} is a position, which does not say where the mines are; `analyze` reads it")
    })?;
    Ok(Game::from_layout(layout, start)?)
}
