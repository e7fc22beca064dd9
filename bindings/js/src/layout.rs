//! Mines without a game.

#[cfg(feature = "full")]
use minesweeper::format;
use minesweeper::report::Statistics;
use minesweeper::{DynLayout, Limits, generate, stats};
use wasm_bindgen::prelude::*;

use crate::arguments::{self, cell};
use crate::errors::bad;
use crate::shape::{self, shape_getters};
#[cfg(feature = "full")]
use crate::values::named;
use crate::{Cell, Result, Throw, report, settings};

/// Where the mines are.
#[wasm_bindgen]
pub struct Layout(pub(crate) DynLayout);

impl Layout {
    pub(crate) fn copied(layout: &DynLayout) -> Result<Self> {
        layout.try_clone().or_throw().map(Self)
    }
}

#[wasm_bindgen]
impl Layout {
    /// The mines of a game with these settings whose first reveal is at (x, y).
    pub fn deal(
        #[wasm_bindgen(unchecked_param_type = "Settings")] settings: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] x: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] y: JsValue,
    ) -> Result<Layout> {
        let (settings, seed) = settings::read(settings)?;
        settings.request(seed).with_start(cell(x, y)?).generate().or_throw().map(Self)
    }

    /// The layout that has a mine wherever `mines` has 1 or `true`, at `y * width + x`. What
    /// `cells` gives becomes that by `cells.map((cell) => +(cell === Cell.Mine))`.
    #[wasm_bindgen(js_name = fromArray)]
    pub fn from_array(
        #[wasm_bindgen(unchecked_param_type = "Shape | ShapeOptions")] shape: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Numbers | readonly boolean[]")] mines: JsValue,
    ) -> Result<Layout> {
        let shape = shape::read(shape)?;
        let size = shape.size();
        let values = arguments::board_numbers("mines", mines, size)?;
        let places = || size.cells().zip(&values);
        if let Some((pos, value)) = places().find(|&(_, &value)| value > 1) {
            return Err(bad("mines", format!("{value} at {pos} is not 0 or 1")));
        }
        let mines = places().filter_map(|(pos, &value)| (value == 1).then_some(pos));
        DynLayout::from_shape_and_mines(shape, mines).or_throw().map(Self)
    }

    /// Each cell at `y * width + x`: its number, `Cell.Mine` or `Cell.Hole`.
    pub fn cells(&self) -> Vec<u8> {
        let no_clue = |pos| if self.0.is_mine(pos) { Cell::Mine } else { Cell::Hole };
        self.0
            .size()
            .cells()
            .map(|pos| self.0.clue(pos).unwrap_or_else(|| no_clue(pos) as u8))
            .collect()
    }

    /// The hardest kind of step that logic needs from (x, y). `undefined` if it needs a guess.
    /// The default `budget` of steps lasts a few seconds on any board.
    #[wasm_bindgen(unchecked_return_type = "Difficulty | undefined")]
    pub fn difficulty(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] x: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] y: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "{ budget?: number }")] options: JsValue,
    ) -> Result<Option<String>> {
        let budget = arguments::budget(options)?.unwrap_or(Limits::default().steps);
        let grade = generate::grade(&self.0, cell(x, y)?, budget).or_throw()?;
        Ok(grade.map(|grade| grade.difficulty().to_string()))
    }

    /// A file for other programs. Only Tatham's IDs and the chat formats use `start`.
    #[cfg(feature = "full")]
    pub fn write(
        &self,
        #[wasm_bindgen(unchecked_param_type = "LayoutFormat")] format: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Pos")] start: JsValue,
    ) -> Result<Vec<u8>> {
        let start = arguments::optional_cell("start", start)?;
        format::write_layout(&self.0, start, named("format", format)?).or_throw()
    }

    #[wasm_bindgen(getter)]
    pub fn mines(&self) -> u32 {
        self.0.mine_count()
    }

    /// 3BV, openings, islands and both kinds of ZiNi at once.
    #[wasm_bindgen(unchecked_return_type = "Statistics")]
    pub fn statistics(&self) -> Result<JsValue> {
        report::plain(&Statistics::new(&self.0).or_throw()?)
    }

    /// 3BV: the fewest reveals that win without a chord.
    pub fn bbbv(&self) -> u32 {
        stats::bbbv(&self.0)
    }

    pub fn openings(&self) -> u32 {
        stats::openings(&self.0)
    }

    pub fn islands(&self) -> u32 {
        stats::islands(&self.0)
    }

    /// An estimate of the fewest clicks that win with flags and chords.
    pub fn zini(&self) -> Result<u32> {
        stats::zini(&self.0).or_throw()
    }

    #[wasm_bindgen(js_name = toString)]
    pub fn text(&self) -> String {
        self.0.to_string()
    }
}

shape_getters!(Layout, |layout| layout.0.shape());
