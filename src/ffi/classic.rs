//! Classic arrays
//!
//! The rules for a game kept, as in the C tutorials, in two char arrays with a border of one cell.
//! The headers in minesweeper/classic/ are built on these functions.
//!
//! In `mines`, '1' is a mine and anything else is safe. In `shown`, '*' is hidden, ' ' and the
//! digits are open, and anything else is a flag. Cells are given as row, then column, both from 1.
//! The border is never read or written.

use alloc::vec::Vec;
use core::ffi::{c_char, c_int};

use super::error::{ms_error, ms_status};
use super::glue::{CBool, Failure, Out, call, give, need, put};
use super::moves::ms_outcome;
use crate::grid::memory;
use crate::{Cell, DynBoard, DynLayout, Error, Mark, Outcome, Pos, Size, State};

/// The shape of a classic array. For `char a[ROW + 2][COL + 2]` it is {ROW, COL, COL + 2}.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct ms_classic_shape {
    /// The rows in play.
    pub rows: u32,
    /// The columns in play.
    pub columns: u32,
    /// The chars from one row to the next: at least columns + 2.
    pub stride: usize,
}

/// A generator like the C library's rand.
pub type ms_classic_rand = Option<unsafe extern "C" fn() -> c_int>;

/// One of the caller's arrays. It is reached through a raw pointer, a cell at a time, because its
/// border may be uninitialised and nothing stops C from passing one array as both.
#[derive(Clone, Copy)]
struct Array {
    start: *mut u8,
    size: Size,
    stride: usize,
}

impl Array {
    /// # Safety
    /// A `start` that is not null leads to an array of this shape while the result is in use,
    /// and to a writable one if `set` is.
    unsafe fn new(
        start: *const c_char,
        shape: ms_classic_shape,
        name: &'static str,
    ) -> Result<Self, Failure> {
        if start.is_null() {
            return Err(Failure::Null(name));
        }
        let size = Size::new(shape.columns, shape.rows)?;
        let widest = isize::MAX as usize / (shape.rows as usize + 2);
        if !(shape.columns as usize + 2..=widest).contains(&shape.stride) {
            return Err(Failure::Invalid("the stride must be the array's width, border included"));
        }
        Ok(Self { start: start.cast_mut().cast(), size, stride: shape.stride })
    }

    /// The cell in a row and a column that count from 1.
    fn pos(self, row: c_int, column: c_int) -> Result<Pos, Failure> {
        let pos = Pos::new((column as u32).wrapping_sub(1), (row as u32).wrapping_sub(1));
        let off_board = Failure::OffClassicBoard { row, column, size: self.size };
        self.size.check(pos).or(Err(off_board))
    }

    fn place(self, pos: Pos) -> *mut u8 {
        assert!(self.size.contains(pos));
        self.start.wrapping_add((pos.y as usize + 1) * self.stride + pos.x as usize + 1)
    }

    fn get(self, pos: Pos) -> u8 {
        // SAFETY: `place` is inside the array that `new` was promised.
        unsafe { self.place(pos).read() }
    }

    fn set(self, pos: Pos, symbol: u8) {
        // SAFETY: `place` is inside the array that `new` was promised, which is writable.
        unsafe { self.place(pos).write(symbol) }
    }

    fn is_mine(self, pos: Pos) -> bool {
        self.get(pos) == b'1'
    }

    fn is_open(self, pos: Pos) -> bool {
        matches!(self.get(pos), b' ' | b'0'..=b'8')
    }

    fn mines(self) -> impl Iterator<Item = Pos> {
        self.size.cells().filter(move |&pos| self.is_mine(pos))
    }
}

/// The game that two arrays hold.
fn rebuild(mines: Array, shown: Array) -> Result<DynBoard, Error> {
    let size = mines.size;
    let mut board = DynBoard::from_layout(DynLayout::from_mines(size, mines.mines())?)?;
    for pos in size.cells().filter(|&pos| !shown.is_open(pos) && shown.get(pos) != b'*') {
        board.set_mark(pos, Mark::Flag)?;
    }
    let open = size.cells().filter(|&pos| shown.is_open(pos));
    board.open_words(open.map(|pos| (size.word_of(pos), pos.bit())));
    Ok(board)
}

/// Adds `mine_count` mines as the tutorials do, so that the same srand gives the same board: row
/// `next() % rows + 1`, then column `next() % columns + 1`, and both again if the cell is taken.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_classic_deal(
    mines: *mut c_char,
    shape: ms_classic_shape,
    mine_count: u32,
    next: ms_classic_rand,
    error: Out<ms_error>,
) -> ms_status {
    call(error, || {
        need!(next);
        // SAFETY: the contract on arrays.
        let mines = unsafe { Array::new(mines, shape, "mines") }?;
        let size = mines.size;
        size.check_mine_count(mine_count.saturating_add(mines.mines().count() as u32))?;
        // SAFETY: the contract on callbacks.
        let draw = |below: u32| unsafe { next() }.unsigned_abs() % below;
        // A fair generator misses even the last free cells this often with a chance below e^-64.
        let patience = 64 * u64::from(size.cell_count());
        let mut replaced: Vec<(Pos, u8)> = memory::with_capacity(mine_count as usize)?;
        for _ in 0..mine_count {
            let draws = (0..patience).map(|_| (draw(size.height()), draw(size.width())));
            let Some(pos) = draws.map(|(y, x)| Pos::new(x, y)).find(|&pos| !mines.is_mine(pos))
            else {
                replaced.into_iter().for_each(|(pos, symbol)| mines.set(pos, symbol));
                return Err(Error::StuckGenerator.into());
            };
            replaced.push((pos, mines.get(pos)));
            mines.set(pos, b'1');
        }
        Ok(())
    })
}

/// Counts the mines among the neighbours of a cell.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_classic_clue(
    mines: *const c_char,
    shape: ms_classic_shape,
    row: c_int,
    column: c_int,
    clue: Out<u32>,
    error: Out<ms_error>,
) -> ms_status {
    give(clue, "clue", error, || {
        // SAFETY: the contract on arrays.
        let mines = unsafe { Array::new(mines, shape, "mines") }?;
        let neighbours = mines.size.neighbours(mines.pos(row, column)?);
        Ok(neighbours.filter(|&pos| mines.is_mine(pos)).count() as u32)
    })
}

/// Counts the safe cells that are not open yet. The game is won when there are none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_classic_safe_remaining(
    mines: *const c_char,
    shown: *const c_char,
    shape: ms_classic_shape,
    count: Out<u32>,
    error: Out<ms_error>,
) -> ms_status {
    give(count, "count", error, || {
        // SAFETY: the contract on arrays.
        let (mines, shown) =
            unsafe { (Array::new(mines, shape, "mines")?, Array::new(shown, shape, "shown")?) };
        Ok(rebuild(mines, shown)?.safe_remaining())
    })
}

/// Reveals a cell. With `flood` a zero shows as ' ' and floods; without, it shows as '0' and opens
/// alone. A mine changes nothing in `shown`. `outcome` is optional, and its `opened` is set for
/// MS_OUTCOME_WON too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_classic_reveal(
    mines: *const c_char,
    shown: *mut c_char,
    shape: ms_classic_shape,
    row: c_int,
    column: c_int,
    flood: CBool,
    outcome: Out<ms_outcome>,
    error: Out<ms_error>,
) -> ms_status {
    call(error, || {
        // SAFETY: the contract on arrays.
        let (mines, shown) =
            unsafe { (Array::new(mines, shape, "mines")?, Array::new(shown, shape, "shown")?) };
        let (pos, flood) = (mines.pos(row, column)?, bool::from(flood));
        let mut board = rebuild(mines, shown)?;
        let hidden_before = board.safe_remaining();
        let opens = board.state() == State::Playing && shown.get(pos) == b'*';
        let result = if opens && !flood && !mines.is_mine(pos) {
            board.open_words([(mines.size.word_of(pos), pos.bit())]);
            if board.state() == State::Won { Outcome::Won } else { Outcome::Opened(1) }
        } else {
            board.reveal(pos)?
        };
        for pos in board.changes().chain(opens.then_some(pos)) {
            if let Some(Cell::Open(clue)) = board.cell(pos) {
                shown.set(pos, if flood && clue == 0 { b' ' } else { b'0' + clue });
            }
        }
        put(
            outcome,
            ms_outcome { opened: hidden_before - board.safe_remaining(), ..result.into() },
        );
        Ok(())
    })
}
