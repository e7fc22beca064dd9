//! Names a true 50/50 in the hint for a guess.

use alloc::vec::Vec;

use super::hint::Hint;
use crate::board::State;
use crate::bot::choice::Choice;
use crate::bot::guess::closed_chain;
use crate::grid::geometry::Spot;
use crate::grid::{Pos, memory};
use crate::solver::Error;
use crate::solver::knowledge::{Knowledge, Word};
use crate::solver::session::Session;

/// The hint for a `choice` that the bot has made in `session` without a proof.
pub(super) fn guess_hint(session: &mut Session, choice: Choice) -> Result<Hint, Error> {
    let mut hint = Hint::without_argument(choice);
    if session.known().state == State::Playing && choice.is_exact() {
        // Every certain mine is a wall that may shut a 50/50 in.
        if session.is_exact() {
            session.record_proofs();
        }
        session.apply_rules()?;
        hint.fifty_fifty = true_fifty_fifty(session.known(), choice.pos())?;
    }
    Ok(hint)
}

/// The cells of a true 50/50, by preference one that holds `guess`. No hidden cell is safe.
fn true_fifty_fifty(known: &Knowledge, guess: Pos) -> Result<Vec<Pos>, crate::Error> {
    let mines = known.count(|word| word.mines);
    if known.count(Word::unknown) == 2 && known.mine_total == Some(mines + 1) {
        return known.positions(known.all(Word::unknown));
    }
    let is_link = |&clue: &Spot| known.block(clue, Word::unknown).len() == 2;
    let beside = known.near(known.grid.spot(guess), |word| word.active);
    let mut clues = beside.chain(known.all(|word| word.active)).filter(is_link);
    let sides = clues.find_map(|clue| closed_chain(known, clue));
    let mut cells =
        memory::collect(sides.iter().flatten().flatten().map(|&it| known.grid.pos(it)))?;
    cells.sort_unstable();
    Ok(cells)
}
