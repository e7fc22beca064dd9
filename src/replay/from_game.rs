//! Turning one of this crate's games into mouse events.

use alloc::vec::Vec;

use arrayvec::ArrayVec;

use super::outset::Outset;
use super::scorer::Scorer;
use super::{Error, Recording};
use crate::board::{Cell, Mark, Move};
use crate::game::{Event as GameEvent, Game};
use crate::grid::{self, Pos, memory};
use crate::layout::DynLayout;
use crate::mouse::{self, Buttons, CELL_SIZE, Event, Input, Point};

impl Recording {
    /// A game so far, to [write](Self::write) for other programs or to score as they do.
    ///
    /// The mouse's events are kept, without the pauses, and any other move becomes clicks on its
    /// cell's centre. Flagging round a number becomes its single flags. A replay has no undo, so of
    /// a game that had one, or that release 1.0 saved, only the
    /// [moves that stand](Game::moves) are kept.
    ///
    /// The recording holds the hidden mines, so keep it from the player until the game is over. Its
    /// review and its playback follow the game's rules, which a written file does not hold.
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
        Ok(transcribe(game)?.recording)
    }
}

/// A game's recording, and how its clicks differ from the game's.
pub(super) struct Transcript {
    pub(super) recording: Recording,
    pub(super) has_all_clicks: bool,
    pub(super) surplus: Surplus,
}

/// What the single flags add, which stand for the moves that flagged round a number.
#[derive(Clone, Copy, Default)]
pub(super) struct Surplus {
    /// The clicks beyond one a move.
    pub(super) clicks: u64,
    /// The effective clicks beyond one a move.
    pub(super) effective: u64,
    /// All the flags that those moves put down.
    pub(super) flags: u32,
}

pub(super) fn transcribe(game: &Game) -> Result<Transcript, Error> {
    let layout = game.layout().ok_or(Error::Undealt)?;
    let is_whole = !game
        .record()
        .any(|entry| matches!(entry.event, GameEvent::Undo | GameEvent::Totals { .. }));
    let outset = Outset::of_game(game)?;
    let mut writer = EventWriter::new(layout, &outset)?;
    if is_whole {
        writer.follow_record(game)?;
    } else {
        writer.follow_moves(game)?;
    }
    let marks = writer.first_marks.unwrap_or(false);
    let mut recording =
        Recording::from_outset(layout.try_clone()?, outset, CELL_SIZE, marks, writer.events)?;
    recording.rules = game.true_rules();
    Ok(Transcript { recording, has_all_clicks: is_whole, surplus: writer.surplus })
}

/// Events that are played as they are written down, so that the next can be chosen by the board.
struct EventWriter {
    scorer: Scorer,
    events: Vec<Event>,
    /// The time of the next event.
    time_ms: u64,
    /// Whether question marks were on when that first mattered.
    first_marks: Option<bool>,
    surplus: Surplus,
}

impl EventWriter {
    fn new(layout: &DynLayout, outset: &Outset) -> Result<Self, grid::Error> {
        let scorer = Scorer::new(layout, outset, CELL_SIZE, false)?;
        Ok(Self {
            scorer,
            events: Vec::new(),
            time_ms: 0,
            first_marks: None,
            surplus: Surplus::default(),
        })
    }

    /// Makes the moves that stand. A replay's clock runs from the first of them that opens a cell
    /// to the last, so these two take the game's first and last moment: its clock may have been
    /// started by a reveal that was undone, and stopped by a redo.
    fn follow_moves(&mut self, game: &Game) -> Result<(), grid::Error> {
        for (number, made) in (1..).zip(game.moves()) {
            self.time_ms = match self.scorer.start() {
                None => 0,
                Some(_) if number == game.moves().len() && game.state().is_over() => {
                    game.time_ms(0)
                }
                Some(_) => made.time_ms,
            };
            self.make(made.action)?;
        }
        Ok(())
    }

    fn follow_record(&mut self, game: &Game) -> Result<(), grid::Error> {
        let mut paused_ms = 0;
        let mut has_marks = false;
        let mut mouse_moved = false;
        let mut is_clock_held = false;
        for entry in game.record() {
            if entry.event == GameEvent::Resume || is_clock_held {
                // The clock goes on from where it was stopped.
                paused_ms = entry.elapsed_ms.saturating_sub(self.time_ms);
            } else {
                self.time_ms = entry.elapsed_ms.saturating_sub(paused_ms);
            }
            is_clock_held &= !matches!(entry.event, GameEvent::Move { changed: true, .. });
            match entry.event {
                GameEvent::Mouse { input, point } => {
                    if matches!(input, Input::RightDown | Input::PresetFlag) {
                        self.prepare_marks(point, has_marks)?;
                    }
                    mouse_moved = self.push(input, point)?;
                }
                GameEvent::Move { .. } if mouse_moved => mouse_moved = false,
                GameEvent::Move { action, .. } => self.make_between_inputs(action, has_marks)?,
                GameEvent::MouseCancelled | GameEvent::Pause => self.release_buttons()?,
                GameEvent::QuestionMarks(enabled) => has_marks = enabled,
                GameEvent::ClockHeld => is_clock_held = true,
                GameEvent::Mines(_) | GameEvent::Resume | GameEvent::Undecided => {}
                // A game with one of these is not followed by its record.
                GameEvent::Undo | GameEvent::Redo | GameEvent::Totals { .. } => {}
            }
        }
        Ok(())
    }

    /// Adds an event, and tells whether it made a move.
    fn push(&mut self, input: Input, point: Point) -> Result<bool, grid::Error> {
        let event = Event::new(self.time_ms, input, point);
        memory::push(&mut self.events, event)?;
        Ok(self.scorer.step(event).is_some())
    }

    fn push_all(&mut self, inputs: &[Input], point: Point) -> Result<(), grid::Error> {
        inputs.iter().try_for_each(|&input| self.push(input, point).map(drop))
    }

    /// Makes a move that came from a key, perhaps while a button was down. The buttons are put up
    /// for it, and then back as they were.
    fn make_between_inputs(&mut self, action: Move, has_marks: bool) -> Result<(), grid::Error> {
        use Input::{BothDown, LeftDown, LeftUp, RightUp, ShiftLeftDown};
        let put_back: &[Input] = match self.scorer.mouse.buttons() {
            Buttons::Idle => &[],
            Buttons::Left => &[LeftDown],
            Buttons::Shift => &[ShiftLeftDown],
            Buttons::Both { .. } => &[BothDown],
            Buttons::Right { .. } => &[BothDown, LeftUp],
            Buttons::Spent => &[BothDown, RightUp],
        };
        self.release_buttons()?;
        if let Move::CycleMark(pos) = action {
            self.prepare_marks(pos.into(), has_marks)?;
        }
        self.make(action)?;
        self.push_all(put_back, Point::OFF_BOARD)
    }

    /// Puts the buttons up by way of a chord off the board, which neither moves nor counts.
    fn release_buttons(&mut self) -> Result<(), grid::Error> {
        let inputs: &[Input] = match self.scorer.mouse.buttons() {
            Buttons::Idle => &[],
            Buttons::Right { .. } => &[Input::RightUp],
            Buttons::Left | Buttons::Shift | Buttons::Both { .. } | Buttons::Spent => {
                &[Input::RightDown, Input::LeftUp, Input::RightUp]
            }
        };
        self.push_all(inputs, Point::OFF_BOARD)
    }

    /// Makes a move with the mouse, whose buttons are up.
    fn make(&mut self, action: Move) -> Result<(), grid::Error> {
        use Input::{LeftDown, LeftUp, RightDown, RightUp};
        match action {
            Move::Reveal(pos) => self.push_all(&[LeftDown, LeftUp], pos.into()),
            Move::Chord(pos) => self.push_all(&[LeftDown, RightDown, LeftUp, RightUp], pos.into()),
            Move::CycleMark(pos) => self.push_all(&[RightDown, RightUp], pos.into()),
            Move::SetMark(pos, mark) => self.set_mark(pos, mark),
            Move::FlagRound(pos) => self.flag_round(pos),
        }
    }

    /// Puts down the flags one by one. If there are none, the wasted click goes off the board.
    fn flag_round(&mut self, pos: Pos) -> Result<(), grid::Error> {
        let board = &self.scorer.board;
        let shows_no_number = |&next: &Pos| !matches!(board.cell(next), Some(Cell::Open(_)));
        let mut cells: ArrayVec<Pos, 8> =
            board.shape().neighbours(pos).filter(shows_no_number).collect();
        let are_all_mines = board.cell(pos) == Some(Cell::Open(cells.len() as u8));
        cells.retain(|next| are_all_mines && mouse::would_open(board.cell(*next)));
        if cells.is_empty() {
            return self.waste_click();
        }
        let clicks_before = self.scorer.mouse.clicks().total();
        let effective_before = self.scorer.effective();
        cells.iter().try_for_each(|&next| self.set_mark(next, Mark::Flag))?;
        self.surplus.clicks += self.scorer.mouse.clicks().total().saturating_sub(clicks_before + 1);
        self.surplus.effective += self.scorer.effective().saturating_sub(effective_before + 1);
        self.surplus.flags = self.surplus.flags.saturating_add(cells.len() as u32);
        Ok(())
    }

    fn waste_click(&mut self) -> Result<(), grid::Error> {
        self.push_all(&[Input::RightDown, Input::RightUp], Point::OFF_BOARD)
    }

    /// Cycles a cell's mark until it is `wanted`. If that would change nothing, the wasted click
    /// goes off the board.
    fn set_mark(&mut self, pos: Pos, wanted: Mark) -> Result<(), grid::Error> {
        let is_done = |scorer: &Scorer| {
            scorer.board.cell(pos).and_then(Cell::mark).is_none_or(|mark| mark == wanted)
        };
        if is_done(&self.scorer) {
            return self.waste_click();
        }
        // Each mark is at most two clicks from the others.
        for _ in 0..2 {
            if !is_done(&self.scorer) {
                self.prepare_marks(pos.into(), wanted == Mark::Question)?;
                self.make(Move::CycleMark(pos))?;
            }
        }
        Ok(())
    }

    /// Switches question marks as needed before a click at `point`. They matter only on a flag,
    /// so most games need no switch, which EVF could not keep.
    fn prepare_marks(&mut self, point: Point, enabled: bool) -> Result<(), grid::Error> {
        if self.scorer.shown_under(point) != Some(Cell::Flag) {
            return Ok(());
        }
        if self.first_marks.is_none() {
            self.first_marks = Some(enabled);
            self.scorer.board.set_question_marks(enabled);
        } else if self.scorer.board.question_marks() != enabled {
            self.push(Input::SwitchMarks, point)?;
        }
        Ok(())
    }
}
