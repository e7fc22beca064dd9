//! What follows a recipe from version 2 of the ID and version 3 of the save: the shape, the lives
//! and the givens.

use alloc::vec::Vec;

use super::{Fault, Reader, Recipe, Writer, ensure, unpack_plane};
use crate::game::Givens;
use crate::grid::{Error, Grid, Limits, Shape, Size};

impl Recipe {
    /// Whether the recipe alone does not describe the game.
    pub(crate) fn has_extras(&self) -> bool {
        self.settings.shape.is_some() || self.settings.lives != 1 || !self.givens.is_empty()
    }

    pub(crate) fn write_extras(&self, writer: &mut Writer) -> Result<(), Error> {
        let shape = self.settings.shape();
        let is_hex = match shape.grid() {
            Grid::Square => false,
            Grid::Hex => true,
        };
        let has_holes = shape.hole_count() > 0;
        let has_lives = self.settings.lives != 1;
        let has_givens = !self.givens.is_empty();
        writer.flags([is_hex, shape.wraps(), has_holes, has_lives, has_givens])?;
        if has_holes {
            writer.plane(shape.size(), shape.hole_plane())?;
        }
        if has_lives {
            writer.number(self.settings.lives)?;
        }
        if has_givens {
            writer.plane(shape.size(), &self.givens.0)?;
        }
        Ok(())
    }

    /// Adds the extras to a recipe that has just been read. The size is held to `limits` first.
    pub(crate) fn read_extras(
        &mut self,
        reader: &mut Reader<'_>,
        limits: Limits,
    ) -> Result<(), Fault> {
        let [is_hex, wraps, has_holes, has_lives, has_givens] = reader.flags()?;
        let size = limits.check_size(self.settings.size)?;
        let grid = if is_hex { Grid::Hex } else { Grid::Square };
        let mut shape = Shape::new(size).with_grid(grid)?.with_wrap(wraps)?;
        if has_holes {
            let holes = read_cells(reader, size)?.into_iter().enumerate();
            shape = shape.with_holes(size.cells_of_words(holes))?;
        }
        shape.check_mine_count(self.settings.mine_count)?;
        self.start.map(|start| shape.check(start)).transpose()?;
        self.settings.shape = (!shape.is_plain()).then_some(shape);
        if has_lives {
            self.settings.lives = reader.number()?;
            ensure(self.settings.lives > 1, "it lists fewer than two lives")?;
        }
        if has_givens {
            ensure(self.seed.is_none(), "it has both a seed and givens")?;
            self.givens = Givens(read_cells(reader, size)?);
        }
        Ok(())
    }
}

/// A plane with at least one cell in it.
fn read_cells(reader: &mut Reader<'_>, size: Size) -> Result<Vec<u64>, Fault> {
    let bytes = reader.plane(size)?;
    ensure(bytes.iter().any(|&byte| byte != 0), "its holes or givens are empty")?;
    Ok(unpack_plane(size, bytes)?)
}
