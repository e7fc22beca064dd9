//! Which cells a board has, and which of them touch.

use js_sys::{Function, Reflect};
use minesweeper::Size;
use wasm_bindgen::prelude::*;

use crate::arguments::{Options, cell};
use crate::errors::bad;
use crate::results::{self, object};
use crate::{Result, Throw};

/// Squares or hexagons, with plain or wrapped edges, and any places as holes.
#[wasm_bindgen]
pub struct Shape(pub(crate) minesweeper::Shape);

/// Gives a class of boards its `shape`, `width` and `height`.
macro_rules! shape_getters {
    ($class:ident, |$board:ident| $shape:expr) => {
        #[wasm_bindgen]
        impl $class {
            #[wasm_bindgen(getter)]
            pub fn shape(&self) -> crate::shape::Shape {
                let $board = self;
                crate::shape::Shape($shape.clone())
            }

            #[wasm_bindgen(getter)]
            pub fn width(&self) -> u32 {
                self.shape().width()
            }

            #[wasm_bindgen(getter)]
            pub fn height(&self) -> u32 {
                self.shape().height()
            }
        }
    };
}
pub(crate) use shape_getters;

/// From a `Shape` or its options.
pub fn read(mut value: JsValue) -> Result<minesweeper::Shape> {
    // Taking a `Shape` out of a value would free the caller's object, so it describes itself.
    if value.is_object()
        && let Some(describe) = Reflect::get(&value, &"toJSON".into())?.dyn_ref::<Function>()
    {
        value = describe.call0(&value)?;
    }
    let keys = ["width", "height", "mask", "holes", "grid", "wrap"];
    let given = Options::new("shape", value, &keys)?;
    let shape = match (given.get::<String>("mask")?, given.get("width")?, given.get("height")?) {
        (Some(mask), None, None) => minesweeper::Shape::from_mask(&mask).or_throw()?,
        (None, Some(width), Some(height)) => Size::new(width, height).or_throw()?.into(),
        _ => return Err(bad("shape", "give either mask, or width and height")),
    };
    let shape = shape.with_holes(given.cells("holes")?).or_throw()?;
    let shape = shape.with_grid(given.named("grid")?.unwrap_or_default()).or_throw()?;
    shape.with_wrap(given.get("wrap")?.unwrap_or_default()).or_throw()
}

/// The options that `read` takes.
pub fn write(shape: &minesweeper::Shape) -> JsValue {
    let grid = shape.grid().name();
    if shape.hole_count() > 0 {
        return object! { mask: shape.mask().to_string(), grid: grid, wrap: shape.wraps() };
    }
    let size = shape.size();
    object! { width: size.width(), height: size.height(), grid: grid, wrap: shape.wraps() }
}

#[wasm_bindgen]
impl Shape {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "ShapeOptions")] options: JsValue,
    ) -> Result<Shape> {
        read(options).map(Self)
    }

    /// The cells that touch this one. A hole or a place off the board has none.
    #[wasm_bindgen(unchecked_return_type = "Pos[]")]
    pub fn neighbours(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] x: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] y: JsValue,
    ) -> Result<JsValue> {
        Ok(results::positions(self.0.neighbours(cell(x, y)?)))
    }

    /// Whether this place is a cell: on the board, and no hole.
    pub fn contains(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] x: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] y: JsValue,
    ) -> Result<bool> {
        Ok(self.0.contains(cell(x, y)?))
    }

    pub fn equals(&self, other: &Shape) -> bool {
        self.0 == other.0
    }

    #[wasm_bindgen(getter)]
    pub fn width(&self) -> u32 {
        self.0.size().width()
    }

    #[wasm_bindgen(getter)]
    pub fn height(&self) -> u32 {
        self.0.size().height()
    }

    #[wasm_bindgen(getter, unchecked_return_type = "Grid")]
    pub fn grid(&self) -> String {
        self.0.grid().name().into()
    }

    #[wasm_bindgen(getter)]
    pub fn wrap(&self) -> bool {
        self.0.wraps()
    }

    #[wasm_bindgen(getter, unchecked_return_type = "Pos[]")]
    pub fn holes(&self) -> JsValue {
        results::positions(self.0.holes())
    }

    /// A line for each row, with `.` for a cell and `#` for a hole.
    #[wasm_bindgen(getter)]
    pub fn mask(&self) -> String {
        self.0.mask().to_string()
    }

    /// The number of cells, which leaves out the holes.
    #[wasm_bindgen(getter, js_name = cellCount)]
    pub fn cell_count(&self) -> u32 {
        self.0.cell_count()
    }

    /// The cell that is nearest to the middle.
    #[wasm_bindgen(getter, unchecked_return_type = "Pos")]
    pub fn centre(&self) -> JsValue {
        results::pos(self.0.centre())
    }

    /// The options that make this shape, as plain data to store or to send to a worker.
    #[wasm_bindgen(js_name = toJSON, unchecked_return_type = "ShapeOptions")]
    pub fn options(&self) -> JsValue {
        write(&self.0)
    }

    #[wasm_bindgen(js_name = toString)]
    pub fn text(&self) -> String {
        self.0.to_string()
    }
}
