//! Finds the easiest argument for a cell, and puts it into steps.
//!
//! The rules of one clue and of two are applied first. What they leave takes one last step, by a set
//! of clues or else by the mine count.

use alloc::vec::Vec;

use super::chain::Chain;
use super::clue_sets::{Fact, SetFinder};
use super::explanation::Explanation;
use super::hint::{Grounds, Hint};
use super::pattern::Pattern;
use super::reason::Reason;
use super::step::Step;
use crate::bot::choice::Choice;
use crate::grid::budget::Budget;
use crate::grid::geometry::Spot;
use crate::grid::{Pos, memory};
use crate::solver::Error;
use crate::solver::engine::Goal;
use crate::solver::knowledge::{Knowledge, Word};
use crate::solver::session::Session;

/// The cells whose sets of clues are compared.
const TARGETS: usize = 8;

/// Explains cells of one position. It gives no step twice, but as the last of an explanation.
#[derive(Debug, Default)]
pub(super) struct Explainer {
    pub(super) chain: Chain,
    finder: SetFinder,
}

impl Explainer {
    /// The mines that `known` holds need no steps.
    pub(super) fn new(known: Knowledge) -> Result<Self, Error> {
        Ok(Self { chain: Chain::new(known)?, finder: SetFinder::default() })
    }

    /// Explains the easiest `wanted` fact that the rules can prove.
    pub(super) fn first_by_rules(
        &mut self,
        wanted: impl Fn(Fact) -> bool,
        budget: &mut Budget,
    ) -> Result<Option<Explanation>, Error> {
        while let Some(link) = self.chain.advance(budget)? {
            let found = self.chain.facts(link).find(|&fact| wanted(fact));
            if let Some(fact) = found {
                return self.by_rules(fact.cell).map(Some);
            }
        }
        Ok(None)
    }

    /// Explains a hidden cell that the rules have proved.
    pub(super) fn by_rules(&mut self, cell: Spot) -> Result<Explanation, Error> {
        let steps = self.steps_up_to(memory::collect(self.chain.link_of(cell))?)?;
        Ok(self.explanation(cell, steps))
    }

    /// Explains a `wanted` fact that the rules cannot prove. `session` has recorded its proofs, of
    /// which `any` is one. Afterwards it has only those that do without the mine count.
    pub(super) fn by_counting(
        &mut self,
        session: &mut Session,
        any: Fact,
        wanted: impl Fn(Fact) -> bool,
        budget: &mut Budget,
    ) -> Result<Explanation, Error> {
        let mut is_complete = false;
        let used_mine_count = session.used_mine_count();
        if used_mine_count {
            session.forget_proofs();
            let half = budget.left() / 2;
            is_complete = budget.share(half, |share| session.prove(Goal::LocalProofs, share))?;
            session.record_proofs();
        }
        let known = &self.chain.known;
        let is_new = |fact: &Fact| known.holds(fact.cell, Word::unknown) && wanted(*fact);
        let mut best = None::<(Fact, Vec<Spot>)>;
        for fact in proved_facts(session.known()).filter(is_new).take(TARGETS) {
            // One hard cell must not leave the others without steps.
            let half = budget.left() / 2;
            let clues = budget.share(half, |share| self.finder.smallest(known, fact, share))?;
            if best.as_ref().is_none_or(|(_, best)| clues.len() < best.len()) {
                best = Some((fact, clues));
            }
        }
        if best.is_none() && !is_complete {
            let half = budget.left() / 2;
            let clues = budget.share(half, |share| self.finder.smallest(known, any, share))?;
            if !used_mine_count || self.finder.proves(known, &clues, any, budget)? {
                best = Some((any, clues));
            }
        }
        budget.check()?;
        match best {
            Some((fact, clues)) => self.by_these_clues(fact, &clues, budget),
            None => self.by_mine_count(any, session.known().mine_total.unwrap_or(0)),
        }
    }

    /// Explains a fact that the clues prove without the mine count, and the rules cannot.
    pub(super) fn by_clue_set(
        &mut self,
        fact: Fact,
        budget: &mut Budget,
    ) -> Result<Explanation, Error> {
        let clues = self.finder.smallest(&self.chain.known, fact, budget)?;
        self.by_these_clues(fact, &clues, budget)
    }

    /// The hint to open the safe cell of the explanation that was made last.
    pub(super) fn hint(&self, explanation: Explanation) -> Result<Hint, Error> {
        let known = &self.chain.known;
        let last = explanation.last_step();
        let clues = last.clues.iter().map(|&clue| known.grid.spot(clue));
        let mines = clues.flat_map(|clue| known.near(clue, |word| word.mines));
        let mut mines = self.sorted(mines.filter(|&it| self.chain.untold_link_of(it).is_none()))?;
        mines.retain(|mine| !last.mines.contains(mine));
        let choice = Choice::at(known, known.grid.spot(explanation.pos), 0.0, true);
        Ok(Hint { mines, ..Hint::new(choice, Grounds::Explained(explanation)) })
    }

    fn by_these_clues(
        &mut self,
        fact: Fact,
        clues: &[Spot],
        budget: &mut Budget,
    ) -> Result<Explanation, Error> {
        let known = &self.chain.known;
        let round = clues.iter().flat_map(|&clue| known.near(clue, |word| word.hidden));
        let untold = round.filter_map(|cell| Some((self.chain.untold_link_of(cell)?, cell)));
        let mut premises = memory::collect(untold)?;
        premises.sort_unstable();
        premises.dedup();

        // Do without each proved cell if the clues can, beginning with the hardest to prove.
        let mut needed = Vec::new();
        let mut spare = Vec::new();
        for &(link, cell) in premises.iter().rev() {
            let premise = Fact { cell, is_mine: self.chain.known.holds(cell, |word| word.mines) };
            self.chain.set(premise, false);
            if self.finder.proves(&self.chain.known, clues, fact, budget)? {
                memory::push(&mut spare, premise)?;
            } else {
                self.chain.set(premise, true);
                memory::push(&mut needed, link)?;
            }
        }
        spare.into_iter().for_each(|premise| self.chain.set(premise, true));
        budget.check()?;

        let mut steps = self.steps_up_to(needed)?;
        memory::push(&mut steps, self.step(Reason::ClueSet, clues, [fact].into_iter())?)?;
        Ok(self.explanation(fact.cell, steps))
    }

    /// The count takes in the whole board, so its step has all the clues and needs no other.
    fn by_mine_count(&self, fact: Fact, total: u32) -> Result<Explanation, Error> {
        let known = &self.chain.known;
        let is_untold =
            |cell| known.holds(cell, Word::doubtful) || self.chain.untold_link_of(cell).is_some();
        let tells = |&clue: &Spot| known.near(clue, |word| word.hidden).any(is_untold);
        let clues = memory::collect(known.all(|word| word.open).filter(tells))?;
        let count = total.saturating_sub(known.count(|word| word.mines));
        let step = Step { count, ..self.step(Reason::MineCount, &clues, [fact].into_iter())? };
        Ok(self.explanation(fact.cell, memory::collect([step])?))
    }

    /// The steps of these links and of the untold ones that they rest on, in order.
    fn steps_up_to(&mut self, mut links: Vec<usize>) -> Result<Vec<Step>, Error> {
        links.sort_unstable();
        links.dedup();
        links.iter().for_each(|&index| self.chain.links[index].is_told = true);
        let mut followed = 0;
        while let Some(&index) = links.get(followed) {
            for cell in memory::collect(self.chain.premises(self.chain.links[index]))? {
                if let Some(earlier) = self.chain.untold_link_of(cell) {
                    self.chain.links[earlier].is_told = true;
                    memory::push(&mut links, earlier)?;
                }
            }
            followed += 1;
        }
        links.sort_unstable();
        let mut steps = memory::with_capacity(links.len())?;
        for index in links {
            steps.push(self.step_of_link(index)?);
        }
        Ok(steps)
    }

    fn step_of_link(&self, index: usize) -> Result<Step, Error> {
        let chain = &self.chain;
        let link = chain.links[index];
        let (Some(met), Some(full)) = (link.met, link.full) else {
            return self.step(
                Reason::OneClue,
                link.met.or(link.full).as_slice(),
                chain.facts(index),
            );
        };
        let was_unknown = |cell| match chain.link_of(cell) {
            Some(index) => index >= link.found_after as usize,
            None => chain.known.holds(cell, Word::unknown),
        };
        Ok(Step {
            pattern: Pattern::of(&chain.known, [met, full], was_unknown),
            count: chain.only(link.full, link.met, |word| word.maybe).count() as u32,
            ..self.step(Reason::TwoClues, &[met, full], chain.facts(index))?
        })
    }

    fn step(
        &self,
        reason: Reason,
        clues: &[Spot],
        facts: impl Iterator<Item = Fact>,
    ) -> Result<Step, Error> {
        let known = &self.chain.known;
        let mut step = Step {
            clues: known.positions(clues.iter().copied())?,
            numbers: [0, 1].map(|at| clues.get(at).map_or(0, |&clue| known.clue(clue))),
            ..Step::new(reason)
        };
        for Fact { cell, is_mine } in facts {
            let cells = if is_mine { &mut step.mines } else { &mut step.safe };
            memory::push(cells, known.grid.pos(cell))?;
        }
        step.safe.sort_unstable();
        step.mines.sort_unstable();
        Ok(step)
    }

    fn explanation(&self, cell: Spot, steps: Vec<Step>) -> Explanation {
        let known = &self.chain.known;
        Explanation {
            pos: known.grid.pos(cell),
            flagged: known.holds(cell, |word| word.flags),
            steps,
        }
    }

    fn sorted(&self, cells: impl Iterator<Item = Spot>) -> Result<Vec<Pos>, Error> {
        let mut cells = self.chain.known.positions(cells)?;
        cells.sort_unstable();
        cells.dedup();
        Ok(cells)
    }
}

/// All that `known` has proved of hidden cells, in reading order.
pub(super) fn proved_facts(known: &Knowledge) -> impl Iterator<Item = Fact> {
    let cells = known.all(|word| word.hidden & !word.unknown());
    cells.map(|cell| Fact { cell, is_mine: known.holds(cell, |word| word.mines) })
}
