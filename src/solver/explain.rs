//! Finds the simplest argument that makes a cell safe.

use alloc::vec::Vec;

use super::budget::Budget;
use super::deductions::positions;
use super::exact::{Engine, Goal};
use super::knowledge::{Knowledge, Spot, Word, spots_of};
use super::{Choice, Error, Hint, Reason, Solver};
use crate::board::View;
use crate::grid::memory;

/// The safe cells whose sets of clues are compared.
const TARGETS: usize = 8;

/// Why the cell at `safe` is safe.
struct Argument {
    safe: Spot,
    reason: Reason,
    clues: Vec<Spot>,
}

impl Solver {
    /// The hint for a safe cell, or `None` if the budget finds no such cell.
    pub(super) fn explain(&mut self, view: View<'_>) -> Result<Option<Hint>, Error> {
        // Solving first refuses impossible positions, and tells which flags are right.
        let mut budget = Budget(self.budget);
        self.deduce(view, Goal::Proofs, &mut budget)?;
        let Some(any_safe) = self.known.safe_cells().next() else { return Ok(None) };
        let mut plain = Knowledge::default();
        plain.load(view, false)?;
        for (index, at, _) in plain.board_words() {
            plain.words[at].mines = self.known.words[at].mines & view.flag_word(index);
        }
        add_evident_mines(&mut plain);

        let mut argument = simple_argument(&plain)?;
        if argument.is_none() {
            self.deduce(view, Goal::LocalProofs, &mut Budget(self.budget))?;
            let mut targets = memory::with_capacity(TARGETS)?;
            targets.extend(self.known.safe_cells().take(TARGETS));
            argument = smallest_set(&mut plain, &mut self.engine, &targets, &mut budget)?;
        }
        let Argument { safe, reason, clues } = match argument {
            Some(argument) => argument,
            None => {
                let clues = memory::collect(plain.all(|word| word.active))?;
                Argument { safe: any_safe, reason: Reason::MineCount, clues }
            }
        };

        let mut mines = match reason {
            Reason::MineCount => memory::collect(plain.all(|word| word.mines))?,
            _ => {
                memory::collect(clues.iter().flat_map(|&clue| plain.near(clue, |word| word.mines)))?
            }
        };
        mines.sort_unstable();
        mines.dedup();
        Ok(Some(Hint {
            choice: Choice::new(view, plain.pos(safe), 0.0, true),
            reason,
            numbers: [0, 1].map(|at| clues.get(at).map_or(0, |&clue| plain.clue(clue))),
            clues: positions(&plain, clues)?,
            mines: positions(&plain, mines)?,
        }))
    }
}

/// Adds the mines that a player sees at a glance, round clues with just enough hidden neighbours,
/// and retires the clues that have no unknown neighbour left.
fn add_evident_mines(known: &mut Knowledge) {
    for at in 0..known.words.len() {
        for clue in spots_of(at, known.words[at].active) {
            if known.clue(clue) == known.block(clue, |word| word.maybe).len() {
                known.near(clue, Word::unknown).for_each(|spot| known.prove_spot(spot, true));
            }
        }
    }
    for at in 0..known.words.len() {
        for clue in spots_of(at, known.words[at].active) {
            set_active(known, clue, known.block(clue, Word::unknown).len() > 0);
        }
    }
}

fn set_active(known: &mut Knowledge, clue: Spot, active: bool) {
    let word = &mut known.words[clue as usize / 64];
    word.active = word.active & !(1 << (clue % 64)) | u64::from(active) << (clue % 64);
}

/// An argument from one clue, or else from two.
fn simple_argument(known: &Knowledge) -> Result<Option<Argument>, crate::Error> {
    let clues = || known.all(|word| word.active);
    let met = clues().filter(|&clue| known.need(clue) == 0).min_by_key(|&clue| known.clue(clue));
    if let Some((clue, safe)) =
        met.and_then(|met| Some((met, known.near(met, Word::unknown).next()?)))
    {
        return Ok(Some(Argument {
            safe,
            reason: Reason::OneClue,
            clues: memory::collect([clue])?,
        }));
    }
    for pair in clues().flat_map(|clue| known.forcings(clue)) {
        if let Some(safe) = known.spots(pair.met, pair.safe).next() {
            let clues = memory::collect([pair.met, pair.full])?;
            return Ok(Some(Argument { safe, reason: Reason::TwoClues, clues }));
        }
    }
    Ok(None)
}

/// A small set of clues that makes one of `targets` safe. All the active clues together do.
fn smallest_set(
    known: &mut Knowledge,
    engine: &mut Engine,
    targets: &[Spot],
    budget: &mut Budget,
) -> Result<Option<Argument>, Error> {
    if targets.is_empty() {
        return Ok(None);
    }
    let mut all = memory::collect(known.all(|word| word.active))?;
    known.words.iter_mut().for_each(|word| word.active = 0);
    let mut best: Option<Argument> = None;
    for &safe in targets {
        let target = known.pos(safe);
        all.sort_unstable_by_key(|&clue| {
            let pos = known.pos(clue);
            (pos.x.abs_diff(target.x).pow(2) + pos.y.abs_diff(target.y).pow(2), clue)
        });
        let mut proves = |clues: &[Spot]| -> Result<bool, Error> {
            if !budget.spend((known.words.len() + 8 * clues.len()) as u64) {
                return Ok(false);
            }
            clues.iter().for_each(|&clue| set_active(known, clue, true));
            engine.solve(known, Goal::LocalProofs, budget)?;
            clues.iter().for_each(|&clue| set_active(known, clue, false));
            Ok(engine.risk_at(safe) == 0.0)
        };
        // Take the nearest clues until they are enough, then drop each that is not needed.
        let mut len = 4;
        while len < all.len() && !proves(&all[..len])? {
            len *= 2;
        }
        let mut clues = memory::copied(&all[..len.min(all.len())])?;
        for at in (0..clues.len()).rev() {
            let dropped = clues.swap_remove(at);
            if !proves(&clues)? {
                clues.push(dropped);
            }
        }
        if best.as_ref().is_none_or(|best| clues.len() < best.clues.len()) {
            clues.sort_unstable();
            best = Some(Argument { safe, reason: Reason::ClueSet, clues });
        }
    }
    Ok(best)
}
