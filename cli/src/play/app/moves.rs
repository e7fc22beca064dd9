//! Making a move, by key or by mouse, and dealing for the first.

use std::time::Duration;

use minesweeper::game::{Error, Game};
use minesweeper::mouse::{Input, Point};
use minesweeper::{Cell, Ignored, Move, Outcome, Pos, State};

use super::{App, Mode, Notice};
use crate::common::run::Failure;
use crate::common::words::sentence;
use crate::play::command::Question;
use crate::play::dealer::{Dealer, Purpose};
use crate::play::menu::Menu;
use crate::play::order::Order;

/// A deal that ends within this time never shows its progress.
const QUICK_DEAL: Duration = Duration::from_millis(100);

impl App {
    /// Gives the game's mouse an input on `cell`, or off the board.
    pub fn mouse(&mut self, input: Input, cell: Option<Pos>) {
        if self.is_live() {
            let result = self.play_mouse(input, cell);
            self.report(result);
        }
    }

    /// Reveals the start that an ID or a file came with, unless a file puts it on a mine or the
    /// game is begun. The clock waits for the player.
    pub(super) fn make_first_click(&mut self) -> Result<(), Failure> {
        if let (Some(start), State::Undealt) = (self.game.start(), self.game.state()) {
            return self.deal(start);
        }
        if let Some(outcome) = self.game.open_start(self.now_ms)? {
            self.note_outcome(outcome);
        }
        Ok(())
    }

    /// Searches for a puzzle. This game stays until there is one.
    pub(super) fn make_puzzle(&mut self, order: Order, seed: u64) -> Result<(), Failure> {
        self.show(Mode::Dealing(Dealer::start_puzzle(order, seed)?));
        self.collect_deal(QUICK_DEAL)
    }

    pub(super) fn play(&mut self, action: Move) -> Result<(), Failure> {
        if self.would_deal(action) {
            return self.deal(action.pos());
        }
        let outcome = self.game.play(action, self.now_ms)?;
        self.note_outcome(outcome);
        Ok(())
    }

    /// Makes the first reveal, or starts the puzzle, if the search ends within `patience`.
    pub(super) fn collect_deal(&mut self, patience: Duration) -> Result<(), Failure> {
        let Mode::Dealing(dealer) = &self.mode else { return Ok(()) };
        let Some(dealt) = dealer.wait(patience) else { return Ok(()) };
        match dealer.purpose.clone() {
            Purpose::Reveal(pos) => self.reveal_dealt(dealt, pos),
            Purpose::Puzzle(order) => self.start_puzzle(dealt, order),
        }
    }

    fn reveal_dealt(&mut self, dealt: Result<Game, Error>, pos: Pos) -> Result<(), Failure> {
        let came_with_start = self.game.start().is_some();
        self.mode = Mode::Board;
        self.game = dealt.map_err(|error| format!("no board was dealt: {error}"))?;
        match self.move_of(Input::LeftUp, Some(pos)) {
            Some(Move::Reveal(_)) => self.play_mouse(Input::LeftUp, Some(pos)),
            _ if came_with_start => self.make_first_click(),
            _ => self.play(Move::Reveal(pos)),
        }
    }

    fn start_puzzle(&mut self, made: Result<Game, Error>, order: Order) -> Result<(), Failure> {
        match made {
            Ok(game) => {
                self.start(game, None)?;
                self.puzzle_grade = order.settings.difficulty;
                self.note_change();
                Ok(())
            }
            Err(error) => {
                self.mode = Mode::Menu(Menu::new(order));
                Err(format!("no puzzle was made: {error}").into())
            }
        }
    }

    fn play_mouse(&mut self, input: Input, cell: Option<Pos>) -> Result<(), Failure> {
        if let Some(action) = self.move_of(input, cell) {
            self.notice = None;
            if self.would_deal(action) {
                return self.deal(action.pos());
            }
        }
        let point = cell.map_or(Point::OFF_BOARD, Point::from);
        if let Some(outcome) = self.game.mouse(input, point, self.now_ms)? {
            self.note_outcome(outcome);
        }
        Ok(())
    }

    /// The move that an input would make.
    fn move_of(&self, input: Input, cell: Option<Pos>) -> Option<Move> {
        let mut mouse = *self.game.mouse_state();
        mouse.handle(input, cell, self.game.board())
    }

    fn would_deal(&self, action: Move) -> bool {
        self.game.state() == State::Undealt
            && matches!(action, Move::Reveal(pos) if self.game.view().cell(pos) != Some(Cell::Flag))
    }

    fn deal(&mut self, pos: Pos) -> Result<(), Failure> {
        // If an ID's deal was cancelled or saved, its first click is still the only safe one.
        let pos = self.game.start().inspect(|&start| self.look_at(start)).unwrap_or(pos);
        self.mode = Mode::Dealing(Dealer::start(&self.game, pos)?);
        // The dealer's copy gets the button's release. This game goes on only if the deal fails.
        self.game.cancel_mouse(self.now_ms);
        self.collect_deal(QUICK_DEAL)
    }

    fn note_outcome(&mut self, outcome: Outcome) {
        self.note_change();
        if !matches!(outcome, Outcome::Ignored(_)) {
            let noted = self.note_record();
            self.report(noted);
        }
        match outcome {
            Outcome::Ignored(Ignored::GameOver | Ignored::NothingToOpen) => {}
            Outcome::Ignored(reason) => self.say(sentence(reason)),
            // The solver does not trust flags, so a proof stays up while its mines are flagged.
            Outcome::Marked(_) | Outcome::Flagged(_) => {
                self.walkthrough.take_if(|open| {
                    let is_acted_on = self.game.changes().any(|pos| pos == open.cell);
                    is_acted_on || open.question == Question::EfficientMove
                });
            }
            _ => {
                self.walkthrough = None;
                self.heat = None;
            }
        }
        if let Outcome::Hit(mines) = outcome {
            let text = match mines {
                1 => "You hit a mine, which cost a life.".into(),
                _ => format!("You hit {mines} mines, which cost {mines} lives."),
            };
            self.notice = Some(Notice::Problem(text));
        }
    }
}
