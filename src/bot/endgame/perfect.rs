//! Perfect play: the endgame search with nothing left out, asked about every first move.

use alloc::vec::Vec;
use core::cmp::Reverse;

use arrayvec::ArrayVec;

use super::listing::{LISTED_CELLS, Scope};
use super::search::{Endgame, MEMOS_PER_LAYOUT, Search};
use crate::board::State;
use crate::grid::budget::Budget;
use crate::grid::geometry::Spot;
use crate::grid::{Pos, memory};
use crate::layout::FirstClick;
use crate::solver::knowledge::{Knowledge, Word};
use crate::solver::session::Exact;
use crate::solver::{Error, Solved};

/// The most layouts that are listed, whatever the budget. Their memos can be counted in 32 bits.
const MOST_LAYOUTS: u64 = 1 << 26;

/// The search's steps that make one of the budget's. They take no memory, and ten to
/// fifteen nanoseconds.
const STEPS_PER_STEP: u64 = 10;

/// The best that any player can do in a position. It comes from [`Solved::perfect_play`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PerfectPlay {
    wins: u32,
    layouts: u32,
    moves: Vec<Pos>,
}

impl PerfectPlay {
    /// The chance of winning: [`wins`](Self::wins) out of [`layouts`](Self::layouts).
    #[must_use]
    pub fn win_chance(&self) -> f64 {
        f64::from(self.wins) / f64::from(self.layouts)
    }

    /// The layouts that perfect play wins.
    #[must_use]
    pub fn wins(&self) -> u64 {
        self.wins.into()
    }

    /// The layouts that fit, or on an undealt board those that the first of the
    /// [`moves`](Self::moves) can deal. It is 1 once the game is over.
    #[must_use]
    pub fn layouts(&self) -> u64 {
        self.layouts.into()
    }

    /// Every hidden cell that can be revealed next without lowering the chance, in reading order.
    /// All safe cells are among them. There is none once the game is over.
    #[must_use]
    pub fn moves(&self) -> &[Pos] {
        &self.moves
    }
}

impl Solved<'_> {
    /// The exact chance of winning with perfect play, and the moves that achieve it. It searches
    /// every layout, and so is for endgames and small boards. The default budget lasts a few
    /// seconds, and covers an empty 5x5 board with 4 mines.
    ///
    /// An undealt board's first-click rule counts, unless a condition or a trusted flag decides a
    /// cell. A [`Position`](crate::Position) has no such rule. Spare lives do not count: a win is
    /// one without another hit.
    ///
    /// ```
    /// use minesweeper::solver::Solver;
    /// use minesweeper::{Pos, Position, Size};
    ///
    /// let empty = Position::new(Size::new(4, 4)?, 3)?;
    /// let play = Solver::new().solve(empty.view())?.perfect_play()?;
    /// assert_eq!((play.wins(), play.layouts()), (400, 560));
    /// assert_eq!(play.moves(), [(0, 0), (3, 0), (0, 3), (3, 3)].map(Pos::from));
    /// # Ok::<(), minesweeper::solver::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the position has no mine total, more than 64 cells are undecided, the budget or memory
    /// runs out, or it is cancelled.
    pub fn perfect_play(&mut self) -> Result<PerfectPlay, Error> {
        let budget = &mut self.new_budget();
        budget.check()?;
        let state = self.session.known().state;
        if state.is_over() {
            let wins = (state == State::Won).into();
            return Ok(PerfectPlay { wins, layouts: 1, moves: Vec::new() });
        }
        let position = self.session.exact().ok_or(budget.stop())?;
        let play = Endgame::default().perfect_play(&position, budget);
        budget.check()?;
        Ok(play?.ok_or(budget.stop())?)
    }
}

impl Endgame {
    /// `None` if the budget runs out.
    pub(in crate::bot) fn perfect_play(
        &mut self,
        position: &Exact<'_>,
        budget: &mut Budget,
    ) -> Result<Option<PerfectPlay>, Error> {
        let known = position.known;
        let mine_count =
            known.mine_total.ok_or(crate::Error::NoMineCount { what: "perfect play" })?;
        // A safe cell is listed too if its clue could tell something.
        let useful_safe =
            || known.all(Word::safe).filter(|&spot| known.block(spot, Word::unknown).len() > 0);
        let cells = position.engine.problem.cells + useful_safe().count() as u32;
        if cells as usize > LISTED_CELLS {
            return Err(Error::TooManyCells { cells, most: LISTED_CELLS as u32 });
        }
        let affordable = (budget.left() / MEMOS_PER_LAYOUT as u64).min(MOST_LAYOUTS) as usize;
        let Some(scope) = Scope::whole(position, affordable) else { return Ok(None) };
        // The count is a float, and may have been rounded down.
        let limit = position.engine.layouts().to_f64() as usize + 1;
        budget.subdivided(STEPS_PER_STEP, |share| {
            if !self.listing.fill(position, scope, limit, share)? {
                return Ok(None);
            }
            useful_safe().try_for_each(|spot| memory::push(&mut self.listing.cells, spot))?;
            let search = self.search(known, LISTED_CELLS, share)?;
            search.map_or(Ok(None), |mut search| best_moves(&mut search, known, mine_count))
        })
    }
}

/// A cell to reveal first.
struct FirstMove {
    spot: Spot,
    /// The listed cells that are safe if the move survives.
    clear: u64,
    /// The layouts that the move may meet.
    layouts: u32,
    wins: u32,
}

/// Searches each first move, only as far as it takes to show that it is worse than another.
fn best_moves(
    search: &mut Search<'_, '_>,
    known: &Knowledge,
    mine_count: u32,
) -> Result<Option<PerfectPlay>, Error> {
    let grid = known.grid;
    let all = search.layouts_without(0);
    let is_blank = known.count(Word::unknown) == known.shape.cell_count();
    let is_first = is_blank && known.state == State::Undealt;
    let rule = if is_first { known.first_click } else { FirstClick::Any };
    // On a blank board, cells that mirror each other are searched only once.
    let stand_in = |spot| if is_blank { mirrored(known, spot) } else { spot };
    let is_allowed = |spot| rule.check(&known.shape, mine_count, grid.pos(spot));

    // With no cell listed, any safe cell stands for them all.
    let listed = search.cells.iter().copied().chain(known.all(Word::safe).take(1));
    let mut moves = ArrayVec::<FirstMove, { LISTED_CELLS + 1 }>::new();
    for spot in listed.filter(|&spot| stand_in(spot) == spot && is_allowed(spot).is_ok()) {
        let is_clear = |it| it == spot || rule == FirstClick::Opening && grid.touches(it, spot);
        let clear = search.cells.iter().rfold(0, |clear, &it| clear << 1 | u64::from(is_clear(it)));
        let survivors = search.layouts_without(clear);
        let layouts = if rule == FirstClick::Any { all } else { survivors };
        moves.push(FirstMove { spot, clear, layouts, wins: survivors });
    }
    if moves.is_empty() {
        known.all(|word| word.hidden).next().map(is_allowed).transpose()?;
    }
    // A good move early makes the others quick to rule out.
    moves.sort_unstable_by_key(|it| (Reverse(it.wins), known.block(it.spot, Word::unknown).len()));

    let mut wins = 1;
    let mut layouts = all;
    // The wins out of `of` layouts that are as good as `wins` out of `layouts`, rounded up.
    let as_good = |wins: u32, layouts: u32, of: u32| {
        (u64::from(wins) * u64::from(of)).div_ceil(layouts.into()) as u32
    };
    for first in &mut moves {
        let needed = as_good(wins, layouts, first.layouts);
        let Some(found) = search.wins_without(first.clear, needed - 1) else { return Ok(None) };
        first.wins = found;
        if found >= needed {
            wins = found;
            layouts = first.layouts;
        }
    }
    moves.retain(|it| it.wins >= as_good(wins, layouts, it.layouts));

    let found = |spot| moves.iter().find(|it| it.spot == stand_in(spot));
    let is_best = |&spot: &Spot| known.holds(spot, Word::safe) || found(spot).is_some();
    let best = || known.all(Word::doubtful).filter(is_best);
    let (wins, layouts) =
        best().find_map(found).map_or((wins, layouts), |it| (it.wins, it.layouts));
    Ok(Some(PerfectPlay { wins, layouts, moves: known.positions(best())? }))
}

/// The cell nearest the top left corner that the board's symmetries take `spot` to.
fn mirrored(known: &Knowledge, spot: Spot) -> Spot {
    if known.shape.wraps() && known.shape.hole_count() == 0 {
        // With no edge, every cell is like every other.
        return known.grid.spot(Pos::new(0, 0));
    } else if !known.shape.is_plain() {
        return spot;
    }
    let size = known.grid.size;
    let Pos { x, y } = known.grid.pos(spot);
    let (x, y) = (x.min(size.width() - 1 - x), y.min(size.height() - 1 - y));
    let is_flipped = size.width() == size.height() && y > x;
    known.grid.spot(if is_flipped { Pos::new(y, x) } else { Pos::new(x, y) })
}
