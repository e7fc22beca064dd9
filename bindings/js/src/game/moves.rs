//! What a player does: moves, the mouse, undo and pauses.

use minesweeper::mouse::{CELL_SIZE, Input, Point};
use minesweeper::{Move, Outcome};
use wasm_bindgen::prelude::*;

use super::{Game, now};
use crate::arguments::{self, cell};
use crate::errors::bad;
use crate::values::{checked, named};
use crate::{Result, Throw};

const MOUSE_INPUTS: [(&str, Input); 8] = [
    ("move", Input::Move),
    ("left-down", Input::LeftDown),
    ("left-up", Input::LeftUp),
    ("right-down", Input::RightDown),
    ("right-up", Input::RightUp),
    ("middle-down", Input::MiddleDown),
    ("middle-up", Input::MiddleUp),
    ("shift-left-down", Input::ShiftLeftDown),
];

#[wasm_bindgen]
impl Game {
    fn play(&mut self, action: Move) -> Result<String> {
        Ok(self.0.play(action, now()).or_throw()?.name().into())
    }

    #[wasm_bindgen(unchecked_return_type = "Outcome")]
    pub fn reveal(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] x: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] y: JsValue,
    ) -> Result<String> {
        self.play(Move::Reveal(cell(x, y)?))
    }

    /// Reveals each cell in turn, as a click and a step of undo of its own. The outcome and `changes`
    /// are those of all together, so it is "ignored" if nothing opens. If one is no cell, none is
    /// opened. If a guess cannot be judged, the reveals before it stand.
    #[wasm_bindgen(js_name = revealAll, unchecked_return_type = "Outcome")]
    pub fn reveal_all(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "readonly Pos[]")] cells: JsValue,
    ) -> Result<String> {
        let cells = arguments::cells("cells", cells)?;
        let outcome = self.0.reveal_all(&cells, now()).or_throw()?;
        // JavaScript gets no count, so "opened" must mean that something was.
        Ok(if outcome == Outcome::Opened(0) { "ignored" } else { outcome.name() }.into())
    }

    /// Reveals the neighbours of an open cell that has as many flags round it as its number.
    #[wasm_bindgen(unchecked_return_type = "Outcome")]
    pub fn chord(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] x: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] y: JsValue,
    ) -> Result<String> {
        self.play(Move::Chord(cell(x, y)?))
    }

    /// Flags the hidden neighbours of an open cell, if by its number they must all be mines.
    #[wasm_bindgen(js_name = flagRound, unchecked_return_type = "Outcome")]
    pub fn flag_round(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] x: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] y: JsValue,
    ) -> Result<String> {
        self.play(Move::FlagRound(cell(x, y)?))
    }

    /// Reveals `start` for the player, if there is one to open, and leaves the clock waiting.
    #[wasm_bindgen(js_name = openStart, unchecked_return_type = "Outcome | undefined")]
    pub fn open_start(&mut self) -> Result<Option<String>> {
        Ok(self.0.open_start(now()).or_throw()?.map(|outcome| outcome.name().into()))
    }

    /// Sets a cell's mark or, without `mark`, cycles it as a right click does.
    #[wasm_bindgen(unchecked_return_type = "Outcome")]
    pub fn mark(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] x: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] y: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Mark")] mark: JsValue,
    ) -> Result<String> {
        let pos = cell(x, y)?;
        self.play(if mark.is_undefined() {
            Move::CycleMark(pos)
        } else {
            Move::SetMark(pos, named("mark", mark)?)
        })
    }

    /// Follows the two-button mouse, and gives the outcome if that made a move. The pointer is
    /// measured in cells, so (2.5, 0.5) is the middle of the third; it may be off the board.
    /// Odd rows of hexagons lie half a cell to the right.
    #[wasm_bindgen(unchecked_return_type = "Outcome | undefined")]
    pub fn mouse(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "MouseInput")] input: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] x: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] y: JsValue,
    ) -> Result<Option<String>> {
        let name: String = checked("input", input)?;
        let Some(&(_, input)) = MOUSE_INPUTS.iter().find(|(known, _)| *known == name) else {
            return Err(bad(
                "input",
                format!("expected {}", MOUSE_INPUTS.map(|(name, _)| name).join(", ")),
            ));
        };
        let pixels = |name, cells: JsValue| {
            let cells = cells.as_f64().filter(|cells| cells.is_finite());
            cells
                .map(|cells| (cells * f64::from(CELL_SIZE)).floor() as i32)
                .ok_or_else(|| bad(name, "expected a finite number"))
        };
        let point = Point::new(pixels("x", x)?, pixels("y", y)?);
        Ok(self.0.mouse(input, point, now()).or_throw()?.map(|outcome| outcome.name().into()))
    }

    /// Puts every button up without a move, as when the window loses the focus.
    #[wasm_bindgen(js_name = cancelMouse)]
    pub fn cancel_mouse(&mut self) {
        self.0.cancel_mouse(now());
    }

    /// Takes back the last move, and tells whether there was one.
    pub fn undo(&mut self) -> Result<bool> {
        Ok(self.0.undo(now()).or_throw()?.is_some())
    }

    pub fn redo(&mut self) -> Result<bool> {
        Ok(self.0.redo(now()).or_throw()?.is_some())
    }

    /// Stops the clock. Moves throw until `resume`.
    pub fn pause(&mut self) {
        self.0.pause(now());
    }

    pub fn resume(&mut self) {
        self.0.resume(now());
    }
}
