//! Makes a puzzle: gives every safe cell of a candidate, and drops the clues that it can do without.

use alloc::vec::Vec;

use super::candidates::Candidates;
use crate::generate::judge::Judge;
use crate::generate::numbering::Numbering;
use crate::generate::rival::{Rival, RivalSearch};
use crate::generate::{Difficulty, Error, Puzzle, Request, Tariff};
use crate::grid::budget::Budget;
use crate::grid::random::Stream;
use crate::grid::{Pos, Shape, memory};
use crate::layout::DynLayout;

/// The `purpose` of the stream that puzzles draw from.
const PUZZLE: u64 = 5;
/// The draws for one mine after which a candidate is given up.
const DRAWS: u32 = 256;
/// What it costs to look at the neighbours of one cell.
const STEPS_PER_LOOK: u64 = 4;

/// Makes the puzzle of `request`, an ordinary one that protects no cell and has passed its check.
pub(in crate::generate) fn puzzle(
    request: &Request<Shape>,
    wanted: Option<Difficulty>,
    budget: &mut Budget,
) -> Result<Puzzle, Error> {
    let mut candidates = Candidates::new(request, Tariff::Limit)?;
    let mut judge = Judge::new(&request.shape, request.start, budget)?;
    let mut stream = Stream::new(request.seed, PUZZLE);
    let hardest = wanted.unwrap_or(Difficulty::ClueSet);
    loop {
        candidates.next(budget)?;
        if !(dig_out(&mut candidates.layout, &mut stream, budget)? && candidates.is_in_range()) {
            continue;
        }
        let layout = &candidates.layout;
        let order = shuffled_safe_cells(layout, &mut stream)?;
        let mut givens = drop_clues(layout, order, hardest, &mut judge, budget)?;
        let mut difficulty = hardest;
        for &easier in Difficulty::ALL.iter().rev().filter(|&&each| each < hardest) {
            if judge.settles(layout, easier, budget)? {
                difficulty = easier;
            }
        }
        if wanted.is_none_or(|wanted| wanted == difficulty) {
            givens.sort_unstable();
            return Ok(Puzzle { layout: candidates.layout, givens, difficulty });
        }
    }
}

/// Moves each mine that touches no safe cell, since no clue could tell of it, or returns false.
fn dig_out(
    layout: &mut DynLayout,
    stream: &mut Stream,
    budget: &mut Budget,
) -> Result<bool, Error> {
    let shape = layout.shape();
    let size = shape.size();
    let is_mine = |mines: &[u64], pos: Pos| mines[size.word_of(pos)] & pos.bit() != 0;
    let is_buried = |mines: &[u64], pos: Pos| {
        is_mine(mines, pos) && shape.neighbours(pos).all(|next| is_mine(mines, next))
    };
    let mut mines = memory::copied(layout.planes().mines)?;
    let mut dug = 0;
    for pos in layout.mines() {
        budget.pay(STEPS_PER_LOOK)?;
        if is_buried(&mines, pos) {
            mines[size.word_of(pos)] ^= pos.bit();
            dug += 1;
        }
    }
    let numbering = Numbering::new(shape)?;
    'mines: for _ in 0..dug {
        for _ in 0..DRAWS {
            budget.pay(STEPS_PER_LOOK)?;
            let pos = numbering.draw(stream);
            if is_mine(&mines, pos) {
                continue;
            }
            budget.pay(8 * STEPS_PER_LOOK)?;
            mines[size.word_of(pos)] ^= pos.bit();
            if !shape.neighbours(pos).chain([pos]).any(|cell| is_buried(&mines, cell)) {
                continue 'mines;
            }
            mines[size.word_of(pos)] ^= pos.bit();
        }
        return Ok(false);
    }
    layout.set_bitmap(&mines)?;
    Ok(true)
}

fn shuffled_safe_cells(layout: &DynLayout, stream: &mut Stream) -> Result<Vec<Pos>, Error> {
    let mut cells = memory::collect(layout.shape().cells().filter(|&pos| !layout.is_mine(pos)))?;
    for last in (1..cells.len()).rev() {
        cells.swap(last, (stream.next_word() % (last as u64 + 1)) as usize);
    }
    Ok(cells)
}

/// Drops each clue of `order` without which arguments up to `hardest` still settle every cell.
/// Returns the others, and leaves them with the judge.
fn drop_clues(
    layout: &DynLayout,
    order: Vec<Pos>,
    hardest: Difficulty,
    judge: &mut Judge,
    budget: &mut Budget,
) -> Result<Vec<Pos>, Error> {
    judge.board.load_puzzle(layout)?;
    let mut rivals = RivalSearch::new(layout, budget)?;
    let mut givens = Vec::new();
    for clue in order {
        judge.board.toggle_given(clue);
        rivals.set_given(clue, false);
        if !is_spare(clue, layout, hardest, &mut rivals, judge, budget)? {
            judge.board.toggle_given(clue);
            rivals.set_given(clue, true);
            memory::push(&mut givens, clue)?;
        }
    }
    Ok(givens)
}

/// Whether the puzzle can do without `clue`, which it has just lost. The cheapest test goes first.
fn is_spare(
    clue: Pos,
    layout: &DynLayout,
    hardest: Difficulty,
    rivals: &mut RivalSearch,
    judge: &mut Judge,
    budget: &mut Budget,
) -> Result<bool, Error> {
    // Clue sets settle every cell exactly if there is no second solution.
    match rivals.glance(clue, budget)? {
        Rival::Found => return Ok(false),
        Rival::None if hardest == Difficulty::ClueSet => return Ok(true),
        Rival::None | Rival::Undecided => {}
    }
    let is_settled = judge.settles(layout, hardest.min(Difficulty::TwoClues), budget)?;
    if is_settled || hardest < Difficulty::ClueSet {
        return Ok(is_settled);
    }
    match rivals.hunt(clue, |pos| judge.board.is_unknown(pos), budget)? {
        Rival::Found => Ok(false),
        Rival::None => Ok(true),
        Rival::Undecided => judge.settles(layout, hardest, budget),
    }
}
