//! `--id` and `--board`: an ID or whatever a file holds, as a game.

use std::path::Path;

use minesweeper::file::{self, Contents};
use minesweeper::format::Legend;
use minesweeper::game::{Error, Game, Setup};
use minesweeper::replay::Recording;
use minesweeper::solver::Solver;

use crate::common::limits::LimitOptions;
use crate::common::run::Failure;
use crate::common::{input, legend};

/// The game of an ID.
pub fn id(id: &str, options: &LimitOptions) -> Result<Game, Failure> {
    bound_deal(Game::from_id_within(id, options.limits()).map_err(explain)?, options)
}

/// The [dealer](super::dealer) knows only a limit on steps that the user has set. So without one, a
/// game that has a start is dealt here, within the default.
fn bound_deal(mut game: Game, options: &LimitOptions) -> Result<Game, Failure> {
    if let (None, Some(start)) = (options.max_steps, game.start()) {
        game.deal(start).map_err(explain)?;
    }
    Ok(game)
}

fn explain(error: Error) -> String {
    legend::explain(&error.into())
}

/// The game to play, and a replay to show first if the file is one.
pub fn read(
    path: &Path,
    legend: &Legend,
    lives: Option<u32>,
    options: &LimitOptions,
) -> Result<(Game, Option<Recording>), Failure> {
    let name = input::name(path);
    let bytes = input::read(path)?;
    let contents = file::open_within(bytes, legend, options.limits())
        .map_err(|error| format!("{name}: {}", legend::explain(&error)))?;
    if let Contents::Id(game) | Contents::Save(game) = contents {
        let own = game.settings().lives;
        if lives.is_some_and(|lives| lives != own) {
            return Err(format!(
                "{name} is a game whose lives are set, at {own}; leave out --lives"
            )
            .into());
        }
        return Ok((bound_deal(game, options)?, None));
    }
    let mut setup = match (contents.layout(), contents.position()) {
        (Some(layout), _) => Setup::new(layout.try_clone()?),
        (None, Some(position)) => Setup::from_position(position.view(), &mut Solver::new())
            .map_err(|cause| {
                format!("{name} cannot be played: {cause}. `minesweeper analyze` reads it")
            })?,
        (None, None) => return Err(format!("{name} holds no board").into()),
    };
    setup.start = contents.start();
    setup.lives = lives.unwrap_or(1);
    let game = Game::from_setup(setup)?;
    Ok((game, if let Contents::Replay(recording) = contents { Some(recording) } else { None }))
}
