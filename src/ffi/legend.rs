//! Legends

use core::ffi::{CStr, c_char};
use core::mem::offset_of;
use core::ptr;

use super::board::shape::ms_grid;
use super::error::{ms_error, ms_status};
use super::glue::{CBool, Code, Failure, Options, Out, call, read_options, write_options};
use crate::Grid;
use crate::format::{Legend, LegendError, Meaning};

/// What a grid does not say about itself. Each string is optional UTF-8, and each of its characters
/// or emoji stands for that kind of cell. The digits '0' to '8' are numbers unless they are named.
/// '*', '.', 'H' and 'F' keep their meanings unless those go to other symbols. A space also stands
/// for a spreadsheet's empty cell. A string that the grid has as a whole cell, such as "-1" or
/// "mine", is one symbol.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct ms_legend {
    pub struct_size: usize,
    /// A layout's mines.
    pub mine: *const c_char,
    /// A layout's safe cells.
    pub safe: *const c_char,
    /// A position's hidden cells.
    pub hidden: *const c_char,
    /// A position's flags.
    pub flag: *const c_char,
    /// The number 0.
    pub zero: *const c_char,
    /// What is no cell, such as brackets.
    pub skip: *const c_char,
    /// The mine count of a position without a header, or at first -1 for none. A board that tells
    /// its own must agree.
    pub mine_count: i64,
    /// The places that have no cell.
    pub hole: *const c_char,
    /// A position's mines that cost a life.
    pub hit: *const c_char,
    /// With MS_GRID_HEX the cells are hexagons, and a board that tells its own grid must agree. At
    /// first they are squares, unless the board says otherwise.
    pub grid: Code<ms_grid>,
    /// Whether opposite edges are joined, likewise.
    pub wraps: CBool,
    /// Whether it is a position with any number of mines. A count in its header is then dropped.
    pub unknown_mine_count: CBool,
}

// SAFETY: it is `repr(C)`, begins with its size, and holds only integers and raw pointers.
unsafe impl Options for ms_legend {
    const NAME: &str = "legend";
    const EARLIER_SIZES: &[usize] = &[offset_of!(Self, hole)];
}

/// Reads an optional argument.
///
/// # Safety
/// As for [`read_options`], and each string is null or ends in a NUL.
pub(super) unsafe fn read_legend(legend: *const ms_legend) -> Result<Legend, Failure> {
    if legend.is_null() {
        return Ok(Legend::new());
    }
    // SAFETY: by the caller's promise.
    let given = unsafe { read_options(legend) }?;
    let mut legend = match given.mine_count {
        -1 if given.unknown_mine_count.into() => Legend::new().with_unknown_mine_count(),
        -1 => Legend::new(),
        _ if given.unknown_mine_count.into() => {
            return Err(Failure::Invalid("a legend's mine count cannot be both given and unknown"));
        }
        count => Legend::new().with_mine_count(
            count
                .try_into()
                .or(Err(Failure::Invalid("a legend's mine count must be -1 or fit in 32 bits")))?,
        ),
    };
    let grid = given.grid.get()?;
    if grid != Grid::Square {
        legend = legend.with_grid(grid);
    }
    if given.wraps.into() {
        legend = legend.with_wrap(true);
    }
    let strings = [
        (Meaning::Mine, given.mine),
        (Meaning::Safe, given.safe),
        (Meaning::Hidden, given.hidden),
        (Meaning::Flag, given.flag),
        (Meaning::Zero, given.zero),
        (Meaning::Skip, given.skip),
        (Meaning::Hole, given.hole),
        (Meaning::Hit, given.hit),
    ];
    for (meaning, symbols) in strings.into_iter().filter(|(_, symbols)| !symbols.is_null()) {
        // SAFETY: by the caller's promise.
        let symbols = unsafe { CStr::from_ptr(symbols) }.to_str();
        let symbols = symbols.or(Err(Failure::Invalid("a legend's symbols must be UTF-8")))?;
        legend = legend.with(meaning, symbols).map_err(|error| {
            Failure::Invalid(match error {
                LegendError::TwoMeanings { .. } => "the legend gives a symbol two meanings",
                LegendError::LayoutAndPosition => {
                    "a legend describes a layout or a position, not both"
                }
                LegendError::TooLong => "the legend has too many symbols",
            })
        })?;
    }
    Ok(legend)
}

/// Fills in a legend that says nothing. Pass `sizeof *legend`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_legend_init(
    legend: *mut ms_legend,
    struct_size: usize,
    error: Out<ms_error>,
) -> ms_status {
    let [mine, safe, hidden, flag, zero, skip, hole, hit] = [ptr::null(); 8];
    let empty = ms_legend {
        struct_size,
        mine,
        safe,
        hidden,
        flag,
        zero,
        skip,
        mine_count: -1,
        hole,
        hit,
        grid: Grid::Square.into(),
        wraps: false.into(),
        unknown_mine_count: false.into(),
    };
    // SAFETY: by the header's contract.
    call(error, || unsafe { write_options(legend, struct_size, || Ok(empty)) })
}
