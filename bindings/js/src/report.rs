//! The library's reports as plain objects. `types.d.ts` declares them.

use js_sys::{Array, Object, Reflect};
use minesweeper::{Pos, report, solver};
#[cfg(feature = "full")]
use minesweeper::{replay, stats};
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

use crate::{Result, Throw};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = Number)]
    fn nearest_number(bigint: &JsValue) -> f64;
}

pub fn plain(report: &impl Serialize) -> Result<JsValue> {
    // Without bigints, a file's time past 2^53 would be an error instead of being rounded.
    let serializer = Serializer::new()
        .serialize_maps_as_objects(true)
        .serialize_large_number_types_as_bigints(true);
    restyle(report.serialize(&serializer)?)
}

/// Puts every key in camelCase, and makes every bigint a number.
fn restyle(value: JsValue) -> Result<JsValue> {
    if value.is_bigint() {
        Ok(nearest_number(&value).into())
    } else if let Some(items) = value.dyn_ref::<Array>() {
        Ok(items.iter().map(restyle).collect::<Result<Array>>()?.into())
    } else if let Some(fields) = value.dyn_ref::<Object>() {
        let object = Object::new();
        for key in Object::keys(fields) {
            let name = camel_case(&key.as_string().unwrap_or_default());
            Reflect::set(&object, &name.into(), &restyle(Reflect::get(fields, &key)?)?)?;
        }
        Ok(object.into())
    } else {
        Ok(value)
    }
}

/// The keys are ASCII, and a crate for this would add Unicode's tables to the download.
fn camel_case(snake_case: &str) -> String {
    let mut words = snake_case.split('_');
    let mut name = String::from(words.next().unwrap_or_default());
    for word in words {
        let mut letters = word.chars();
        name.extend(letters.next().map(|first| first.to_ascii_uppercase()));
        name.extend(letters);
    }
    name
}

pub fn hint(hint: Option<solver::Hint>) -> Result<JsValue> {
    plain(&hint.as_ref().map(report::Hint::<Pos>::new).transpose().or_throw()?)
}

#[cfg(feature = "full")]
pub fn review(review: replay::Review) -> Result<JsValue> {
    plain(&report::Review::<Pos>::new(&review).or_throw()?)
}

pub fn explanation(explanation: Option<solver::Explanation>) -> Result<JsValue> {
    plain(&explanation.as_ref().map(report::Explanation::<Pos>::new).transpose().or_throw()?)
}

pub fn advice(advice: Option<solver::Advice>) -> Result<JsValue> {
    plain(&advice.as_ref().map(report::Advice::<Pos>::new))
}

/// A pace, with the shortest win of a board that was won.
#[cfg(feature = "full")]
pub fn pace(pace: &replay::Pace, budget: Option<u64>) -> Result<JsValue> {
    let budget = budget.unwrap_or(stats::DEFAULT_BUDGET);
    let shortest = pace.won_layout().map(|layout| stats::fewest_clicks(layout, budget));
    let shortest = shortest.transpose().or_throw()?;
    plain(&report::Pace::<Pos>::new(pace, shortest.as_ref()).or_throw()?)
}
