//! One dealt board, and how it is shown as JSON and to a person.

use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;

use minesweeper::format::{self, Format};
use minesweeper::game::{self, Game, Settings, Setup};
use minesweeper::generate::{Progress, Puzzle, Request};
use minesweeper::{DynLayout, Pos, Shape, stats};
use serde::Serialize;

use crate::common::colour::{self, BOLD, paint};
use crate::common::run::{Failure, Output};
use crate::common::{fields, grid};

/// A search of more steps than this would keep each reader of a seeded ID waiting. It is so far
/// below the default limit that no ID is refused for its steps.
const QUICK_SEARCH: u64 = 1_000_000;

pub enum Deal {
    Layout { layout: DynLayout, start: Pos, seeded_id: Option<String> },
    Puzzle(Puzzle),
}

/// What `--json` prints for a board.
#[derive(Serialize)]
struct Object<'a> {
    #[serde(flatten)]
    layout: fields::Layout<'a>,
    bbbv: u32,
    /// It is text because many JSON readers round a number above 2^53.
    seed: String,
    id: String,
    #[serde(flatten)]
    puzzle: Option<PuzzleFields>,
}

#[derive(Serialize)]
struct PuzzleFields {
    position: Vec<String>,
    difficulty: &'static str,
}

impl Deal {
    pub fn layout(
        request: &Request<Shape>,
        report: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Self, game::Error> {
        let layout = request.generate_with(report)?;
        Ok(Self::Layout { layout, start: request.start(), seeded_id: None })
    }

    /// The same layout, dealt by a game of the request's `settings`, since only that knows the short ID.
    pub fn layout_with_id(
        settings: &Settings,
        request: &Request<Shape>,
        mut report: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Self, game::Error> {
        let start = request.start();
        let mut game = Game::new(settings.clone(), request.seed())?;
        let mut steps = 0;
        game.deal_with(start, request.budget(), |progress| {
            steps = progress.steps;
            report(progress)
        })?;
        let layout = game.layout().expect("the game is dealt").try_clone()?;
        let seeded_id = (steps <= QUICK_SEARCH).then(|| game.id()).transpose()?;
        Ok(Self::Layout { layout, start, seeded_id })
    }

    /// An ID that opens at once: it holds the seed if the search was quick, and else the mines.
    pub fn id(&self) -> Result<String, Failure> {
        let game = match self {
            Self::Layout { seeded_id: Some(id), .. } => return Ok(id.clone()),
            Self::Layout { layout, start, .. } => {
                Game::from_layout(layout.try_clone()?, Some(*start))
            }
            Self::Puzzle(puzzle) => Game::from_setup(Setup::from_puzzle(puzzle)?),
        };
        Ok(game?.id()?)
    }

    pub fn write_json(&self, seed: u64, out: &mut Output) -> Result<(), Failure> {
        let (layout, start, puzzle) = match self {
            Self::Layout { layout, start, .. } => (layout, Some(*start), None),
            Self::Puzzle(puzzle) => {
                let position = puzzle.position()?.to_string().lines().map(String::from).collect();
                let difficulty = puzzle.difficulty().name();
                (puzzle.layout(), None, Some(PuzzleFields { position, difficulty }))
            }
        };
        Ok(out.json(&Object {
            layout: fields::Layout::new(layout, start),
            bbbv: stats::bbbv(layout),
            seed: seed.to_string(),
            id: self.id()?,
            puzzle,
        })?)
    }

    /// Draws the board on a screen. In a file or a pipe, it is text that can be read back.
    pub fn write(&self, seed: u64, out: &mut Output) -> Result<(), Failure> {
        let is_screen = colour::enabled() || io::stdout().is_terminal();
        match self {
            Self::Layout { layout, start, .. } => {
                let title = paint(BOLD, grid::describe(layout.shape(), Some(layout.mine_count())));
                writeln!(out, "{title}: start {start}, 3BV {}, seed {seed}", stats::bbbv(layout))?;
                if is_screen {
                    grid::write_layout(out, layout, Some(*start))?;
                } else {
                    out.write_all(&format::write_layout(layout, None, Format::Text)?)?;
                }
            }
            Self::Puzzle(puzzle) => {
                let position = puzzle.position()?;
                let title = paint(BOLD, format!("Puzzle {}", puzzle.layout().shape()));
                writeln!(out, "{title}: one solution, {}, seed {seed}", puzzle.difficulty())?;
                if is_screen {
                    grid::write_view(out, position.view())?;
                    writeln!(out, "ID {}", self.id()?)?;
                } else {
                    out.write_all(&format::write_position(position.view())?)?;
                }
            }
        }
        Ok(())
    }
}
