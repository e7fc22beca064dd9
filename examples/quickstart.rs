//! Plays a few moves of a seeded game. It prints the same boards on every machine.

use std::error::Error;
use std::io::{Write, stdout};

use minesweeper::{Board, FirstClick, Mark, Pos, State};

fn main() -> Result<(), Box<dyn Error>> {
    let mut out = stdout().lock();

    // 9 by 9 cells, 10 mines, seed 7. The first reveal deals the mines.
    let mut board = Board::<9, 9>::new(10, 7)?.with_first_click(FirstClick::Opening);
    let outcome = board.reveal((4, 4))?;
    writeln!(out, "Reveal (4, 4): {outcome:?}\n{:#}\n", board.view())?;

    // A player gets only the view. The board's owner may look at the layout.
    let layout = board.layout().ok_or("the board is dealt by now")?.clone();
    for mine in layout.mines().take(3) {
        board.set_mark(mine, Mark::Flag)?;
    }
    writeln!(
        out,
        "Three flags, {} mines remaining:\n{:#}\n",
        board.mines_remaining(),
        board.view()
    )?;

    let safe_cells: Vec<Pos> = board.size().cells().filter(|&cell| !layout.is_mine(cell)).collect();
    board.reveal_all(&safe_cells)?;
    assert_eq!(board.state(), State::Won);
    writeln!(out, "Every safe cell is open: {:?}\n{:#}", board.state(), board.view())?;
    Ok(())
}
