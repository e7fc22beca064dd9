//! The `Settings` object, in and out.

use js_sys::Array;
use minesweeper::game::Settings;
use minesweeper::{Level, Size};
use wasm_bindgen::prelude::*;

use crate::arguments::{Options, bad};
use crate::results::object;
use crate::{Result, Throw};

const KEYS: &[&str] = &[
    "level",
    "width",
    "height",
    "mines",
    "seed",
    "firstClick",
    "noGuess",
    "difficulty",
    "bbbv",
    "guesses",
    "questionMarks",
];

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = crypto, js_name = getRandomValues)]
    fn fill_at_random(bytes: &mut [u8]);
}

fn random_seed() -> u64 {
    let mut bytes = [0; 8];
    fill_at_random(&mut bytes);
    u64::from_le_bytes(bytes)
}

/// The settings and the seed.
pub fn read(value: JsValue) -> Result<(Settings, u64)> {
    let given = Options::new("settings", value, KEYS)?;
    let custom = [given.get("width")?, given.get("height")?, given.get("mines")?];
    let mut settings = match (given.named("level")?, custom) {
        (level, [None, None, None]) => Settings::from_level(level.unwrap_or(Level::Beginner)),
        (None, [Some(width), Some(height), Some(mines)]) => {
            Settings::new(Size::new(width, height).or_throw()?, mines)
        }
        _ => return Err(bad("settings", "give either level, or all of width, height and mines")),
    };
    settings.first_click = given.named("firstClick")?.unwrap_or_default();
    settings.no_guess = given.get("noGuess")?.unwrap_or_default();
    settings.difficulty = given.named("difficulty")?;
    settings.bbbv = given.get("bbbv")?.map(|(least, most)| least..=most);
    settings.guesses = given.named("guesses")?.unwrap_or_default();
    settings.question_marks = given.get("questionMarks")?.unwrap_or_default();
    Ok((settings, given.get("seed")?.unwrap_or_else(random_seed)))
}

pub fn write(settings: &Settings) -> JsValue {
    let bbbv = settings.bbbv.clone().map(|range| range.into_inner());
    object! {
        width: settings.size.width(),
        height: settings.size.height(),
        mines: settings.mine_count,
        firstClick: settings.first_click.name(),
        noGuess: settings.no_guess,
        difficulty: settings.difficulty.map(|difficulty| difficulty.name()),
        bbbv: bbbv.map(|(least, most)| Array::of2(&least.into(), &most.into())),
        guesses: settings.guesses.name(),
        questionMarks: settings.question_marks,
    }
}
