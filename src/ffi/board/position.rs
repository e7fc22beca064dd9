//! Positions and snapshots

use alloc::boxed::Box;

use super::cell::CellCode;
use super::shape::ms_shape;
use crate::board::Snapshot;
use crate::ffi::error::{ms_error, ms_status};
use crate::ffi::glue::{Failure, Out, ViewPointer, call, make, need};
use crate::{Cell, Position, Size};

/// Clues, marks and usually a mine count, as someone sees them in a game played elsewhere. It has
/// no layout. The solver reads its view, and tells whether any layout fits.
pub type ms_position = Position;

/// Makes a position with every cell hidden. `mine_count` is the total, flagged mines included.
#[unsafe(no_mangle)]
pub extern "C" fn ms_position_new(
    width: u32,
    height: u32,
    mine_count: u32,
    position: Out<Box<ms_position>>,
    error: Out<ms_error>,
) -> ms_status {
    make(position, "position", error, || Ok(Position::new(Size::new(width, height)?, mine_count)?))
}

fn mine_total(mine_count: i32) -> Result<Option<u32>, Failure> {
    match mine_count {
        0.. => Ok(Some(mine_count.cast_unsigned())),
        -1 => Ok(None),
        _ => Err(Failure::Invalid("a position's mine count cannot be below -1")),
    }
}

/// Like ms_position_new, for any shape. With a `mine_count` of -1, a layout may have any number of
/// mines, as in a pencil puzzle.
#[unsafe(no_mangle)]
pub extern "C" fn ms_position_from_shape(
    shape: Option<&ms_shape>,
    mine_count: i32,
    position: Out<Box<ms_position>>,
    error: Out<ms_error>,
) -> ms_status {
    make(position, "position", error, || {
        need!(shape);
        Ok(Position::from_shape(shape.clone(), mine_total(mine_count)?)?)
    })
}

/// Makes a position with the clues and marks of a view, which may be another position's. Mines that
/// the end of a game showed are hidden again, and the player's flags stay, right or wrong. In a
/// game with several lives, so do the mines that were hit.
#[unsafe(no_mangle)]
pub extern "C" fn ms_position_from_view(
    view: ViewPointer,
    position: Out<Box<ms_position>>,
    error: Out<ms_error>,
) -> ms_status {
    make(position, "position", error, || Ok(Position::from_view(view.need()?)?))
}

/// Frees a position.
#[unsafe(no_mangle)]
pub extern "C" fn ms_position_free(position: Option<Box<ms_position>>) {
    drop(position);
}

/// Sets what (x, y) shows: a clue from 0 to 8, MS_CELL_HIDDEN, MS_CELL_FLAG or MS_CELL_QUESTION.
#[unsafe(no_mangle)]
pub extern "C" fn ms_position_set(
    position: Option<&mut ms_position>,
    x: u32,
    y: u32,
    cell: CellCode,
    error: Out<ms_error>,
) -> ms_status {
    call(error, || {
        need!(position);
        let unknown = Failure::UnknownValue { name: "ms_cell", value: cell.into() };
        Ok(position.set((x, y), Cell::from_code(cell).ok_or(unknown)?)?)
    })
}

/// Makes (x, y) a mine that is known because it cost a life. It shows as MS_CELL_EXPLODED.
#[unsafe(no_mangle)]
pub extern "C" fn ms_position_set_hit(
    position: Option<&mut ms_position>,
    x: u32,
    y: u32,
    error: Out<ms_error>,
) -> ms_status {
    call(error, || {
        need!(position);
        Ok(position.set_hit((x, y))?)
    })
}

/// Sets the number of mines, or with -1 takes it away.
#[unsafe(no_mangle)]
pub extern "C" fn ms_position_set_mine_count(
    position: Option<&mut ms_position>,
    mine_count: i32,
    error: Out<ms_error>,
) -> ms_status {
    call(error, || {
        need!(position);
        Ok(position.set_mine_total(mine_total(mine_count)?)?)
    })
}

/// The position as a view of a game in play.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_position_view(position: *const ms_position) -> ViewPointer {
    // SAFETY: the contract on views.
    unsafe { ViewPointer::of(position, |position| position) }
}

/// A copy of all that a view shows, in any state, and of nothing that it hides. It never changes,
/// so another thread can solve or draw it while the game goes on.
pub type ms_snapshot = Snapshot;

/// Makes a snapshot of a view.
#[unsafe(no_mangle)]
pub extern "C" fn ms_snapshot_from_view(
    view: ViewPointer,
    snapshot: Out<Box<ms_snapshot>>,
    error: Out<ms_error>,
) -> ms_status {
    make(snapshot, "snapshot", error, || Ok(Snapshot::from_view(view.need()?)?))
}

/// Frees a snapshot.
#[unsafe(no_mangle)]
pub extern "C" fn ms_snapshot_free(snapshot: Option<Box<ms_snapshot>>) {
    drop(snapshot);
}

/// A view equal to the one that was copied.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_snapshot_view(snapshot: *const ms_snapshot) -> ViewPointer {
    // SAFETY: the contract on views, and the position is a field of the snapshot.
    unsafe { ViewPointer::of(snapshot, Snapshot::position) }
}
