//! Plays a `Board<9, 9>` as firmware would. `main.c` calls it.

#![no_std]

use minesweeper::{Board, Error, State};

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    unsafe extern "C" {
        safe fn abort() -> !;
    }
    abort()
}

fn clear(seed: u64) -> Result<State, Error> {
    let mut board = Board::<9, 9>::new(10, seed)?;
    for pos in board.size().cells() {
        if board.layout().is_some_and(|layout| layout.is_mine(pos)) {
            board.cycle_mark(pos)?;
        } else {
            board.reveal(pos)?;
        }
    }
    Ok(board.state())
}

// SAFETY: nothing else in the program has this name.
#[unsafe(no_mangle)]
pub extern "C" fn wins(seed: u64) -> bool {
    clear(seed) == Ok(State::Won)
}
