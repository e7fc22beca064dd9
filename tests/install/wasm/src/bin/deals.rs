//! Prints Expert deals from (3, 4), for the bindings' tests to compare with their own. A line holds
//! the seed, the difficulty or `-`, the game ID, and the rows with `/` between them.

use minesweeper::Level;
use minesweeper::game::{Game, Settings};
use minesweeper::generate::Difficulty;

fn main() {
    for difficulty in Difficulty::ALL.iter().copied().map(Some).chain([None]) {
        for seed in [0, 1, 1 << 53, u64::MAX] {
            let mut settings = Settings::from_level(Level::Expert);
            settings.difficulty = difficulty;
            let mut game = Game::new(settings, seed).unwrap();
            game.deal((3, 4)).unwrap();
            let rows = game.layout().unwrap().to_string().replace('\n', "/");
            let difficulty = difficulty.map_or("-", Difficulty::name);
            println!("{seed} {difficulty} {} {rows}", game.id().unwrap());
        }
    }
}
