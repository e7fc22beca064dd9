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

use std::process::{Command, Stdio};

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
    /// Run one race in this process, and print its times for the process that started it.
    #[arg(long, hide = true)]
    alone: bool,
}

impl Options {
    fn shapes(&self) -> impl Iterator<Item = Shape> {
        let is_chosen = |shape: &Shape| self.board.as_ref().is_none_or(|it| it == shape.name);
        Shape::all().into_iter().filter(is_chosen)
    }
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

impl Subject {
    fn name(self) -> String {
        self.to_possible_value().unwrap().get_name().to_owned()
    }

    fn is_expert_only(self) -> bool {
        use Subject::{Lattice, NoGuess, OddsGame, Probability, Replay, Review};
        matches!(self, Probability | OddsGame | NoGuess | Replay | Review | Lattice)
    }
}

fn main() {
    let options = Options::parse();
    let thread = std::thread::Builder::new().stack_size(STACK_BYTES);
    thread.spawn(move || run(&options)).unwrap().join().unwrap();
}

fn run(options: &Options) {
    if options.alone {
        let times = race(options.subjects[0], options.shapes().next().unwrap(), options.rounds);
        return println!("{}", serde_json::to_string(&times).unwrap());
    }
    let mut rows = Vec::new();
    for &subject in &options.subjects {
        match subject {
            Subject::Growth => scaling::growth(options.rounds),
            Subject::LatticeLimit => scaling::lattices(),
            Subject::Bot => scaling::bot(options.rounds),
            _ if subject.is_expert_only() => rows.push(Row::new(subject.name(), "expert")),
            _ => rows.extend(options.shapes().map(|shape| Row::new(subject.name(), shape.name))),
        }
    }
    for _ in 0..options.runs {
        rows.iter_mut().for_each(|row| row.runs.push(race_alone(row, options.rounds)));
    }
    if !options.json && !rows.is_empty() {
        println!("Times are for one operation. A ratio is that entry's time over ours.\n");
        println!("{}", report::HEADING);
    }
    for row in rows {
        println!("{}", if options.json { row.as_json().to_string() } else { row.as_markdown() });
    }
}

/// Runs a row's race in a new process. The heap that earlier races leave behind would slow the
/// peers, which allocate far more, by up to three times.
fn race_alone(row: &Row, rounds: u32) -> Vec<Time> {
    let output = Command::new(std::env::current_exe().unwrap())
        .args([&row.operation, "--board", row.board, "--rounds", &rounds.to_string(), "--alone"])
        .stderr(Stdio::inherit())
        .output()
        .unwrap();
    assert!(output.status.success(), "the race {} failed", row.operation);
    serde_json::from_slice(&output.stdout).unwrap()
}

fn race(subject: Subject, shape: Shape, rounds: u32) -> Vec<Time> {
    let basic = |operation| race_basic(operation, shape, &shape.cases(), rounds);
    match subject {
        Subject::Deal => basic(Operation::Deal),
        Subject::DealWith => basic(Operation::DealWith),
        Subject::Count => basic(Operation::Count),
        Subject::Flood => basic(Operation::Flood),
        Subject::Clear => basic(Operation::Clear),
        Subject::ClearAtOnce => basic(Operation::ClearAtOnce),
        Subject::Bbbv => basic(Operation::Bbbv),
        Subject::Move => c_interface::one_move(shape, &shape.cases(), rounds),
        Subject::Copy => c_interface::copy(shape, &shape.cases(), rounds),
        Subject::Probability => odds::probability(rounds),
        Subject::OddsGame => odds::whole_games(rounds),
        Subject::NoGuess => no_guess::boards(rounds),
        Subject::Replay => replay::scoring(rounds),
        Subject::Review => replay::review(rounds),
        Subject::Lattice => odds::lattice(),
        Subject::Growth | Subject::LatticeLimit | Subject::Bot => unreachable!("it is no race"),
    }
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
