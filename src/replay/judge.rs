//! Decides whether each move of a game was a guess.

use alloc::vec::Vec;

use arrayvec::ArrayVec;

use super::{Error, Guess};
use crate::board::{Cell, DynBoard, Move, Outcome, Position};
use crate::grid::{Pos, memory};
use crate::layout::DynLayout;
use crate::solver::Solver;

/// A move that changed the board, with its place and time in the game.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub(super) step: usize,
    pub(super) time_ms: u64,
    pub(super) action: Move,
}

pub(super) struct Judge<'a> {
    board: DynBoard,
    solver: Solver,
    cancel: &'a dyn Fn() -> bool,
    has_started: bool,
    /// A plane of the cells that were proved safe. A proof holds for the rest of the game, so most
    /// moves need no solver.
    proved: Vec<u64>,
}

impl<'a> Judge<'a> {
    pub(super) fn new(
        layout: &DynLayout,
        solver: &Solver,
        cancel: &'a dyn Fn() -> bool,
    ) -> Result<Self, Error> {
        Ok(Self {
            board: DynBoard::from_layout(layout.try_clone()?)?,
            solver: solver.clone().with_trusted_flags(false),
            cancel,
            has_started: false,
            proved: memory::filled(0, layout.size().word_count())?,
        })
    }

    /// Makes the next move, and returns it if it was a guess.
    pub(super) fn play(&mut self, step: Step) -> Result<Option<Guess>, Error> {
        let cells = self.cells_to_open(step.action);
        let guess =
            if self.has_started && !self.prove(&cells)? { self.weigh(step, &cells)? } else { None };
        self.has_started |= !cells.is_empty();
        let hit_mine = self.board.play(step.action)? == Outcome::Lost;
        Ok(guess.map(|guess| Guess { hit_mine, ..guess }))
    }

    fn cells_to_open(&self, action: Move) -> ArrayVec<Pos, 8> {
        let opens =
            |pos: &Pos| matches!(self.board.cell(*pos), Some(Cell::Hidden | Cell::Question));
        match action {
            Move::Reveal(pos) => [pos].into_iter().collect(),
            Move::Chord(pos) => self.board.size().neighbours(pos).filter(opens).collect(),
            _ => ArrayVec::new(),
        }
    }

    /// Whether all of `cells` are certainly safe.
    fn prove(&mut self, cells: &[Pos]) -> Result<bool, Error> {
        let size = self.board.size();
        let all_in =
            |plane: &[u64]| cells.iter().all(|&pos| plane[size.word_of(pos)] & pos.bit() != 0);
        if all_in(&self.proved) {
            return Ok(true);
        } else if (self.cancel)() {
            return Err(Error::Cancelled);
        }
        for &pos in self.solver.deductions(self.board.view())?.safe() {
            self.proved[size.word_of(pos)] |= pos.bit();
        }
        Ok(all_in(&self.proved))
    }

    fn weigh(&mut self, step: Step, cells: &[Pos]) -> Result<Option<Guess>, Error> {
        let Step { step, time_ms, action } = step;
        let risks = self.solver.probabilities(self.board.view())?;
        let with_risks = cells.iter().filter_map(|&pos| Some((pos, risks.get(pos)?)));
        let riskiest = with_risks.rev().max_by(|a, b| a.1.total_cmp(&b.1));
        let Some((cell, risk)) = riskiest.filter(|&(_, risk)| risk > 0.0) else { return Ok(None) };
        let distance = |pos: Pos| pos.x.abs_diff(cell.x).max(pos.y.abs_diff(cell.y));
        let (safest, least_risk) = risks
            .iter()
            .min_by(|a, b| a.1.total_cmp(&b.1).then(distance(a.0).cmp(&distance(b.0))))
            .unwrap_or((cell, risk));
        let (move_risk, is_exact) = match action {
            Move::Chord(centre) if cells.len() > 1 && risk < 1.0 => self.chord_risk(centre)?,
            _ => (risk, true),
        };
        Ok(Some(Guess {
            action,
            cell,
            risk,
            move_risk: move_risk.max(risk),
            least_risk,
            safest,
            forced: least_risk > 0.0,
            exact: risks.is_exact() && is_exact,
            hit_mine: false,
            time_ms,
            step,
        }))
    }

    /// The chance that a chord loses, and whether it is exact. It is safe just if every flag round
    /// it is right, so this multiplies the chance of each flag given those before it.
    fn chord_risk(&mut self, centre: Pos) -> Result<(f64, bool), Error> {
        let view = self.board.view();
        let mut position = Position::from_view(view)?;
        for (pos, _) in view.cells().filter(|&(_, cell)| cell == Cell::Flag) {
            position.set(pos, Cell::Hidden)?;
        }
        let mut solver = self.solver.clone().with_trusted_flags(true);
        let (mut all_right, mut exact) = (1.0, true);
        for flag in view.size().neighbours(centre).filter(|&pos| view.cell(pos) == Some(Cell::Flag))
        {
            let risks = solver.probabilities(position.view())?;
            all_right *= risks.get(flag).unwrap_or(1.0);
            exact &= risks.is_exact();
            if all_right == 0.0 || !exact {
                break;
            }
            position.set(flag, Cell::Flag)?;
        }
        Ok((1.0 - all_right, exact))
    }
}
