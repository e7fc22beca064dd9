//! Times this crate beside the fastest Rust peers and textbook C. `docs/performance.md` has the
//! method and the results.

mod basics;
mod c_interface;
mod cases;
mod no_guess;
mod odds;
mod race;
mod replay;
mod report;
mod scaling;
mod textbook;

use clap::{Parser, ValueEnum};
use minesweeper::{DynLayout, Layout};

use basics::Operation;
use cases::{Case, Shape};
use race::{Race, Side, Time};
use report::Row;

/// The peers flood by recursion, a frame for each of up to a million cells.
const STACK_BYTES: usize = 1 << 30;

#[derive(Parser)]
#[command(about)]
struct Options {
    /// What to time.
    #[arg(default_values = [
        "deal", "deal-with", "count", "flood", "clear", "clear-at-once", "3bv", "probability",
        "odds-game", "no-guess", "replay",
    ])]
    subjects: Vec<Subject>,
    /// Race on this board alone, where a subject has a choice.
    #[arg(long, value_parser = ["beginner", "expert", "large"])]
    board: Option<String>,
    /// Repeat everything this often, and give the median with the range.
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    runs: u32,
    /// Print each race as a line of JSON in place of a row of the table.
    #[arg(long)]
    json: bool,
    /// How many times each contestant goes through the cases in a run.
    #[arg(long, default_value_t = 7, value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,
}

#[derive(Clone, Copy, ValueEnum)]
enum Subject {
    /// From a seed to mines and counts
    Deal,
    /// The same, from the fast generator that the C uses
    DealWith,
    /// Every cell's count
    Count,
    /// A first click on an opening
    Flood,
    /// Revealing every safe cell, with a call for each
    Clear,
    /// Revealing every safe cell in one call
    ClearAtOnce,
    /// A layout's 3BV
    #[value(name = "3bv")]
    Bbbv,
    /// The median Expert position that needs a guess
    Probability,
    /// Exact risks after every move of an Expert game
    OddsGame,
    /// One no-guess Expert board
    NoGuess,
    /// Parsing and scoring the median Expert AVF
    Replay,
    /// Finding the guesses in the median Expert replay
    Review,
    /// The 12x12 clue lattice; slow, because of the peer
    Lattice,
    /// One reveal, from Rust and from C
    Move,
    /// A copy of the whole view, from Rust and from C
    Copy,
    /// Not a race: the cost of a cell as boards grow
    Growth,
    /// Not a race: how large a lattice stays exact
    LatticeLimit,
    /// Not a race: games a second on one thread and on two
    Bot,
}

/// Times something on one shape's cases, for a number of rounds.
type BoardRace = dyn Fn(Shape, &[Case], u32) -> Vec<Time>;

fn main() {
    let options = Options::parse();
    let thread = std::thread::Builder::new().stack_size(STACK_BYTES);
    thread.spawn(move || run(&options)).unwrap().join().unwrap();
}

fn run(options: &Options) {
    let mut rows = run_once(options);
    for _ in 1..options.runs {
        rows.iter_mut().zip(run_once(options)).for_each(|(row, again)| row.runs.extend(again.runs));
    }
    if !options.json && !rows.is_empty() {
        println!("Times are for one operation. A ratio is that entry's time over ours.\n");
        println!("{}", report::HEADING);
    }
    for row in rows {
        println!("{}", if options.json { row.as_json().to_string() } else { row.as_markdown() });
    }
}

/// Returns the races' times. What is not a race prints its own.
fn run_once(&Options { ref subjects, ref board, rounds, .. }: &Options) -> Vec<Row> {
    let mut rows = Vec::new();
    for &subject in subjects {
        let name = subject.to_possible_value().unwrap();
        let mut row = |board, times| {
            rows.push(Row { operation: name.get_name().to_owned(), board, runs: vec![times] });
        };
        let mut on_each_board = |race: &BoardRace| {
            for shape in Shape::all() {
                if board.as_ref().is_none_or(|board| board == shape.name) {
                    row(shape.name, race(shape, &shape.cases(), rounds));
                }
            }
        };
        let basic = |operation| move |s, c: &[Case], rounds| race_basic(operation, s, c, rounds);
        match subject {
            Subject::Deal => on_each_board(&basic(Operation::Deal)),
            Subject::DealWith => on_each_board(&basic(Operation::DealWith)),
            Subject::Count => on_each_board(&basic(Operation::Count)),
            Subject::Flood => on_each_board(&basic(Operation::Flood)),
            Subject::Clear => on_each_board(&basic(Operation::Clear)),
            Subject::ClearAtOnce => on_each_board(&basic(Operation::ClearAtOnce)),
            Subject::Bbbv => on_each_board(&basic(Operation::Bbbv)),
            Subject::Move => on_each_board(&c_interface::one_move),
            Subject::Copy => on_each_board(&c_interface::copy),
            Subject::Probability => row("expert", odds::probability(rounds)),
            Subject::OddsGame => row("expert", odds::whole_games(rounds)),
            Subject::NoGuess => row("expert", no_guess::boards(rounds)),
            Subject::Replay => row("expert", replay::scoring(rounds)),
            Subject::Review => row("expert", replay::review(rounds)),
            Subject::Lattice => row("expert", odds::lattice()),
            Subject::Growth => scaling::growth(rounds),
            Subject::LatticeLimit => scaling::lattices(),
            Subject::Bot => scaling::bot(rounds),
        }
    }
    rows
}

/// A `Board` stands for this crate where the size suits one, with a `DynBoard` beside it.
fn race_basic(operation: Operation, shape: Shape, cases: &[Case], rounds: u32) -> Vec<Time> {
    let mut race = Race::new(cases);
    let fixed = (Side::Ours, "Board");
    match shape.name {
        "beginner" => operation.enter_ours(&mut race, fixed, |_| Layout::<9, 9>::new()),
        "expert" => operation.enter_ours(&mut race, fixed, |_| Layout::<30, 16>::new()),
        _ => {}
    }
    let side = if shape.name == "large" { Side::Ours } else { Side::OursOtherwise };
    operation.enter_ours(&mut race, (side, "DynBoard"), |size| DynLayout::new(size).unwrap());
    operation.enter_peers(&mut race);
    race.mean(shape.group, rounds)
}
