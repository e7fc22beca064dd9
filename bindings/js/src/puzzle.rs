//! A pencil puzzle and its solution.

use minesweeper::generate;
use wasm_bindgen::prelude::*;

use crate::layout::Layout;
use crate::position::Position;
use crate::{Result, Throw, results, settings};

/// Clues that leave one solution, even without the mine count.
#[wasm_bindgen]
pub struct Puzzle(pub(crate) generate::Puzzle);

#[wasm_bindgen]
impl Puzzle {
    /// The puzzle of a board, a seed and a 3BV range. Without a `difficulty`, no clue is spare.
    pub fn make(
        #[wasm_bindgen(unchecked_optional_param_type = "PuzzleSettings")] settings: JsValue,
    ) -> Result<Puzzle> {
        let (settings, seed) = settings::read_for_puzzle(settings)?;
        settings.request(seed).puzzle().or_throw().map(Self)
    }

    /// What the player sees: the givens, and no mine total.
    pub fn position(&self) -> Result<Position> {
        self.0.position().or_throw().map(Position)
    }

    /// The solution.
    pub fn layout(&self) -> Result<Layout> {
        Layout::copied(self.0.layout())
    }

    /// The cells whose numbers are shown.
    #[wasm_bindgen(getter, unchecked_return_type = "Pos[]")]
    pub fn givens(&self) -> JsValue {
        results::positions(self.0.givens().iter().copied())
    }

    #[wasm_bindgen(getter, unchecked_return_type = "Difficulty")]
    pub fn difficulty(&self) -> String {
        self.0.difficulty().to_string()
    }
}
