//! `--id` and `--board`: an ID or whatever a file holds, as a game.

use std::collections::HashSet;
use std::path::Path;

use minesweeper::file::{self, Contents};
use minesweeper::format::Legend;
use minesweeper::game::{Error, Game, Setup};
use minesweeper::replay::Recording;
use minesweeper::solver::Solver;
use minesweeper::{Cell, DynLayout, View};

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
        (None, Some(position)) => solve(position.view()).map_err(|cause| {
            format!("{name} is a position that cannot be played: {cause}. `minesweeper analyze` reads it")
        })?,
        (None, None) => return Err(format!("{name} holds no board").into()),
    };
    setup.start = contents.start();
    setup.lives = lives.unwrap_or(1);
    let game = Game::from_setup(setup)?;
    Ok((game, if let Contents::Replay(recording) = contents { Some(recording) } else { None }))
}

/// The one solution of a puzzle, with its numbers as the givens.
fn solve(puzzle: View<'_>) -> Result<Setup, Failure> {
    let proved = Solver::new().deductions(puzzle)?;
    let showing = |is_wanted: fn(Cell) -> bool| {
        puzzle.cells().filter(move |&(_, cell)| is_wanted(cell)).map(|(pos, _)| pos)
    };
    let givens: Vec<_> = showing(|cell| matches!(cell, Cell::Open(_))).collect();
    let hit = showing(|cell| cell == Cell::Exploded);
    let mines: HashSet<_> = proved.mines().iter().copied().chain(hit).collect();
    let layout = DynLayout::from_shape_and_mines(puzzle.shape().clone(), mines)?;
    let settled = givens.len() + proved.safe().len() + layout.mine_count() as usize;
    if settled < puzzle.shape().cell_count() as usize {
        return Err(match proved.is_complete() {
            true => "it has more than one solution".into(),
            false => "solving it takes more than the solver's budget".into(),
        });
    }
    let mut setup = Setup::new(layout);
    setup.givens = givens;
    Ok(setup)
}
