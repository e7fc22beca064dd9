//! Single arguments: numbers, booleans and strings. Left to itself, wasm-bindgen turns -1, 1.5 and
//! "x" into integers in silence, so every argument arrives as a `JsValue`.

use std::fmt::Display;
use std::str::FromStr;

use js_sys::Number;
use wasm_bindgen::prelude::*;

use crate::Result;
use crate::errors::bad;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String)]
    fn text_of(value: &JsValue) -> String;
}

pub trait Value: Sized {
    /// What an error asks for, in JavaScript's words.
    const EXPECTED: &str;

    fn read(value: &JsValue) -> Option<Self>;
}

impl Value for u32 {
    const EXPECTED: &str = "a whole number from 0 to 2 ** 32 - 1";

    fn read(value: &JsValue) -> Option<Self> {
        let number = value.as_f64()?;
        (f64::from(number as u32) == number).then_some(number as u32)
    }
}

impl Value for u64 {
    const EXPECTED: &str = "a whole number from 0 to 2 ** 53 - 1, or a bigint up to 2 ** 64 - 1";

    fn read(value: &JsValue) -> Option<Self> {
        match value.as_f64() {
            Some(number) => {
                (number >= 0.0 && Number::is_safe_integer(value)).then_some(number as u64)
            }
            None => value.clone().try_into().ok(),
        }
    }
}

impl Value for bool {
    const EXPECTED: &str = "true or false";

    fn read(value: &JsValue) -> Option<Self> {
        value.as_bool()
    }
}

impl Value for String {
    const EXPECTED: &str = "a string";

    fn read(value: &JsValue) -> Option<Self> {
        value.as_string()
    }
}

pub fn checked<T: Value>(name: &str, value: JsValue) -> Result<T> {
    T::read(&value)
        .ok_or_else(|| bad(name, format!("expected {}, not {}", T::EXPECTED, describe(&value))))
}

pub fn optional<T: Value>(name: &str, value: JsValue) -> Result<Option<T>> {
    (!value.is_null_or_undefined()).then(|| checked(name, value)).transpose()
}

/// A value that is given by its name, such as a level.
pub fn named<T: FromStr<Err: Display>>(name: &str, value: JsValue) -> Result<T> {
    checked::<String>(name, value)?.parse().map_err(|error| bad(name, error))
}

/// What may be of any length is not quoted.
fn describe(value: &JsValue) -> String {
    match text_of(&value.js_typeof()).as_str() {
        "object" if value.is_array() => "an array".into(),
        "object" if !value.is_null() => "an object".into(),
        kind @ ("string" | "bigint" | "symbol") => format!("this {kind}"),
        _ => text_of(value),
    }
}
