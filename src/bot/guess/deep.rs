//! Follows a guess beyond its own clue.
//!
//! What one clue cannot tell is whether the cells that it proves safe lead on, or leave the player
//! to guess again. So each likely *line*, a sequence of reveals and their clues, is played out: its
//! safe cells are revealed one by one, with every clue that they could show, and where none is left
//! the next guess is scored.

use alloc::vec::Vec;
use core::ops::ControlFlow;

use arrayvec::ArrayVec;

use super::candidates::{Breadth, Ranker};
use super::lookahead::{Lookahead, Shown};
use super::score::{Outlook, Scorer};
use super::terms::{Term, Terms};
use super::weights::MOST_SAFE_CELLS;
use crate::grid::budget::Budget;
use crate::grid::geometry::Spot;
use crate::grid::memory;
use crate::solver::Error;
use crate::solver::engine::{Goal, NEIGHBOURS};
use crate::solver::knowledge::{Knowledge, Word};
use crate::solver::session::Session;

/// A line ends once playing on could change little: when its chance, times the square root of the
/// chance that its safe cells prove nothing more, is below this.
const LEAST_EFFECT: f64 = 0.015;

/// The next guess is scored only in lines that are at least this likely.
const LEAST_CHANCE: f64 = 0.05;

/// How hard the next guess is looked for.
const NEXT_GUESS: Breadth = Breadth { most: 5, window: 0.06 };

/// The steps that a position costs for each word of the board, besides its counting.
const STEPS_PER_WORD: u64 = 32;

/// A clue that a cell could show, and what the position would then offer.
struct Branch {
    cell: Spot,
    clue: u8,
    /// The chance of getting here from before the guess.
    chance: f64,
    outlook: Outlook,
}

type Branches = ArrayVec<Branch, { NEIGHBOURS + 1 }>;

/// The workspace for deep searches from one position.
#[derive(Clone, Debug, Default)]
pub(super) struct Deep {
    /// The position at the end of the line that is being played.
    session: Session,
    /// The words of each position on that line.
    line: Vec<Word>,
    pieces: Vec<u32>,
    ranker: Ranker,
}

/// What stays the same during a search.
struct Root<'a> {
    ranker: &'a Ranker,
    region: &'a [u64],
}

impl Deep {
    /// Adds the deep terms of guessing `cell`, which `ranker` has ranked among `region`. They mean
    /// nothing if the budget runs out.
    pub(super) fn measure(
        &mut self,
        ahead: &mut Lookahead<'_>,
        ranker: &Ranker,
        region: &[u64],
        (cell, terms): (Spot, &mut Terms),
        budget: &mut Budget,
    ) -> Result<(), Error> {
        let known = ahead.position.known;
        let survival = terms[Term::Survival];
        let before = frontier_terms(&ranker.scorer, |spot| ahead.position.risk_at(spot));
        terms.add(-survival, before);
        let branches = branches(ahead, &ranker.scorer, cell, survival, budget, |chance, shown| {
            terms.add(chance, frontier_terms(&ranker.scorer, |spot| shown.risk_at(spot)));
        })?;
        self.session.known_mut().fill(&known.shape, known.mine_total, |_, _| Word::default())?;
        self.session.known_mut().words.copy_from_slice(&known.words);
        self.line.clear();
        self.follow_guess(&Root { ranker, region }, branches, 0, terms, budget)
    }

    /// Plays on from a guess. Its score already counts the outlook of each of its `branches`, so
    /// that is taken off, and the outlook where each line ends is added in its place.
    fn follow_guess(
        &mut self,
        root: &Root<'_>,
        branches: Branches,
        revealed: u8,
        terms: &mut Terms,
        budget: &mut Budget,
    ) -> Result<(), Error> {
        branches.iter().for_each(|it| terms.add(-it.chance, it.outlook.last_terms(revealed)));
        self.follow(root, branches, revealed, terms, budget)
    }

    /// Plays on from each of `branches`, which follow the guess and `revealed` more cells.
    fn follow(
        &mut self,
        root: &Root<'_>,
        branches: Branches,
        revealed: u8,
        terms: &mut Terms,
        budget: &mut Budget,
    ) -> Result<(), Error> {
        let start = self.line.len();
        let words = self.session.known().words.len();
        while self.session.known_mut().take_safe().is_some() {}
        memory::reserve(&mut self.line, words)?;
        self.line.extend_from_slice(&self.session.known().words);
        for Branch { cell, clue, chance, outlook } in branches {
            let is_worth_it = match outlook.safe_cell {
                Some(_) => chance * chance * outlook.stall >= LEAST_EFFECT * LEAST_EFFECT,
                None => chance >= LEAST_CHANCE,
            };
            if is_worth_it && revealed < MOST_SAFE_CELLS {
                let steps = STEPS_PER_WORD * words as u64;
                // The steps that are too few go too, which tells the caller that the search was
                // cut.
                budget.charge(steps.min(budget.left()));
                if budget.left() == 0 {
                    break;
                }
                while self.session.known_mut().take_safe().is_some() {}
                self.session.known_mut().words.copy_from_slice(&self.line[start..]);
                suppose(self.session.known_mut(), cell, clue);
                if let Some(safe) = outlook.safe_cell {
                    let next = self.reveal(root, safe, chance, budget)?;
                    if !next.is_empty() {
                        self.follow(root, next, revealed + 1, terms, budget)?;
                        continue;
                    }
                } else if let Some((score, next)) = self.next_guess(root, chance, budget)? {
                    let above = score - outlook.value();
                    terms.add(chance, [(Term::NextGuess, 1.0), (Term::NextGuessScore, above)]);
                    self.follow_guess(root, next, revealed + 1, terms, budget)?;
                }
            }
            terms.add(chance, outlook.last_terms(revealed));
        }
        self.line.truncate(start);
        Ok(())
    }

    /// What the `safe` cell could show. Nothing if it is dead after all, or the budget runs out.
    fn reveal(
        &mut self,
        root: &Root<'_>,
        safe: Spot,
        chance: f64,
        budget: &mut Budget,
    ) -> Result<Branches, Error> {
        self.session.prove(Goal::Risks, budget)?;
        let Some(position) = self.session.exact() else { return Ok(Branches::new()) };
        let scorer = &mut self.ranker.scorer;
        let pieces = &mut self.pieces;
        scorer.prepare(&position, root.region, &root.ranker.fifty_fifties)?;
        let ahead = &mut Lookahead::new(position, pieces)?;
        Ok(branches(ahead, scorer, safe, chance, budget, |_, _| {})?)
    }

    /// The best score of a guess in the region, or 1 if it has no live cell left, and what that
    /// guess could show.
    fn next_guess(
        &mut self,
        root: &Root<'_>,
        chance: f64,
        budget: &mut Budget,
    ) -> Result<Option<(f64, Branches)>, Error> {
        self.session.prove(Goal::Risks, budget)?;
        while self.session.record_proofs() {
            self.session.prove(Goal::Risks, budget)?;
        }
        let Some(mut position) = self.session.exact() else { return Ok(None) };
        self.ranker.fifty_fifties.find(&mut position, budget)?;
        // Taking a forced 50/50 first would make this line look worse than those that put it off.
        self.ranker.fifty_fifties.forced.clear();
        let ahead = &mut Lookahead::new(position, &mut self.pieces)?;
        self.ranker.rank(ahead, root.region, NEXT_GUESS, 0.0, budget)?;
        let Ranker { scorer, candidates, .. } = &self.ranker;
        let Some(best) = candidates.first() else { return Ok(Some((1.0, Branches::new()))) };
        let chance = chance * best.terms[Term::Survival];
        Ok(Some((best.score, branches(ahead, scorer, best.spot, chance, budget, |_, _| {})?)))
    }
}

/// The clues that `cell` could show, where `chance` is that of its being reached and safe.
fn branches(
    ahead: &mut Lookahead<'_>,
    scorer: &Scorer,
    cell: Spot,
    chance: f64,
    budget: &mut Budget,
    mut inspect: impl FnMut(f64, Shown<'_>),
) -> Result<Branches, crate::Error> {
    let known = ahead.position.known;
    let frontier = ahead.position.frontier;
    let proved = known.block(cell, |word| word.mines).len();
    let mut branches = Branches::new();
    ahead.each_clue(cell, budget, |share, shown| {
        let outlook = scorer.outlook(known, frontier, shown, cell);
        branches.push(Branch { cell, clue: proved + shown.mines, chance: chance * share, outlook });
        inspect(chance * share, shown);
        ControlFlow::Continue(())
    })?;
    Ok(branches)
}

/// The sums over the frontier of the risks, of their variances, and of the proved mines.
fn frontier_terms(scorer: &Scorer, risk_at: impl Fn(Spot) -> f64) -> [(Term, f64); 3] {
    let mut mines = 0.0;
    let mut variance = 0.0;
    let mut proofs = 0.0;
    for risk in scorer.frontier().map(risk_at) {
        mines += risk;
        variance += risk * (1.0 - risk);
        proofs += f64::from(risk == 1.0);
    }
    [
        (Term::FrontierMines, mines),
        (Term::FrontierVariance, variance),
        (Term::FrontierProofs, proofs),
    ]
}

/// Opens `cell` in `known` as if it showed `clue`.
fn suppose(known: &mut Knowledge, cell: Spot, clue: u8) {
    let at = cell as usize / 64;
    let bit = 1 << (cell % 64);
    let word = &mut known.words[at];
    word.open |= bit;
    word.active |= bit;
    word.maybe &= !bit;
    word.hidden &= !bit;
    for (place, digit) in word.clues.iter_mut().enumerate() {
        *digit = *digit & !bit | u64::from(clue >> place & 1) << (cell % 64);
    }
    known.wake_round(at);
}
