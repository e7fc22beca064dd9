//! A game in play: the ways to begin one, and its saves.

mod coaching;
mod moves;
mod view;

use minesweeper::game;
use minesweeper::solver::Solver;
use wasm_bindgen::prelude::*;

use crate::arguments::{self, Options, cell};
use crate::layout::Layout;
use crate::position::Position;
use crate::puzzle::Puzzle;
use crate::values::checked;
use crate::{Result, Throw, settings};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now, catch)]
    fn performance_now() -> Result<JsValue>;
}

/// A page may replace the clock. One that fails reads 0, since its exception would lock the game.
pub fn now() -> u64 {
    performance_now().ok().and_then(|time| time.as_f64()).unwrap_or(0.0) as u64
}

/// A board with a clock, undo, hints, an ID and saves. The clock is `performance.now()`.
#[wasm_bindgen]
pub struct Game(pub(crate) game::Game);

#[wasm_bindgen]
impl Game {
    /// An undealt game. The settings, the seed and the first reveal decide its mines.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_optional_param_type = "Settings")] settings: JsValue,
    ) -> Result<Game> {
        let (settings, seed) = settings::read(settings)?;
        game::Game::new(settings, seed).or_throw().map(Self)
    }

    /// The game that an `id` names, before its first move. Begin at its `start`.
    #[wasm_bindgen(js_name = fromId)]
    pub fn from_id(
        #[wasm_bindgen(unchecked_param_type = "string")] id: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Limits")] limits: JsValue,
    ) -> Result<Game> {
        game::Game::from_id_within(&checked::<String>("id", id)?, arguments::limits(limits)?)
            .or_throw()
            .map(Self)
    }

    /// A game on these mines.
    #[wasm_bindgen(js_name = fromLayout)]
    pub fn from_layout(
        layout: &Layout,
        #[wasm_bindgen(unchecked_optional_param_type = "Pos")] start: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Setup")] setup: JsValue,
    ) -> Result<Game> {
        let given = Options::new("setup", setup, &["lives", "givens"])?;
        let mut setup = game::Setup::new(layout.0.try_clone().or_throw()?);
        setup.start = arguments::optional_cell("start", start)?;
        setup.lives = given.get("lives")?.unwrap_or(setup.lives);
        setup.givens = given.cells("givens")?;
        game::Game::from_setup(setup).or_throw().map(Self)
    }

    /// A game on a puzzle's solution, with its givens open.
    #[wasm_bindgen(js_name = fromPuzzle)]
    pub fn from_puzzle(
        puzzle: &Puzzle,
        #[wasm_bindgen(unchecked_optional_param_type = "{ lives?: number }")] options: JsValue,
    ) -> Result<Game> {
        Self::with_lives(game::Setup::from_puzzle(&puzzle.0).or_throw()?, options)
    }

    /// Like `fromPuzzle`, for a position with exactly one solution, such as a puzzle that was read.
    #[wasm_bindgen(js_name = fromPosition)]
    pub fn from_position(
        position: &Position,
        #[wasm_bindgen(unchecked_optional_param_type = "{ lives?: number }")] options: JsValue,
    ) -> Result<Game> {
        let setup = game::Setup::from_position(position.0.view(), &mut Solver::new());
        Self::with_lives(setup.or_throw()?, options)
    }

    fn with_lives(mut setup: game::Setup, options: JsValue) -> Result<Game> {
        let given = Options::new("options", options, &["lives"])?;
        setup.lives = given.get("lives")?.unwrap_or(setup.lives);
        game::Game::from_setup(setup).or_throw().map(Self)
    }

    /// The game that `save` wrote. The time in between does not count.
    pub fn load(
        #[wasm_bindgen(unchecked_param_type = "Uint8Array | ArrayBuffer")] save: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Limits")] limits: JsValue,
    ) -> Result<Game> {
        game::Game::load_within(&arguments::bytes("save", save)?, now(), arguments::limits(limits)?)
            .or_throw()
            .map(Self)
    }

    /// The whole game, as bytes that every later release will `load`.
    pub fn save(&self) -> Result<Vec<u8>> {
        self.0.save(now()).or_throw()
    }

    /// Whether the mines are the ones that the seed deals.
    #[wasm_bindgen(unchecked_return_type = "Verdict")]
    pub fn verify(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "Limits")] limits: JsValue,
    ) -> Result<String> {
        Ok(self.0.verify_within(arguments::limits(limits)?).or_throw()?.to_string())
    }

    /// Places the mines as a first reveal there would. It can take seconds on a hard request, so a
    /// page does it in a worker and passes the `save` back.
    pub fn deal(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] x: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] y: JsValue,
    ) -> Result<()> {
        self.0.deal(cell(x, y)?).or_throw()
    }
}
