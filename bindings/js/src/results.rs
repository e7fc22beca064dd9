//! The library's results as the plain objects of `types.d.ts`.

use js_sys::{Array, Float64Array};
use minesweeper::mouse::Clicks;
use minesweeper::replay::Review;
use minesweeper::solver::{Hint, Solver};
use minesweeper::{Outcome, Pos, Size, View};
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

fn list(cells: &[Pos]) -> Array {
    cells.iter().copied().map(pos).collect()
}

pub fn indices(size: Size, cells: impl Iterator<Item = Pos>) -> Vec<u32> {
    cells.filter_map(|pos| Some(size.index_of(pos)? as u32)).collect()
}

pub fn cells(view: View<'_>) -> Result<Vec<u8>> {
    let mut codes = vec![0; view.size().cell_count() as usize];
    view.copy_codes(&mut codes).or_throw()?;
    Ok(codes)
}

pub fn outcome(outcome: Outcome) -> String {
    String::from(match outcome {
        Outcome::Opened(_) => "opened",
        Outcome::Won => "won",
        Outcome::Lost => "lost",
        Outcome::Marked(_) => "marked",
        _ => "ignored",
    })
}

pub fn clicks(clicks: Clicks) -> JsValue {
    object! { left: clicks.left as f64, right: clicks.right as f64, double: clicks.double as f64 }
}

pub fn hint(hint: Hint) -> JsValue {
    object! {
        cell: pos(hint.pos()),
        reason: hint.reason().name(),
        risk: hint.risk(),
        exact: hint.is_exact(),
        clues: list(hint.clues()),
        mines: list(hint.mines()),
        text: hint.to_string(),
    }
}

pub fn odds(view: View<'_>) -> Result<JsValue> {
    let odds = Solver::new().probabilities(view).or_throw()?;
    let risks: Vec<f64> =
        view.size().cells().map(|pos| odds.get(pos).unwrap_or(f64::NAN)).collect();
    Ok(object! { risks: Float64Array::from(&risks[..]), exact: odds.is_exact() })
}

pub fn review(review: Review) -> JsValue {
    let guesses = review.guesses().iter().map(|guess| {
        object! {
            cell: pos(guess.cell),
            risk: guess.risk,
            leastRisk: guess.least_risk,
            safest: pos(guess.safest),
            forced: guess.forced,
            exact: guess.exact,
            hitMine: guess.hit_mine,
            timeMs: guess.time_ms as f64,
            step: guess.step as f64,
        }
    });
    object! {
        guesses: guesses.collect::<Array>(),
        survivalChance: review.survival_chance(),
        luck: review.luck(),
        avoidableGuesses: review.avoidable_guesses() as f64,
        wastedClicks: review.wasted_clicks() as f64,
        exact: review.is_exact(),
    }
}
