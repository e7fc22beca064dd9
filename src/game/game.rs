//! The game type: starting one, moving in it and reading it. IDs and saves have their own files.

use core::ops::ControlFlow;

use super::clock::Clock;
use super::history::History;
use super::recipe::Recipe;
use super::{Error, Replay, Scores, Settings, TimedMove};
use crate::board::{Cell, DynBoard, Mark, Move, Outcome, State, View};
use crate::generate::{DEFAULT_BUDGET, Progress};
use crate::grid::Pos;
use crate::layout::{DynLayout, FirstClick};
use crate::solver::{Hint, Reason, Solver};
use crate::stats;

/// One sitting at a board.
///
/// A game reads no clock: each call that needs the time takes `now_ms`, in milliseconds from any
/// origin. A time that lies before the previous one counts as no time passed. An error leaves the
/// game as it was.
///
/// ```
/// use minesweeper::game::Game;
/// use minesweeper::{DynLayout, Outcome, Size};
///
/// // . . * . .
/// let mut game = Game::from_layout(DynLayout::from_mines(Size::new(5, 1)?, [(2, 0)])?, None)?;
/// game.reveal((0, 0), 5_000)?;
/// assert_eq!(game.reveal((2, 0), 7_000)?, Outcome::Lost);
/// assert_eq!(game.view().to_string(), "01XHH");
/// assert_eq!(game.scores(60_000).bbbv_per_second(), Some(0.5));
///
/// game.undo(60_000)?;
/// let game = Game::load(&game.save(61_000)?, 0)?;
/// assert_eq!(game.view().to_string(), "01HHH");
/// assert_eq!(game.time_ms(0), 3_000);
/// assert!(game.is_assisted());
/// # Ok::<(), minesweeper::game::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    pub(super) recipe: Recipe,
    pub(super) history: History,
    pub(super) clock: Clock,
    pub(super) clicks: u64,
    /// Whether a cell has ever been revealed. Undo does not take that back.
    pub(super) started: bool,
    pub(super) paused: bool,
    pub(super) assisted: bool,
}

impl Game {
    /// An undealt game. The settings, the seed and the first reveal decide its mines.
    ///
    /// # Errors
    /// If it is plain that no first click can meet the settings, or memory runs out.
    pub fn new(mut settings: Settings, seed: u64) -> Result<Self, Error> {
        if settings.no_guess {
            settings.first_click = FirstClick::Opening;
        }
        // An opening in a corner leaves the most room for mines.
        settings.request(seed).with_start((0, 0)).check()?;
        Ok(Self::from_recipe(Recipe { settings, seed: Some(seed), start: None }, None)?)
    }

    /// A game on these mines. `start` is the first click that the layout came with, if any: it is
    /// kept as the game's [`start`](Self::start), and is not revealed.
    ///
    /// # Errors
    /// If `start` is off the board, or memory runs out.
    pub fn from_layout(layout: DynLayout, start: Option<Pos>) -> Result<Self, Error> {
        let start = start.map(|start| layout.size().check(start)).transpose()?;
        let recipe = Recipe::imported(layout.size(), layout.mine_count(), start);
        Ok(Self::from_recipe(recipe, Some(layout))?)
    }

    pub(super) fn from_recipe(
        recipe: Recipe,
        layout: Option<DynLayout>,
    ) -> Result<Self, crate::Error> {
        let settings = &recipe.settings;
        let mut board = match layout {
            Some(layout) => DynBoard::from_layout(layout)?,
            // The board's own seed is never used, since `deal` comes before any reveal.
            None => DynBoard::new(settings.size, settings.mine_count, 0)?,
        };
        board.set_question_marks(settings.question_marks);
        // Once the start is fixed, an undealt view must not promise that any cell is safe.
        let is_fixed = recipe.start.is_some() && board.state() == State::Undealt;
        board.set_first_click(if is_fixed { FirstClick::Any } else { settings.first_click });
        Ok(Self {
            recipe,
            history: History::new(board),
            clock: Clock::default(),
            clicks: 0,
            started: false,
            paused: false,
            assisted: false,
        })
    }

    /// Places the mines as a first reveal of `start` would, without revealing it. A game that has
    /// a [`start`](Self::start) already keeps that one, and a dealt game is left alone.
    /// From then on no other cell is protected.
    ///
    /// Call this before the first reveal to keep a long search off the clock.
    ///
    /// # Errors
    /// If `start` is off the board or no layout is found. The game stays undealt.
    pub fn deal(&mut self, start: impl Into<Pos>) -> Result<(), Error> {
        self.deal_with(start, DEFAULT_BUDGET, |_| ControlFlow::Continue(()))
    }

    /// Like [`deal`](Self::deal), with a `budget` of steps, and a `report` that follows the search
    /// as in [`generate_with`](crate::generate::Request::generate_with).
    ///
    /// # Errors
    /// Also if `report` breaks.
    pub fn deal_with(
        &mut self,
        start: impl Into<Pos>,
        budget: u64,
        report: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<(), Error> {
        let asked = self.recipe.settings.size.check(start.into())?;
        if let (State::Undealt, Some(seed)) = (self.state(), self.recipe.seed) {
            let start = self.recipe.start.unwrap_or(asked);
            let request = self.recipe.settings.request(seed).with_start(start).with_budget(budget);
            self.history.set_layout(&request.generate_with(report)?)?;
            self.recipe.start = Some(start);
        }
        Ok(())
    }

    /// Makes a move by the [board's rules](crate::BoardOf::play). The first reveal deals, within
    /// the default budget, and starts the clock. A move that changes the board drops the moves that
    /// could be redone.
    ///
    /// # Errors
    /// If the cell is off the board, the game is paused, dealing fails, or memory runs out.
    pub fn play(&mut self, action: Move, now_ms: u64) -> Result<Outcome, Error> {
        self.refuse_if_paused()?;
        let pos = self.recipe.settings.size.check(action.pos())?;
        if action == Move::Reveal(pos) && self.history.board().reveal_would_deal(pos) {
            self.history.reserve_first_reveal()?;
            self.deal(pos)?;
        }
        let was_over = self.state().is_over();
        let outcome = self.history.play(action, self.time_ms(now_ms))?;
        self.clicks = self.clicks.saturating_add(u64::from(!was_over));
        self.started |= matches!(outcome, Outcome::Opened(_) | Outcome::Won | Outcome::Lost);
        self.update_clock(now_ms);
        Ok(outcome)
    }

    /// [Plays](Self::play) [`Move::Reveal`].
    ///
    /// # Errors
    /// As for `play`.
    pub fn reveal(&mut self, pos: impl Into<Pos>, now_ms: u64) -> Result<Outcome, Error> {
        self.play(Move::Reveal(pos.into()), now_ms)
    }

    /// [Plays](Self::play) [`Move::Chord`].
    ///
    /// # Errors
    /// As for `play`.
    pub fn chord(&mut self, pos: impl Into<Pos>, now_ms: u64) -> Result<Outcome, Error> {
        self.play(Move::Chord(pos.into()), now_ms)
    }

    /// [Plays](Self::play) [`Move::CycleMark`].
    ///
    /// # Errors
    /// As for `play`.
    pub fn cycle_mark(&mut self, pos: impl Into<Pos>, now_ms: u64) -> Result<Outcome, Error> {
        self.play(Move::CycleMark(pos.into()), now_ms)
    }

    /// [Plays](Self::play) [`Move::SetMark`].
    ///
    /// # Errors
    /// As for `play`.
    pub fn set_mark(
        &mut self,
        pos: impl Into<Pos>,
        mark: Mark,
        now_ms: u64,
    ) -> Result<Outcome, Error> {
        self.play(Move::SetMark(pos.into(), mark), now_ms)
    }

    /// Takes back the last move, even one that ended the game, and marks the game as assisted.
    /// Returns that move, or `None` if there is none. The mines, the clock and the clicks stay.
    ///
    /// # Errors
    /// If the game is paused.
    pub fn undo(&mut self, now_ms: u64) -> Result<Option<TimedMove>, Error> {
        self.refuse_if_paused()?;
        let made = self.history.undo();
        self.assisted |= made.is_some();
        self.update_clock(now_ms);
        Ok(made)
    }

    /// Makes the last undone move again. Returns that move, or `None` if there is none.
    ///
    /// # Errors
    /// If the game is paused.
    pub fn redo(&mut self, now_ms: u64) -> Result<Option<TimedMove>, Error> {
        self.refuse_if_paused()?;
        let made = self.history.redo();
        self.update_clock(now_ms);
        Ok(made)
    }

    /// Stops the clock, and refuses moves until [`resume`](Self::resume). Does nothing before the
    /// first reveal or after the end, when the clock stands anyway.
    pub fn pause(&mut self, now_ms: u64) {
        self.paused = self.started && !self.state().is_over();
        self.update_clock(now_ms);
    }

    /// Ends a pause, if there is one.
    pub fn resume(&mut self, now_ms: u64) {
        self.paused = false;
        self.update_clock(now_ms);
    }

    /// The solver's [hint](Solver::hint), or the [`start`](Self::start) in place of a guess while
    /// that cell is safe and not open. If there is a hint, the game is marked as assisted.
    ///
    /// # Errors
    /// If the game is paused, the solver trusts flags that cannot be right, or memory runs out.
    pub fn hint(&mut self, solver: &mut Solver) -> Result<Option<Hint>, Error> {
        self.refuse_if_paused()?;
        let hint = solver.hint(self.view())?.map(|hint| match self.safe_hidden_start() {
            Some(start) if hint.reason() == Reason::Guess => Hint::first_click(self.view(), start),
            _ => hint,
        });
        self.assisted |= hint.is_some();
        Ok(hint)
    }

    /// Marks the game as assisted for good. Call it for help that the game cannot see, such as
    /// probabilities or a bot's moves.
    pub fn mark_assisted(&mut self) {
        self.assisted = true;
    }

    /// Changes [`Settings::question_marks`]. Question marks that are on the board stay.
    pub fn set_question_marks(&mut self, enabled: bool) {
        self.recipe.settings.question_marks = enabled;
        self.history.set_question_marks(enabled);
    }

    /// What the player sees.
    #[must_use]
    pub fn view(&self) -> View<'_> {
        self.history.board().view()
    }

    /// How far the game has come.
    #[must_use]
    pub fn state(&self) -> State {
        self.history.board().state()
    }

    /// The cells that the last move, undo or redo changed, in reading order.
    pub fn changes(&self) -> impl Iterator<Item = Pos> + Clone {
        self.history.board().changes()
    }

    /// The mines, hidden ones included. `None` while the game is undealt.
    #[must_use]
    pub fn layout(&self) -> Option<&DynLayout> {
        self.history.board().layout()
    }

    /// The settings. An imported game has its layout's size and mine count, and the rule
    /// [`FirstClick::Any`].
    #[must_use]
    pub fn settings(&self) -> &Settings {
        &self.recipe.settings
    }

    /// The seed, or `None` for an imported game.
    #[must_use]
    pub fn seed(&self) -> Option<u64> {
        self.recipe.seed
    }

    /// The first click that the mines are placed for, once that is known.
    #[must_use]
    pub fn start(&self) -> Option<Pos> {
        self.recipe.start
    }

    /// The clock: milliseconds from the first reveal to the end or to `now_ms`, without pauses.
    #[must_use]
    pub fn time_ms(&self, now_ms: u64) -> u64 {
        self.clock.read(now_ms)
    }

    /// Whether the game is [paused](Self::pause).
    #[must_use]
    pub fn is_paused(&self) -> bool {
        self.paused
    }

    /// Whether the player has had an undo, a hint or [other help](Self::mark_assisted).
    #[must_use]
    pub fn is_assisted(&self) -> bool {
        self.assisted
    }

    /// The moves that led to the board as it stands, oldest first.
    #[must_use]
    pub fn moves(&self) -> &[TimedMove] {
        &self.history.moves()[..self.history.done()]
    }

    /// The moves that [`redo`](Self::redo) would make, the next one first.
    #[must_use]
    pub fn undone_moves(&self) -> &[TimedMove] {
        &self.history.moves()[self.history.done()..]
    }

    /// The scores so far. This reads the whole board, and the total 3BV tells something of the
    /// hidden mines; [`time_ms`](Self::time_ms) does neither.
    #[must_use]
    pub fn scores(&self, now_ms: u64) -> Scores {
        Scores {
            time_ms: self.time_ms(now_ms),
            clicks: self.clicks,
            bbbv: self.layout().map_or(0, stats::bbbv),
            solved_bbbv: stats::solved_bbbv(self.history.board()),
        }
    }

    /// The game's [`moves`](Self::moves) so far, to go through one by one.
    ///
    /// # Errors
    /// If memory runs out.
    pub fn replay(&self) -> Result<Replay, Error> {
        Ok(Replay::new(self.history.try_clone()?))
    }

    /// Like `clone`, which aborts the process when memory runs out.
    ///
    /// # Errors
    /// If memory runs out.
    pub fn try_clone(&self) -> Result<Self, Error> {
        Ok(Self { recipe: self.recipe.clone(), history: self.history.try_clone()?, ..*self })
    }

    pub(super) fn update_clock(&mut self, now_ms: u64) {
        self.clock.update(now_ms, self.started && !self.paused && !self.state().is_over());
    }

    /// The start, if it was promised to be safe. A view does not tell the solver of that promise.
    fn safe_hidden_start(&self) -> Option<Pos> {
        self.recipe.start.filter(|&start| {
            let is_safe = match (self.recipe.seed, self.layout()) {
                (None, Some(imported)) => !imported.is_mine(start),
                _ => self.recipe.settings.first_click != FirstClick::Any,
            };
            is_safe && !matches!(self.view().cell(start), Some(Cell::Open(_)))
        })
    }

    fn refuse_if_paused(&self) -> Result<(), Error> {
        if self.paused { Err(Error::Paused) } else { Ok(()) }
    }
}
