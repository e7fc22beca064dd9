//! No-guess, difficulty and 3BV
//!
//! ```c
//! ms_request request;
//! ms_request_init_level(&request, sizeof request, MS_LEVEL_EXPERT, 7, NULL);
//! request.no_guess = true;
//! status = ms_request_generate(&request, &layout, &error);
//! ```

use alloc::boxed::Box;
use core::ffi::{c_char, c_void};
use core::mem::offset_of;
use core::ops::{ControlFlow, RangeInclusive};

use super::board::grid::{ms_first_click, ms_level, ms_pos};
use super::board::layout::ms_layout;
use super::board::shape::{ms_shape, read_shape};
use super::error::{ms_error, ms_status};
use super::glue::{
    CBool, Code, Failure, Options, Out, call, check_room, enumeration, give, make, name_of, need,
    read, read_options, write_options,
};
use crate::generate::{self, DEFAULT_BUDGET, Difficulty, Progress, Request, Version};
use crate::{FirstClick, Shape, Size};

/// Which search turns a request into a layout. A version's layouts never change.
#[derive(Clone, Copy)]
#[repr(i32)]
pub enum ms_generate_version {
    /// The first. It stays the default, so that a bare seed keeps its layout.
    MS_GENERATE_V1 = 1,
}

enumeration!(ms_generate_version = Version { MS_GENERATE_V1 = V1 });

/// A grade of argument, from the easiest. A layout has the lowest grade whose arguments, with those
/// below it, clear it.
#[derive(Clone, Copy)]
#[repr(i32)]
pub enum ms_difficulty {
    /// No grade: a request takes any, and a graded layout needs a guess.
    MS_DIFFICULTY_NONE = 0,
    /// A clue's unknown neighbours are all safe, or all mines.
    MS_DIFFICULTY_ONE_CLUE = 1,
    /// Two clues that share a cell decide the cells that only one of them touches.
    MS_DIFFICULTY_TWO_CLUES = 2,
    /// Any number of clues together decide a cell.
    MS_DIFFICULTY_CLUE_SET = 3,
    /// The clues decide a cell only together with the number of mines.
    MS_DIFFICULTY_MINE_COUNT = 4,
}

enumeration!(ms_difficulty = Option<Difficulty> {
    MS_DIFFICULTY_NONE = None,
    MS_DIFFICULTY_ONE_CLUE = OneClue,
    MS_DIFFICULTY_TWO_CLUES = TwoClues,
    MS_DIFFICULTY_CLUE_SET = ClueSet,
    MS_DIFFICULTY_MINE_COUNT = MineCount,
});

/// Everything that decides a layout, and the budget for finding it. Without no-guess, a grade or a
/// 3BV range, the layout is that of ms_layout_deal.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct ms_request {
    pub struct_size: usize,
    pub width: u32,
    pub height: u32,
    pub mine_count: u32,
    /// What the start is promised. No-guess overrides it with an opening.
    pub first_click: Code<ms_first_click>,
    pub seed: u64,
    /// The first cell that the player reveals. At first it is the centre: see ms_shape_centre.
    pub start: ms_pos,
    /// The lowest 3BV allowed. At first it is 0.
    pub min_bbbv: u32,
    /// The highest 3BV allowed. At first it is UINT32_MAX.
    pub max_bbbv: u32,
    /// Whether logic alone must clear the layout from the start. At first it need not.
    pub no_guess: CBool,
    pub version: Code<ms_generate_version>,
    /// The steps that the search may take. They decide whether the layout is found, never which.
    pub budget: u64,
    /// The grade that the layout must have, which implies no-guess. At first there is none.
    pub difficulty: Code<ms_difficulty>,
    /// Never read. It keeps `struct_size` well apart from that of version 1.1.
    pub padding: [u32; 3],
    /// The board's shape, which must have that width and height, or NULL for the plain one.
    pub shape: *const ms_shape,
}

// SAFETY: it is `repr(C)`, begins with its size, and holds only integers and a raw pointer.
unsafe impl Options for ms_request {
    const NAME: &str = "request";
    const EARLIER_SIZES: &[usize] = &[
        offset_of!(Self, difficulty),
        offset_of!(Self, padding).next_multiple_of(align_of::<Self>()),
    ];
}

/// How C says that any 3BV will do.
pub(super) const ANY_BBBV: RangeInclusive<u32> = 0..=u32::MAX;

pub(super) fn bbbv_range(min: u32, max: u32) -> Option<RangeInclusive<u32>> {
    Some(min..=max).filter(|range| *range != ANY_BBBV)
}

impl ms_request {
    fn new(size: Size, mine_count: u32, seed: u64) -> Self {
        Self {
            struct_size: size_of::<Self>(),
            width: size.width(),
            height: size.height(),
            mine_count,
            first_click: FirstClick::default().into(),
            seed,
            start: Request::new(size, mine_count, seed).start().into(),
            min_bbbv: *ANY_BBBV.start(),
            max_bbbv: *ANY_BBBV.end(),
            no_guess: false.into(),
            version: Version::default().into(),
            budget: DEFAULT_BUDGET,
            difficulty: None.into(),
            padding: [0; 3],
            shape: core::ptr::null(),
        }
    }
}

/// # Safety
/// As for [`read_options`], and the shape is null or a live handle.
pub(super) unsafe fn read_request(request: *const ms_request) -> Result<Request<Shape>, Failure> {
    // SAFETY: by the caller's promise.
    let given = unsafe { read_options(request) }?;
    // SAFETY: by the caller's promise.
    let shape = unsafe { read_shape(given.width, given.height, given.shape) }?;
    let mut request = Request::from_shape(shape, given.mine_count, given.seed)
        .with_start(given.start)
        .with_first_click(given.first_click.get()?)
        .with_no_guess(given.no_guess.into())
        .with_version(given.version.get()?)
        .with_budget(given.budget);
    if let Some(difficulty) = given.difficulty.get()? {
        request = request.with_difficulty(difficulty);
    }
    if let Some(range) = bbbv_range(given.min_bbbv, given.max_bbbv) {
        request = request.with_bbbv(range);
    }
    Ok(request)
}

/// How far a search has come. It may end at any moment, so this bounds the wait but does not
/// predict it.
#[repr(C)]
pub struct ms_progress {
    /// The layouts dealt so far.
    pub candidates: u64,
    /// The steps taken so far.
    pub steps: u64,
    /// The steps allowed.
    pub budget: u64,
    /// The part of the budget that is spent, from 0 to 1.
    pub fraction: f64,
    pub reserved: [u32; 8],
}

/// Hears of a search when it begins, and then after about each millisecond of work. It returns
/// whether to go on: false ends the search with MS_ERROR_CANCELLED.
pub type ms_report =
    Option<unsafe extern "C" fn(progress: *const ms_progress, context: *mut c_void) -> CBool>;

/// The caller's report, if there is one, as a closure.
///
/// # Safety
/// `report` may be called with `context` for as long as the closure lives.
pub(super) unsafe fn reporter(
    report: ms_report,
    context: *mut c_void,
) -> impl FnMut(Progress) -> ControlFlow<()> {
    move |progress| {
        let Progress { candidates, steps, budget } = progress;
        let fraction = progress.fraction();
        let progress = ms_progress { candidates, steps, budget, fraction, reserved: [0; 8] };
        // SAFETY: by the caller's promise.
        let goes_on = report.is_none_or(|report| unsafe { report(&progress, context) }.into());
        if goes_on { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }
}

/// The steps that a search may take unless the caller says otherwise. They last a few seconds on
/// boards of ordinary size, and over a minute on the slowest.
#[unsafe(no_mangle)]
pub extern "C" fn ms_generate_default_budget() -> u64 {
    DEFAULT_BUDGET
}

/// Fills in a request for an ordinary layout with a safe first click.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_request_init(
    request: *mut ms_request,
    struct_size: usize,
    width: u32,
    height: u32,
    mine_count: u32,
    seed: u64,
    error: Out<ms_error>,
) -> ms_status {
    let value = || Ok(ms_request::new(Size::new(width, height)?, mine_count, seed));
    // SAFETY: the contract on structs.
    call(error, || unsafe { write_options(request, struct_size, value) })
}

/// Like ms_request_init, for a standard level.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_request_init_level(
    request: *mut ms_request,
    struct_size: usize,
    level: Code<ms_level>,
    seed: u64,
    error: Out<ms_error>,
) -> ms_status {
    let value = || level.get().map(|level| ms_request::new(level.size(), level.mine_count(), seed));
    // SAFETY: the contract on structs.
    call(error, || unsafe { write_options(request, struct_size, value) })
}

/// Like ms_request_init, for any shape. The request points to `shape`, so free that only after the
/// request's last use.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_request_init_shape(
    request: *mut ms_request,
    struct_size: usize,
    shape: *const ms_shape,
    mine_count: u32,
    seed: u64,
    error: Out<ms_error>,
) -> ms_status {
    let value = || {
        // SAFETY: the contract on handles.
        let given = unsafe { shape.as_ref() }.ok_or(Failure::Null("shape"))?;
        check_room(struct_size, offset_of!(ms_request, shape))?;
        let plain = ms_request::new(given.size(), mine_count, seed);
        Ok(ms_request { start: given.centre().into(), shape, ..plain })
    };
    // SAFETY: the contract on structs.
    call(error, || unsafe { write_options(request, struct_size, value) })
}

/// Makes the checks that need no search. They do not depend on the seed or the budget.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_request_check(
    request: *const ms_request,
    error: Out<ms_error>,
) -> ms_status {
    // SAFETY: the contract on structs.
    call(error, || Ok(unsafe { read_request(request) }?.check()?))
}

/// Whether every layout that meets the request is equally likely. That is so on the plain standard
/// levels, and whenever the request is not no-guess. Other boards may need their mines moved.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_request_is_uniform(request: *const ms_request) -> bool {
    // SAFETY: the contract on structs.
    let request = unsafe { read_request(request) };
    read(request.ok(), false, |request| request.is_uniform())
}

/// Finds the layout. It never gives an ordinary one in place of the one asked for.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_request_generate(
    request: *const ms_request,
    layout: Out<Box<ms_layout>>,
    error: Out<ms_error>,
) -> ms_status {
    // SAFETY: the same contract, with no callback.
    unsafe { ms_request_generate_with(request, None, core::ptr::null_mut(), layout, error) }
}

/// Like ms_request_generate, with a `report` (optional) to follow and cancel the search. An
/// ordinary deal is no search, and makes no report.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_request_generate_with(
    request: *const ms_request,
    report: ms_report,
    context: *mut c_void,
    layout: Out<Box<ms_layout>>,
    error: Out<ms_error>,
) -> ms_status {
    make(layout, "layout", error, || {
        // SAFETY: the contracts on structs and callbacks.
        let (request, report) = unsafe { (read_request(request)?, reporter(report, context)) };
        Ok(request.generate_with(report)?)
    })
}

/// Decides within `budget` steps whether logic alone clears a layout once (x, y) is revealed. That
/// cell need not be an opening; if it is a mine, the answer is false.
#[unsafe(no_mangle)]
pub extern "C" fn ms_generate_is_no_guess(
    layout: Option<&ms_layout>,
    x: u32,
    y: u32,
    budget: u64,
    answer: Out<bool>,
    error: Out<ms_error>,
) -> ms_status {
    give(answer, "answer", error, || {
        need!(layout);
        Ok(generate::is_no_guess(layout, (x, y), budget)?)
    })
}

/// How hard a layout is from one start. A step takes the lowest grade that proves anything, and
/// uses all that it proves in that position. Zeros flood without a step.
#[repr(C)]
pub struct ms_grade {
    /// The hardest grade that any step has, and at least MS_DIFFICULTY_ONE_CLUE. If the layout
    /// needs a guess, it is MS_DIFFICULTY_NONE and the counts are 0.
    pub difficulty: Code<ms_difficulty>,
    pub one_clue_steps: u32,
    pub two_clues_steps: u32,
    pub clue_set_steps: u32,
    pub mine_count_steps: u32,
    pub reserved: [u32; 7],
}

/// Grades a layout as it is played from (x, y), within `budget`. That cell need not be an opening;
/// if it is a mine, there is no grade.
#[unsafe(no_mangle)]
pub extern "C" fn ms_generate_grade(
    layout: Option<&ms_layout>,
    x: u32,
    y: u32,
    budget: u64,
    grade: Out<ms_grade>,
    error: Out<ms_error>,
) -> ms_status {
    give(grade, "grade", error, || {
        need!(layout);
        let grade = generate::grade(layout, (x, y), budget)?;
        let steps = |difficulty| grade.map_or(0, |grade| grade.steps(difficulty));
        Ok(ms_grade {
            difficulty: grade.map(|grade| grade.difficulty()).into(),
            one_clue_steps: steps(Difficulty::OneClue),
            two_clues_steps: steps(Difficulty::TwoClues),
            clue_set_steps: steps(Difficulty::ClueSet),
            mine_count_steps: steps(Difficulty::MineCount),
            reserved: [0; 7],
        })
    })
}

/// A grade's name, such as "clue-set", or NULL if there is no such grade. The string is static.
#[unsafe(no_mangle)]
pub extern "C" fn ms_difficulty_name(difficulty: Code<ms_difficulty>) -> *const c_char {
    name_of!(difficulty: Difficulty)
}
