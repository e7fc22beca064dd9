//! A recorded game.

use minesweeper::mouse::Point;
use minesweeper::replay::{Pace, Playback, Recording, Review};
use minesweeper::report::ReplayScores;
use wasm_bindgen::prelude::*;

use crate::errors::bad;
use crate::layout::Layout;
use crate::results::{self, object};
use crate::shape::shape_getters;
use crate::trend::TrendEntry;
use crate::values::{checked, named};
use crate::{Result, Throw, arguments, report};

/// A replay, and a place in it. It begins before the first event.
#[wasm_bindgen]
pub struct Replay(Playback);

impl Replay {
    pub(crate) fn new(recording: &Recording) -> Result<Self> {
        recording.playback().or_throw().map(Self)
    }
}

#[wasm_bindgen]
impl Replay {
    /// Reads an AVF, EVF, RMV, MVF or RAWVF file.
    pub fn read(
        #[wasm_bindgen(unchecked_param_type = "Uint8Array | ArrayBuffer | string")] file: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Limits")] limits: JsValue,
    ) -> Result<Replay> {
        Self::new(
            &Recording::read_within(&arguments::bytes("file", file)?, arguments::limits(limits)?)
                .or_throw()?,
        )
    }

    /// Reads each replay of an EVFS set, or the one replay of any other file.
    #[wasm_bindgen(js_name = readAll)]
    pub fn read_all(
        #[wasm_bindgen(unchecked_param_type = "Uint8Array | ArrayBuffer | string")] file: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Limits")] limits: JsValue,
    ) -> Result<Vec<Replay>> {
        let bytes = arguments::bytes("file", file)?;
        let recordings = Recording::read_all(&bytes, arguments::limits(limits)?);
        recordings.map(|recording| Self::new(&recording.or_throw()?)).collect()
    }

    pub fn write(
        &self,
        #[wasm_bindgen(unchecked_param_type = "\"evf\" | \"rawvf\"")] format: JsValue,
    ) -> Result<Vec<u8>> {
        self.0.recording().write(named("format", format)?).or_throw()
    }

    /// The scores of the whole game, from playing its events.
    #[wasm_bindgen(unchecked_return_type = "ReplayScores")]
    pub fn scores(&self) -> Result<JsValue> {
        report::plain(&ReplayScores::new(self.0.recording().scores()))
    }

    /// The guesses of the whole game, and how lucky they were.
    #[wasm_bindgen(unchecked_return_type = "Review")]
    pub fn review(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "SolverOptions")] options: JsValue,
    ) -> Result<JsValue> {
        let solver = arguments::solver(options)?;
        Review::of_recording(self.0.recording(), &solver).or_throw().and_then(report::review)
    }

    /// The longest pauses and the wasted clicks, and for a win the fewest clicks that were found.
    #[wasm_bindgen(unchecked_return_type = "Pace")]
    pub fn pace(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "SolverOptions")] options: JsValue,
    ) -> Result<JsValue> {
        let solver = arguments::solver(options.clone())?;
        report::pace(
            &Pace::of_recording(self.0.recording(), &solver).or_throw()?,
            arguments::budget(options)?,
        )
    }

    #[wasm_bindgen(js_name = _trendEntry, skip_typescript)]
    pub fn trend_entry(&self, options: JsValue) -> Result<TrendEntry> {
        TrendEntry::of_recording(self.0.recording(), &arguments::solver(options)?)
    }

    pub fn layout(&self) -> Result<Layout> {
        Layout::copied(self.0.recording().layout())
    }

    /// Shows every event up to a time from 0 to `durationMs`.
    pub fn seek(
        &mut self,
        #[wasm_bindgen(js_name = timeMs, unchecked_param_type = "number")] time_ms: JsValue,
    ) -> Result<()> {
        let time_ms = time_ms.as_f64().filter(|time| *time >= 0.0);
        self.0.seek_time(time_ms.ok_or_else(|| bad("timeMs", "expected a number from 0"))? as u64);
        Ok(())
    }

    /// Shows this many events.
    #[wasm_bindgen(js_name = seekStep)]
    pub fn seek_step(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] step: JsValue,
    ) -> Result<()> {
        self.0.seek(checked::<u64>("step", step)?.try_into().unwrap_or(usize::MAX));
        Ok(())
    }

    /// As for `Game.cells`, at the place that is shown.
    pub fn cells(&self) -> Result<Vec<u8>> {
        results::cells(self.0.view())
    }

    /// As for `Game.pressed`.
    pub fn pressed(&self) -> Vec<u32> {
        results::indices(self.0.view().size(), self.0.mouse().pressed(self.0.view()))
    }

    /// The odds at the place that is shown. Those of a game's replay follow its rules.
    #[wasm_bindgen(unchecked_return_type = "Odds")]
    pub fn odds(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "SolverOptions")] options: JsValue,
    ) -> Result<JsValue> {
        Ok(results::odds(&self.0.risks(&mut arguments::solver(options)?).or_throw()?))
    }

    /// The steps that settle a cell, if it is certain at the place that is shown.
    #[wasm_bindgen(unchecked_return_type = "Explanation | undefined")]
    pub fn explain(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Topic")] topic: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "SolverOptions")] options: JsValue,
    ) -> Result<JsValue> {
        let topic = arguments::topic(topic)?;
        let mut solver = arguments::solver(options)?;
        report::explanation(self.0.explain(&mut solver, topic).or_throw()?)
    }

    /// Where the pointer is, measured in cells as for `Game.mouse`.
    #[wasm_bindgen(getter, unchecked_return_type = "Pos | undefined")]
    pub fn pointer(&self) -> JsValue {
        let cells = |pixels| f64::from(pixels) / f64::from(self.0.recording().cell_size());
        self.0.pointer().map(|Point { x, y }| object! { x: cells(x), y: cells(y) }).into()
    }

    /// The time of the last event that is shown.
    #[wasm_bindgen(getter, js_name = timeMs)]
    pub fn time_ms(&self) -> f64 {
        self.0.time_ms() as f64
    }

    #[wasm_bindgen(getter, js_name = durationMs)]
    pub fn duration_ms(&self) -> f64 {
        self.0.recording().duration_ms() as f64
    }

    /// When it was played, in seconds since 1970, if the file tells.
    #[wasm_bindgen(getter, js_name = playedAt)]
    pub fn played_at(&self) -> Option<f64> {
        self.0.recording().played_at().map(|seconds| seconds as f64)
    }

    /// The player's name without its control characters. It is a stranger's text: never use it as
    /// HTML.
    #[wasm_bindgen(getter)]
    pub fn player(&self) -> String {
        self.0.recording().player_text().to_string()
    }
}

shape_getters!(Replay, |replay| replay.0.view().shape());
