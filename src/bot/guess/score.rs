//! Scores a guess by looking one clue ahead.
//!
//! The score is the chance of surviving the guess, times an estimate of how good the game is after
//! it, near 1 if it goes on without another guess.

use alloc::vec::Vec;
use core::ops::ControlFlow;

use super::fifty_fifties::{FiftyFifties, Unavoidable};
use super::lookahead::{Lookahead, Shown};
use super::region::unknown_words;
use super::terms::{Term, Terms};
use super::weights as weight;
use crate::grid::budget::Budget;
use crate::grid::geometry::{Geometry, Spot, spots_of};
use crate::grid::{bits, memory};
use crate::solver::knowledge::{Frontier, Knowledge, Word};
use crate::solver::session::Exact;

/// The interior cells that are watched as next guesses: those with the fewest unknown neighbours.
const INTERIOR_WATCHED: usize = 5;

/// More than the unknown cells in any block.
const NO_CELL: u8 = 10;

/// A cell that may turn out safe, or be the next guess.
#[derive(Clone, Copy, Debug)]
struct Watched {
    spot: Spot,
    is_interior: bool,
    /// All of its [`Unavoidable`] risk.
    unavoidable: f64,
}

/// The workspace for scoring the cells of one position.
#[derive(Clone, Debug, Default)]
pub(super) struct Scorer {
    /// The region's frontier, and a few of its interior cells.
    watched: Vec<Watched>,
}

impl Scorer {
    pub(super) fn prepare(
        &mut self,
        position: &Exact<'_>,
        region: &[u64],
        fifty_fifties: &FiftyFifties,
    ) -> Result<(), crate::Error> {
        let known = position.known;
        self.watched.clear();
        let mut watch = |spot: Spot, is_interior: bool| {
            let unavoidable = fifty_fifties.unavoidable_at(spot).total();
            memory::push(&mut self.watched, Watched { spot, is_interior, unavoidable })
        };
        // Only in a deep search can a cell be proved safe and not yet open.
        known.all(Word::safe).try_for_each(|spot| watch(spot, false))?;
        let mut least_crowded = [(NO_CELL, 0); INTERIOR_WATCHED];
        for (at, cells) in unknown_words(known, region) {
            let interior = cells & position.frontier.interior_word(known, at);
            spots_of(at, cells & !interior).try_for_each(|spot| watch(spot, false))?;
            let crowds = known.grid.block_counts(at, |at| known.words[at].unknown());
            let to_beat = least_crowded[INTERIOR_WATCHED - 1].0;
            for spot in spots_of(at, interior & bits::less_than(crowds, to_beat)) {
                keep_lowest(&mut least_crowded, (bits::number_at(crowds, spot), spot));
            }
        }
        least_crowded
            .iter()
            .filter(|cell| cell.0 < NO_CELL)
            .try_for_each(|cell| watch(cell.1, true))?;
        // The safest first, so that most of the others can be passed over.
        self.watched
            .sort_unstable_by_key(|cell| (position.risk_at(cell.spot).to_bits(), cell.spot));
        Ok(())
    }

    /// The region's frontier.
    pub(super) fn frontier(&self) -> impl Iterator<Item = Spot> {
        self.watched.iter().filter(|cell| !cell.is_interior).map(|cell| cell.spot)
    }

    /// The terms of guessing `cell`, or `None` if it is dead or the budget runs out. Once its score
    /// cannot reach `hopeless`, the remaining clues are left out.
    pub(super) fn measure(
        &self,
        ahead: &mut Lookahead<'_>,
        cell: Spot,
        unavoidable: Unavoidable,
        hopeless: f64,
        budget: &mut Budget,
    ) -> Result<Option<Terms>, crate::Error> {
        let known = ahead.position.known;
        let frontier = ahead.position.frontier;
        let mut terms = Terms::default();
        let survival = 1.0 - ahead.position.risk_at(cell);
        let is_corner = known.block(cell, |word| word.maybe | word.open).len() <= 4;
        let interior = known.grid.block(cell, |at| frontier.interior_word(known, at));
        let in_interior = u8::from(frontier.group_at(cell).is_none());
        let interior_neighbours = interior.len() - in_interior;
        let place = [
            (Term::InteriorNeighbours, interior_neighbours),
            (Term::UnknownNeighbours, known.block(cell, Word::unknown).len() - 1),
            (Term::InInterior, in_interior),
            (Term::InCorner, is_corner.into()),
        ];
        terms.add(survival, place.map(|(term, count)| (term, count.into())));
        terms.add(
            1.0,
            [
                (Term::FiftyFiftyMine, unavoidable.as_mine),
                (Term::FiftyFiftyWall, unavoidable.as_wall),
            ],
        );
        let best_case = Outlook::highest_value() + weight::LIKELY_CLUE;
        let mut chance_left = 1.0;
        let is_live = ahead.each_clue(cell, budget, |chance, shown| {
            let outlook = self.outlook(known, frontier, shown, cell);
            debug_assert!(outlook.value() <= Outlook::highest_value());
            terms.add(survival * chance, outlook.terms());
            terms[Term::LikelyClue] += survival * chance * chance;
            chance_left -= chance;
            let at_best = terms.score(weight::DEFAULT) + survival * chance_left * best_case;
            if at_best < hopeless { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        Ok(is_live.then_some(terms))
    }

    /// What the position offers once `cell` has `shown` its clue.
    #[inline]
    pub(super) fn outlook(
        &self,
        known: &Knowledge,
        frontier: &Frontier,
        shown: Shown<'_>,
        cell: Spot,
    ) -> Outlook {
        known.grid.specialised(
            #[inline(always)]
            |grid| self.outlook_on(grid, known, frontier, shown, cell),
        )
    }

    #[inline(always)]
    fn outlook_on(
        &self,
        grid: Geometry,
        known: &Knowledge,
        frontier: &Frontier,
        shown: Shown<'_>,
        cell: Spot,
    ) -> Outlook {
        let costs = [weight::HIGHEST_COST; 3];
        let mut outlook =
            Outlook { safe_cell: None, least_stall: 1.0, safe_cells: 0, stall: 1.0, costs };
        for spot in grid.near(cell, |at| known.words[at].unknown()) {
            if spot != cell && frontier.group_at(spot).is_none() {
                outlook.consider(grid, shown, spot, 0.0);
            }
        }
        for &Watched { spot, is_interior, unavoidable } in &self.watched {
            if spot != cell && !(is_interior && grid.touches(spot, cell)) {
                outlook.consider(grid, shown, spot, unavoidable);
            }
        }
        outlook
    }
}

/// What a position offers for the next move. Dead cells offer nothing.
pub(super) struct Outlook {
    /// The safe cell whose clue is likeliest to prove another cell safe.
    pub(super) safe_cell: Option<Spot>,
    /// Roughly, the chance that this cell's clue proves none.
    least_stall: f64,
    safe_cells: u8,
    /// Roughly, the chance that revealing them all proves no other cell safe.
    pub(super) stall: f64,
    /// The three cheapest guesses. A cost is a risk, adjusted for 50/50s and for progress.
    costs: [f64; 3],
}

impl Outlook {
    /// Takes in one cell, as a safe cell or as a next guess.
    #[inline(always)]
    fn consider(&mut self, grid: Geometry, shown: Shown<'_>, spot: Spot, unavoidable: f64) {
        let risk = shown.risk_at(spot);
        let least_cost =
            risk - weight::COST_UNAVOIDABLE * if unavoidable < risk { unavoidable } else { risk };
        if risk > 0.0 && least_cost >= self.costs[2] || risk == 1.0 {
            return;
        }
        let mut mines = risk;
        let mut variance = 0.0;
        let mut likeliest = 1.0;
        for next in grid.neighbours(spot) {
            let risk = shown.risk_at(next);
            mines += risk;
            variance += risk * (1.0 - risk);
            likeliest *= 0.5 + (risk - 0.5).abs();
        }
        // A cell is dead if its 3x3 block holds the same number of mines in every layout. The
        // block's risks then add up to a whole number, which otherwise they seldom do.
        if (mines - f64::from((mines + 0.5) as u8)).abs() < 1e-9 {
            return;
        }
        if risk == 0.0 {
            self.safe_cells = (self.safe_cells + 1).min(weight::MOST_SAFE_CELLS);
            let stall = variance / (variance + weight::EVEN_STALL_VARIANCE);
            self.stall *= stall;
            if stall < self.least_stall {
                self.safe_cell = Some(spot);
                self.least_stall = stall;
            }
        } else {
            keep_lowest(&mut self.costs, least_cost + weight::COST_SURPRISE * (1.0 - likeliest));
        }
    }

    #[inline(always)]
    fn terms(&self) -> [(Term, f64); 8] {
        let [first, second, third] = self.costs;
        let now = f64::from(self.safe_cells == 0);
        [
            (Term::Survival, 1.0),
            (Term::GuessNow, now),
            (Term::GuessNowFirst, now * first),
            (Term::GuessNowSecond, now * second),
            (Term::SafeCells, self.safe_cells.into()),
            (Term::GuessSoon, self.stall),
            (Term::GuessSoonFirst, self.stall * first),
            (Term::GuessSoonThird, self.stall * third),
        ]
    }

    /// How good the position is, near 1 if the game goes on without another guess.
    pub(super) fn value(&self) -> f64 {
        let mut terms = Terms::default();
        terms.add(1.0, self.terms());
        terms.score(weight::DEFAULT)
    }

    /// No position has a higher [`value`](Self::value) than one whose guesses cost nothing.
    fn highest_value() -> f64 {
        let free = |safe_cells| Self {
            safe_cell: None,
            least_stall: 1.0,
            safe_cells,
            stall: 1.0,
            costs: [0.0; 3],
        };
        free(0).value().max(free(weight::MOST_SAFE_CELLS).value())
    }

    /// The terms of a line that ends here, after `revealed` safe cells.
    pub(super) fn last_terms(&self, revealed: u8) -> [(Term, f64); 6] {
        [
            (Term::LastValue, self.value()),
            (Term::LastSafeCells, (revealed + self.safe_cells).min(weight::MOST_SAFE_CELLS).into()),
            (Term::LastGuessNow, (self.safe_cells == 0).into()),
            (Term::LastGuessSoon, self.stall),
            (Term::LastGuessSoonFirst, self.stall * self.costs[0]),
            (Term::LastGuessSoonRevealed, self.stall * f64::from(revealed)),
        ]
    }
}

/// Puts `item` in its place in `lowest`, which is in rising order, and drops the highest.
#[inline(always)]
fn keep_lowest<T: PartialOrd>(lowest: &mut [T], mut item: T) {
    if lowest.last().is_some_and(|last| item >= *last) {
        return;
    }
    for kept in lowest {
        if item < *kept {
            core::mem::swap(kept, &mut item);
        }
    }
}
