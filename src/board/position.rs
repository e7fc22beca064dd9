//! A game in progress that the caller describes, with no layout behind it.

use alloc::vec::Vec;
use core::fmt;
use core::hash::{Hash, Hasher};

use super::slot::Slot;
use super::view::Standing;
use super::{Cell, Mark, State, View};
use crate::grid::{Error, Pos, Shape, Size, memory};
use crate::layout::{FirstClick, PLANE_COUNT, PlanesMut};

/// Clues, marks and usually a mine count, as someone sees them in a game played elsewhere. Its
/// [`view`](Self::view) is what the solver reads, and the solver tells whether any layout fits.
///
/// ```
/// use minesweeper::{Cell, Position, Size};
///
/// let mut position = Position::new(Size::new(3, 2)?, 2)?;
/// for (x, clue) in [(0, 1), (1, 2), (2, 1)] {
///     position.set((x, 1), Cell::Open(clue))?;
/// }
/// assert_eq!(position.to_string(), "HHH\n\
///                                   121");
/// # Ok::<(), minesweeper::Error>(())
/// ```
#[derive(Clone)]
pub struct Position {
    shape: Shape,
    standing: Standing,
    /// A layout's planes, so that a view can read them. The only mines are those that were hit.
    clues: Vec<u64>,
    slots: Vec<Slot>,
}

impl Position {
    /// A position with every cell hidden. `mine_count` is the total, flagged mines included.
    ///
    /// # Errors
    /// If the mines would leave no safe cell, or memory runs out.
    pub fn new(size: Size, mine_count: u32) -> Result<Self, Error> {
        Self::from_shape(size.into(), Some(mine_count))
    }

    /// Like [`new`](Self::new), for any shape. Without a `mine_total`, a layout may have any number
    /// of mines, as in a pencil puzzle.
    ///
    /// # Errors
    /// As for `new`.
    pub fn from_shape(shape: Shape, mine_total: Option<u32>) -> Result<Self, Error> {
        let words = shape.size().word_count();
        let mut position = Self {
            standing: Standing::new(&shape, 0, State::Playing, FirstClick::Any),
            shape,
            clues: memory::filled(0, PLANE_COUNT * words)?,
            slots: memory::filled(Slot::default(), words)?,
        };
        position.set_mine_total(mine_total)?;
        Ok(position)
    }

    /// Sets the number of mines, or takes it away.
    ///
    /// # Errors
    /// If the mines would leave no safe cell.
    pub fn set_mine_total(&mut self, mine_total: Option<u32>) -> Result<(), Error> {
        let mine_count = self.shape.check_mine_count(mine_total.unwrap_or(0))?;
        self.standing.safe_remaining += self.standing.mine_count as i32 - mine_count as i32;
        self.standing.mine_count = mine_count;
        self.standing.has_mine_count = mine_total.is_some();
        Ok(())
    }

    /// A copy of the clues and marks in `view`. Mines that the end of a game showed are hidden
    /// again, and the player's flags stay, right or wrong. In a game with several lives, so do
    /// the mines that were hit.
    ///
    /// # Errors
    /// If memory runs out.
    pub fn from_view(view: View<'_>) -> Result<Self, Error> {
        let mut position = Self::from_shape(view.shape.clone(), view.mine_total())?;
        let hits = view.standing.known_hits();
        let lives = hits + view.lives_left().max(1);
        position.standing = Standing {
            lives,
            hits,
            state: State::Playing,
            first_click: FirstClick::Any,
            ..view.standing
        };
        let mut planes = PlanesMut::split(&mut position.clues, view.size());
        for (index, slot) in position.slots.iter_mut().enumerate() {
            planes.mines[index] = view.hit_word(index);
            slot.open = view.open_word(index) | view.hit_word(index);
            [_, slot.flags, slot.questions] = view.slots[index].shown();
            planes.set_clues(index, view.open_word(index), view.clue_words(index));
        }
        Ok(position)
    }

    /// Like [`from_view`](Self::from_view), but it keeps the state and all that the end of a game
    /// shows. Only a [`Snapshot`](super::Snapshot) holds one, so it is never [`set`](Self::set).
    pub(super) fn exact_copy(view: View<'_>) -> Result<Self, Error> {
        let mut copy = Self { standing: view.standing, ..Self::from_view(view)? };
        if view.state().is_over() {
            copy.clues[..view.slots.len()].copy_from_slice(&view.layout[..view.slots.len()]);
            copy.slots.copy_from_slice(view.slots);
        }
        Ok(copy)
    }

    /// Sets what `pos` shows.
    ///
    /// # Errors
    /// If `pos` is no cell, or `cell` is a clue above 8 or shows a mine or a wrong flag.
    pub fn set(&mut self, pos: impl Into<Pos>, cell: Cell) -> Result<(), Error> {
        let pos = self.shape.check(pos.into())?;
        let (clue, mark) = match cell {
            Cell::Open(clue @ 0..=8) => (Some(clue), Mark::None),
            Cell::Hidden => (None, Mark::None),
            Cell::Flag => (None, Mark::Flag),
            Cell::Question => (None, Mark::Question),
            Cell::Open(_) | Cell::Mine | Cell::Exploded | Cell::WrongFlag => {
                return Err(Error::InvalidCell { pos });
            }
        };
        self.put(pos, clue, mark, false);
        Ok(())
    }

    /// Makes `pos` a mine that is known because it cost a life. It shows as [`Cell::Exploded`].
    ///
    /// # Errors
    /// If `pos` is no cell.
    pub fn set_hit(&mut self, pos: impl Into<Pos>) -> Result<(), Error> {
        self.put(self.shape.check(pos.into())?, None, Mark::None, true);
        Ok(())
    }

    fn put(&mut self, pos: Pos, clue: Option<u8>, mark: Mark, is_hit: bool) {
        let index = self.shape.size().word_of(pos);
        let bit = pos.bit();
        let bit_if = |is_set: bool| if is_set { bit } else { 0 };
        let slot = &mut self.slots[index];
        let mut planes = PlanesMut::split(&mut self.clues, self.shape.size());
        let was_hit = planes.mines[index] & bit != 0;
        let was_clue = slot.open & bit != 0 && !was_hit;
        self.standing.flag_count += slot.set_mark(bit, mark);
        self.standing.safe_remaining += i32::from(was_clue) - i32::from(clue.is_some());
        let lives_left = self.standing.lives - self.standing.hits;
        self.standing.hits = self.standing.hits + u32::from(is_hit) - u32::from(was_hit);
        self.standing.lives = self.standing.hits.saturating_add(lives_left);
        slot.open = slot.open & !bit | bit_if(clue.is_some() || is_hit);
        planes.mines[index] = planes.mines[index] & !bit | bit_if(is_hit);
        planes.set_clues(
            index,
            bit,
            [1, 2, 4, 8].map(|digit| bit_if(clue.unwrap_or(0) & digit != 0)),
        );
    }

    /// The position as a view of a game in play.
    #[must_use]
    pub fn view(&self) -> View<'_> {
        View {
            shape: &self.shape,
            layout: &self.clues,
            slots: &self.slots,
            standing: self.standing,
        }
    }
}

impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        self.view() == other.view()
    }
}

impl Eq for Position {}

impl Hash for Position {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.view().hash(state);
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.view(), f)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position {}/{}\n{self}", self.shape, self.standing.mine_count)
    }
}
