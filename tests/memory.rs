//! What boards allocate, and what happens when they cannot. The allocator is replaced for the whole
//! process, so these tests have a target of their own.

use std::alloc::{GlobalAlloc, Layout as Request, System};
use std::cell::Cell;
use std::fmt::Display;

use minesweeper::format::{self, Format};
use minesweeper::game::{Game, Settings};
use minesweeper::generate::Request as Deal;
use minesweeper::solver::{Bot, Solver, Strength};
use minesweeper::{Board, DynBoard, DynLayout, Error, FirstClick, Level, Position, Size, stats};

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

/// Cuts `work` off at 200 points of its allocating. An allocation that cannot fail aborts the test.
fn survives_every_refusal<T, E: Display>(work: impl Fn() -> Result<T, E>) {
    let (_, bytes) = metered(usize::MAX, &work);
    assert!(bytes > 0);
    for allowance in (0..bytes).step_by(bytes / 200 + 1) {
        let error = metered(allowance, &work).0.err().map(|error| error.to_string());
        let refused = error.as_ref().is_some_and(|error| error.contains("out of memory"));
        assert!(refused, "{allowance} of {bytes} bytes gave {error:?}");
    }
}

#[test]
fn a_search_survives_a_refused_allocation() {
    // Rejection with the exact engine, repair, and a count of every layout.
    for (width, height, mines) in [(16, 16, 60), (70, 9, 200), (7, 1, 3)] {
        let request = Deal::new(Size::new(width, height).unwrap(), mines, 1).with_no_guess(true);
        survives_every_refusal(|| request.generate());
    }
}

#[test]
fn the_solver_survives_a_refused_allocation() {
    for seed in 0..3 {
        let mut board =
            Board::<16, 16>::new(55, seed).unwrap().with_first_click(FirstClick::Opening);
        board.reveal((3, 3)).unwrap();
        survives_every_refusal(|| Solver::new().deductions(board.view()));
        survives_every_refusal(|| Solver::new().probabilities(board.view()));
        survives_every_refusal(|| Solver::new().with_budget(10).probabilities(board.view()));
        survives_every_refusal(|| Solver::new().hint(board.view()));
        survives_every_refusal(|| Bot::new(Strength::Default).play(&mut board.clone()));
    }
}

#[test]
fn formats_and_statistics_survive_a_refused_allocation() {
    let layout = Deal::from_level(Level::Expert, 1).generate().unwrap();
    survives_every_refusal(|| stats::zini(&layout));
    for &format in Format::ALL.iter().filter(|&&format| format != Format::Position) {
        survives_every_refusal(|| format::write_layout(&layout, None, format));
        let bytes = format::write_layout(&layout, None, format).unwrap();
        survives_every_refusal(|| format::read(&bytes));
    }
}

#[test]
fn a_game_survives_a_refused_allocation() {
    let play = || {
        let mut game = Game::new(Settings::from_level(Level::Beginner), 1)?;
        for pos in game.view().size().cells() {
            game.reveal(pos, 0)?;
            if game.state().is_over() {
                game.undo(0)?;
            }
        }
        Game::from_id(&game.id()?)?;
        Game::load(&game.save(0)?, 0)?.replay()
    };
    survives_every_refusal(play);
    survives_every_refusal(|| {
        let mut settings = Settings::from_level(Level::Beginner);
        settings.guesses = minesweeper::game::Guesses::Strict;
        let mut game = Game::new(settings, 1)?;
        for pos in game.view().size().cells().step_by(7) {
            game.mouse(minesweeper::mouse::Input::LeftDown, pos, 0)?;
            game.mouse(minesweeper::mouse::Input::LeftUp, pos, 0)?;
            if game.state().is_over() {
                game.undo(0)?;
            }
        }
        minesweeper::game::verify_save_within(&game.save(0)?, minesweeper::Limits::NONE)
    });
}
