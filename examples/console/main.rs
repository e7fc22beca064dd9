//! A line-based game: a menu, a board, and one command a line.

#[path = "../common/mod.rs"]
mod common;

mod game;
mod menu;
mod prompt;

use std::io::Write;
use std::process::ExitCode;

use common::options::BoardOptions;
use common::run::{self, Failure, Output};
use game::Next;
use minesweeper::DynBoard;

/// Play Minesweeper, one command a line
///
/// With --level or --size the first game starts at once; otherwise a menu asks. Game i, counted
/// from 0, is dealt from the seed plus i.
#[derive(clap::Parser)]
#[command(name = "console", version, after_help = game::HELP)]
struct Options {
    #[command(flatten)]
    board: BoardOptions,
}

fn main() -> ExitCode {
    run::main(console)
}

fn console(Options { board: options }: Options, out: &mut Output) -> Result<(), Failure> {
    let mut seed = options.seed_or_random()?;
    let mut chosen = options.size_and_mines();
    loop {
        let board = match chosen {
            Some((size, mine_count)) => Some(DynBoard::new(size, mine_count, seed)?),
            None => menu::choose(out, seed)?,
        };
        let Some(mut board) = board else { break };
        board.set_first_click(options.first_click.unwrap_or_default());
        chosen = match game::play(&mut board, seed, out)? {
            Next::NewGame => Some((board.size(), board.mine_count())),
            Next::Menu => None,
            Next::Quit => break,
        };
        seed = seed.wrapping_add(1);
    }
    Ok(writeln!(out, "Goodbye.")?)
}
