//! Layouts drawn from those that fit.

use alloc::vec::Vec;

use crate::grid::geometry::spots_of;
use crate::grid::{bits, memory};
use crate::layout::DynLayout;
use crate::solver::engine::{Dice, Engine};
use crate::solver::session::Session;

impl Session {
    /// One of the layouts that fit, each as likely as any other. `None` unless the risks are exact.
    pub(crate) fn sample(&self, dice: &mut Dice) -> Result<Option<DynLayout>, crate::Error> {
        let Some(engine) = self.exact_counts() else { return Ok(None) };
        let known = self.known();
        let mut mines = self.draw_mines(engine, dice)?;
        // With no total and no clue, every cell may come out a mine, and no board can hold that.
        let may_fill = known.mine_total.is_none() && engine.problem.rest.interior > 0;
        while may_fill && bits::count(&mines) == known.shape.cell_count() {
            mines = self.draw_mines(engine, dice)?;
        }
        let mut layout = DynLayout::from_shape(known.shape.clone())?;
        layout.set_bitmap(&mines)?;
        Ok(Some(layout))
    }

    fn draw_mines(&self, engine: &Engine, dice: &mut Dice) -> Result<Vec<u64>, crate::Error> {
        let known = self.known();
        let size = known.grid.size;
        let mut interior = memory::with_capacity(engine.problem.rest.interior as usize)?;
        let mut mines = memory::with_capacity(size.word_count())?;
        for (_, at, _) in known.grid.words() {
            interior.extend(spots_of(at, self.interior_word(at)));
            mines.push(known.words[at].mines);
        }
        engine.draw(dice, &mut interior, |spot| {
            let pos = known.grid.pos(spot);
            mines[size.word_of(pos)] |= pos.bit();
        })?;
        Ok(mines)
    }
}
