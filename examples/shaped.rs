//! Plays a disc of hexagons with three lives, and spends one of them on purpose.

use std::error::Error;

use minesweeper::game::{Game, Settings};
use minesweeper::solver::Solver;
use minesweeper::{Grid, Shape};

/// `#` is a hole. Odd rows of hexagons lie half a cell to the right.
const DISC: &str = "
    # # . . . . . # #
     # . . . . . . # #
    # . . . . . . . #
     . . . . . . . . #
    . . . . . . . . .
     . . . . . . . . #
    # . . . . . . . #
     # . . . . . . # #
    # # . . . . . # #";

fn main() -> Result<(), Box<dyn Error>> {
    let shape = Shape::from_mask(DISC)?.with_grid(Grid::Hex)?;
    let start = shape.centre();
    let mut settings = Settings::from_shape(shape, 12);
    settings.no_guess = true;
    settings.lives = 3;

    // The seed is 1. Each move takes the time in milliseconds, which stands still here.
    let mut game = Game::new(settings, 1)?;
    game.reveal(start, 0)?;

    // A mine that is hit costs a life, and the game goes on.
    let mut solver = Solver::new();
    if let Some(&mine) = solver.deductions(game.view())?.mines().first() {
        game.reveal(mine, 0)?;
        println!("Stepped on the mine at {mine}\n\n{:#}\n", game.view());
    }

    while let Some(hint) = solver.hint(game.view())? {
        game.play(hint.to_move(), 0)?;
    }
    let view = game.view();
    println!(
        "{view:#}\n\n{:?} on {}, with {} lives left",
        game.state(),
        view.shape(),
        view.lives_left()
    );
    Ok(())
}
