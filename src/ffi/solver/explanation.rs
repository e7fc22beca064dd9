//! Explanations
//!
//! An explanation is a chain of steps that settles one cell. Steps are numbered from 0. Texts are in
//! English for a player, and their wording may change.

use alloc::boxed::Box;
use core::ffi::{c_char, c_void};

use super::hint::{ms_hint, ms_reason};
use super::solver::{canceller, ms_cancel, ms_solver};
use crate::Pos;
use crate::ffi::board::grid::ms_pos;
use crate::ffi::board::moves::ms_move;
use crate::ffi::error::{ms_error, ms_status};
use crate::ffi::glue::{
    Buffer, Code, Failure, Out, ViewPointer, call, enumeration, give, make_some, name_of, need,
};
use crate::solver::{Explanation, Hint, Pattern, Step, Topic};

/// Why a cell is safe or a mine.
pub type ms_explanation = Explanation;

/// What to explain.
#[derive(Clone, Copy)]
#[repr(i32)]
pub enum ms_topic {
    /// The hidden cell at `x` and `y`, which the other topics ignore.
    MS_TOPIC_CELL = 0,
    /// The mine without a flag that is easiest to prove.
    MS_TOPIC_MINE = 1,
    /// The flag that is easiest to prove wrong.
    MS_TOPIC_WRONG_FLAG = 2,
}

impl Code<ms_topic> {
    pub fn get(self, x: u32, y: u32) -> Result<Topic, Failure> {
        match self.0 {
            code if code == ms_topic::MS_TOPIC_CELL as i32 => Ok(Topic::Cell(Pos { x, y })),
            code if code == ms_topic::MS_TOPIC_MINE as i32 => Ok(Topic::Mine),
            code if code == ms_topic::MS_TOPIC_WRONG_FLAG as i32 => Ok(Topic::WrongFlag),
            _ => Err(self.unknown("ms_topic")),
        }
    }
}

/// Clues side by side in a row or a column of squares, named for the mines that each still needs.
#[derive(Clone, Copy)]
#[repr(i32)]
pub enum ms_pattern {
    /// No pattern.
    MS_PATTERN_NONE = 0,
    /// One 1 touches all the cells of the other, so its further cells are safe.
    MS_PATTERN_ONE_ONE = 1,
    /// The 2 has one cell that the 1 does not touch, which is a mine.
    MS_PATTERN_ONE_TWO = 2,
    /// A 1-2 from both sides: the cell in the middle is safe.
    MS_PATTERN_ONE_TWO_ONE = 3,
    /// A 1-2 from both ends: the two cells in the middle are mines.
    MS_PATTERN_ONE_TWO_TWO_ONE = 4,
}

enumeration!(ms_pattern = Option<Pattern> {
    MS_PATTERN_NONE = None,
    MS_PATTERN_ONE_ONE = OneOne,
    MS_PATTERN_ONE_TWO = OneTwo,
    MS_PATTERN_ONE_TWO_ONE = OneTwoOne,
    MS_PATTERN_ONE_TWO_TWO_ONE = OneTwoTwoOne,
});

/// The part that cells play in a step.
#[derive(Clone, Copy)]
#[repr(i32)]
pub enum ms_role {
    /// The open cells that it argues from. Of two, the one that is met comes first.
    MS_ROLE_CLUE = 0,
    /// The cells that it proves safe.
    MS_ROLE_SAFE = 1,
    /// The cells that it proves to be mines.
    MS_ROLE_MINE = 2,
}

impl Code<ms_role> {
    fn cells_in(self, step: &Step) -> Result<&[Pos], Failure> {
        match self.0 {
            code if code == ms_role::MS_ROLE_CLUE as i32 => Ok(step.clues()),
            code if code == ms_role::MS_ROLE_SAFE as i32 => Ok(step.safe()),
            code if code == ms_role::MS_ROLE_MINE as i32 => Ok(step.mines()),
            _ => Err(self.unknown("ms_role")),
        }
    }
}

/// The three texts to show one by one.
#[derive(Clone, Copy)]
#[repr(i32)]
pub enum ms_stage {
    /// Where to look.
    MS_STAGE_LOOK = 0,
    /// The argument.
    MS_STAGE_WHY = 1,
    /// The move to make.
    MS_STAGE_MOVE = 2,
}

impl Code<ms_stage> {
    fn pick<T>(self, [look, why, action]: [T; 3]) -> Result<T, Failure> {
        match self.0 {
            code if code == ms_stage::MS_STAGE_LOOK as i32 => Ok(look),
            code if code == ms_stage::MS_STAGE_WHY as i32 => Ok(why),
            code if code == ms_stage::MS_STAGE_MOVE as i32 => Ok(action),
            _ => Err(self.unknown("ms_stage")),
        }
    }
}

/// An explanation, summed up.
#[repr(C)]
pub struct ms_conclusion {
    /// How many steps there are: at least one.
    pub steps: usize,
    /// The move on the settled cell: flagging a mine, taking a wrong flag off, or else a reveal.
    pub action: ms_move,
    /// The reason of the hardest step.
    pub grade: ms_reason,
    /// The pattern of the last step that is so hard.
    pub pattern: Code<ms_pattern>,
    /// Whether the cell is a mine. If not, it is safe.
    pub is_mine: bool,
    pub reserved: [u32; 7],
}

/// One argument. It follows from its clues and the steps before it.
#[repr(C)]
pub struct ms_step {
    /// The kind of argument. It is never a guess.
    pub reason: ms_reason,
    /// The pattern that its two clues are part of.
    pub pattern: Code<ms_pattern>,
    pub reserved: [u32; 6],
}

impl From<&Step> for ms_step {
    fn from(step: &Step) -> Self {
        Self { reason: step.reason().into(), pattern: step.pattern().into(), reserved: [0; 6] }
    }
}

fn step_of(explanation: &Explanation, number: usize) -> Result<&Step, Failure> {
    explanation.steps().get(number).ok_or(Failure::Invalid("`step_number` is past the last step"))
}

/// A pattern's name, such as "1-2-1", or NULL if there is no such pattern. The string is static.
#[unsafe(no_mangle)]
pub extern "C" fn ms_pattern_name(pattern: Code<ms_pattern>) -> *const c_char {
    name_of!(pattern: Pattern)
}

/// Finds the steps that settle a cell, none of a higher grade than it needs. `explanation` gets NULL
/// if the cell is not certain or is a trusted flag, or if no cell fits the topic. It fails if the
/// budget runs out before that is known. `cancel` is optional.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_solver_explain(
    solver: Option<&mut ms_solver>,
    view: ViewPointer,
    topic: Code<ms_topic>,
    x: u32,
    y: u32,
    cancel: ms_cancel,
    context: *mut c_void,
    explanation: Out<Option<Box<ms_explanation>>>,
    error: Out<ms_error>,
) -> ms_status {
    make_some(explanation, "explanation", error, || {
        need!(solver);
        // SAFETY: the contract on callbacks.
        let cancel = unsafe { canceller(cancel, context) };
        Ok(solver.explain_with(view.need()?, topic.get(x, y)?, &cancel)?)
    })
}

/// The steps that make a hint's cell safe, or NULL for a guess. They last as long as the hint.
#[unsafe(no_mangle)]
pub extern "C" fn ms_hint_explanation(hint: Option<&ms_hint>) -> Option<&ms_explanation> {
    hint.and_then(Hint::explanation)
}

/// Frees an explanation.
#[unsafe(no_mangle)]
pub extern "C" fn ms_explanation_free(explanation: Option<Box<ms_explanation>>) {
    drop(explanation);
}

/// Sums the explanation up.
#[unsafe(no_mangle)]
pub extern "C" fn ms_explanation_sum_up(
    explanation: Option<&ms_explanation>,
    conclusion: Out<ms_conclusion>,
    error: Out<ms_error>,
) -> ms_status {
    give(conclusion, "conclusion", error, || {
        need!(explanation);
        Ok(ms_conclusion {
            steps: explanation.steps().len(),
            action: explanation.to_move().into(),
            grade: explanation.grade().into(),
            pattern: explanation.pattern().into(),
            is_mine: explanation.is_mine(),
            reserved: [0; 7],
        })
    })
}

/// Lists the steps in order. The last one settles the cell, and rests on all the others.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_explanation_steps(
    explanation: Option<&ms_explanation>,
    buffer: *mut ms_step,
    capacity: usize,
    needed: Out<usize>,
    error: Out<ms_error>,
) -> ms_status {
    call(error, || {
        need!(explanation);
        // SAFETY: the contract on buffers.
        unsafe { Buffer::new(buffer, capacity, needed) }.list(explanation.steps().iter())
    })
}

/// Lists the cells that have a role in one step.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_explanation_step_cells(
    explanation: Option<&ms_explanation>,
    step_number: usize,
    role: Code<ms_role>,
    buffer: *mut ms_pos,
    capacity: usize,
    needed: Out<usize>,
    error: Out<ms_error>,
) -> ms_status {
    call(error, || {
        need!(explanation);
        let cells = role.cells_in(step_of(explanation, step_number)?)?;
        // SAFETY: the contract on buffers.
        unsafe { Buffer::new(buffer, capacity, needed) }.copy(cells)
    })
}

/// Writes the words of one step.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_explanation_step_text(
    explanation: Option<&ms_explanation>,
    step_number: usize,
    buffer: *mut c_char,
    capacity: usize,
    needed: Out<usize>,
    error: Out<ms_error>,
) -> ms_status {
    call(error, || {
        need!(explanation);
        // SAFETY: the contract on buffers.
        unsafe { Buffer::new(buffer, capacity, needed) }.text(step_of(explanation, step_number)?)
    })
}

/// Writes one stage of an explanation.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_explanation_stage_text(
    explanation: Option<&ms_explanation>,
    stage: Code<ms_stage>,
    buffer: *mut c_char,
    capacity: usize,
    needed: Out<usize>,
    error: Out<ms_error>,
) -> ms_status {
    call(error, || {
        need!(explanation);
        let text = stage.pick(explanation.unprinted_stages())?;
        // SAFETY: the contract on buffers.
        unsafe { Buffer::new(buffer, capacity, needed) }.text(&text)
    })
}

/// Writes one stage of a hint. A guess has stages too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_hint_stage_text(
    hint: Option<&ms_hint>,
    stage: Code<ms_stage>,
    buffer: *mut c_char,
    capacity: usize,
    needed: Out<usize>,
    error: Out<ms_error>,
) -> ms_status {
    call(error, || {
        need!(hint);
        let text = stage.pick(hint.unprinted_stages())?;
        // SAFETY: the contract on buffers.
        unsafe { Buffer::new(buffer, capacity, needed) }.text(&text)
    })
}
