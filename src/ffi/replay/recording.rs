//! Replay files
//!
//! A recording is a layout and the mouse events that were played on it: what an AVF, EVF, RMV, MVF
//! or RAWVF file holds.
//!
//! ```c
//! ms_recording *recording;
//! ms_recording_figures scores;
//! if (ms_recording_read(bytes, length, &recording, &error) == MS_OK) {
//!     ms_recording_scores(recording, &scores, NULL);
//!     printf("%.2f 3BV/s\n", scores.bbbv_per_second);
//!     ms_recording_free(recording);
//! }
//! ```

use alloc::boxed::Box;
use core::ffi::{c_char, c_void};

use crate::ffi::board::cell::ms_state;
use crate::ffi::board::grid::ms_pos;
use crate::ffi::board::layout::ms_layout;
use crate::ffi::board::limits::{ms_limits, read_limits};
use crate::ffi::error::{ms_error, ms_status};
use crate::ffi::game::game::ms_game;
use crate::ffi::game::mouse::{ms_clicks, ms_input, ms_point};
use crate::ffi::glue::{
    Buffer, CBool, Code, Out, call, enumeration, give, make, name_of, need, put_some, read, slice,
};
use crate::grid::memory;
use crate::mouse::{Event, Point};
use crate::replay::{Format, Recording, Scores};

/// A layout, a player, and the events that were played.
pub type ms_recording = Recording;

/// A kind of replay file.
#[derive(Clone, Copy)]
#[repr(i32)]
pub enum ms_recording_format {
    /// Minesweeper Arbiter's.
    MS_RECORDING_AVF = 0,
    /// Metasweeper's. Versions 0 to 4 are read, and version 4 is written.
    MS_RECORDING_EVF = 1,
    /// Viennasweeper's.
    MS_RECORDING_RMV = 2,
    /// Minesweeper Clone's.
    MS_RECORDING_MVF = 3,
    /// The text that converters, FreeSweeper and Minesweeper X write. It is also written.
    MS_RECORDING_RAWVF = 4,
}

enumeration!(ms_recording_format = Format {
    MS_RECORDING_AVF = Avf,
    MS_RECORDING_EVF = Evf,
    MS_RECORDING_RMV = Rmv,
    MS_RECORDING_MVF = Mvf,
    MS_RECORDING_RAWVF = Rawvf,
});

/// An input of the mouse with its time and place. In one that you make, set `reserved` to zeros.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct ms_mouse_event {
    /// When.
    pub time_ms: u64,
    /// What the player did.
    pub input: Code<ms_input>,
    /// Where, in the recording's pixels.
    pub point: ms_point,
    pub reserved: [u32; 3],
}

impl From<Event> for ms_mouse_event {
    fn from(Event { time_ms, input, point }: Event) -> Self {
        Self { time_ms, input: input.into(), point: point.into(), reserved: [0; 3] }
    }
}

/// What came of playing a recording's events. A rate is -1 where it would divide by 0.
#[repr(C)]
pub struct ms_recording_figures {
    /// Won, lost, or MS_STATE_PLAYING if the events ran out first.
    pub state: ms_state,
    /// The layout's 3BV.
    pub bbbv: u32,
    /// The part of it that is cleared.
    pub solved_bbbv: u32,
    /// The flags that the player left standing. A win adds none.
    pub flags: u32,
    /// From the first open cell to the end of the game, or else to the last event.
    pub time_ms: u64,
    /// The clicks of each kind.
    pub clicks: ms_clicks,
    /// The clicks that opened a safe cell, chorded something open, or first flagged a mine.
    pub effective: u64,
    /// How far the pointer went on the board while the clock ran, in sixteenths of a cell.
    pub path: f64,
    /// Solved 3BV per second.
    pub bbbv_per_second: f64,
    /// IOE: solved 3BV per click.
    pub efficiency: f64,
    /// The share of clicks that were effective.
    pub correctness: f64,
    /// Solved 3BV per effective click.
    pub throughput: f64,
    /// The seconds that the whole board would take at this pace.
    pub estimated_seconds: f64,
    /// The seconds divided by 3BV/s.
    pub rqp: f64,
    /// A speed that compares across 8x8 Beginner, Intermediate and Expert. -1 on other boards.
    pub stnb: f64,
    /// The mines that were hit.
    pub hits: u32,
    pub reserved: [u32; 27],
}

impl From<Scores> for ms_recording_figures {
    fn from(scores: Scores) -> Self {
        let rate = |of: fn(&Scores) -> Option<f64>| of(&scores).unwrap_or(-1.0);
        Self {
            state: scores.state.into(),
            bbbv: scores.bbbv,
            solved_bbbv: scores.solved_bbbv,
            flags: scores.flags,
            time_ms: scores.time_ms,
            clicks: scores.clicks.into(),
            effective: scores.effective,
            path: scores.path,
            bbbv_per_second: rate(Scores::bbbv_per_second),
            efficiency: rate(Scores::efficiency),
            correctness: rate(Scores::correctness),
            throughput: rate(Scores::throughput),
            estimated_seconds: rate(Scores::estimated_seconds),
            rqp: rate(Scores::rqp),
            stnb: rate(Scores::stnb),
            hits: scores.hits,
            reserved: [0; 27],
        }
    }
}

/// A format's name, such as "avf", or NULL if there is no such format. The string is static.
#[unsafe(no_mangle)]
pub extern "C" fn ms_recording_format_name(format: Code<ms_recording_format>) -> *const c_char {
    name_of!(format: Format)
}

/// Reads a replay of any format, and plays it for its scores. Time and memory grow in line with
/// `length`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_recording_read(
    input: *const c_void,
    length: usize,
    recording: Out<Box<ms_recording>>,
    error: Out<ms_error>,
) -> ms_status {
    // SAFETY: the contracts are the same.
    unsafe { ms_recording_read_within(input, length, core::ptr::null(), recording, error) }
}

/// Like ms_recording_read, within `limits` (optional).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_recording_read_within(
    input: *const c_void,
    length: usize,
    limits: *const ms_limits,
    recording: Out<Box<ms_recording>>,
    error: Out<ms_error>,
) -> ms_status {
    make(recording, "recording", error, || {
        // SAFETY: the contracts on arrays and on structs of options.
        let (input, limits) =
            unsafe { (slice(input.cast(), length, "input")?, read_limits(limits)?) };
        Ok(Recording::read_within(input, limits)?)
    })
}

/// Makes a recording of these events, whose points count `cell_size` pixels to a cell. A time that
/// is lower than the one before it is raised to that one, and all are shifted to start at 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_recording_new(
    layout: Option<&ms_layout>,
    cell_size: u32,
    question_marks: CBool,
    events: *const ms_mouse_event,
    count: usize,
    recording: Out<Box<ms_recording>>,
    error: Out<ms_error>,
) -> ms_status {
    make(recording, "recording", error, || {
        need!(layout);
        // SAFETY: the contract on arrays.
        let given = unsafe { slice(events, count, "events") }?;
        let mut events = memory::with_capacity(count)?;
        for &ms_mouse_event { time_ms, input, point, .. } in given {
            events.push(Event::new(time_ms, input.get()?, Point::new(point.x, point.y)));
        }
        Ok(Recording::new(layout.try_clone()?, cell_size, question_marks.into(), events)?)
    })
}

/// Makes a recording of a dealt game so far. The mouse's events are kept, and any other move becomes
/// clicks on its cell. Of a game that had an undo, only the moves that stand are kept.
#[unsafe(no_mangle)]
pub extern "C" fn ms_recording_from_game(
    game: Option<&ms_game>,
    recording: Out<Box<ms_recording>>,
    error: Out<ms_error>,
) -> ms_status {
    make(recording, "recording", error, || {
        need!(game);
        Ok(Recording::from_game(game)?)
    })
}

/// Makes a copy of a recording.
#[unsafe(no_mangle)]
pub extern "C" fn ms_recording_clone(
    recording: Option<&ms_recording>,
    copy: Out<Box<ms_recording>>,
    error: Out<ms_error>,
) -> ms_status {
    make(copy, "copy", error, || {
        need!(recording);
        Ok(recording.try_clone()?)
    })
}

/// Gets each replay of a set, borrowed until it returns. It returns whether to go on.
pub type ms_each_recording =
    Option<unsafe extern "C" fn(recording: *const ms_recording, context: *mut c_void) -> CBool>;

/// Hands `each` the replays of an EVFS set, or the one replay of any other file. The other calls
/// refuse a set of several with MS_ERROR_SEVERAL_BOARDS. `limits` (optional) apply to each replay. If
/// `each` stops the reading, the status is MS_OK. A fault is met only after the replays before it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_recording_read_all(
    input: *const c_void,
    length: usize,
    limits: *const ms_limits,
    each: ms_each_recording,
    context: *mut c_void,
    error: Out<ms_error>,
) -> ms_status {
    call(error, || {
        need!(each);
        // SAFETY: the contract on arrays and on structs of options.
        let (input, limits) =
            unsafe { (slice(input.cast::<u8>(), length, "input")?, read_limits(limits)?) };
        for recording in Recording::read_all(input, limits) {
            // SAFETY: the contract on callbacks.
            if !bool::from(unsafe { each(&recording?, context) }) {
                break;
            }
        }
        Ok(())
    })
}

/// Frees a recording.
#[unsafe(no_mangle)]
pub extern "C" fn ms_recording_free(recording: Option<Box<ms_recording>>) {
    drop(recording);
}

/// Writes a file of MS_RECORDING_EVF or MS_RECORDING_RAWVF, up to the end of the game, and no NUL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_recording_write(
    recording: Option<&ms_recording>,
    format: Code<ms_recording_format>,
    buffer: *mut c_void,
    capacity: usize,
    needed: Out<usize>,
    error: Out<ms_error>,
) -> ms_status {
    call(error, || {
        need!(recording);
        // SAFETY: the contract on buffers.
        unsafe { Buffer::new(buffer, capacity, needed) }.bytes(&recording.write(format.get()?)?)
    })
}

/// Whether the recording was read from a file. If so, writes its `format` (optional).
#[unsafe(no_mangle)]
pub extern "C" fn ms_recording_source(
    recording: Option<&ms_recording>,
    format: Out<ms_recording_format>,
) -> bool {
    put_some(format, recording.and_then(Recording::format))
}

/// The mines. They last as long as the recording.
#[unsafe(no_mangle)]
pub extern "C" fn ms_recording_layout(recording: Option<&ms_recording>) -> Option<&ms_layout> {
    recording.map(Recording::layout)
}

/// Whether any cell was opened. If so, `start` (optional) gets the first, and `time_ms` (optional)
/// the time of that event, which started the clock.
#[unsafe(no_mangle)]
pub extern "C" fn ms_recording_start(
    recording: Option<&ms_recording>,
    start: Out<ms_pos>,
    time_ms: Out<u64>,
) -> bool {
    put_some(time_ms, recording.and_then(Recording::start_ms));
    put_some(start, recording.and_then(Recording::start))
}

/// The side of a cell in the events' pixels.
#[unsafe(no_mangle)]
pub extern "C" fn ms_recording_cell_size(recording: Option<&ms_recording>) -> u32 {
    read(recording, 0, Recording::cell_size)
}

/// Whether question marks are on before the first event.
#[unsafe(no_mangle)]
pub extern "C" fn ms_recording_question_marks(recording: Option<&ms_recording>) -> bool {
    read(recording, false, Recording::question_marks)
}

/// The time of the last event.
#[unsafe(no_mangle)]
pub extern "C" fn ms_recording_duration_ms(recording: Option<&ms_recording>) -> u64 {
    read(recording, 0, Recording::duration_ms)
}

/// Whether the file says when the game was played. If so, writes `seconds` (optional) since 1970.
/// AVF, MVF and RAWVF give the player's local time, and that is taken as UTC.
#[unsafe(no_mangle)]
pub extern "C" fn ms_recording_played_at(
    recording: Option<&ms_recording>,
    seconds: Out<u64>,
) -> bool {
    put_some(seconds, recording.and_then(Recording::played_at))
}

/// Lists the events. Their times start at 0 and never fall.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_recording_events(
    recording: Option<&ms_recording>,
    buffer: *mut ms_mouse_event,
    capacity: usize,
    needed: Out<usize>,
    error: Out<ms_error>,
) -> ms_status {
    call(error, || {
        need!(recording);
        // SAFETY: the contract on buffers.
        unsafe { Buffer::new(buffer, capacity, needed) }.copy(recording.events())
    })
}

/// Writes the player's name as the file has it: bytes of unknown encoding, which may hold anything,
/// and no NUL. Show ms_recording_player_text instead.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_recording_player(
    recording: Option<&ms_recording>,
    buffer: *mut c_void,
    capacity: usize,
    needed: Out<usize>,
    error: Out<ms_error>,
) -> ms_status {
    call(error, || {
        need!(recording);
        // SAFETY: the contract on buffers.
        unsafe { Buffer::new(buffer, capacity, needed) }.bytes(recording.player())
    })
}

/// Writes the player's name as one line of text that cannot act on a terminal. Control characters
/// and bytes that are not UTF-8 are spelled out in hexadecimal.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_recording_player_text(
    recording: Option<&ms_recording>,
    buffer: *mut c_char,
    capacity: usize,
    needed: Out<usize>,
    error: Out<ms_error>,
) -> ms_status {
    call(error, || {
        need!(recording);
        // SAFETY: the contract on buffers.
        unsafe { Buffer::new(buffer, capacity, needed) }.text(&recording.player_text())
    })
}

/// Replaces the player's name with `length` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_recording_set_player(
    recording: Option<&mut ms_recording>,
    name: *const c_void,
    length: usize,
    error: Out<ms_error>,
) -> ms_status {
    call(error, || {
        need!(recording);
        // SAFETY: the contract on arrays.
        Ok(recording.set_player(unsafe { slice(name.cast(), length, "name") }?)?)
    })
}

/// The outcome, the time and the scores. None is taken from a file's header.
#[unsafe(no_mangle)]
pub extern "C" fn ms_recording_scores(
    recording: Option<&ms_recording>,
    scores: Out<ms_recording_figures>,
    error: Out<ms_error>,
) -> ms_status {
    give(scores, "scores", error, || {
        need!(recording);
        Ok((*recording.scores()).into())
    })
}
