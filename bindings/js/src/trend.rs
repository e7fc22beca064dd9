//! How a player's speed changes over many games.

use js_sys::{Array, Function, Reflect};
use minesweeper::game::Game;
use minesweeper::replay::{Pace, Recording};
use minesweeper::report::{Played, ReplayScores, Scores, Trend};
use minesweeper::solver::Solver;
use minesweeper::{Shape, State};
use wasm_bindgen::convert::TryFromJsValue;
use wasm_bindgen::prelude::*;

use crate::errors::{bad, refusal};
use crate::{Result, Throw, arguments, report};

/// What a trend needs of one game.
#[wasm_bindgen(skip_typescript)]
pub struct TrendEntry {
    /// The shape and the number of mines.
    board: (Shape, u32),
    state: State,
    played_at: Option<u64>,
    scores: Scores,
    pace: Pace,
}

impl TrendEntry {
    pub(crate) fn of_game(game: &Game, solver: &Solver, now_ms: u64) -> Result<Self> {
        Ok(Self {
            board: (game.view().shape().clone(), game.settings().mine_count),
            state: game.state(),
            played_at: None,
            scores: Scores::new(&game.scores(now_ms)),
            pace: Pace::of_game(game, solver).or_throw()?,
        })
    }

    pub(crate) fn of_recording(recording: &Recording, solver: &Solver) -> Result<Self> {
        let layout = recording.layout();
        Ok(Self {
            board: (layout.shape().clone(), layout.mine_count()),
            state: recording.scores().state,
            played_at: recording.played_at(),
            scores: ReplayScores::new(recording.scores()).game,
            pace: Pace::of_recording(recording, solver).or_throw()?,
        })
    }

    /// Asks a game or a replay for its entry. To take the object itself out of an array would
    /// free it, and leave the caller without it.
    fn ask(played: &JsValue, options: &JsValue) -> Result<Self> {
        let not_played = |_| bad("games", "expected only games and replays");
        let method =
            Reflect::get(played, &"_trendEntry".into()).and_then(JsCast::dyn_into::<Function>);
        Self::try_from_js_value(method.map_err(not_played)?.call1(played, options)?)
            .map_err(not_played)
    }

    fn played(&self) -> Played<'_> {
        Played {
            won: self.state == State::Won,
            played_at: self.played_at,
            scores: &self.scores,
            pace: &self.pace,
        }
    }
}

/// How a player's speed changes over `games`, and which deductions take them longest. All must
/// have the same shape and number of mines.
#[wasm_bindgen(unchecked_return_type = "Trend")]
pub fn trend(
    #[wasm_bindgen(unchecked_param_type = "readonly (Game | Replay)[]")] games: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "SolverOptions")] options: JsValue,
) -> Result<JsValue> {
    // Bad options are refused even if there is no game to use them on.
    arguments::budget(options.clone())?;
    let games = games.dyn_ref::<Array>().ok_or_else(|| bad("games", "expected an array"))?;
    let entries = games.iter().map(|played| TrendEntry::ask(&played, &options));
    let entries = entries.collect::<Result<Vec<_>>>()?;
    if !entries.iter().all(|entry| entry.board == entries[0].board) {
        return Err(refusal("refused", "games of different shapes or mine counts do not compare"));
    }
    let games: Vec<_> = entries.iter().map(TrendEntry::played).collect();
    report::plain(&Trend::new(&games).or_throw()?)
}
