//! The bot, slowed down so that it can be watched.

use minesweeper::solver::{self, Bot, Solver};
use minesweeper::{Cell, Mark, Move, Pos, View};

/// The waits between moves that the player can choose from, slowest first.
const PACES_MS: [u64; 6] = [1000, 500, 250, 100, 40, 0];

pub struct Autopilot {
    bot: Bot,
    solver: Solver,
    /// The certain mines as of the bot's last reveal, less those that it has flagged since.
    mines: Option<Vec<Pos>>,
    pace: usize,
    last_move_ms: Option<u64>,
    pub guesses: u32,
}

impl Autopilot {
    pub fn new() -> Self {
        let bot = Bot::default();
        let solver = Solver::new();
        Self { bot, solver, mines: None, pace: 3, last_move_ms: None, guesses: 0 }
    }

    pub fn speed_up(&mut self, by: isize) {
        self.pace = self.pace.saturating_add_signed(by).min(PACES_MS.len() - 1);
    }

    /// The speed from 1, and the highest there is.
    pub fn speed(&self) -> (usize, usize) {
        (self.pace + 1, PACES_MS.len())
    }

    /// The bot's next move, if it is time for one.
    pub fn choose(&mut self, view: View<'_>, now_ms: u64) -> Result<Option<Move>, solver::Error> {
        if self.last_move_ms.is_some_and(|last| now_ms < last + PACES_MS[self.pace]) {
            return Ok(None);
        }
        self.last_move_ms = Some(now_ms);
        if let Some(mine) = self.unflagged_mine(view)? {
            return Ok(Some(Move::SetMark(mine, Mark::Flag)));
        }
        self.mines = None;
        let choice = self.bot.choose(view)?;
        self.guesses += u32::from(choice.is_some_and(|choice| choice.risk() > 0.0));
        Ok(choice.map(|choice| choice.to_move()))
    }

    /// The bot needs no flags, but whoever watches it does.
    fn unflagged_mine(&mut self, view: View<'_>) -> Result<Option<Pos>, solver::Error> {
        let mines = match &mut self.mines {
            Some(mines) => mines,
            none => none.insert(self.solver.deductions(view)?.mines().to_vec()),
        };
        // A mine that was hit takes no flag.
        let wants_flag =
            |&mine: &Pos| matches!(view.cell(mine), Some(Cell::Hidden | Cell::Question));
        Ok(std::iter::from_fn(|| mines.pop()).find(wants_flag))
    }
}
