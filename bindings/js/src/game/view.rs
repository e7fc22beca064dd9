//! What a game shows: its cells, counters and settings.

use minesweeper::game;
#[cfg(feature = "full")]
use minesweeper::replay::Recording;
use minesweeper::report::Scores;
use wasm_bindgen::prelude::*;

use super::{Game, now};
use crate::layout::Layout;
#[cfg(feature = "full")]
use crate::replay::Replay;
use crate::shape::shape_getters;
use crate::{Result, Throw, report, results, settings};

#[wasm_bindgen]
impl Game {
    /// What each cell shows, at `y * width + x`: its number if it is open, or else a `Cell`.
    pub fn cells(&self) -> Result<Vec<u8>> {
        results::cells(self.0.view())
    }

    /// The indices of the cells that the last move, `revealAll`, undo or redo changed.
    pub fn changes(&self) -> Vec<u32> {
        results::indices(self.0.view().size(), self.0.changes())
    }

    /// The indices of the cells to draw as pressed by the mouse.
    pub fn pressed(&self) -> Vec<u32> {
        results::indices(self.0.view().size(), self.0.pressed_cells())
    }

    /// The mouse's click counters.
    #[wasm_bindgen(unchecked_return_type = "Clicks")]
    pub fn clicks(&self) -> JsValue {
        results::clicks(self.0.mouse_state().clicks())
    }

    /// The time, the clicks and the 3BV so far. The total `bbbv` is 0 until the game is over.
    #[wasm_bindgen(unchecked_return_type = "Scores")]
    pub fn scores(&self) -> Result<JsValue> {
        report::plain(&Scores::new(&self.0.scores(now())))
    }

    /// The game so far, to watch or to write as a replay file. It holds the hidden mines.
    #[cfg(feature = "full")]
    pub fn replay(&self) -> Result<Replay> {
        Replay::new(&Recording::from_game(&self.0).or_throw()?)
    }

    /// The mines, hidden ones included, once they are dealt.
    pub fn layout(&self) -> Result<Option<Layout>> {
        self.0.layout().map(Layout::copied).transpose()
    }

    /// A short name for this board. There is none before the first reveal.
    #[wasm_bindgen(getter)]
    pub fn id(&self) -> Result<Option<String>> {
        match self.0.id() {
            Err(game::Error::NoIdYet) => Ok(None),
            id => id.or_throw().map(Some),
        }
    }

    /// They leave out the seed, so a new game with them has another board.
    #[wasm_bindgen(getter, unchecked_return_type = "Settings")]
    pub fn settings(&self) -> JsValue {
        settings::write(self.0.settings())
    }

    #[wasm_bindgen(getter)]
    pub fn seed(&self) -> Option<u64> {
        self.0.seed()
    }

    /// The first click that the mines are placed for, once that is known.
    #[wasm_bindgen(getter, unchecked_return_type = "Pos | undefined")]
    pub fn start(&self) -> JsValue {
        self.0.start().map(results::pos).into()
    }

    /// The cells that were open before the first move.
    #[wasm_bindgen(getter, unchecked_return_type = "Pos[]")]
    pub fn givens(&self) -> JsValue {
        results::positions(self.0.givens())
    }

    #[wasm_bindgen(getter, js_name = livesLeft)]
    pub fn lives_left(&self) -> u32 {
        self.0.view().lives_left()
    }

    /// The number of mines that were hit.
    #[wasm_bindgen(getter)]
    pub fn hits(&self) -> u32 {
        self.0.view().hits()
    }

    /// The mines less the flags, and less the hits in a game with lives. It can be negative.
    #[wasm_bindgen(getter, js_name = minesLeft)]
    pub fn mines_left(&self) -> i32 {
        self.0.view().mines_remaining()
    }

    #[wasm_bindgen(getter, unchecked_return_type = "State")]
    pub fn state(&self) -> String {
        self.0.state().to_string()
    }

    #[wasm_bindgen(getter, js_name = timeMs)]
    pub fn time_ms(&self) -> f64 {
        self.0.time_ms(now()) as f64
    }

    #[wasm_bindgen(getter)]
    pub fn paused(&self) -> bool {
        self.0.is_paused()
    }

    /// Whether the player has had an undo, or help from the solver or the bot.
    #[wasm_bindgen(getter)]
    pub fn assisted(&self) -> bool {
        self.0.is_assisted()
    }

    #[wasm_bindgen(js_name = toString)]
    pub fn text(&self) -> String {
        self.0.view().to_string()
    }
}

shape_getters!(Game, |game| game.0.view().shape());
