//! One board of an environment.

use minesweeper::generate::Request;
use minesweeper::solver::{self, Cancel, Solver};
use minesweeper::{Cell, DynBoard, DynLayout, FirstClick, Outcome, Pos, Shape, State};
use pyo3::prelude::*;

use crate::arrays;
use crate::errors::{Error, Raise};
use crate::interrupt::until;
use crate::layout::Layout;

/// From an episode's seed to the next. It is odd, so no seed comes twice, and large, so
/// neighbouring boards do not follow in each other's tracks.
const SEED_STRIDE: u64 = 0x9E37_79B9_7F4A_7C15;
const LOSS_REWARD: f64 = -1.0;
/// Reading one cell costs about as much as this many do when the whole board is read.
const CELLS_READ_FOR_ONE: usize = 32;
pub const HIDDEN: u8 = Cell::Hidden.code();

/// What a pickle holds: the seed, the next seed, the steps, the mines and the cells' codes.
pub type Saved<Mines> = (u64, u64, u32, Option<Mines>, Vec<u8>);

/// What all the episodes of an environment share.
#[derive(Clone)]
pub struct Rules {
    pub request: Request<Shape>,
    pub guesses_only: bool,
    pub max_steps: Option<u32>,
}

/// What has happened in an episode, but not yet on its board. Each takes a pass over the whole
/// board, which a step can do without.
#[derive(Clone, Copy)]
enum Delayed {
    /// Made along with the deal, it finds the board in the cache.
    Reset,
    /// The reveal of this mine. As a rule, the next episode begins before anyone looks.
    Loss(Pos),
}

pub struct Episode {
    /// It may lag behind: see [`board`](Self::board).
    board: DynBoard,
    delayed: Option<Delayed>,
    pub next_seed: u64,
    /// The observation. Keeping it up to date is cheaper than reading it anew.
    pub shown: Vec<u8>,
    seed: u64,
    steps: u32,
}

impl Episode {
    pub fn new(request: &Request<Shape>) -> PyResult<Self> {
        let board = DynBoard::from_shape(request.shape(), request.mine_count(), 0).or_raise()?;
        let board = board.with_first_click(request.first_click());
        let shown = codes(&board)?;
        Ok(Self { board, delayed: None, next_seed: 0, shown, seed: 0, steps: 0 })
    }

    pub fn try_clone(&self) -> PyResult<Self> {
        let mut shown = arrays::room(1, self.shown.len())?;
        shown.extend_from_slice(&self.shown);
        Ok(Self { board: self.board.try_clone().or_raise()?, shown, ..*self })
    }

    /// The board, brought up to date.
    #[inline(always)]
    pub fn board(&mut self) -> &mut DynBoard {
        match self.delayed.take() {
            Some(Delayed::Reset) => self.board.reset(self.seed),
            // The reveal of a cell cannot fail on a dealt board.
            Some(Delayed::Loss(mine)) => _ = self.board.reveal(mine),
            None => {}
        }
        &mut self.board
    }

    #[inline]
    pub fn state(&self) -> State {
        match self.delayed {
            Some(Delayed::Reset) => State::Undealt,
            Some(Delayed::Loss(_)) => State::Lost,
            None => self.board.state(),
        }
    }

    /// Begins the episode of `next_seed`.
    pub fn begin(&mut self) {
        self.seed = self.next_seed;
        self.next_seed = self.seed.wrapping_add(SEED_STRIDE);
        self.steps = 0;
        self.delayed = Some(Delayed::Reset);
        if self.board.shape().hole_count() == 0 {
            self.shown.fill(HIDDEN);
        } else {
            // Every clue is below `HIDDEN`, and a hole is above it.
            self.shown.iter_mut().for_each(|code| *code = HIDDEN.max(*code));
        }
    }

    /// Like Gymnasium's `TimeLimit`, `max_steps` truncates even a step that terminates.
    #[inline]
    pub fn is_truncated(&self, rules: &Rules) -> bool {
        let is_stuck = self.steps as usize >= self.shown.len() && !self.state().is_over();
        is_stuck || rules.max_steps.is_some_and(|most| self.steps >= most)
    }

    #[inline]
    fn has_ended(&self, rules: &Rules) -> bool {
        self.state().is_over() || self.is_truncated(rules)
    }

    /// Whether the next step searches, and so may fail or be interrupted.
    pub fn will_search(&self, rules: &Rules) -> bool {
        (rules.guesses_only || self.awaits_no_guess_deal(rules)) && !self.has_ended(rules)
    }

    fn awaits_no_guess_deal(&self, rules: &Rules) -> bool {
        rules.request.is_no_guess() && self.state() == State::Undealt
    }

    /// Reveals `pos`, or begins the next episode if this one has ended. Returns the reward.
    #[inline]
    pub fn step(&mut self, pos: Pos, rules: &Rules) -> Result<f64, minesweeper::Error> {
        if self.has_ended(rules) {
            self.begin();
            return Ok(0.0);
        }
        self.steps += 1;
        if self.board().layout().is_some_and(|layout| layout.is_mine(pos)) {
            self.delayed = Some(Delayed::Loss(pos));
            return Ok(LOSS_REWARD);
        }
        let before = self.board.safe_remaining();
        if self.board.shape().contains(pos) {
            self.reveal(pos)?;
        }
        Ok(self.reward_since(before))
    }

    /// Takes the place of `step` when the episode [`will_search`](Self::will_search).
    pub fn step_with_search(
        &mut self,
        pos: Pos,
        rules: &Rules,
        cancel: Cancel<'_>,
    ) -> PyResult<f64> {
        self.steps += 1;
        if !self.board().shape().contains(pos) {
            return Ok(0.0);
        }
        if self.awaits_no_guess_deal(rules) {
            let request = rules.request.clone().with_seed(self.seed).with_start(pos);
            self.board.set_layout(&request.generate_with(until(cancel)).or_raise()?).or_raise()?;
        }
        let before = self.board.safe_remaining();
        self.reveal(pos).or_raise()?;
        if rules.guesses_only {
            self.reveal_safe_cells(cancel)?;
        }
        Ok(self.reward_since(before))
    }

    /// The reward for what was revealed since `safe_remaining` safe cells were hidden.
    #[inline]
    fn reward_since(&self, safe_remaining: u32) -> f64 {
        let opened = safe_remaining - self.board.safe_remaining();
        let safe_cells = self.board.shape().cell_count() - self.board.mine_count();
        let share = f64::from(opened) / f64::from(safe_cells);
        if self.board.state() == State::Lost { LOSS_REWARD } else { share }
    }

    #[inline(always)]
    fn reveal(&mut self, pos: Pos) -> Result<(), minesweeper::Error> {
        match self.board.reveal(pos)? {
            Outcome::Opened(1) => show(&self.board, [pos].into_iter(), &mut self.shown),
            Outcome::Opened(count) if count as usize * CELLS_READ_FOR_ONE >= self.shown.len() => {
                self.board.view().copy_codes(&mut self.shown)?;
            }
            // A loss changes only the mines, which an observation leaves hidden.
            Outcome::Lost | Outcome::Ignored(_) => {}
            _ => show(&self.board, self.board.changes(), &mut self.shown),
        }
        Ok(())
    }

    /// Plays on until the game is won or no cell is proved safe.
    fn reveal_safe_cells(&mut self, cancel: Cancel<'_>) -> PyResult<()> {
        let mut solver = Solver::new();
        while !self.board.state().is_over() {
            let solved = solver.solve_with(self.board.view(), cancel).or_raise()?;
            let certain = solved.deductions().or_raise()?;
            if certain.safe().is_empty() {
                break;
            }
            certain.safe().iter().try_for_each(|&pos| self.reveal(pos)).or_raise()?;
        }
        Ok(())
    }

    /// Writes the chance that revealing each cell hits a mine, or NaN where there is none to give.
    pub fn risks(
        &mut self,
        rules: &Rules,
        solver: &mut Solver,
        risks: &mut [f32],
        cancel: Cancel<'_>,
    ) -> PyResult<()> {
        let is_no_guess = rules.request.is_no_guess();
        let is_protected = is_no_guess || self.board.first_click() != FirstClick::Any;
        if is_protected && self.state() == State::Undealt {
            for (risk, &code) in risks.iter_mut().zip(&self.shown) {
                *risk = if code == HIDDEN { 0.0 } else { f32::NAN };
            }
            return Ok(());
        }
        let solved = solver.solve_with(self.board().view(), cancel).or_raise()?;
        let odds = solved.probabilities().or_raise()?;
        if !odds.is_exact() {
            return Err(solver::Error::BudgetSpent { budget: solver.budget() }).or_raise();
        }
        for (risk, chance) in risks.iter_mut().zip(arrays::risks(&odds)) {
            // The solver counts every layout that fits, but a no-guess deal makes only some of
            // them. What holds in all holds in those too; any other share is unknown.
            let is_known = !is_no_guess || chance == 0.0 || chance == 1.0;
            *risk = if is_known { chance as f32 } else { f32::NAN };
        }
        Ok(())
    }

    pub fn save(&mut self) -> PyResult<Saved<Layout>> {
        let layout = self.board().layout().map(Layout::copied).transpose()?;
        Ok((self.seed, self.next_seed, self.steps, layout, codes(&self.board)?))
    }

    /// Plays the episode that `save` gave.
    pub fn restore(&mut self, saved: Saved<&DynLayout>) -> PyResult<()> {
        let (seed, next_seed, steps, layout, cells) = saved;
        self.next_seed = seed;
        self.begin();
        self.next_seed = next_seed;
        self.steps = steps;
        let board = self.board();
        layout.map_or(Ok(()), |layout| board.set_layout(layout)).or_raise()?;
        let places = self.board.size().cells().zip(&cells);
        let open = places.clone().filter(|&(_, &code)| code < HIDDEN);
        let hit = places.filter(|&(_, &code)| code == Cell::Exploded.code());
        open.chain(hit).try_for_each(|(pos, _)| self.reveal(pos)).or_raise()?;
        if codes(&self.board)? != cells {
            return Err(Error::new_err("no episode leads to the pickled board"));
        }
        Ok(())
    }
}

/// Writes the clues of `cells`, which are open or else mines. The layout is quicker to ask than the
/// view, which would work out what else a cell might show.
#[inline]
fn show(board: &DynBoard, cells: impl Iterator<Item = Pos>, shown: &mut [u8]) {
    let Some(layout) = board.layout() else { return };
    cells.for_each(|pos| {
        if let (Some(index), Some(clue)) = (layout.size().index_of(pos), layout.clue(pos)) {
            shown[index] = clue;
        }
    });
}

fn codes(board: &DynBoard) -> PyResult<Vec<u8>> {
    let count = board.size().cell_count() as usize;
    let mut codes = arrays::room(1, count)?;
    codes.resize(count, 0);
    board.view().copy_codes(&mut codes).or_raise()?;
    Ok(codes)
}
