//! Decides whether each move of a game was a guess.

use super::cost::{self, pay_for_loading, pay_for_posing};
use super::step::Step;
use super::{Error, Guess, GuessKind};
use crate::board::DynBoard;
use crate::game::{Fate, Promise, Rules, cells_to_open};
use crate::grid::budget::Budget;
use crate::grid::{Lattice, Pos};
use crate::solver::Probabilities;
use crate::solver::engine::Goal;
use crate::solver::session::Session;

/// What a move turned out to be.
pub(super) enum Finding {
    NoGuess,
    Guess(Guess),
    /// The budget ran out before that was known.
    Undecided,
}

pub(super) struct Judge {
    board: DynBoard,
    /// It follows the board. A proof holds for the rest of the game, so most moves need no
    /// counting.
    session: Session,
    rules: Rules,
    has_started: bool,
    steps_per_position: u64,
}

impl Judge {
    /// `board` is the one before the first move.
    pub(super) fn new(
        board: DynBoard,
        rules: Rules,
        steps_per_position: u64,
    ) -> Result<Self, Error> {
        let mut session = Session::default();
        session.load(board.view(), false)?;
        Ok(Self { board, session, rules, has_started: false, steps_per_position })
    }

    /// The mines that the moves so far have hit.
    pub(super) fn hits(&self) -> u32 {
        self.board.view().hits()
    }

    /// Makes the next move, and tells what it was.
    pub(super) fn play(&mut self, step: Step, budget: &mut Budget) -> Result<Finding, Error> {
        let cells = cells_to_open(self.board.view(), step.action);
        let may_be_guess = !cells.is_empty() && !self.is_protected_first_click(&cells);
        self.has_started |= !cells.is_empty();
        self.rules.after_first_click().tell_promise(&mut self.session, self.board.view());
        // The session stays at the position before the move until it follows the board.
        let hits_before = self.hits();
        self.board.play(step.action)?;
        let hit_mine = self.hits() > hits_before;
        let mut finding = Finding::NoGuess;
        if may_be_guess && !self.session.is_safe_by_rules(&cells)? {
            finding = cost::share(budget, self.steps_per_position, |share| {
                self.weigh(step, &cells, hit_mine, share)
            })?;
        }
        self.session.follow(self.board.view(), self.board.changes())?;
        Ok(finding)
    }

    fn is_protected_first_click(&self, cells: &[Pos]) -> bool {
        let is_promised = || self.rules.promised(self.board.view()).any(|pos| cells == [pos]);
        !self.has_started && (self.rules.promise == Promise::Unknown || is_promised())
    }

    /// Solves the position before a move that opens `cells`.
    fn weigh(
        &mut self,
        step: Step,
        cells: &[Pos],
        hit_mine: bool,
        budget: &mut Budget,
    ) -> Result<Finding, Error> {
        if !pay_for_posing(&self.session, budget) {
            return Ok(Finding::Undecided);
        }
        // A move that hit a mine is a guess whatever is proved, so it keeps steps for an estimate.
        let prove = if hit_mine { Session::prove_with_reserve } else { Session::prove };
        let has_all_proofs = prove(&mut self.session, Goal::Proofs, budget)?;
        let finding = if cells.iter().all(|&pos| self.session.risk(pos) == Some(0.0)) {
            Finding::NoGuess
        } else if has_all_proofs || hit_mine {
            let guess = self.describe(step, cells, hit_mine, has_all_proofs, budget)?;
            guess.map_or(Finding::Undecided, Finding::Guess)
        } else {
            Finding::Undecided
        };
        // What rests on an assumption is no proof, and the session will start afresh.
        if !self.session.has_assumption() {
            self.session.record_proofs();
        }
        Ok(finding)
    }

    /// The figures of a move that is known to be a guess, unless they are out of reach.
    fn describe(
        &mut self,
        Step { step, time_ms, action }: Step,
        cells: &[Pos],
        hit_mine: bool,
        has_all_proofs: bool,
        budget: &mut Budget,
    ) -> Result<Option<Guess>, Error> {
        // The search for the safest cell takes a step for each hidden one.
        if !budget.spend(self.session.known().count(|word| word.hidden).into()) {
            return Ok(None);
        }
        let forced = !self.session.has_safe_cell();
        let fate = match self.rules.fate(!forced) {
            Fate::Spared if !hit_mine => Fate::Spared,
            Fate::Punished if hit_mine => Fate::Punished,
            // Only a game whose own budget ran out lets such a guess live.
            Fate::Punished => return Ok(None),
            // A forced guess that hits a mine has moved no mine.
            Fate::AsDealt | Fate::Spared => Fate::AsDealt,
        };
        let fate = if has_all_proofs { fate } else { Fate::AsDealt };
        if fate == Fate::AsDealt && !self.find_risks(budget)? {
            return Ok(None);
        }

        let risks = fate.risks(&self.session)?;
        let with_risks = cells.iter().filter_map(|&pos| Some((pos, risks.get(pos)?)));
        // A policy can make every doubtful cell fatal. A proved mine is still the worst of them.
        let is_known_mine = |pos: Pos| self.session.risk(pos) == Some(1.0);
        let riskiest = with_risks.rev().max_by(|a, b| {
            a.1.total_cmp(&b.1).then_with(|| is_known_mine(a.0).cmp(&is_known_mine(b.0)))
        });
        let Some((cell, risk)) = riskiest else { return Ok(None) };
        let avoidable = is_known_mine(cell);
        let is_forgiven = forced && has_all_proofs && self.rules.is_fair();
        let forgiven = is_forgiven.then(|| Fate::Spared.risks(&self.session)).transpose()?;
        let lattice = self.board.shape().lattice();
        let (safest, least_risk) =
            nearest_safest(forgiven.as_ref().unwrap_or(&risks), lattice, cell);
        let (move_risk, exact) = match fate {
            Fate::AsDealt => self.chance_of_any_mine(cells, &risks, budget)?,
            Fate::Spared | Fate::Punished => (risk, true),
        };
        let move_risk = move_risk.max(risk);
        let kind = match (avoidable, forced) {
            (true, _) => GuessKind::KnownMine,
            (false, true) => GuessKind::of_forced(move_risk, least_risk, exact),
            // Only playing on can tell more.
            (false, false) => GuessKind::Undecided,
        };
        Ok(Some(Guess {
            action,
            cell,
            risk,
            move_risk,
            least_risk,
            safest,
            forced,
            avoidable,
            kind,
            exact,
            hit_mine,
            time_ms,
            step,
        }))
    }

    /// Goes on from the proofs to the risks or their estimates, and tells whether it could.
    fn find_risks(&mut self, budget: &mut Budget) -> Result<bool, Error> {
        if self.session.prove_with_reserve(Goal::Risks, budget)? {
            return Ok(true);
        }
        let is_affordable = budget.spend(self.session.belief_steps());
        if is_affordable {
            self.session.estimate(budget)?;
        }
        Ok(is_affordable)
    }

    /// The chance that one of `cells` is a mine, and whether that is exact. A chord's cells depend
    /// on each other, so each is weighed given that those before it are safe. Past the budget the
    /// rest count as independent, with their own `risks`.
    fn chance_of_any_mine(
        &mut self,
        cells: &[Pos],
        risks: &Probabilities,
        budget: &mut Budget,
    ) -> Result<(f64, bool), Error> {
        let mut chance = 0.0;
        let mut exact = risks.is_exact();
        for (index, &pos) in cells.iter().enumerate() {
            let risk = if exact { self.session.risk(pos) } else { risks.get(pos) }.unwrap_or(0.0);
            chance += (1.0 - chance) * risk;
            // Only an exact risk below 1 shows that the cell can be safe at all.
            if exact && 0.0 < risk && risk < 1.0 && index + 1 < cells.len() {
                exact = self.solve_given_safe(pos, budget)?;
            }
        }
        Ok((chance, exact))
    }

    /// Tells whether the risks are now exact, given that `pos` is safe.
    fn solve_given_safe(&mut self, pos: Pos, budget: &mut Budget) -> Result<bool, Error> {
        // After an assumption, the next move has to read the whole board again.
        let words =
            if self.session.has_assumption() { 0 } else { self.session.known().words.len() };
        if !pay_for_loading(words, budget) || !pay_for_posing(&self.session, budget) {
            return Ok(false);
        }
        self.session.assume(pos, false);
        Ok(self.session.prove(Goal::Risks, budget)?)
    }
}

/// Of the cells with the least risk, the nearest to `cell`, and that risk.
fn nearest_safest(risks: &Probabilities, lattice: Lattice, cell: Pos) -> (Pos, f64) {
    let distance = |pos: Pos| lattice.distance(pos, cell);
    risks
        .iter()
        .min_by(|a, b| a.1.total_cmp(&b.1).then_with(|| distance(a.0).cmp(&distance(b.0))))
        .unwrap_or((cell, 1.0))
}
