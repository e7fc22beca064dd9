//! One move, with the protection that the options give to the first.

use super::arrays::MINE;
use super::laying::move_away;
use super::messages::Message;
use super::{Arrays, Console, Options, Stop, lay_no_guess};
use crate::{Outcome, Pos};

/// Opens a hidden cell.
pub(crate) fn play_move(
    console: Console<'_>,
    arrays: Arrays<'_>,
    pos: Pos,
) -> Result<Outcome, Stop> {
    if is_protected(console.options, arrays) {
        protect(console, arrays, pos)?;
    }
    Ok(arrays.reveal(pos, console.options)?.0)
}

/// Whether the next reveal is the first, and is promised to be safe.
pub(super) fn is_protected(options: Options, arrays: Arrays<'_>) -> bool {
    (options.has(Options::SAFE_FIRST) || options.has(Options::NO_GUESS))
        && !arrays.size().cells().any(|pos| arrays.shown.is_open(pos))
}

fn protect(console: Console<'_>, arrays: Arrays<'_>, start: Pos) -> Result<(), Stop> {
    let mines = arrays.mines;
    let rand = || console.host.rand();
    if console.options.has(Options::NO_GUESS) {
        // `rand` may give as few as 15 bits a call.
        let seed = (0..4).fold(0, |seed: u64, _| seed << 15 ^ rand() as u64);
        if lay_no_guess(mines, mines.count(MINE), start, seed).is_err() {
            console.say(Message::NoGuessFailed);
        }
    }
    Ok(move_away(mines, start, &rand)?)
}
