//! Moves and outcomes
//!
//! A move that the rules do not allow, such as revealing a flag, is no error: the call returns
//! MS_OK and the outcome says why nothing happened.

use core::ffi::c_char;
use core::marker::PhantomData;
use core::ptr;

use self::ms_outcome_kind::*;
use super::cell::ms_mark;
use super::grid::ms_pos;
use crate::ffi::error::{ms_error, ms_status};
use crate::ffi::glue::{Code, Failure, Out, call, enumeration, put};
use crate::{Ignored, Mark, Move, Outcome};

/// The kinds of move.
#[derive(Clone, Copy)]
#[repr(i32)]
pub enum ms_move_kind {
    /// See ms_board_reveal.
    MS_MOVE_REVEAL = 0,
    /// See ms_board_chord.
    MS_MOVE_CHORD = 1,
    /// See ms_board_cycle_mark.
    MS_MOVE_CYCLE_MARK = 2,
    /// See ms_board_set_mark.
    MS_MOVE_SET_MARK = 3,
    /// See ms_board_flag_round.
    MS_MOVE_FLAG_ROUND = 4,
}

/// A move as data.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct ms_move {
    pub kind: Code<ms_move_kind>,
    pub pos: ms_pos,
    /// Read only for MS_MOVE_SET_MARK.
    pub mark: Code<ms_mark>,
}

impl ms_move {
    #[inline]
    pub(crate) fn get(&self) -> Result<Move, Failure> {
        let is = |kind: ms_move_kind| self.kind.0 == kind as i32;
        Ok(match self.pos.into() {
            pos if is(ms_move_kind::MS_MOVE_REVEAL) => Move::Reveal(pos),
            pos if is(ms_move_kind::MS_MOVE_CHORD) => Move::Chord(pos),
            pos if is(ms_move_kind::MS_MOVE_CYCLE_MARK) => Move::CycleMark(pos),
            pos if is(ms_move_kind::MS_MOVE_SET_MARK) => Move::SetMark(pos, self.mark.get()?),
            pos if is(ms_move_kind::MS_MOVE_FLAG_ROUND) => Move::FlagRound(pos),
            _ => return Err(self.kind.unknown("ms_move_kind")),
        })
    }
}

impl From<Move> for ms_move {
    fn from(action: Move) -> Self {
        let (kind, mark) = match action {
            Move::Reveal(_) => (ms_move_kind::MS_MOVE_REVEAL, Mark::None),
            Move::Chord(_) => (ms_move_kind::MS_MOVE_CHORD, Mark::None),
            Move::CycleMark(_) => (ms_move_kind::MS_MOVE_CYCLE_MARK, Mark::None),
            Move::SetMark(_, mark) => (ms_move_kind::MS_MOVE_SET_MARK, mark),
            Move::FlagRound(_) => (ms_move_kind::MS_MOVE_FLAG_ROUND, Mark::None),
        };
        Self { kind: Code(kind as i32, PhantomData), pos: action.pos().into(), mark: mark.into() }
    }
}

/// The kinds of outcome.
#[derive(Clone, Copy)]
#[repr(i32)]
pub enum ms_outcome_kind {
    /// The move did nothing.
    MS_OUTCOME_IGNORED = 0,
    /// It opened cells, and the game goes on.
    MS_OUTCOME_OPENED = 1,
    /// It opened the last safe cell.
    MS_OUTCOME_WON = 2,
    /// It opened a mine, which took the last life.
    MS_OUTCOME_LOST = 3,
    /// It changed a mark.
    MS_OUTCOME_MARKED = 4,
    /// It opened mines, each of which cost a life, and the game goes on.
    MS_OUTCOME_HIT = 5,
    /// It put flags round a number.
    MS_OUTCOME_FLAGGED = 6,
}

/// Why a move did nothing. No reason is 0.
#[derive(Clone, Copy)]
#[repr(i32)]
pub enum ms_ignored {
    /// The game is won or lost.
    MS_IGNORED_GAME_OVER = 1,
    /// An open cell cannot be revealed or marked.
    MS_IGNORED_ALREADY_OPEN = 2,
    /// A flagged cell cannot be revealed.
    MS_IGNORED_FLAGGED = 3,
    /// A chord, or flagging round a cell, needs an open number.
    MS_IGNORED_NOT_OPEN = 4,
    /// A chord needs exactly as many neighbouring flags as the cell's clue.
    MS_IGNORED_WRONG_FLAG_COUNT = 5,
    /// A chord found every neighbour open or flagged.
    MS_IGNORED_NOTHING_TO_OPEN = 6,
    /// The cell already has that mark.
    MS_IGNORED_SAME_MARK = 7,
    /// Flagging round a number needs its hidden neighbours all to be mines by its count.
    MS_IGNORED_TOO_MANY_HIDDEN = 8,
    /// Flagging round a number found every neighbour open or flagged.
    MS_IGNORED_NOTHING_TO_FLAG = 9,
}

enumeration!(ms_ignored = Ignored {
    MS_IGNORED_GAME_OVER = GameOver,
    MS_IGNORED_ALREADY_OPEN = AlreadyOpen,
    MS_IGNORED_FLAGGED = Flagged,
    MS_IGNORED_NOT_OPEN = NotOpen,
    MS_IGNORED_WRONG_FLAG_COUNT = WrongFlagCount,
    MS_IGNORED_NOTHING_TO_OPEN = NothingToOpen,
    MS_IGNORED_SAME_MARK = SameMark,
    MS_IGNORED_TOO_MANY_HIDDEN = TooManyHidden,
    MS_IGNORED_NOTHING_TO_FLAG = NothingToFlag,
});

/// What a move did. A field that does not belong to the kind is 0.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct ms_outcome {
    pub kind: ms_outcome_kind,
    /// For MS_OUTCOME_OPENED, the number of cells. For MS_OUTCOME_HIT it counts the mines, and for
    /// MS_OUTCOME_FLAGGED the flags.
    pub opened: u32,
    /// For MS_OUTCOME_MARKED, the mark now on the cell.
    pub mark: ms_mark,
    /// For MS_OUTCOME_IGNORED, the reason.
    pub ignored: Code<ms_ignored>,
    pub reserved: [u32; 4],
}

impl ms_outcome {
    pub(crate) const OPENED_ONE: Self = Self { opened: 1, ..Self::of(MS_OUTCOME_OPENED) };
    pub(crate) const ALREADY_OPEN: Self = {
        let ignored = Code(ms_ignored::MS_IGNORED_ALREADY_OPEN as i32, PhantomData);
        Self { ignored, ..Self::of(MS_OUTCOME_IGNORED) }
    };

    const fn of(kind: ms_outcome_kind) -> Self {
        let mark = ms_mark::MS_MARK_NONE;
        let ignored = Code(0, PhantomData);
        Self { kind, opened: 0, mark, ignored, reserved: [0; 4] }
    }
}

impl From<Outcome> for ms_outcome {
    #[inline(always)]
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Opened(opened) => Self { opened, ..Self::of(MS_OUTCOME_OPENED) },
            Outcome::Hit(opened) => Self { opened, ..Self::of(MS_OUTCOME_HIT) },
            Outcome::Flagged(opened) => Self { opened, ..Self::of(MS_OUTCOME_FLAGGED) },
            Outcome::Won => Self::of(MS_OUTCOME_WON),
            Outcome::Lost => Self::of(MS_OUTCOME_LOST),
            Outcome::Marked(mark) => Self { mark: mark.into(), ..Self::of(MS_OUTCOME_MARKED) },
            Outcome::Ignored(why) => Self { ignored: why.into(), ..Self::of(MS_OUTCOME_IGNORED) },
        }
    }
}

/// Runs the body of a move on a board or in a game, which C knows as `name`.
#[inline(always)]
pub(crate) fn play<H>(
    handle: Option<&mut H>,
    name: &'static str,
    outcome: Out<ms_outcome>,
    error: Out<ms_error>,
    body: impl FnOnce(&mut H) -> Result<Outcome, Failure>,
) -> ms_status {
    call(error, || {
        put(outcome, body(handle.ok_or(Failure::Null(name))?)?);
        Ok(())
    })
}

/// A reason in words for a player, or NULL if there is no such reason. The string is static.
#[unsafe(no_mangle)]
pub extern "C" fn ms_ignored_text(ignored: Code<ms_ignored>) -> *const c_char {
    ignored.get().map_or(ptr::null(), |ignored| ignored.text().as_ptr())
}
