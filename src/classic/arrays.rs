//! The rules, for a game that is kept in two arrays of characters.

use super::{Options, Stop};
use crate::{Cell, DynBoard, DynLayout, Error, Mark, Outcome, Pos, Position, Size, State};

pub(super) const MINE: u8 = b'1';
pub(crate) const SAFE: u8 = b'0';
pub(crate) const HIDDEN: u8 = b'*';
pub(super) const FLAG: u8 = b'F';

/// The cells in play of one of the program's arrays. `set` takes `&self` because nothing stops C
/// from passing one array as both.
pub(crate) trait Array {
    fn size(&self) -> Size;
    fn get(&self, pos: Pos) -> u8;
    fn set(&self, pos: Pos, symbol: u8);
    /// The symbol of a hidden cell, if this is the shown array.
    fn hidden(&self) -> u8;

    fn is_mine(&self, pos: Pos) -> bool {
        self.get(pos) == MINE
    }

    /// What the player sees at `pos`, if this is the shown array.
    fn cell(&self, pos: Pos) -> Cell {
        match self.get(pos) {
            symbol if symbol == self.hidden() => Cell::Hidden,
            b' ' => Cell::Open(0),
            digit @ b'0'..=b'8' => Cell::Open(digit - b'0'),
            _ => Cell::Flag,
        }
    }

    fn is_open(&self, pos: Pos) -> bool {
        matches!(self.cell(pos), Cell::Open(_))
    }

    /// The number of cells that hold `symbol`.
    fn count(&self, symbol: u8) -> u32 {
        self.size().cells().filter(|&pos| self.get(pos) == symbol).count() as u32
    }
}

/// The cell in a row and a column that count from 1, if the board has it.
pub(crate) fn cell_at(size: Size, row: i32, column: i32) -> Option<Pos> {
    let pos = Pos::new((column as u32).wrapping_sub(1), (row as u32).wrapping_sub(1));
    size.contains(pos).then_some(pos)
}

/// The mines among the neighbours of `pos`.
pub(crate) fn clue(mines: &dyn Array, pos: Pos) -> u8 {
    mines.size().neighbours(pos).filter(|&pos| mines.is_mine(pos)).count() as u8
}

/// The symbol with which the program hides cells. It is `*` if any cell shows that. Otherwise it is
/// the commonest on the safe cells that are not open, since flags belong on mines.
pub(crate) fn hidden_symbol(mines: &dyn Array, shown: &dyn Array) -> u8 {
    if shown.count(HIDDEN) > 0 {
        return HIDDEN;
    }
    // For each symbol, the safe cells and then the mines that it covers.
    let mut covered = [(0_u32, 0_u32); 256];
    for pos in shown.size().cells() {
        let symbol = shown.get(pos);
        let (safe, mined) = &mut covered[usize::from(symbol)];
        match symbol {
            0 | FLAG | b'0'..=b'8' => {}
            _ if mines.is_mine(pos) => *mined += 1,
            b' ' if clue(mines, pos) == 0 => {}
            _ => *safe += 1,
        }
    }
    let in_use = (0..=u8::MAX).zip(covered).filter(|&(_, cells)| cells != (0, 0));
    in_use.max_by_key(|&(_, cells)| cells).map_or(HIDDEN, |(symbol, _)| symbol)
}

/// What the player knows: the shown array, and how many mines there are.
pub(crate) fn position(mines: &dyn Array, shown: &dyn Array) -> Result<Position, Error> {
    let mut position = Position::new(shown.size(), mines.count(MINE))?;
    shown.size().cells().try_for_each(|pos| position.set(pos, shown.cell(pos)))?;
    Ok(position)
}

/// Both arrays of a game. They have one size.
#[derive(Clone, Copy)]
pub(crate) struct Arrays<'a> {
    pub mines: &'a dyn Array,
    pub shown: &'a dyn Array,
}

impl Arrays<'_> {
    pub fn size(self) -> Size {
        self.mines.size()
    }

    /// The game as a board, on which the library's rules can run.
    pub(super) fn board(self) -> Result<DynBoard, Error> {
        let Self { mines, shown } = self;
        let size = self.size();
        let layout = DynLayout::from_mines(size, size.cells().filter(|&pos| mines.is_mine(pos)))?;
        let mut board = DynBoard::from_layout(layout)?;
        for pos in size.cells().filter(|&pos| shown.cell(pos) == Cell::Flag) {
            board.set_mark(pos, Mark::Flag)?;
        }
        let open = size.cells().filter(|&pos| shown.is_open(pos));
        board.open_words(open.map(|pos| (size.word_of(pos), pos.bit())));
        Ok(board)
    }

    /// Refuses arrays that hold no game, and so would be won at once or never.
    pub fn check(self) -> Result<(), Stop> {
        let Self { mines, shown } = self;
        let size = self.size();
        if mines.count(MINE) == 0 {
            if shown.count(MINE) + shown.count(SAFE) == size.cell_count() && mines.count(SAFE) == 0
            {
                return Err(Stop::SwappedArrays);
            }
            if mines.count(mines.get(Pos::new(0, 0))) != size.cell_count() {
                return Err(Stop::UnknownMines);
            }
        }
        let is_all_flags = size.cells().all(|pos| shown.cell(pos) == Cell::Flag);
        let is_wrong = |&pos: &Pos| match shown.cell(pos) {
            Cell::Open(number) => mines.is_mine(pos) || number != clue(mines, pos),
            Cell::Flag => !mines.is_mine(pos) && (is_all_flags || shown.get(pos) == 0),
            Cell::Hidden | Cell::Question | Cell::Mine | Cell::Exploded | Cell::WrongFlag => false,
        };
        size.cells().find(is_wrong).map_or(Ok(()), |pos| Err(Stop::NotAGame { pos }))
    }

    pub fn is_won(self) -> bool {
        self.size().cells().all(|pos| self.mines.is_mine(pos) || self.shown.is_open(pos))
    }

    /// Reveals `pos`, and also tells how many cells opened. A mine changes nothing.
    pub fn reveal(self, pos: Pos, options: Options) -> Result<(Outcome, u32), Error> {
        let mut board = self.board()?;
        let hidden_before = board.safe_remaining();
        let opens = board.state() == State::Playing && self.shown.cell(pos) == Cell::Hidden;
        let outcome = if opens && !options.has(Options::FLOOD) && !self.mines.is_mine(pos) {
            board.open_words([(self.size().word_of(pos), pos.bit())]);
            if board.state() == State::Won { Outcome::Won } else { Outcome::Opened(1) }
        } else {
            board.reveal(pos)?
        };
        let has_blank_zeros = options.has(Options::BLANK_ZEROS) && self.shown.hidden() != b' ';
        for pos in board.changes().chain(opens.then_some(pos)) {
            if let Some(Cell::Open(number)) = board.cell(pos) {
                let is_blank = number == 0 && has_blank_zeros;
                self.shown.set(pos, if is_blank { b' ' } else { b'0' + number });
            }
        }
        Ok((outcome, hidden_before - board.safe_remaining()))
    }
}
