//! Opening a file, within the user's limits.

use minesweeper::file::{self, Contents};
use minesweeper::format::{self, Legend, ReadErrorKind};
use minesweeper::replay::{self, Recording};
use minesweeper::{Grid, Limits};

use crate::analyze::allowance::Allowance;
use crate::analyze::deadline::Place;
use crate::common::legend::{self, LegendOptions};
use crate::common::limits::{self, LimitOptions};
use crate::common::options::GridOptions;
use crate::common::run::{self, Failure};

#[derive(clap::Args)]
#[command(next_help_heading = "Reading")]
pub struct ReadingOptions {
    /// Take every board or replay of a file that holds several
    #[arg(long)]
    all: bool,

    #[command(flatten)]
    legend: LegendOptions,

    #[command(flatten)]
    cells: GridOptions,

    /// The mine count of a position that has no header, or unknown for a puzzle without one
    #[arg(long, value_name = "N", value_parser = parse_total)]
    mines: Option<Total>,

    #[command(flatten)]
    pub limits: LimitOptions,
}

#[derive(Clone, Copy)]
enum Total {
    Count(u32),
    Unknown,
}

fn parse_total(text: &str) -> Result<Total, String> {
    if text.eq_ignore_ascii_case("unknown") {
        return Ok(Total::Unknown);
    }
    text.parse().map(Total::Count).map_err(|error| format!("{error}: write a number, or unknown"))
}

impl ReadingOptions {
    pub fn legend(&self) -> Result<Legend, Failure> {
        let legend = self.cells.legend(self.legend.legend()?);
        Ok(match self.mines {
            Some(Total::Count(count)) => legend.with_mine_count(count),
            Some(Total::Unknown) => legend.with_unknown_mine_count(),
            None => legend,
        })
    }

    pub fn limits(&self) -> Limits {
        self.limits.limits()
    }

    /// Hands what `bytes` holds to `show`, a board at a time.
    pub fn each(
        &self,
        bytes: Vec<u8>,
        allowance: Allowance,
        mut show: impl FnMut(&Contents, &mut Allowance) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let legend = self.legend()?;
        let limits = self.limits();
        let mut alone = allowance;
        match open(&bytes, &legend, &mut alone)? {
            // An empty row of a sheet parts two boards only in a series.
            Ok(Contents::Board(_)) if self.all => {}
            Err(file::Error::Replay(replay::Error::SeveralReplays)) if self.all => {
                if self.cells.wrap || self.cells.grid == Some(Grid::Hex) {
                    return Err(
                        "a replay has squares and plain edges: leave out --grid and --wrap".into(),
                    );
                }
                return each_replay(&bytes, limits, allowance, show);
            }
            Ok(contents) => {
                drop(bytes);
                return show(&contents, &mut alone);
            }
            Err(error) if self.all && kind(error) == Some(ReadErrorKind::SeveralBoards) => {}
            Err(error) => return Err(explain(error)),
        }
        let boards =
            || format::read_all_within(&bytes, &legend, limits).map(|board| board.map_err(explain));
        let first = format::read_all_within(&bytes, &legend, limits).next();
        // The formats of other programs see no board at all in a list of our own IDs.
        if matches!(first, Some(Err(error)) if error.kind() != ReadErrorKind::SeveralBoards) {
            return each_id(&bytes, &self.cells.legend(Legend::new()), allowance, show);
        }
        // Counting reads the whole file, so damage anywhere is refused before anything is printed.
        let count = boards().try_fold(0, |count, board| board.map(|_| count + 1))?;
        (1..).zip(boards()).try_for_each(|(number, board)| {
            show(&Contents::Board(board?), &mut allowance.for_board(Place { number, count }))
                .map_err(|failure| run::within(format_args!("board {number}"), failure))
        })
    }
}

/// Hands `show` each replay of a set.
fn each_replay(
    bytes: &[u8],
    limits: Limits,
    allowance: Allowance,
    mut show: impl FnMut(&Contents, &mut Allowance) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let replays = || Recording::read_all(bytes, limits).map(|replay| replay.map_err(explain));
    let count = replays().try_fold(0, |count, replay| replay.map(|_| count + 1))?;
    (1..).zip(replays()).try_for_each(|(number, replay)| {
        show(&Contents::Replay(replay?), &mut allowance.for_board(Place { number, count }))
            .map_err(|failure| run::within(format_args!("replay {number}"), failure))
    })
}

/// Hands `show` the game of each line, past any title. Dealing is costly, so each is read only once.
fn each_id(
    bytes: &[u8],
    legend: &Legend,
    allowance: Allowance,
    mut show: impl FnMut(&Contents, &mut Allowance) -> Result<(), Failure>,
) -> Result<(), Failure> {
    // With no cells allowed, an ID is recognised but not dealt.
    let peek =
        |line: &str| file::open_within(line, &Legend::new(), Limits::NONE.with_cells(0)).err();
    let refusal = |line: &str| peek(line).and_then(kind);
    let text = encoding_rs::UTF_8.decode(bytes).0;
    let lines = (1_u64..)
        .zip(text.lines())
        .filter(|(_, line)| refusal(line) != Some(ReadErrorKind::Empty))
        .skip_while(|(_, line)| refusal(line).is_some());
    let count = lines.clone().count() as u64;
    if count == 0 {
        return Err("a list of game IDs must be UTF-8, or have a byte order mark".into());
    }
    (1..).zip(lines).try_for_each(|(number, (line_number, line))| {
        let mut allowance = allowance.for_board(Place { number, count });
        open(line.as_bytes(), legend, &mut allowance)
            .and_then(|opened| match opened {
                Ok(game @ Contents::Id(_)) => show(&game, &mut allowance),
                // An ID of another shape than the options give is refused as a board would be.
                Err(error) if refusal(line).is_none() => Err(explain(error)),
                Ok(_) | Err(file::Error::Board(_)) => Err("this is not a game ID".into()),
                Err(error) => Err(explain(error)),
            })
            .map_err(|failure| run::within(format_args!("line {line_number}"), failure))
    })
}

/// The outer error is the deadline's, and the inner one the file's.
fn open(
    bytes: &[u8],
    legend: &Legend,
    allowance: &mut Allowance,
) -> Result<Result<Contents, file::Error>, Failure> {
    let open = |limits| file::open_within(bytes, legend, limits);
    allowance.within_limits(open, |opened| !limits::is_out_of_steps(opened))
}

fn kind(error: file::Error) -> Option<ReadErrorKind> {
    if let file::Error::Board(error) = error { Some(error.kind()) } else { None }
}

fn explain(error: impl Into<file::Error>) -> Failure {
    let error = error.into();
    match kind(error) {
        Some(ReadErrorKind::SeveralBoards) => format!("{error}; --all takes every board"),
        Some(ReadErrorKind::NoMineCount) => {
            format!("{error}; --mines N gives it, and --mines unknown goes without")
        }
        _ if error == replay::Error::SeveralReplays.into() => {
            format!("{error}; --all takes every replay")
        }
        _ => legend::explain(&error),
    }
    .into()
}
