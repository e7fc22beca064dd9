//! The race for boards that need no guess: `no-guess`.

use minesweeper::generate::Request;
use minesweeper::solver::{Bot, Strength};
use minesweeper::{DynBoard, DynLayout, Level, Pos, State};

use crate::cases::{clue_in, layout_with_clues};
use crate::race::{Race, Side, Time};

const BOARDS: u64 = 200;
const START: Pos = Pos::new(3, 3);

/// Whether a bot clears `layout` from an opening at the start without taking a risk.
fn needs_no_guess(layout: DynLayout) -> bool {
    let is_expert = layout.mine_count() == 99 && layout.clue(START) == Some(0);
    let mut board = DynBoard::from_layout(layout).unwrap();
    let mut bot = Bot::new(Strength::Fast);
    board.reveal(START).unwrap();
    while let Some(choice) = bot.choose(board.view()).unwrap().filter(|c| c.risk() == 0.0) {
        board.play(choice.to_move()).unwrap();
    }
    is_expert && board.state() == State::Won
}

/// The peer cannot be seeded, so its best round would be its luckiest: this is one long round.
pub fn boards(rounds: u32) -> Vec<Time> {
    let seeds: Vec<u64> = (0..BOARDS * u64::from(rounds)).collect();
    let size = Level::Expert.size();
    let mut race = Race::new(&seeds);
    race.enter(
        (Side::Ours, "minesweeper"),
        |_| (),
        move |(), &seed| {
            Request::new(size, 99, seed).with_start(START).with_no_guess(true).generate().unwrap()
        },
        |(), layout, _| needs_no_guess(layout.clone()),
    );
    race.enter(
        (Side::RustPeer, "ms_toollib"),
        |_| (),
        |(), _| ms_toollib::laymine_solvable(16, 30, 99, 3, 3, 1_000_000),
        |(), (grid, _), _| {
            layout_with_clues(size, |p| clue_in(grid, p)).is_some_and(needs_no_guess)
        },
    );
    race.mean(20, 1)
}
