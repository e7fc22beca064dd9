//! Answering the player's questions, about the game or about a replay.

use minesweeper::solver::{Bot, Hint, Reason, Style};
use minesweeper::{Cell, State};

use super::{App, MOST_CELLS_TO_REREAD};
use crate::common::run::Failure;
use crate::play::command::Question;
use crate::play::viewer::Viewer;
use crate::play::walkthrough::Walkthrough;

impl App {
    /// Starts an answer. Asking the same again turns its page.
    pub(super) fn ask(&mut self, question: Question) -> Result<(), Failure> {
        self.move_replay(Viewer::stop);
        let is_repeated = self.walkthrough.as_ref().is_some_and(|open| {
            let is_same_cell = question != Question::Cell || open.cell == self.cursor;
            open.question == question && is_same_cell && !open.is_at_end()
        });
        if !is_repeated {
            self.walkthrough = self.answer(question)?;
        }
        self.turn_page(if question == Question::Move { isize::MAX } else { is_repeated.into() });
        Ok(())
    }

    pub(super) fn turn_page(&mut self, pages: isize) {
        let Some(walkthrough) = &mut self.walkthrough else { return };
        walkthrough.turn(pages);
        // Any sooner, the cursor would give the move away.
        if walkthrough.is_at_end() {
            let cell = walkthrough.cell;
            self.look_at(cell);
        } else if let Some(pos) = walkthrough.focus() {
            self.viewport.follow(self.game.view().size(), pos);
        }
    }

    fn answer(&mut self, question: Question) -> Result<Option<Walkthrough>, Failure> {
        // The last answer may show a position of its own.
        self.walkthrough = None;
        if self.shown().0.state().is_over() {
            return Ok(None);
        }
        Ok(match question {
            Question::Hint | Question::Move => {
                self.find_hint()?.map(|hint| Walkthrough::of_hint(&hint, self.shown().0))
            }
            Question::Cell => self.explain_cursor()?,
            Question::EfficientMove => {
                let mut bot = Bot::default().with_style(Style::Efficient);
                let advice = match &self.replay {
                    Some(viewer) => bot.advise(viewer.view())?,
                    None => self.game.advise(&mut bot)?,
                };
                advice.as_ref().map(Walkthrough::of_advice)
            }
        })
    }

    fn find_hint(&mut self) -> Result<Option<Hint>, Failure> {
        if let Some(viewer) = &self.replay {
            return Ok(viewer.playback.hint(&mut self.solver)?);
        }
        let view = self.game.view();
        // Only the game knows of a start that is promised to be safe.
        if view.shape().cell_count() <= MOST_CELLS_TO_REREAD || self.game.moves().is_empty() {
            return Ok(self.game.hint(&mut self.solver)?);
        }
        // The tracker finds out for itself about cells that earlier moves opened.
        let hint = self.tracker.hint(view, self.game.changes())?;
        // The game's rules decide the risk of a guess.
        if hint.as_ref().is_some_and(|hint| hint.reason() == Reason::Guess) {
            return Ok(self.game.hint(&mut self.solver)?);
        }
        Ok(hint.inspect(|_| self.game.mark_assisted()))
    }

    fn explain_cursor(&mut self) -> Result<Option<Walkthrough>, Failure> {
        let cell = self.cursor;
        let view = self.shown().0;
        if view.state() == State::Undealt {
            self.say("There is nothing to explain before the first click.");
            return Ok(None);
        }
        if !matches!(view.cell(cell), Some(Cell::Hidden | Cell::Flag | Cell::Question)) {
            self.say("Point at a hidden cell or a flag to ask about it.");
            return Ok(None);
        }
        let explanation = match &self.replay {
            Some(viewer) => match viewer.lesson_about(cell) {
                Some(lesson) => {
                    return Walkthrough::of_lesson(lesson, cell, &viewer.playback).map(Some);
                }
                None => viewer.playback.explain(&mut self.solver, cell)?,
            },
            None => self.game.explain(&mut self.solver, cell)?,
        };
        if explanation.is_none() {
            self.say(format!("The numbers do not settle {cell}. Press o for its risk."));
        }
        Ok(explanation.map(|found| Walkthrough::of_explanation(&found, self.shown().0)))
    }
}
