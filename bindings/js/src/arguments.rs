//! Checked arguments. Left to itself, wasm-bindgen turns -1, 1.5 and "x" into integers in silence,
//! so every argument arrives as a `JsValue`.

use std::fmt::Display;
use std::str::FromStr;

use js_sys::{Array, ArrayBuffer, Object, Reflect, TypeError, Uint8Array};
use minesweeper::solver::{self, Bot, Solver, Topic};
use minesweeper::{Limits, Pos};
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use crate::Result;

pub fn bad(name: &str, cause: impl Display) -> JsValue {
    TypeError::new(&format!("{name}: {}", cause.to_string().trim_start_matches("Error: "))).into()
}

pub fn checked<T: DeserializeOwned>(name: &str, value: JsValue) -> Result<T> {
    serde_wasm_bindgen::from_value(value).map_err(|error| bad(name, error))
}

/// A value that is given by its name, such as a level.
pub fn named<T: FromStr<Err: Display>>(name: &str, value: JsValue) -> Result<T> {
    checked::<String>(name, value)?.parse().map_err(|error| bad(name, error))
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

fn pos(name: &str, value: JsValue) -> Result<Pos> {
    let fields = Options::new(name, value, &["x", "y"])?;
    cell(fields.raw("x")?, fields.raw("y")?)
}

pub fn bytes(name: &str, value: JsValue) -> Result<Vec<u8>> {
    if let Some(text) = value.as_string() {
        Ok(text.into_bytes())
    } else if value.is_instance_of::<Uint8Array>() || value.is_instance_of::<ArrayBuffer>() {
        Ok(Uint8Array::new(&value).to_vec())
    } else {
        Err(bad(name, "expected a Uint8Array, an ArrayBuffer or a string"))
    }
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

    pub fn get<T: DeserializeOwned>(&self, key: &str) -> Result<Option<T>> {
        checked(key, self.raw(key)?)
    }

    /// A list of cells, which is empty if it is left out.
    pub fn cells(&self, key: &str) -> Result<Vec<Pos>> {
        let value = self.raw(key)?;
        if value.is_undefined() {
            return Ok(Vec::new());
        }
        let items = value.dyn_ref::<Array>().ok_or_else(|| bad(key, "expected an array"))?;
        items.iter().map(|item| pos(key, item)).collect()
    }

    pub fn named<T: FromStr<Err: Display>>(&self, key: &str) -> Result<Option<T>> {
        self.get::<String>(key)?.map(|text| named(key, text.into())).transpose()
    }
}
