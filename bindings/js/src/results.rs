//! The results that JavaScript has in a shape of its own, such as a typed array.

use js_sys::{Array, Float64Array};
use minesweeper::mouse::Clicks;
use minesweeper::solver::Probabilities;
use minesweeper::{Pos, Size, View};
use wasm_bindgen::prelude::*;

use crate::{Result, Throw};

/// An object literal.
macro_rules! object {
    ($($key:ident: $value:expr),* $(,)?) => {{
        let object = js_sys::Object::new();
        // Setting a property of a new object cannot fail.
        $(let _ = js_sys::Reflect::set(&object, &stringify!($key).into(), &JsValue::from($value));)*
        JsValue::from(object)
    }};
}
pub(crate) use object;

pub fn pos(pos: Pos) -> JsValue {
    object! { x: pos.x, y: pos.y }
}

pub fn positions(cells: impl Iterator<Item = Pos>) -> JsValue {
    cells.map(pos).collect::<Array>().into()
}

pub fn indices(size: Size, cells: impl Iterator<Item = Pos>) -> Vec<u32> {
    cells.filter_map(|pos| Some(size.index_of(pos)? as u32)).collect()
}

pub fn cells(view: View<'_>) -> Result<Vec<u8>> {
    let mut codes = vec![0; view.size().cell_count() as usize];
    view.copy_codes(&mut codes).or_throw()?;
    Ok(codes)
}

pub fn clicks(clicks: Clicks) -> JsValue {
    object! { left: clicks.left as f64, right: clicks.right as f64, double: clicks.double as f64 }
}

pub fn odds(odds: &Probabilities) -> JsValue {
    let risks: Vec<f64> =
        odds.size().cells().map(|pos| odds.get(pos).unwrap_or(f64::NAN)).collect();
    object! { risks: Float64Array::from(&risks[..]), exact: odds.is_exact() }
}
