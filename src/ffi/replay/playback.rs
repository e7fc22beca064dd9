//! Playing a recording back

use alloc::boxed::Box;

use super::recording::{ms_mouse_event, ms_recording, ms_recording_figures};
use crate::ffi::board::grid::ms_pos;
use crate::ffi::error::{ms_error, ms_status};
use crate::ffi::game::mouse::ms_point;
use crate::ffi::glue::{
    Buffer, Code, Out, ViewPointer, call, give, make, make_some, need, put_some, read,
};
use crate::ffi::solver::explanation::{ms_explanation, ms_topic};
use crate::ffi::solver::solver::ms_solver;
use crate::replay::Playback;

/// A recording's board and mouse as they were after each event. It is independent of the recording.
pub type ms_playback = Playback;

/// Makes a playback of a recording. It starts before the first event.
#[unsafe(no_mangle)]
pub extern "C" fn ms_recording_playback(
    recording: Option<&ms_recording>,
    playback: Out<Box<ms_playback>>,
    error: Out<ms_error>,
) -> ms_status {
    make(playback, "playback", error, || {
        need!(recording);
        Ok(recording.playback()?)
    })
}

/// Frees a playback.
#[unsafe(no_mangle)]
pub extern "C" fn ms_playback_free(playback: Option<Box<ms_playback>>) {
    drop(playback);
}

/// Plays the next event, and tells whether there was one. If so, writes `event` (optional).
#[unsafe(no_mangle)]
pub extern "C" fn ms_playback_forward(
    playback: Option<&mut ms_playback>,
    event: Out<ms_mouse_event>,
) -> bool {
    put_some(event, read(playback, None, Playback::forward))
}

/// Goes to the board after this many events, or after the last if there are fewer. Going back plays
/// from the beginning again.
#[unsafe(no_mangle)]
pub extern "C" fn ms_playback_seek(playback: Option<&mut ms_playback>, events_shown: usize) {
    read(playback, (), |playback| playback.seek(events_shown));
}

/// Goes to the board after every event up to and at `time_ms`. Call it for each frame to show a
/// recording at its own speed.
#[unsafe(no_mangle)]
pub extern "C" fn ms_playback_seek_time(playback: Option<&mut ms_playback>, time_ms: u64) {
    read(playback, (), |playback| playback.seek_time(time_ms));
}

/// How many of the events the board shows.
#[unsafe(no_mangle)]
pub extern "C" fn ms_playback_events_shown(playback: Option<&ms_playback>) -> usize {
    read(playback, 0, Playback::events_shown)
}

/// The time of the last event shown, or 0 before the first.
#[unsafe(no_mangle)]
pub extern "C" fn ms_playback_time_ms(playback: Option<&ms_playback>) -> u64 {
    read(playback, 0, Playback::time_ms)
}

/// What the player saw.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_playback_view(playback: *const ms_playback) -> ViewPointer {
    // SAFETY: the contract on views, and the board is a field of the playback.
    unsafe { ViewPointer::of(playback, Playback::board) }
}

/// Whether an event has placed the pointer yet. If so, writes `point` (optional), in the
/// recording's pixels.
#[unsafe(no_mangle)]
pub extern "C" fn ms_playback_pointer(
    playback: Option<&ms_playback>,
    point: Out<ms_point>,
) -> bool {
    put_some(point, playback.and_then(Playback::pointer))
}

/// Lists the cells to draw as pressed. There are at most nine.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_playback_pressed_cells(
    playback: Option<&ms_playback>,
    buffer: *mut ms_pos,
    capacity: usize,
    needed: Out<usize>,
    error: Out<ms_error>,
) -> ms_status {
    call(error, || {
        need!(playback);
        // SAFETY: the contract on buffers.
        unsafe { Buffer::new(buffer, capacity, needed) }
            .list(playback.mouse().pressed(playback.view()))
    })
}

/// The game's clock and its scores so far. This reads the whole board.
#[unsafe(no_mangle)]
pub extern "C" fn ms_playback_scores(
    playback: Option<&ms_playback>,
    scores: Out<ms_recording_figures>,
    error: Out<ms_error>,
) -> ms_status {
    give(scores, "scores", error, || {
        need!(playback);
        Ok(playback.scores().into())
    })
}

/// Like ms_solver_explain, for the board shown and by the rules of the recording's game.
#[unsafe(no_mangle)]
pub extern "C" fn ms_playback_explain(
    playback: Option<&ms_playback>,
    solver: Option<&mut ms_solver>,
    topic: Code<ms_topic>,
    x: u32,
    y: u32,
    explanation: Out<Option<Box<ms_explanation>>>,
    error: Out<ms_error>,
) -> ms_status {
    make_some(explanation, "explanation", error, || {
        need!(playback, solver);
        Ok(playback.explain(solver, topic.get(x, y)?)?)
    })
}
