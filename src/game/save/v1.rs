//! Reads saves of version 1, which held totals and only the moves that changed the board.

use crate::board::Move;
use crate::game::Game;
use crate::game::encoding::Recipe;
use crate::game::encoding::{Fault, Reader, ensure, pos_at};
use crate::game::record::{Event, MOVES};

/// A move's code is its cell's index times this, plus its place in [`MOVES`].
const MOVE_KINDS: u64 = 8;
const KNOWN_KINDS: usize = 5;

/// What follows the recipe.
pub(super) struct Body<'a> {
    started: bool,
    paused: bool,
    assisted: bool,
    mines: Option<&'a [u8]>,
    time_ms: u64,
    clicks: u64,
    pub(super) move_count: u64,
    undone: u64,
    moves: Reader<'a>,
}

impl<'a> Body<'a> {
    pub(super) fn read(mut reader: Reader<'a>, recipe: &Recipe) -> Result<Self, Fault> {
        if recipe.is_newer_than_v1() {
            return Err(Fault::Newer);
        }
        let [dealt, started, paused, assisted] = reader.flags()?;
        ensure(dealt || recipe.seed.is_some(), "it has neither a seed nor a layout")?;
        ensure(dealt || !started, "the clock runs before the deal")?;
        let mines = dealt.then(|| reader.plane(recipe.settings.size)).transpose()?;
        let time_ms = reader.number()?;
        let clicks = reader.number()?;
        let move_count = reader.number()?;
        let undone = reader.number()?;
        ensure(started || time_ms == 0, "the clock runs before the first reveal")?;
        ensure(undone <= move_count && move_count <= clicks, "the counts of moves disagree")?;
        ensure(undone == 0 || assisted, "a move is undone but the game is not assisted")?;
        let moves = reader;
        Ok(Self { started, paused, assisted, mines, time_ms, clicks, move_count, undone, moves })
    }

    /// Plays the moves by the rules, so that no save can hold a board that no game reaches.
    pub(super) fn play(mut self, recipe: Recipe) -> Result<Game, Fault> {
        let size = recipe.settings.size;
        let question_marks = recipe.settings.question_marks;
        let layout = self.mines.map(|mines| recipe.checked_layout(mines)).transpose()?;
        let mut game = Game::for_loading(recipe, layout)?;
        if self.started {
            // The reveal that started the clock may have been undone and dropped.
            game.restore(Event::Totals { time_ms: Some(0), clicks: 0 }, 0)?;
        }
        let mut unspent_ms = self.time_ms;
        for count in 1..=self.move_count {
            let code: u64 = self.moves.number()?;
            let make = MOVES[..KNOWN_KINDS].get((code % MOVE_KINDS) as usize);
            let action = make.ok_or(Fault::Newer)?(pos_at(size, code / MOVE_KINDS)?);
            let wait_ms: u64 = self.moves.number()?;
            ensure(wait_ms <= unspent_ms, "a move is later than the clock")?;
            unspent_ms -= wait_ms;
            ensure(self.started || matches!(action, Move::SetMark(..)), "a reveal has no clock")?;
            game.restore(Event::Move { action, changed: true }, wait_ms)?;
            ensure(game.moves().len() as u64 == count, "a move does nothing")?;
        }
        self.moves.finish()?;
        (0..self.undone).try_for_each(|_| game.restore(Event::Undo, 0))?;
        if self.started || self.clicks > 0 {
            let time_ms = self.started.then_some(self.time_ms);
            game.restore(Event::Totals { time_ms, clicks: self.clicks }, unspent_ms)?;
        }
        if self.paused {
            game.restore(Event::Pause, 0)?;
            ensure(game.paused, "a stopped clock is paused")?;
        }
        game.assisted = self.assisted;
        game.set_question_marks(question_marks);
        Ok(game)
    }
}
