//! The `Settings` object, in and out.

use js_sys::Array;
use minesweeper::game::Settings;
use minesweeper::{Level, Size};
use wasm_bindgen::prelude::*;

use crate::arguments::Options;
use crate::errors::bad;
use crate::results::object;
use crate::{Result, Throw, shape};

const PUZZLE_KEYS: &[&str] =
    &["level", "width", "height", "shape", "mines", "seed", "difficulty", "bbbv"];
const PLAY_KEYS: &[&str] = &["firstClick", "noGuess", "guesses", "questionMarks", "lives"];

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
    from_options(&Options::new("settings", value, &[PUZZLE_KEYS, PLAY_KEYS].concat())?)
}

/// Like `read`, but it refuses what means nothing to a puzzle.
pub fn read_for_puzzle(value: JsValue) -> Result<(Settings, u64)> {
    from_options(&Options::new("settings", value, PUZZLE_KEYS)?)
}

fn board(given: &Options) -> Result<Settings> {
    let shape = Some(given.raw("shape")?).filter(|shape| !shape.is_undefined());
    let custom = [given.get("width")?, given.get("height")?, given.get("mines")?];
    match (given.named("level")?, custom, shape.map(shape::read).transpose()?) {
        (level, [None, None, None], None) => {
            Ok(Settings::from_level(level.unwrap_or(Level::Beginner)))
        }
        (None, [Some(width), Some(height), Some(mines)], None) => {
            Ok(Settings::new(Size::new(width, height).or_throw()?, mines))
        }
        // A game's own settings have both a size and a shape.
        (None, [width, height, Some(mines)], Some(shape)) => {
            let size = shape.size();
            if width.is_some_and(|width| width != size.width())
                || height.is_some_and(|height| height != size.height())
            {
                return Err(bad(
                    "settings",
                    format!("width and height must be the shape's, {size}"),
                ));
            }
            Ok(Settings::from_shape(shape, mines))
        }
        _ => Err(bad(
            "settings",
            "give either level, or all of width, height and mines, or shape and mines",
        )),
    }
}

fn from_options(given: &Options) -> Result<(Settings, u64)> {
    let mut settings = board(given)?;
    settings.lives = given.get("lives")?.unwrap_or(settings.lives);
    settings.first_click = given.named("firstClick")?.unwrap_or_default();
    settings.no_guess = given.get("noGuess")?.unwrap_or_default();
    settings.difficulty = given.named("difficulty")?;
    settings.bbbv = given.range("bbbv")?;
    settings.guesses = given.named("guesses")?.unwrap_or_default();
    settings.question_marks = given.get("questionMarks")?.unwrap_or_default();
    Ok((settings, given.get("seed")?.unwrap_or_else(random_seed)))
}

pub fn write(settings: &Settings) -> JsValue {
    let bbbv = settings.bbbv.clone().map(|range| range.into_inner());
    object! {
        width: settings.size.width(),
        height: settings.size.height(),
        shape: settings.shape.as_ref().map(shape::write),
        lives: settings.lives,
        mines: settings.mine_count,
        firstClick: settings.first_click.name(),
        noGuess: settings.no_guess,
        difficulty: settings.difficulty.map(|difficulty| difficulty.name()),
        bbbv: bbbv.map(|(least, most)| Array::of2(&least.into(), &most.into())),
        guesses: settings.guesses.name(),
        questionMarks: settings.question_marks,
    }
}
