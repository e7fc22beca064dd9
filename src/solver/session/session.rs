//! A position, what is proved of it, and the memory for solving it.

use super::exact::Exact;
use super::follower::Follower;
use crate::board::View;
use crate::grid::Pos;
use crate::grid::budget::Budget;
use crate::grid::geometry::{Spot, spots_of};
use crate::solver::engine::{Engine, Fault, Goal, Problem, is_certain};
use crate::solver::error::Error;
use crate::solver::knowledge::{Frontier, Knowledge, Word};

/// Counting leaves half of its steps, or at most these, for an estimate in case it does not finish.
const MOST_RESERVED: u64 = 12_000_000;

/// What the engine has worked out for the position as it stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Stage {
    /// Nothing: the position has changed since it last ran.
    #[default]
    Unsolved,
    /// The components are swept, as far as the budget went. Only risks of 0 and 1 mean anything.
    Swept,
    /// Every risk, but all except 0 and 1 are estimates.
    Estimated,
    /// Every risk, exactly.
    Exact,
}

/// Holds one position, and follows it as the board changes.
///
/// 1. [`load`](Self::load) a view, or [`follow`](Self::follow) its changes and keep the proofs.
/// 2. Ask the cheap rules, with [`is_safe_by_rules`](Self::is_safe_by_rules), or the engine, with
///    [`prove`](Self::prove) or [`solve`](Self::solve).
/// 3. Read the risks. They stay until the position changes.
///
/// It has no budget of its own: each question draws on that of the call which asks.
#[derive(Clone, Debug, Default)]
pub(crate) struct Session {
    known: Knowledge,
    frontier: Frontier,
    engine: Engine,
    stage: Stage,
    /// Whether `known` holds a board and nothing but what follows from it.
    can_follow: bool,
    /// Whether a cell is taken as safe or as a mine without proof.
    has_assumption: bool,
    /// Whether a recorded proof may rest on the mine count.
    used_mine_count: bool,
    /// The chance of each clue for a cell that is far from any clue, by its number of unknown
    /// neighbours. Nothing else tells such cells apart, and on a large board they are nearly all.
    inner_clues: [Option<[f64; 9]>; 9],
}

/// Changing the position.
impl Session {
    /// Starts again from what `view` shows.
    pub(crate) fn load(&mut self, view: View<'_>, trust_flags: bool) -> Result<(), crate::Error> {
        self.reset();
        self.known.load(view, trust_flags)?;
        self.can_follow = !trust_flags;
        Ok(())
    }

    /// Starts again from what `follower` knows, which saves applying the rules.
    pub(crate) fn take_over(&mut self, follower: &Follower) -> Result<(), crate::Error> {
        self.reset();
        self.known.copy_from(follower.known())
    }

    /// Catches up with `view`, in which `changes` have changed, and ignores flags. If that is the
    /// same game further on, it keeps its proofs, reads only those cells and returns true.
    /// Otherwise it loads the view.
    pub(crate) fn follow(
        &mut self,
        view: View<'_>,
        changes: impl IntoIterator<Item = Pos>,
    ) -> Result<bool, crate::Error> {
        // If this fails halfway, the next call starts again.
        let could_follow = core::mem::take(&mut self.can_follow);
        self.can_follow = could_follow && self.known_mut().follow(view, changes)?;
        let followed = self.can_follow;
        if !followed {
            self.load(view, false)?;
        }
        Ok(followed)
    }

    /// Like [`follow`](Self::follow), but it reads the whole board, and on false leaves a position
    /// that must be loaded again. Exact risks stay if the new clues have told nothing.
    pub(crate) fn follow_all(&mut self, view: View<'_>) -> bool {
        let was_exact = self.is_exact();
        self.can_follow =
            self.can_follow && self.known_mut().follow_all(view) && self.apply_rules().is_ok();
        // No cell becomes unknown again, and while they all stay, no clue ceases to be active. So equal
        // counts mean the very problem that was solved.
        if self.can_follow
            && was_exact
            && self.known.count(|word| word.active) as usize == self.clue_count()
            && self.known.count(Word::unknown) == self.engine.problem.cells
        {
            self.stage = Stage::Exact;
            self.inner_clues = Default::default();
        }
        self.can_follow
    }

    /// Forgets the position, and keeps the memory.
    pub(crate) fn reset(&mut self) {
        self.stage = Stage::Unsolved;
        self.can_follow = false;
        self.has_assumption = false;
        self.used_mine_count = false;
    }

    /// Takes the cell at `pos`, which is on the board, to be a mine or to be safe.
    pub(crate) fn assume(&mut self, pos: Pos, is_mine: bool) {
        let spot = self.known.grid.spot(pos);
        self.known_mut().prove_spot(spot, is_mine);
        self.can_follow = false;
        self.has_assumption = true;
    }

    pub(crate) fn has_assumption(&self) -> bool {
        self.has_assumption
    }

    /// Goes back to the clues alone, without proofs or assumptions.
    pub(crate) fn forget_proofs(&mut self) {
        self.known_mut().forget_proofs();
        self.has_assumption = false;
        self.used_mine_count = false;
    }

    /// Records the cells that the engine found certain, and tells whether there were any. If so,
    /// the position has changed and the risks are gone.
    pub(crate) fn record_proofs(&mut self) -> bool {
        if !self.has_proofs() {
            return false;
        }
        let Self { known, frontier, engine, .. } = self;
        for (group, &risk) in engine.problem.groups.iter().zip(&engine.risks) {
            if is_certain(risk) {
                group.cells.iter().for_each(|&spot| known.prove_spot(spot, risk == 1.0));
            }
        }
        if engine.problem.rest.interior > 0 && is_certain(engine.interior_risk) {
            for at in 0..known.words.len() {
                let cells = frontier.interior_word(known, at);
                let mines = if engine.interior_risk == 1.0 { cells } else { 0 };
                known.prove(at, cells & !mines, mines);
            }
        }
        self.used_mine_count |= self.engine.used_mine_count;
        self.stage = Stage::Unsolved;
        true
    }

    /// Whether a recorded proof may rest on the mine count. If not, the clues alone give them all.
    pub(crate) fn used_mine_count(&self) -> bool {
        self.used_mine_count
    }

    #[inline]
    pub(crate) fn known(&self) -> &Knowledge {
        &self.known
    }

    /// The position, to be changed. Its risks are gone.
    #[inline]
    pub(crate) fn known_mut(&mut self) -> &mut Knowledge {
        self.stage = Stage::Unsolved;
        &mut self.known
    }
}

/// Solving it.
impl Session {
    /// Applies the one-clue and the two-clue rule to what has changed.
    #[inline]
    pub(crate) fn apply_rules(&mut self) -> Result<(), Error> {
        // The engine runs after the rules, so they have nothing to add to a solved position.
        if self.stage == Stage::Unsolved { self.known.apply_rules() } else { Ok(()) }
    }

    /// Whether the rules, with what is proved already, show all of `cells` to be safe. This costs
    /// only what has changed.
    pub(crate) fn is_safe_by_rules(&mut self, cells: &[Pos]) -> Result<bool, Error> {
        self.apply_rules()?;
        Ok(cells.iter().all(|&pos| self.known.holds(self.known.grid.spot(pos), Word::safe)))
    }

    /// Works towards `goal`, and tells whether the budget was enough. It estimates nothing.
    pub(crate) fn prove(&mut self, goal: Goal, budget: &mut Budget) -> Result<bool, Error> {
        self.apply_rules()?;
        let Self { known, frontier, engine, stage, .. } = self;
        let result = match core::mem::take(stage) {
            Stage::Swept => engine.weigh(goal, budget),
            Stage::Unsolved | Stage::Estimated | Stage::Exact => {
                let pose = |problem: &mut Problem| frontier.pose(known, problem);
                engine.solve(known.grid.row(), pose, goal, budget)
            }
        };
        let is_complete = result.map_err(|fault| self.error_for(fault))?;
        budget.check()?;
        self.stage = if is_complete && goal == Goal::Risks { Stage::Exact } else { Stage::Swept };
        self.inner_clues.iter_mut().for_each(|chances| *chances = None);
        Ok(is_complete)
    }

    /// Like [`prove`](Self::prove), but leaves some steps for an estimate.
    pub(crate) fn prove_with_reserve(
        &mut self,
        goal: Goal,
        budget: &mut Budget,
    ) -> Result<bool, Error> {
        let steps = budget.left() - (budget.left() / 2).min(MOST_RESERVED);
        budget.share(steps, |share| self.prove(goal, share))
    }

    /// Estimates the risks, after [`prove`](Self::prove) has run out of steps.
    pub(crate) fn estimate(&mut self, budget: &mut Budget) -> Result<(), Error> {
        debug_assert_eq!(self.stage, Stage::Swept);
        self.stage = Stage::Unsolved;
        self.engine.estimate(budget).map_err(|fault| self.error_for(fault))?;
        budget.check()?;
        self.stage = Stage::Estimated;
        Ok(())
    }

    /// Finds every risk: exactly if the budget allows, and otherwise as an estimate.
    pub(crate) fn solve(&mut self, budget: &mut Budget) -> Result<(), Error> {
        if self.prove_with_reserve(Goal::Risks, budget)? { Ok(()) } else { self.estimate(budget) }
    }

    fn error_for(&self, fault: Fault) -> Error {
        match fault {
            Fault::Clue(clue) => Error::ImpossibleClues {
                pos: self.known.grid.pos(self.frontier.clues[clue as usize]),
            },
            // Only a position with a total has this fault.
            Fault::MineCount => {
                Error::ImpossibleMineCount { mine_count: self.known.mine_total.unwrap_or(0) }
            }
            Fault::Core(error) => error.into(),
        }
    }
}

/// Reading the risks, once the engine has run.
impl Session {
    /// Whether every risk is there, exact or not.
    pub(crate) fn has_risks(&self) -> bool {
        matches!(self.stage, Stage::Estimated | Stage::Exact)
    }

    pub(crate) fn is_exact(&self) -> bool {
        self.stage == Stage::Exact
    }

    /// The risk at `pos`, or `None` if it is open or no cell.
    pub(crate) fn risk(&self, pos: Pos) -> Option<f64> {
        let known = &self.known;
        let spot = known.grid.spot(known.grid.size.check(pos).ok()?);
        if known.holds(spot, Word::unknown) {
            return Some(self.risk_at(spot));
        }
        let is_mine = known.holds(spot, |word| word.mines);
        known.holds(spot, |word| word.hidden).then_some(f64::from(u8::from(is_mine)))
    }

    /// Whether some hidden cell is proved safe.
    pub(crate) fn has_safe_cell(&self) -> bool {
        self.certain(0.0).next().is_some()
    }

    /// The risk of the unknown cell at `spot`.
    #[inline]
    pub(crate) fn risk_at(&self, spot: Spot) -> f64 {
        self.engine.risk(self.frontier.group_at(spot))
    }

    /// The number of unknown cells that touch a clue.
    pub(crate) fn frontier_cells(&self) -> usize {
        (self.engine.problem.cells - self.engine.problem.rest.interior) as usize
    }

    /// The number of clues that have an unknown neighbour.
    pub(crate) fn clue_count(&self) -> usize {
        self.frontier.clues.len()
    }

    /// The steps that an [`estimate`](Self::estimate) is worth, besides those that it takes.
    pub(crate) fn belief_steps(&self) -> u64 {
        self.engine.belief_steps()
    }

    /// The risk of the unknown cells that touch no clue.
    pub(crate) fn interior_risk(&self) -> f64 {
        self.engine.interior_risk
    }

    /// Those cells in word `at`.
    #[inline]
    pub(crate) fn interior_word(&self, at: usize) -> u64 {
        self.frontier.interior_word(&self.known, at)
    }

    /// The hidden cells whose `risk` is 0, or those whose risk is 1, in reading order.
    pub(crate) fn certain(&self, risk: f64) -> impl Iterator<Item = Spot> {
        let has_proofs = self.has_proofs();
        self.known.words.iter().enumerate().flat_map(move |(at, word)| {
            let proved = if risk == 0.0 { word.safe() } else { word.mines };
            let unknown = spots_of(at, if has_proofs { word.unknown() } else { 0 });
            let counted = unknown.filter(|&spot| self.risk_at(spot) == risk);
            spots_of(at, counted.fold(proved, |cells, spot| cells | 1 << (spot % 64)))
        })
    }

    /// Whether the engine proved a cell that the rules had not.
    pub(crate) fn has_proofs(&self) -> bool {
        debug_assert_ne!(self.stage, Stage::Unsolved);
        let engine = &self.engine;
        let interior = (engine.problem.rest.interior > 0).then_some(&engine.interior_risk);
        engine.risks.iter().chain(interior).any(|&risk| is_certain(risk))
    }

    /// The counts, if every risk is exact.
    pub(crate) fn exact_counts(&self) -> Option<&Engine> {
        self.is_exact().then_some(&self.engine)
    }

    /// The questions that need every risk to be exact, if they are.
    pub(crate) fn exact(&mut self) -> Option<Exact<'_>> {
        let is_exact = self.is_exact();
        let Self { known, frontier, engine, .. } = self;
        is_exact.then_some(Exact { known, frontier, engine })
    }

    /// If the hidden `cell` is safe, the chance of each number of unproved mines next to it.
    pub(crate) fn clue_chances(
        &mut self,
        cell: Spot,
        budget: &mut Budget,
    ) -> Result<[f64; 9], Error> {
        let known = &self.known;
        let is_inner = known.holds(cell, Word::unknown)
            && known.near(cell, Word::unknown).all(|spot| self.frontier.group_at(spot).is_none());
        let neighbours = is_inner.then(|| usize::from(known.block(cell, Word::unknown).len() - 1));
        let mut chances = neighbours.and_then(|count| self.inner_clues[count]);
        if chances.is_none()
            && let Some(mut position) = self.exact()
        {
            chances = position.trial(cell, budget)?.map(|trial| trial.chances);
        }
        if let Some(count) = neighbours {
            self.inner_clues[count] = chances;
        }
        budget.check()?;
        Ok(chances.ok_or(budget.stop())?)
    }
}
