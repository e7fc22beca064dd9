//! A game in play.

use minesweeper::mouse::{CELL_SIZE, Input, Point};
#[cfg(feature = "full")]
use minesweeper::replay::{Pace, Recording, Review};
use minesweeper::report::Scores;
use minesweeper::solver::Solver;
use minesweeper::{Move, game};
use wasm_bindgen::prelude::*;

use crate::arguments::{self, Options, bad, cell, checked, named};
use crate::layout::Layout;
use crate::position::Position;
use crate::puzzle::Puzzle;
#[cfg(feature = "full")]
use crate::replay::Replay;
use crate::shape::Shape;
#[cfg(feature = "full")]
use crate::trend::TrendEntry;
use crate::{Result, Throw, report, results, settings};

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

impl Game {
    fn play(&mut self, action: Move) -> Result<String> {
        Ok(self.0.play(action, now()).or_throw()?.name().into())
    }
}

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

    #[wasm_bindgen(unchecked_return_type = "Outcome")]
    pub fn reveal(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] x: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] y: JsValue,
    ) -> Result<String> {
        self.play(Move::Reveal(cell(x, y)?))
    }

    /// Reveals each cell in turn, as a click and a step of undo of its own. The outcome and `changes`
    /// are those of all together. If one is no cell, none is opened. If a guess cannot be judged,
    /// the reveals before it stand.
    #[wasm_bindgen(js_name = revealAll, unchecked_return_type = "Outcome")]
    pub fn reveal_all(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "readonly Pos[]")] cells: JsValue,
    ) -> Result<String> {
        let cells = arguments::cells("cells", cells)?;
        Ok(self.0.reveal_all(&cells, now()).or_throw()?.name().into())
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

    /// What each cell shows, at `y * width + x`: its number if it is open, or else a `Cell`.
    pub fn cells(&self) -> Result<Vec<u8>> {
        results::cells(self.0.view())
    }

    /// The indices of the cells that the last move, undo or redo changed.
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

    #[wasm_bindgen(getter)]
    pub fn shape(&self) -> Shape {
        Shape(self.0.view().shape().clone())
    }

    #[wasm_bindgen(getter)]
    pub fn width(&self) -> u32 {
        self.0.view().size().width()
    }

    #[wasm_bindgen(getter)]
    pub fn height(&self) -> u32 {
        self.0.view().size().height()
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
