//! Turning one of this crate's games into mouse events.

use alloc::vec::Vec;

use super::run::Run;
use super::{Error, Recording};
use crate::board::{Cell, Mark, Move};
use crate::game::Game;
use crate::grid::{self, Pos, memory};
use crate::layout::DynLayout;
use crate::mouse::{CELL_SIZE, Event, Input, Point};

impl Recording {
    /// A game so far, to [write](Self::write) for other programs or to score as they do.
    ///
    /// The mouse's events are kept, without the pauses, and any other move becomes clicks on its
    /// cell's centre. A replay has no undo, so of a game that had one, or that release 1.0 saved,
    /// only the [moves that stand](Game::moves) are kept.
    ///
    /// ```
    /// use minesweeper::game::Game;
    /// use minesweeper::replay::Recording;
    /// use minesweeper::{DynLayout, Size};
    ///
    /// // . . * . .
    /// let mut game = Game::from_layout(DynLayout::from_mines(Size::new(5, 1)?, [(2, 0)])?, None)?;
    /// game.reveal((0, 0), 1_000)?;
    /// game.reveal((4, 0), 3_000)?;
    /// let recording = Recording::from_game(&game)?;
    /// assert_eq!((recording.scores().outcome(), recording.scores().time_ms), ("won", 2_000));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the game is undealt, or memory runs out.
    pub fn from_game(game: &Game) -> Result<Self, Error> {
        let layout = game.layout().ok_or(Error::Undealt)?;
        let mut transcript = Transcript::new(layout)?;
        for made in game.moves() {
            transcript.time_ms = made.time_ms;
            transcript.make(made.action)?;
        }
        Self::new(
            layout.try_clone()?,
            CELL_SIZE,
            transcript.first_marks.unwrap_or(false),
            transcript.events,
        )
    }
}

/// Events that are played as they are written down, so that the next can be chosen by the board.
struct Transcript {
    run: Run,
    events: Vec<Event>,
    /// The time of the next event.
    time_ms: u64,
    /// Whether question marks were on when that first mattered.
    first_marks: Option<bool>,
}

impl Transcript {
    fn new(layout: &DynLayout) -> Result<Self, grid::Error> {
        let run = Run::new(layout, CELL_SIZE, false)?;
        Ok(Self { run, events: Vec::new(), time_ms: 0, first_marks: None })
    }

    fn push(&mut self, inputs: &[Input], point: Point) -> Result<(), grid::Error> {
        inputs.iter().try_for_each(|&input| {
            let event = Event::new(self.time_ms, input, point);
            self.run.step(event);
            memory::push(&mut self.events, event)
        })
    }

    /// Makes a move with the mouse.
    fn make(&mut self, action: Move) -> Result<(), grid::Error> {
        use Input::{LeftDown, LeftUp, RightDown, RightUp};
        match action {
            Move::Reveal(pos) => self.push(&[LeftDown, LeftUp], pos.into()),
            Move::Chord(pos) => self.push(&[LeftDown, RightDown, LeftUp, RightUp], pos.into()),
            Move::CycleMark(pos) => self.push(&[RightDown, RightUp], pos.into()),
            Move::SetMark(pos, mark) => self.set_mark(pos, mark),
        }
    }

    /// Cycles a cell's mark until it is `wanted`, which takes two clicks at most.
    fn set_mark(&mut self, pos: Pos, wanted: Mark) -> Result<(), grid::Error> {
        for _ in 0..2 {
            match (self.run.board.cell(pos), wanted) {
                (Some(Cell::Hidden), Mark::None)
                | (Some(Cell::Flag), Mark::Flag)
                | (Some(Cell::Question), Mark::Question) => break,
                _ => self.prepare_marks(pos.into(), wanted == Mark::Question)?,
            }
            self.make(Move::CycleMark(pos))?;
        }
        Ok(())
    }

    /// Switches question marks as needed before a click at `point`. They matter only on a flag,
    /// so most games need no switch, which EVF could not keep.
    fn prepare_marks(&mut self, point: Point, enabled: bool) -> Result<(), grid::Error> {
        if self.run.cell_under(point).and_then(|pos| self.run.board.cell(pos)) != Some(Cell::Flag) {
            return Ok(());
        }
        if self.first_marks.is_none() {
            self.first_marks = Some(enabled);
            self.run.board.set_question_marks(enabled);
        } else if self.run.board.question_marks() != enabled {
            self.push(&[Input::SwitchMarks], point)?;
        }
        Ok(())
    }
}
