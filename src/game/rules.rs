//! What a game's rules add to its view: the cells that the deal keeps safe, and the policy on guesses.

use alloc::vec::Vec;

use super::{Game, Guesses};
use crate::board::{Cell, View};
use crate::grid::Pos;
use crate::grid::budget::Budget;
use crate::layout::{DynLayout, FirstClick};
use crate::solver::engine::Goal;
use crate::solver::knowledge::Word;
use crate::solver::session::Session;
use crate::solver::{Choice, Error, Explanation, Hint, Probabilities, Solver, Topic};

/// The rules that a player knows of. The default is a replay file's: classic, and nothing known of
/// the deal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rules {
    pub(crate) policy: Guesses,
    pub(crate) promise: Promise,
}

/// What is promised about the first click.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Promise {
    /// The mines came without a start, so nothing says whether the first click was protected.
    #[default]
    Unknown,
    /// No cell is protected.
    Nothing,
    /// The mines are not placed yet, and will spare whichever cell is opened.
    AnyCell,
    /// The cells that this rule protects round this start are safe.
    Start(FirstClick, Pos),
}

/// What becomes of a guess in one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fate {
    /// The mines stay where they are.
    AsDealt,
    /// It is safe, unless it is certainly a mine.
    Spared,
    /// It is a mine.
    Punished,
}

impl Game {
    /// The rules as the player was told them. This reads no hidden mine.
    pub(crate) fn stated_rules(&self) -> Rules {
        let promise = match (self.seed(), self.settings().first_click, self.start()) {
            (None, _, None) if self.recipe.givens.is_empty() => Promise::Unknown,
            (None, _, None) => Promise::Nothing,
            (None, _, Some(start)) => Promise::Start(FirstClick::Safe, start),
            (Some(_), FirstClick::Any, _) => Promise::Nothing,
            (Some(_), FirstClick::Safe | FirstClick::Opening, None) => Promise::AnyCell,
            (Some(_), rule, Some(start)) => Promise::Start(rule, start),
        };
        Rules { policy: self.settings().guesses, promise }
    }

    /// The [true rules](Self::true_rules) from here on. Mines that have moved keep no promise.
    pub(super) fn current_rules(&self) -> Rules {
        if self.mine_moves > 0 { self.stated_rules().without_promise() } else { self.true_rules() }
    }

    /// The [true rules](Self::true_rules), as far as the mines that show tell them.
    pub(crate) fn evident_rules(&self) -> Rules {
        let rules = self.stated_rules();
        let view = self.view();
        let was_hit = |pos| view.cell(pos) == Some(Cell::Exploded);
        if view.state().is_over() || rules.promised(view).any(was_hit) {
            self.true_rules()
        } else {
            rules
        }
    }

    /// The stated rules, without a promise that the mines break: a file can put its start on one.
    pub(crate) fn true_rules(&self) -> Rules {
        let rules = self.stated_rules();
        let breaks =
            |layout: &DynLayout| rules.promised(self.view()).any(|pos| layout.is_mine(pos));
        if self.layout().is_some_and(breaks) { rules.without_promise() } else { rules }
    }
}

impl Rules {
    pub(crate) fn without_promise(self) -> Self {
        Self { promise: Promise::Nothing, ..self }
    }

    /// The rules that a player can count on once a cell is open. Under a fair policy a first click
    /// away from the start may have moved the mines, and the view does not tell whether it did.
    pub(crate) fn after_first_click(self) -> Self {
        if self.is_fair() { self.without_promise() } else { self }
    }

    pub(crate) fn is_fair(self) -> bool {
        self.policy != Guesses::Classic
    }

    /// The cells round a fixed start that are promised to be safe.
    pub(crate) fn promised(self, view: View<'_>) -> impl Iterator<Item = Pos> + Clone {
        let (rule, start) = match self.promise {
            Promise::Start(rule, start) => (rule, start),
            Promise::Unknown | Promise::Nothing | Promise::AnyCell => {
                (FirstClick::Any, Pos::default())
            }
        };
        rule.protected(view.shape(), start)
    }

    /// Tells `session`, which holds `view`, of the promised cells. They stay safe as it follows the
    /// game, so they count as proofs and not as assumptions.
    pub(crate) fn tell_promise(self, session: &mut Session, view: View<'_>) {
        for pos in self.promised(view) {
            let spot = session.known().grid.spot(pos);
            if session.known().holds(spot, Word::unknown) {
                session.known_mut().prove_spot(spot, false);
            }
        }
    }

    /// The fate of a guess. A policy asks only whether the view has a safe cell, and knows of no
    /// promise.
    pub(crate) fn fate(self, has_safe_cell: bool) -> Fate {
        match (self.policy, has_safe_cell) {
            (Guesses::Classic, _) | (Guesses::Forgiving, true) => Fate::AsDealt,
            (Guesses::Forgiving | Guesses::Strict, false) => Fate::Spared,
            (Guesses::Strict, true) => Fate::Punished,
        }
    }

    /// Puts a hidden start in place of a guess, or else gives the guess its risk under the policy.
    pub(super) fn amend(self, choice: Choice, view: View<'_>) -> Choice {
        match self.hidden_start(view) {
            Some(start) if choice.risk > 0.0 => Choice::safe(view, start),
            // An estimate may have missed a safe cell, so its guess may not be forced.
            None if self.is_fair() && choice.exact => Choice { risk: 0.0, ..choice },
            Some(_) | None => choice,
        }
    }

    /// [`amend`](Self::amend) for the solver's hint.
    pub(crate) fn amend_hint(self, hint: Hint, view: View<'_>) -> Hint {
        let choice = self.amend(hint.choice, view);
        match self.hidden_start(view) {
            _ if choice == hint.choice => hint,
            Some(_) => Hint::without_argument(choice),
            None => Hint { choice, fifty_fifty: Vec::new(), ..hint },
        }
    }

    /// The solver's explanation. If the clues leave a hidden start open, the promise settles it.
    pub(crate) fn explain(
        self,
        solver: &mut Solver,
        view: View<'_>,
        topic: Topic,
    ) -> Result<Option<Explanation>, Error> {
        let is_asked_for = |start| match topic {
            Topic::Cell(pos) => pos == start,
            Topic::WrongFlag => view.cell(start) == Some(Cell::Flag) && !view.state().is_over(),
            Topic::Mine => false,
        };
        match (solver.explain(view, topic)?, self.hidden_start(view)) {
            (None, Some(start)) if is_asked_for(start) => {
                Ok(Some(Explanation::first_click(Choice::safe(view, start))?))
            }
            (explanation, _) => Ok(explanation),
        }
    }

    /// The start, if it is promised to be safe and is not open.
    pub(crate) fn hidden_start(self, view: View<'_>) -> Option<Pos> {
        let Promise::Start(_, start) = self.promise else { return None };
        (!matches!(view.cell(start), Some(Cell::Open(_)))).then_some(start)
    }

    /// The chance that revealing each hidden cell of `view` hits a mine.
    pub(crate) fn risks(self, view: View<'_>, solver: &mut Solver) -> Result<Probabilities, Error> {
        if self.adds_nothing_to(view) && !solver.trusts_flags() {
            // This way the solver keeps its work from move to move.
            return solver.probabilities(view);
        }
        let budget = &mut Budget::new(solver.budget());
        let session = &mut Session::default();
        session.load(view, false)?;
        let is_over = view.state().is_over();
        let mut fate = Fate::AsDealt;
        if self.is_fair() && !is_over && session.prove_with_reserve(Goal::Proofs, budget)? {
            fate = self.fate(session.has_safe_cell());
        }
        if self.promise == Promise::AnyCell {
            session.prove(Goal::Proofs, budget)?;
            fate = Fate::Spared;
        }
        if fate == Fate::AsDealt {
            self.tell_promise(session, view);
            session.solve(budget)?;
        }
        Ok(fate.risks(session)?)
    }

    /// Whether `view` alone decides the risks.
    fn adds_nothing_to(self, view: View<'_>) -> bool {
        let is_open = |pos| matches!(view.cell(pos), Some(Cell::Open(_)));
        !self.is_fair() && self.promise != Promise::AnyCell && self.promised(view).all(is_open)
    }
}

impl Fate {
    /// The risks of a position in which `session` has every risk or, unless the fate is
    /// [`AsDealt`](Self::AsDealt), every proof.
    pub(crate) fn risks(self, session: &Session) -> Result<Probabilities, crate::Error> {
        let risks = Probabilities::new(session)?;
        Ok(match self {
            Self::AsDealt => risks,
            Self::Spared => risks.with_doubts_settled(0.0),
            Self::Punished => risks.with_doubts_settled(1.0),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Mark;

    #[test]
    fn a_flag_on_a_promised_start_is_wrong() {
        let start = Pos::new(0, 0);
        let layout = crate::format::read("..*.").unwrap().into_layout().unwrap();
        let mut game = Game::from_layout(layout, Some(start)).unwrap();
        let solver = &mut Solver::new();
        assert!(game.explain(solver, Topic::WrongFlag).unwrap().is_none());
        game.set_mark(start, Mark::Flag, 0).unwrap();
        assert_eq!(game.explain(solver, Topic::WrongFlag).unwrap().unwrap().pos(), start);
    }
}
