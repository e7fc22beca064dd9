//! What a player sees, with no mines behind it.

use minesweeper::Cell;
#[cfg(feature = "full")]
use minesweeper::format;
use minesweeper::solver::Solver;
use wasm_bindgen::prelude::*;

use crate::errors::bad;
use crate::shape::{self, shape_getters};
#[cfg(feature = "full")]
use crate::values::named;
use crate::values::optional;
use crate::{Result, Throw, arguments, report, results};

/// A game in progress whose mines are not known.
#[wasm_bindgen]
pub struct Position(pub(crate) minesweeper::Position);

#[wasm_bindgen]
impl Position {
    /// The position that shows `cells`, as a game in play gives them. `Cell.Hole` makes a hole, and
    /// `Cell.Exploded` is a mine that was hit. Without `mines`, the total is unknown.
    #[wasm_bindgen(js_name = fromArray)]
    pub fn from_array(
        #[wasm_bindgen(unchecked_param_type = "Shape | ShapeOptions")] shape: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Numbers")] cells: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] mines: JsValue,
    ) -> Result<Position> {
        let shape = shape::read(shape)?;
        let size = shape.size();
        let codes = arguments::board_numbers("cells", cells, size)?;
        let places = || size.cells().zip(codes.iter().copied());
        let hole = u32::from(Cell::HOLE_CODE);
        let holes = places().filter_map(|(pos, code)| (code == hole).then_some(pos));
        let shape = shape.with_holes(holes).or_throw()?;
        let total = optional("mines", mines)?;
        let mut position = minesweeper::Position::from_shape(shape, total).or_throw()?;
        for (pos, code) in places().filter(|&(_, code)| code != hole) {
            let cell = u8::try_from(code).ok().and_then(Cell::from_code);
            let cell = cell.ok_or_else(|| bad("cells", format!("{code} at {pos} is no cell")))?;
            if cell == Cell::Exploded {
                position.set_hit(pos).or_throw()?;
            } else {
                position.set(pos, cell).or_throw()?;
            }
        }
        Ok(Self(position))
    }

    /// As for `Game.cells`.
    pub fn cells(&self) -> Result<Vec<u8>> {
        results::cells(self.0.view())
    }

    #[wasm_bindgen(unchecked_return_type = "Hint | undefined")]
    pub fn hint(&self) -> Result<JsValue> {
        report::hint(Solver::new().hint(self.0.view()).or_throw()?)
    }

    /// The steps that settle a cell, if it is certain.
    #[wasm_bindgen(unchecked_return_type = "Explanation | undefined")]
    pub fn explain(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Topic")] topic: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "SolverOptions")] options: JsValue,
    ) -> Result<JsValue> {
        let topic = arguments::topic(topic)?;
        let mut solver = arguments::solver(options)?;
        report::explanation(solver.explain(self.0.view(), topic).or_throw()?)
    }

    /// The bot's next move in a style, as a hint.
    #[wasm_bindgen(unchecked_return_type = "Advice | undefined")]
    pub fn advise(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "BotOptions")] options: JsValue,
    ) -> Result<JsValue> {
        report::advice(arguments::bot(options)?.advise(self.0.view()).or_throw()?)
    }

    #[wasm_bindgen(unchecked_return_type = "Odds")]
    pub fn odds(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "SolverOptions")] options: JsValue,
    ) -> Result<JsValue> {
        Ok(results::odds(&arguments::solver(options)?.probabilities(self.0.view()).or_throw()?))
    }

    /// The mine total. A pencil puzzle has none.
    #[wasm_bindgen(getter)]
    pub fn mines(&self) -> Option<u32> {
        self.0.view().mine_total()
    }

    /// The number of mines that were hit.
    #[wasm_bindgen(getter)]
    pub fn hits(&self) -> u32 {
        self.0.view().hits()
    }

    /// A file that `open` reads. The puzzle formats hold the clues alone.
    #[cfg(feature = "full")]
    pub fn write(
        &self,
        #[wasm_bindgen(unchecked_param_type = "PositionFormat")] format: JsValue,
    ) -> Result<Vec<u8>> {
        if format == "position" {
            return format::write_position(self.0.view()).or_throw();
        }
        format::write_puzzle(self.0.view(), named("format", format)?).or_throw()
    }
}

shape_getters!(Position, |position| position.0.view().shape());
