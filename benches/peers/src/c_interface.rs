//! What the C interface adds to a move and to a copy of the whole board.

use std::ffi::{c_int, c_void};
use std::ptr::null_mut;

use minesweeper::{DynBoard, State};

use crate::cases::{Case, Shape};
use crate::race::{Race, Side, Time};

const RUST: (Side, &str) = (Side::Ours, "DynBoard");
const THROUGH_C: (Side, &str) = (Side::OursOtherwise, "through the C interface");

type Pointer = *mut c_void;

unsafe extern "C" {
    fn ms_board_from_mines(
        width: u32,
        height: u32,
        mines: *const [u32; 2],
        mine_count: usize,
        board: *mut Pointer,
        error: Pointer,
    ) -> c_int;
    fn ms_board_free(board: Pointer);
    fn ms_board_reveal(board: Pointer, x: u32, y: u32, outcome: Pointer, error: Pointer) -> c_int;
    fn ms_board_safe_remaining(board: Pointer) -> u32;
    fn ms_board_view(board: Pointer) -> Pointer;
    fn ms_view_copy_codes(
        view: Pointer,
        buffer: *mut u8,
        capacity: usize,
        needed: *mut usize,
        error: Pointer,
    ) -> c_int;
}

/// Owns a live `ms_board`.
struct Handle(Pointer);

impl Handle {
    fn new(case: &Case) -> Self {
        let mines: Vec<[u32; 2]> = case.layout.mines().map(|pos| [pos.x, pos.y]).collect();
        let size = case.layout.size();
        let mut board = null_mut();
        let width = size.width();
        let height = size.height();
        let count = mines.len();
        // SAFETY: the list holds `count` pairs, laid out as `ms_pos` is, and the error is optional.
        let status = unsafe {
            ms_board_from_mines(width, height, mines.as_ptr(), count, &mut board, null_mut())
        };
        assert_eq!(status, 0);
        Self(board)
    }

    fn reveal_each(&mut self, cells: &[[u32; 2]]) {
        // Larger than an `ms_outcome`, and aligned for it.
        let mut outcome = [0_u64; 8];
        for &[x, y] in cells {
            // SAFETY: the board is live, the outcome has room, and the error is optional.
            let status =
                unsafe { ms_board_reveal(self.0, x, y, outcome.as_mut_ptr().cast(), null_mut()) };
            assert_eq!(status, 0);
        }
    }

    fn safe_remaining(&self) -> u32 {
        // SAFETY: the board is live.
        unsafe { ms_board_safe_remaining(self.0) }
    }

    fn copy_codes(&self, codes: &mut [u8]) -> c_int {
        let buffer = codes.as_mut_ptr();
        let capacity = codes.len();
        // SAFETY: the board outlives its view, the buffer has that capacity, the rest is optional.
        unsafe {
            ms_view_copy_codes(ms_board_view(self.0), buffer, capacity, null_mut(), null_mut())
        }
    }
}

impl Drop for Handle {
    fn drop(&mut self) {
        // SAFETY: the board is live, and nothing uses it afterwards.
        unsafe { ms_board_free(self.0) }
    }
}

fn board(case: &Case, cells: &[[u32; 2]]) -> DynBoard {
    let mut board = DynBoard::from_layout(case.layout.clone()).unwrap();
    crate::basics::reveal_each(&mut board, cells);
    board
}

/// The mean reveal while clearing a board.
pub fn one_move(shape: Shape, cases: &[Case], rounds: u32) -> Vec<Time> {
    let mut race = Race::new(cases);
    race.enter(
        RUST,
        |case| (board(case, &[]), case.safe_cells.clone()),
        |(board, cells), _| crate::basics::reveal_each(board, cells),
        |(board, _), (), _| board.state() == State::Won,
    );
    race.enter(
        THROUGH_C,
        |case| (Handle::new(case), case.safe_cells.clone()),
        |(handle, cells), _| handle.reveal_each(cells),
        |(handle, _), (), _| handle.safe_remaining() == 0,
    );
    let moves = cases[0].safe_cells.len() as f64;
    let times = race.mean(shape.group, rounds).into_iter();
    times.map(|time| Time { nanoseconds: time.nanoseconds / moves, ..time }).collect()
}

/// Copying every cell's code out after the first click.
pub fn copy(shape: Shape, cases: &[Case], rounds: u32) -> Vec<Time> {
    let buffer = move || vec![u8::MAX; shape.size.cell_count() as usize];
    let is_right = |codes: &[u8], case: &Case| {
        board(case, &case.start).view().cells().map(|(_, cell)| cell.code()).eq(codes.to_vec())
    };
    let mut race = Race::new(cases);
    race.enter(
        RUST,
        move |case| (board(case, &case.start), buffer()),
        |(board, codes), _| board.view().copy_codes(codes).unwrap(),
        |(_, codes), (), case| is_right(codes, case),
    );
    race.enter(
        THROUGH_C,
        move |case| {
            let mut handle = Handle::new(case);
            handle.reveal_each(&case.start);
            (handle, buffer())
        },
        |(handle, codes), _| handle.copy_codes(codes),
        |(_, codes), &status, case| status == 0 && is_right(codes, case),
    );
    race.mean(shape.group, rounds)
}
