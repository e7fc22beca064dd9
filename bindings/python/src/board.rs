//! The rules alone.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use minesweeper::{Cell, DynBoard, DynLayout, Mark, Move, Outcome, Pos, View};
use pyo3::prelude::*;

use crate::equality::shows_the_same;
use crate::errors::{Error, Raise};
use crate::layout::Layout;
use crate::results::Object;
use crate::shape::{self, Shape};
use crate::turn::{Shared, Turn};
use crate::{arrays, cells, settings};

/// The rules, with no clock or history. The first reveal deals the mines.
///
/// Give `level`, or else `mines` with `width` and `height` or with `shape`. Without `seed` it takes
/// a random one.
/// Each move returns "opened", "hit", "won", "lost", "marked", "flagged" or "ignored".
#[pyclass(frozen, module = "minesweeper")]
pub struct Board {
    board: Shared<DynBoard>,
    /// What it began with. No move changes it.
    seed: Option<u64>,
}

impl From<DynBoard> for Board {
    fn from(board: DynBoard) -> Self {
        Self { seed: board.seed(), board: Shared::new(board) }
    }
}

impl Board {
    pub fn turn(&self, py: Python<'_>) -> PyResult<Turn<DynBoard>> {
        self.board.turn(py)
    }

    /// A board that shows `view`, which is undealt or over and so hides no mines.
    pub fn showing(view: View<'_>) -> PyResult<Self> {
        let shape = view.shape().clone();
        let is_mine = |cell| matches!(cell, Cell::Mine | Cell::Exploded | Cell::Flag);
        let board = if view.state().is_over() {
            let mines = view.cells().filter_map(|(pos, cell)| is_mine(cell).then_some(pos));
            DynLayout::from_shape_and_mines(shape, mines).and_then(DynBoard::from_layout)
        } else {
            let board = DynBoard::from_shape(shape, view.mine_total().unwrap_or(0), 0);
            board.map(|board| board.with_first_click(view.first_click()))
        };
        let board = board.and_then(|board| board.with_lives(view.hits() + view.lives_left()));
        restored(board.or_raise()?, &view.cells().collect()).map(Self::from)
    }
}

/// Sets a mark, or cycles it.
pub fn marking(x: u32, y: u32, mark: Option<&str>) -> PyResult<Move> {
    Ok(match mark {
        Some(name) => Move::SetMark(Pos::new(x, y), name.parse().or_raise()?),
        None => Move::CycleMark(Pos::new(x, y)),
    })
}

#[pymethods]
impl Board {
    #[new]
    #[pyo3(signature = (
        level=None, *, width=None, height=None, shape=None, mines=None, seed=None,
        first_click="safe", lives=1,
    ))]
    fn new(
        level: Option<&str>,
        width: Option<u32>,
        height: Option<u32>,
        shape: Option<&Shape>,
        mines: Option<u32>,
        seed: Option<u64>,
        first_click: &str,
        lives: u32,
    ) -> PyResult<Self> {
        let settings = settings::board(level, [width, height, mines], shape, first_click)?;
        let board = DynBoard::from_shape(
            settings.shape(),
            settings.mine_count,
            settings::seed_or_random(seed)?,
        );
        board
            .or_raise()?
            .with_first_click(settings.first_click)
            .with_lives(lives)
            .map(Self::from)
            .or_raise()
    }

    /// A board on these mines, with exactly the (x, y) of `givens` open.
    #[staticmethod]
    #[pyo3(signature = (layout, *, lives=1, givens=Vec::new()))]
    fn from_layout(layout: &Layout, lives: u32, givens: Vec<(u32, u32)>) -> PyResult<Self> {
        let mut board = layout.0.try_clone().and_then(DynBoard::from_layout).or_raise()?;
        board.set_lives(lives).or_raise()?;
        board.open_givens(&givens.into_iter().map(Pos::from).collect::<Vec<_>>()).or_raise()?;
        Ok(board.into())
    }

    /// Opens a cell, and floods from it if it is a zero.
    fn reveal(&self, py: Python<'_>, x: u32, y: u32) -> PyResult<&'static str> {
        self.turn(py)?.reveal((x, y)).or_raise().map(Outcome::name)
    }

    /// Reveals many cells in one move, with the same result as one by one.
    ///
    /// Integers are a sequence or an array of (x, y), such as `solve(board).safe`. Booleans are a
    /// mask indexed [y, x], such as `solve(board).risks == 0`, and are taken row by row. If one
    /// place is no cell, none is opened. It returns "opened" even if all were open.
    fn reveal_all(&self, py: Python<'_>, cells: &Bound<'_, PyAny>) -> PyResult<&'static str> {
        // Reading the cells may run the caller's code, which may use the board.
        let size = self.turn(py)?.size();
        let cells = cells::read(cells, size)?;
        self.turn(py)?.reveal_all(&cells).or_raise().map(Outcome::name)
    }

    /// Reveals the neighbours of an open cell that has as many flags round it as its number.
    fn chord(&self, py: Python<'_>, x: u32, y: u32) -> PyResult<&'static str> {
        self.turn(py)?.chord((x, y)).or_raise().map(Outcome::name)
    }

    /// Flags the hidden neighbours of an open cell, if by its number they must all be mines.
    fn flag_round(&self, py: Python<'_>, x: u32, y: u32) -> PyResult<&'static str> {
        self.turn(py)?.flag_round((x, y)).or_raise().map(Outcome::name)
    }

    /// Sets a cell's mark to "none", "flag" or "question", or cycles it as a right click does.
    #[pyo3(signature = (x, y, mark=None))]
    fn mark(&self, py: Python<'_>, x: u32, y: u32, mark: Option<&str>) -> PyResult<&'static str> {
        self.turn(py)?.play(marking(x, y, mark)?).or_raise().map(Outcome::name)
    }

    /// The lives that it began with.
    #[getter]
    fn lives(&self, py: Python<'_>) -> PyResult<u32> {
        Ok(self.turn(py)?.lives())
    }

    /// Each mine that is hit costs a life, and the last ends the game.
    #[getter]
    fn lives_left(&self, py: Python<'_>) -> PyResult<u32> {
        Ok(self.turn(py)?.view().lives_left())
    }

    /// The mines, hidden ones included. None until they are dealt.
    #[getter]
    fn layout(&self, py: Python<'_>) -> PyResult<Option<Layout>> {
        self.turn(py)?.layout().map(Layout::copied).transpose()
    }

    fn __eq__(&self, py: Python<'_>, other: &Self) -> PyResult<bool> {
        // One turn at a time, or `a == b` and `b == a` could wait for each other.
        let ours = self.turn(py)?.try_clone().or_raise()?;
        let theirs = other.turn(py)?;
        Ok(self.seed == other.seed
            && ours.layout() == theirs.layout()
            && ours.lives() == theirs.lives()
            && shows_the_same(ours.view(), theirs.view()))
    }

    fn __hash__(&self, py: Python<'_>) -> PyResult<u64> {
        // No move may change the hash, and a seed's mines come with the first.
        Ok(match self.seed {
            Some(seed) => seed,
            None => BuildHasherDefault::<DefaultHasher>::new().hash_one(self.turn(py)?.layout()),
        })
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Object<'py> {
        let board = self.turn(py)?;
        let restore = py.get_type::<Self>().getattr("_restore")?;
        let origin = (board.mine_count(), self.seed, board.first_click().name());
        let shape = Shape(board.shape().clone());
        let layout = board.layout().map(Layout::copied).transpose()?;
        let arguments = (arrays::codes(py, board.view())?, layout, origin, shape, board.lives());
        Ok((restore, arguments).into_pyobject(py)?.into_any())
    }

    /// Pickles name this, so any new argument needs a default.
    #[staticmethod]
    #[pyo3(signature = (cells, layout, origin, shape=None, lives=1))]
    fn _restore(
        cells: &Bound<'_, PyAny>,
        layout: Option<&Layout>,
        origin: (u32, Option<u64>, String),
        shape: Option<&Shape>,
        lives: u32,
    ) -> PyResult<Self> {
        let (size, codes) = arrays::board("cells", cells)?;
        let (mines, seed, first_click) = origin;
        let board = DynBoard::from_shape(shape::of_array(size, shape)?, mines, seed.unwrap_or(0));
        let board = board.or_raise()?.with_first_click(first_click.parse().or_raise()?);
        let mut board = board.with_lives(lives).or_raise()?;
        layout.map_or(Ok(()), |layout| board.set_layout(&layout.0)).or_raise()?;
        let places = size.cells().zip(codes);
        let shown = places.filter_map(|(pos, code)| Some((pos, Cell::from_code(code as u8)?)));
        Ok(Self { board: Shared::new(restored(board, &shown.collect())?), seed })
    }
}

fn restored(board: DynBoard, shown: &HashMap<Pos, Cell>) -> PyResult<DynBoard> {
    let played = play_until(board, shown).or_raise()?;
    played.ok_or_else(|| Error::new_err("no game leads to the pickled board"))
}

/// Plays an untouched board until it shows `shown`, if any game does.
fn play_until(
    mut board: DynBoard,
    shown: &HashMap<Pos, Cell>,
) -> Result<Option<DynBoard>, minesweeper::Error> {
    let shape = board.shape().clone();
    let shows = |pos: &Pos, cell: Cell| shown.get(pos) == Some(&cell);
    let hits: Vec<Pos> = shape.cells().filter(|pos| shows(pos, Cell::Exploded)).collect();
    let lives = board.lives() as usize;
    // A win would end the game, and so these come first.
    let (survived, fatal) = hits.split_at(if hits.len() < lives { hits.len() } else { 0 });
    for &pos in survived {
        board.reveal(pos)?;
    }
    for (&pos, cell) in shown {
        let mark = match cell {
            Cell::Flag | Cell::WrongFlag => Mark::Flag,
            Cell::Question => Mark::Question,
            Cell::Hidden | Cell::Open(_) | Cell::Mine | Cell::Exploded => continue,
        };
        board.set_mark(pos, mark)?;
    }
    // Givens do not flood, so no more opens than was open.
    let is_open = |pos: &Pos| matches!(shown.get(pos), Some(Cell::Open(_)));
    let open: Vec<Pos> = shape.cells().filter(is_open).collect();
    if !open.is_empty() {
        board.open_givens(&open)?;
    }
    let is_done = |board: &DynBoard| board.view().cells().all(|(pos, cell)| shows(&pos, cell));
    if fatal.len() <= lives {
        for &pos in fatal {
            board.reveal(pos)?;
        }
        return Ok(is_done(&board).then_some(board));
    }
    // Only a chord can hit more mines than there are lives: one for each wrong flag round it.
    for &number in &open {
        let round = |cell| shape.neighbours(number).filter(move |pos| shows(pos, cell));
        let last: Vec<Pos> = round(Cell::Exploded).take(round(Cell::WrongFlag).count()).collect();
        if fatal.len() - last.len() >= lives {
            continue;
        }
        let mut lost = board.try_clone()?;
        for &pos in fatal.iter().filter(|pos| !last.contains(pos)) {
            lost.reveal(pos)?;
        }
        lost.chord(number)?;
        if is_done(&lost) {
            return Ok(Some(lost));
        }
    }
    Ok(None)
}
