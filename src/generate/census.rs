//! Shows that a search is hopeless, where that can be done quickly.

use core::iter;

use super::judge::Judge;
use super::{Difficulty, Error, Request};
use crate::grid::budget::Budget;
use crate::grid::{Grid, Pos, Shape, memory};
use crate::layout::DynLayout;

/// The most that moving one mine can change a 3BV. Each of the two flips changes at most the 25
/// cells within two of it, and joins or splits at most 8 openings. No shape has more of either.
const BBBV_PER_MOVE: u64 = 2 * (25 + 8);
/// Two deals of `k` cells differ in 3BV by `z * BBBV_PER_MOVE * sqrt(k)` or more with a chance
/// below `2 * exp(-z^2)`, by Azuma's inequality. This `z` makes that 2^-206: too little for any
/// candidate of any seed.
const HOPELESS: u64 = 12;

/// Refuses a 3BV range that no deal will reach, given that one deal has the 3BV `dealt`. It takes
/// about a million mines to tell, which is also where deals are slowest.
pub(super) fn refuse_out_of_reach(request: &Request<Shape>, dealt: u32) -> Result<(), Error> {
    let Some((min, max)) = request.bbbv else { return Ok(()) };
    let gap = u64::from(dealt.abs_diff(dealt.clamp(min, max)));
    if gap.pow(2) > (HOPELESS * BBBV_PER_MOVE).pow(2) * u64::from(request.rarer_cells()) {
        return Err(Error::BbbvOutOfReach { min, max, dealt });
    }
    Ok(())
}

/// Refuses the requests that a glance shows to be impossible.
pub(super) fn refuse_at_once(request: &Request<Shape>) -> Result<(), Error> {
    let thickness = request.shape.size().width().min(request.shape.size().height());
    if !request.shape.is_plain() {
        // Round a wrapped side of three squares, every other cell touches all three or none. So
        // they must be all mines or all safe.
        let shape = &request.shape;
        let is_torus = shape.wraps() && shape.grid() == Grid::Square && shape.hole_count() == 0;
        let must_guess = is_torus && thickness == 3 && !request.mine_count.is_multiple_of(3);
        return if must_guess { Err(impossible(request)) } else { Ok(()) };
    }
    // On a board two cells thick, a mine opposite a safe cell must be guessed, since every other
    // cell touches both or neither. An odd count always leaves such a mine.
    let has_fifty_fifty = thickness == 2 && request.mine_count % 2 == 1;
    // So on a thin board the opening runs up to a wall of mines on each side. One clue proves a
    // wall, and the mine count clears what lies behind only if the walls hold every mine.
    let is_thin = thickness <= 2;
    let has_sole_layout = request.rarer_cells() == 0;
    let is_too_hard = match request.difficulty {
        None | Some(Difficulty::OneClue) => false,
        Some(Difficulty::TwoClues | Difficulty::ClueSet) => has_sole_layout || is_thin,
        Some(Difficulty::MineCount) => {
            has_sole_layout || is_thin && request.mine_count > 2 * thickness
        }
    };
    if has_fifty_fifty || is_too_hard { Err(impossible(request)) } else { Ok(()) }
}

/// Refuses the puzzles that a glance shows to be impossible.
pub(super) fn refuse_puzzle(
    request: &Request<Shape>,
    wanted: Option<Difficulty>,
) -> Result<(), Error> {
    let neighbours = u32::from(request.shape.grid().most_neighbours());
    let cells = request.shape.cell_count();
    let most = cells - cells.div_ceil(neighbours + 1).max(separate_neighbourhoods(request)?);
    if wanted == Some(Difficulty::MineCount) {
        Err(Error::MineCountPuzzle)
    } else if request.mine_count > most {
        Err(Error::TooManyMinesForPuzzle { mine_count: request.mine_count, most })
    } else {
        Ok(())
    }
}

/// Counts cells that share no neighbour and do not touch. Each is safe or touches a clue of its own,
/// so a puzzle has at least that many safe cells. It gives 0 where that cannot matter.
fn separate_neighbourhoods(request: &Request<Shape>) -> Result<u32, Error> {
    let shape = &request.shape;
    // Without holes every cell has a neighbour, so at most half of them would count.
    if shape.hole_count() == 0 && request.mine_count <= shape.cell_count() / 2 {
        return Ok(0);
    }
    let size = shape.size();
    let mut is_taken = memory::filled(false, size.cell_count() as usize)?;
    let mut count = 0;
    for pos in shape.cells() {
        let neighbourhood =
            || iter::once(pos).chain(shape.neighbours(pos)).filter_map(|cell| size.index_of(cell));
        if !neighbourhood().any(|at| is_taken[at]) {
            neighbourhood().for_each(|at| is_taken[at] = true);
            count += 1;
        }
    }
    Ok(count)
}

/// Tries each of the few layouts, whatever its 3BV, until one meets the rest of the request.
pub(super) fn refuse_if_none(
    request: &Request<Shape>,
    judge: &mut Judge,
    budget: &mut Budget,
) -> Result<(), Error> {
    let size = request.shape.size();
    let room = memory::collect(request.shape.cells().filter(|&pos| request.has_room_at(pos)))?;
    let mut chosen = memory::collect(0..request.rarer_cells() as usize)?;
    let mut bitmap = memory::filled(0, size.word_count())?;
    let flip = |bitmap: &mut [u64], pos: Pos| bitmap[size.word_of(pos)] ^= pos.bit();
    if chosen.len() < request.mine_count as usize {
        room.iter().for_each(|&pos| flip(&mut bitmap, pos));
    }
    let mut layout = DynLayout::from_shape(request.shape())?;
    loop {
        chosen.iter().for_each(|&index| flip(&mut bitmap, room[index]));
        layout.set_bitmap(&bitmap)?;
        if judge.meets(&layout, request.difficulty, budget)? {
            return Ok(());
        }
        chosen.iter().for_each(|&index| flip(&mut bitmap, room[index]));
        next_choice(&mut chosen, room.len()).ok_or(impossible(request))?;
    }
}

/// Steps to the next rising list of numbers below `end`, unless `chosen` is the last.
fn next_choice(chosen: &mut [usize], end: usize) -> Option<()> {
    let slack = end - chosen.len();
    let place = (0..chosen.len()).rfind(|&place| chosen[place] < place + slack)?;
    let first = chosen[place] + 1;
    chosen[place..].iter_mut().zip(first..).for_each(|(number, next)| *number = next);
    Some(())
}

fn impossible(request: &Request<Shape>) -> Error {
    let size = request.shape.size();
    let Request { mine_count, start, .. } = *request;
    match request.difficulty {
        Some(difficulty) => Error::ImpossibleDifficulty { size, mine_count, start, difficulty },
        None => Error::Impossible { size, mine_count, start },
    }
}
