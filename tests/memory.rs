//! What boards allocate, and what happens when they cannot. The allocator is replaced for the whole
//! process, so these tests have a target of their own.

use std::alloc::{GlobalAlloc, Layout as Request, System};
use std::cell::Cell;

use minesweeper::{Board, DynBoard, DynLayout, Error, Position, Size};

thread_local! {
    static REQUESTED: Cell<usize> = const { Cell::new(0) };
    static ALLOWANCE: Cell<usize> = const { Cell::new(usize::MAX) };
}

/// Adds up each thread's requests, and refuses those past its allowance.
struct Meter;

// SAFETY: every request goes to the system allocator unchanged, or is refused with null. The
// counters have no destructors, so reading them never allocates.
unsafe impl GlobalAlloc for Meter {
    unsafe fn alloc(&self, request: Request) -> *mut u8 {
        REQUESTED.set(REQUESTED.get() + request.size());
        if REQUESTED.get() > ALLOWANCE.get() {
            return std::ptr::null_mut();
        }
        // SAFETY: the caller's guarantees are the ones that the system allocator needs.
        unsafe { System.alloc(request) }
    }

    unsafe fn dealloc(&self, block: *mut u8, request: Request) {
        // SAFETY: `alloc` took the block from the system allocator with this request.
        unsafe { System.dealloc(block, request) }
    }
}

#[global_allocator]
static METER: Meter = Meter;

/// Runs `work` with an allowance in bytes, and returns its result and the bytes that it asked for.
fn metered<T>(allowance: usize, work: impl FnOnce() -> T) -> (T, usize) {
    REQUESTED.set(0);
    ALLOWANCE.set(allowance);
    let result = work();
    ALLOWANCE.set(usize::MAX);
    (result, REQUESTED.get())
}

fn large() -> Size {
    Size::new(1000, 1000).unwrap()
}

#[test]
fn a_fixed_expert_board_is_under_2_kib_with_no_heap() {
    assert!(size_of::<Board<30, 16>>() < 2048);
    let (outcome, bytes) = metered(usize::MAX, || Board::<30, 16>::new(99, 1)?.reveal((3, 3)));
    assert_eq!((outcome.is_ok(), bytes), (true, 0));
}

#[test]
fn a_large_board_is_under_2_bytes_a_cell_and_its_moves_allocate_nothing() {
    let (board, bytes) = metered(usize::MAX, || DynBoard::new(large(), 10_000, 1));
    assert!(bytes < 2_000_000, "{bytes}");
    let mut board = board.unwrap();
    let (changes, bytes) = metered(usize::MAX, || {
        let mut changes = 0;
        for pos in large().cells().step_by(997) {
            board.reveal(pos).unwrap();
            changes += board.changes().count();
            board.chord(pos).unwrap();
            board.cycle_mark(pos).unwrap();
        }
        board.reset(2);
        changes
    });
    assert_eq!((changes > 0, bytes), (true, 0));
}

#[test]
fn a_refused_allocation_is_an_error() {
    let board = DynBoard::new(large(), 10, 1).unwrap();
    let attempts: [&dyn Fn() -> Option<Error>; 4] = [
        &|| DynBoard::new(large(), 10, 1).err(),
        &|| board.try_clone().err(),
        &|| Position::from_view(board.view()).err(),
        &|| DynLayout::new(large()).and_then(DynBoard::from_layout).err(),
    ];
    for attempt in attempts {
        for allowance in [0, 1_000_000] {
            assert!(matches!(metered(allowance, attempt).0, Some(Error::OutOfMemory { .. })));
        }
    }
}
