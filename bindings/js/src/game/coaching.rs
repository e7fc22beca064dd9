//! What the solver and the bot tell of a game.

#[cfg(feature = "full")]
use minesweeper::replay::{Pace, Review};
use minesweeper::solver::Solver;
use wasm_bindgen::prelude::*;

use super::{Game, now};
#[cfg(feature = "full")]
use crate::trend::TrendEntry;
use crate::{Result, Throw, arguments, report, results};

#[wasm_bindgen]
impl Game {
    /// A safe cell with its reason, or else the best guess. It marks the game as assisted.
    #[wasm_bindgen(unchecked_return_type = "Hint | undefined")]
    pub fn hint(&mut self) -> Result<JsValue> {
        report::hint(self.0.hint(&mut Solver::new()).or_throw()?)
    }

    /// The steps that settle a cell, if it is certain. Any answer marks a game in play as assisted.
    #[wasm_bindgen(unchecked_return_type = "Explanation | undefined")]
    pub fn explain(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Topic")] topic: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "SolverOptions")] options: JsValue,
    ) -> Result<JsValue> {
        let topic = arguments::topic(topic)?;
        let mut solver = arguments::solver(options)?;
        report::explanation(self.0.explain(&mut solver, topic).or_throw()?)
    }

    /// The bot's next move in a style, as a hint. It marks the game as assisted.
    #[wasm_bindgen(unchecked_return_type = "Advice | undefined")]
    pub fn advise(
        &mut self,
        #[wasm_bindgen(unchecked_optional_param_type = "BotOptions")] options: JsValue,
    ) -> Result<JsValue> {
        report::advice(self.0.advise(&mut arguments::bot(options)?).or_throw()?)
    }

    /// Makes the move that `advise` gives, unless the game is over. It marks the game as assisted.
    #[wasm_bindgen(js_name = botMove, unchecked_return_type = "Outcome | undefined")]
    pub fn bot_move(
        &mut self,
        #[wasm_bindgen(unchecked_optional_param_type = "BotOptions")] options: JsValue,
    ) -> Result<Option<String>> {
        let outcome = self.0.bot_move(&mut arguments::bot(options)?, now()).or_throw()?;
        Ok(outcome.map(|outcome| outcome.name().into()))
    }

    /// Lets the bot play to the end. It marks the game as assisted.
    #[wasm_bindgen(js_name = botPlay, unchecked_return_type = "State")]
    pub fn bot_play(
        &mut self,
        #[wasm_bindgen(unchecked_optional_param_type = "BotOptions")] options: JsValue,
    ) -> Result<String> {
        let mut bot = arguments::bot(options)?;
        while self.0.bot_move(&mut bot, now()).or_throw()?.is_some() {}
        Ok(self.state())
    }

    /// The chance that revealing each cell hits a mine, by the game's first-click rule and its
    /// policy on guesses. It marks a game that is not over as assisted.
    #[wasm_bindgen(unchecked_return_type = "Odds")]
    pub fn odds(
        &mut self,
        #[wasm_bindgen(unchecked_optional_param_type = "SolverOptions")] options: JsValue,
    ) -> Result<JsValue> {
        Ok(results::odds(&self.0.risks(&mut arguments::solver(options)?).or_throw()?))
    }

    /// Marks the game as assisted for good, for help that it cannot see, such as a look at `layout`.
    #[wasm_bindgen(js_name = markAssisted)]
    pub fn mark_assisted(&mut self) {
        self.0.mark_assisted();
    }

    /// The guesses so far, and how lucky they were.
    #[cfg(feature = "full")]
    #[wasm_bindgen(unchecked_return_type = "Review")]
    pub fn review(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "SolverOptions")] options: JsValue,
    ) -> Result<JsValue> {
        let solver = arguments::solver(options)?;
        Review::of_game(&self.0, &solver).or_throw().and_then(report::review)
    }

    /// The longest pauses and the wasted clicks, and for a win the fewest clicks that were found.
    #[cfg(feature = "full")]
    #[wasm_bindgen(unchecked_return_type = "Pace")]
    pub fn pace(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "SolverOptions")] options: JsValue,
    ) -> Result<JsValue> {
        let solver = arguments::solver(options.clone())?;
        report::pace(&Pace::of_game(&self.0, &solver).or_throw()?, arguments::budget(options)?)
    }

    #[cfg(feature = "full")]
    #[wasm_bindgen(js_name = _trendEntry, skip_typescript)]
    pub fn trend_entry(&self, options: JsValue) -> Result<TrendEntry> {
        TrendEntry::of_game(&self.0, &arguments::solver(options)?, now())
    }
}
