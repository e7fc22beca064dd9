//! Checked arguments of several parts: cells, arrays and options.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use js_sys::{Array, Object, Reflect, Uint8Array};
use minesweeper::solver::{self, Bot, Solver, Topic};
use minesweeper::{Limits, Pos, Size};
use wasm_bindgen::prelude::*;

use crate::Result;
use crate::errors::{bad, refusal};
use crate::values::{Value, checked, named, optional};

#[wasm_bindgen]
extern "C" {
    type CellFields;
    #[wasm_bindgen(method, getter)]
    fn x(this: &CellFields) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn y(this: &CellFields) -> JsValue;
}

pub fn cell(x: JsValue, y: JsValue) -> Result<Pos> {
    Ok(Pos::new(checked("x", x)?, checked("y", y)?))
}

pub fn optional_cell(name: &'static str, value: JsValue) -> Result<Option<Pos>> {
    if value.is_undefined() {
        return Ok(None);
    }
    pos(name, value).map(Some)
}

/// Other keys are let be, since a misspelt `x` or `y` is missed anyway.
fn pos(name: &str, value: JsValue) -> Result<Pos> {
    if !value.is_object() || value.is_array() {
        return Err(bad(name, "expected a cell as { x, y }"));
    }
    let fields: CellFields = value.unchecked_into();
    cell(fields.x(), fields.y())
}

pub fn cells(name: &str, value: JsValue) -> Result<Vec<Pos>> {
    list(name, value, |item| pos(name, item))
}

/// An `ArrayBuffer` arrives as a `Uint8Array`.
pub fn bytes(name: &str, value: JsValue) -> Result<Vec<u8>> {
    if let Some(text) = value.as_string() {
        return Ok(text.into_bytes());
    }
    let given = value.dyn_ref::<Uint8Array>();
    let given =
        given.ok_or_else(|| bad(name, "expected a Uint8Array, an ArrayBuffer or a string"))?;
    let mut bytes = with_room(given.length())?;
    bytes.resize(given.length() as usize, 0);
    given.copy_to(&mut bytes);
    Ok(bytes)
}

fn with_room<T>(count: u32) -> Result<Vec<T>> {
    let mut items = Vec::new();
    let reserved = items.try_reserve_exact(count as usize);
    reserved.map_err(|_| refusal("out-of-memory", &format!("no memory for {count} items")))?;
    Ok(items)
}

/// An array or a typed array, with each item read by `read`.
pub fn list<T>(name: &str, value: JsValue, read: impl Fn(JsValue) -> Result<T>) -> Result<Vec<T>> {
    let given = if value.is_instance_of::<Uint8Array>() {
        Array::from(&value)
    } else {
        value.dyn_into().map_err(|_| bad(name, "expected an array"))?
    };
    let mut items = with_room(given.length())?;
    for item in given.iter() {
        items.push(read(item)?);
    }
    Ok(items)
}

/// Whole numbers, with `false` and `true` as 0 and 1.
pub fn numbers(name: &str, value: JsValue) -> Result<Vec<u32>> {
    list(name, value, |item| item.as_bool().map_or_else(|| checked(name, item), |on| Ok(on.into())))
}

/// A number for each place of a board, row by row.
pub fn board_numbers(name: &str, value: JsValue, size: Size) -> Result<Vec<u32>> {
    let numbers = numbers(name, value)?;
    let places = size.cell_count() as usize;
    if numbers.len() != places {
        return Err(bad(
            name,
            format!("a {size} board needs {places} items, not {}", numbers.len()),
        ));
    }
    Ok(numbers)
}

/// A limit that is left out keeps its default.
pub fn limits(value: JsValue) -> Result<Limits> {
    let options = Options::new("limits", value, &["cells", "moves", "steps"])?;
    let mut limits = Limits::default();
    limits = options.get("cells")?.into_iter().fold(limits, Limits::with_cells);
    limits = options.get("moves")?.into_iter().fold(limits, Limits::with_moves);
    limits = options.get("steps")?.into_iter().fold(limits, Limits::with_steps);
    Ok(limits)
}

/// A solver with the `budget` that the options give, if they do.
pub fn solver(value: JsValue) -> Result<Solver> {
    Ok(Solver::new().with_budget(budget(value)?.unwrap_or(solver::DEFAULT_BUDGET)))
}

pub fn budget(value: JsValue) -> Result<Option<u64>> {
    Options::new("options", value, &["budget"])?.get("budget")
}

pub fn bot(value: JsValue) -> Result<Bot> {
    let options = Options::new("options", value, &["strength", "style"])?;
    let bot = Bot::new(options.named("strength")?.unwrap_or_default());
    Ok(bot.with_style(options.named("style")?.unwrap_or_default()))
}

pub fn topic(value: JsValue) -> Result<Topic> {
    match value.as_string().as_deref() {
        Some("mine") => Ok(Topic::Mine),
        Some("wrong-flag") => Ok(Topic::WrongFlag),
        None if value.is_object() => pos("topic", value).map(Topic::Cell),
        _ => Err(bad("topic", "expected { x, y }, \"mine\" or \"wrong-flag\"")),
    }
}

/// An object of options, or `undefined` for none. A misspelt key is an error.
pub struct Options(Object);

impl Options {
    pub fn new(name: &str, value: JsValue, keys: &[&str]) -> Result<Self> {
        if value.is_undefined() {
            return Ok(Self(Object::new()));
        }
        let object = Object::try_from(&value).ok_or_else(|| bad(name, "expected an object"))?;
        let mut given = Object::keys(object).into_iter().filter_map(|key| key.as_string());
        match given.find(|key| !keys.contains(&key.as_str())) {
            Some(key) => {
                Err(bad(name, format!("unknown key {key:?}: expected {}", keys.join(", "))))
            }
            None => Ok(Self(object.clone())),
        }
    }

    pub fn raw(&self, key: &str) -> Result<JsValue> {
        Reflect::get(&self.0, &key.into())
    }

    pub fn get<T: Value>(&self, key: &str) -> Result<Option<T>> {
        optional(key, self.raw(key)?)
    }

    /// A list of cells, which is empty if it is left out.
    pub fn cells(&self, key: &str) -> Result<Vec<Pos>> {
        let value = self.raw(key)?;
        if value.is_undefined() {
            return Ok(Vec::new());
        }
        cells(key, value)
    }

    /// The lowest and the highest number, as an array of two.
    pub fn range(&self, key: &str) -> Result<Option<RangeInclusive<u32>>> {
        let value = self.raw(key)?;
        if value.is_undefined() || value.is_null() {
            return Ok(None);
        }
        match list(key, value, |item| checked(key, item))?[..] {
            [least, most] => Ok(Some(least..=most)),
            _ => Err(bad(key, "expected two numbers")),
        }
    }

    pub fn named<T: FromStr<Err: Display>>(&self, key: &str) -> Result<Option<T>> {
        self.get::<String>(key)?.map(|text| named(key, text.into())).transpose()
    }
}
