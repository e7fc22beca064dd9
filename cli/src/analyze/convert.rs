//! Writing what was read in another format.

use minesweeper::file::Contents;
use minesweeper::format::{self, Format, PuzzleFormat};
use minesweeper::replay::{self, Recording};
use minesweeper::{Pos, View};

use crate::common::options::one_of;
use crate::common::run::{self, Failure, Output};
use crate::common::series;

#[derive(clap::Args)]
#[command(next_help_heading = "Converting")]
pub struct ConvertOptions {
    /// Print only the board in this format, its clues as puzz-link or pzprv3, or a replay or a save as evf or rawvf
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    #[arg(value_parser = one_of(Target::all(), Target::name))]
    pub to: Option<Target>,
}

#[derive(Clone, Copy)]
pub enum Target {
    Board(Format),
    Puzzle(PuzzleFormat),
    Replay(replay::Format),
}

impl Target {
    fn all() -> &'static [Self] {
        let replays = [replay::Format::Evf, replay::Format::Rawvf].map(Self::Replay);
        let boards = Format::ALL.iter().copied().map(Self::Board);
        let puzzles = PuzzleFormat::ALL.iter().copied().map(Self::Puzzle);
        boards.chain(puzzles).chain(replays).collect::<Vec<_>>().leak()
    }

    fn name(self) -> &'static str {
        match self {
            Self::Board(format) => format.name(),
            Self::Puzzle(format) => format.name(),
            Self::Replay(format) => format.name(),
        }
    }

    /// Refuses `count` boards or games if standard output cannot take them in this format.
    pub fn check(self, count: u64) -> Result<(), Failure> {
        match self {
            Self::Board(format) => series::check(format, count),
            Self::Puzzle(_) => Ok(()),
            Self::Replay(format) if count > 1 => {
                Err(format!("{format} holds one game, not {count}").into())
            }
            Self::Replay(format) => series::check_screen(format != replay::Format::Rawvf, format),
        }
    }

    /// Writes `contents`, ready for more unless it `is_last`.
    pub fn write(
        self,
        contents: &Contents,
        start: Option<Pos>,
        is_last: bool,
        out: &mut Output,
    ) -> Result<(), Failure> {
        match self {
            Self::Board(to) => Ok(series::write(out, &board(contents, start, to)?, to, is_last)?),
            Self::Puzzle(to) => {
                let view = view(contents).ok_or_else(|| {
                    format!("{to} holds clues, so it needs a position, a save or a puzzle's ID")
                })?;
                series::write_puzzle(out, view, to, is_last)?;
                if let Some(total) = contents.position().and(view.mine_total()) {
                    run::note(format_args!("warning: {to} leaves out the mine count of {total}"));
                }
                Ok(())
            }
            Self::Replay(to) => Ok(out.write_escaped_on_screen(&game(contents, to)?)?),
        }
    }
}

/// What a player sees, unless `contents` has only mines.
fn view(contents: &Contents) -> Option<View<'_>> {
    match contents {
        Contents::Save(game) => Some(game.view()),
        Contents::Id(game) => game.givens().next().map(|_| game.view()),
        _ => contents.position().map(|position| position.view()),
    }
}

fn board(contents: &Contents, start: Option<Pos>, to: Format) -> Result<Vec<u8>, Failure> {
    match (view(contents), contents.layout()) {
        (Some(view), _) if to == Format::Position => Ok(format::write_position(view)?),
        (_, Some(layout)) => Ok(format::write_layout(layout, start, to)?),
        _ if contents.position().is_none() => Err(crate::analyze::game::UNDEALT.into()),
        _ => {
            Err(format!("{to} holds a layout, and a position does not say where the mines are")
                .into())
        }
    }
}

fn game(contents: &Contents, to: replay::Format) -> Result<Vec<u8>, Failure> {
    match contents {
        Contents::Replay(recording) => Ok(recording.write(to)?),
        Contents::Save(game) => Ok(Recording::from_game(game)?.write(to)?),
        _ => Err(format!("{to} holds a game's moves, so it needs a replay or a save").into()),
    }
}
