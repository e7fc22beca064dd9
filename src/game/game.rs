//! The game type: starting one and reading it. What changes it is in `play`.

use core::fmt;

use super::clock::Clock;
use super::encoding::Recipe;
use super::record::{Record, read_entries};
use super::undo_stack::UndoStack;
use super::{Entry, Error, Givens, Replay, Scores, Settings, Setup, TimedMove};
use crate::board::{DynBoard, State, View};
use crate::grid::{Limits, Pos};
use crate::layout::{DynLayout, FirstClick};
use crate::mouse::Mouse;
use crate::solver::session::Follower;
use crate::stats;

/// One sitting at a board.
///
/// A game reads no clock: each call that needs the time takes `now_ms`, in milliseconds from any
/// origin. A time that lies before the previous one counts as no time passed. An error leaves the
/// game as it was before the move that failed.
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
#[derive(Clone)]
pub struct Game {
    pub(super) recipe: Recipe,
    pub(super) undo_stack: UndoStack,
    pub(super) record: Record,
    pub(super) clock: Clock,
    pub(super) mouse: Mouse,
    pub(super) clicks: u64,
    /// Whether the clock has started. Undo does not take that back.
    pub(super) started: bool,
    pub(super) paused: bool,
    pub(super) assisted: bool,
    /// Whether the record has an entry with a time. Its time is counted from the first.
    pub(super) is_timed: bool,
    /// Whether the record has an [`Event::Totals`](super::Event::Totals).
    pub(super) has_totals: bool,
    /// What the record last said of question marks.
    pub(super) recorded_question_marks: bool,
    /// What the ID says of them: the setting at the moment when the game got its ID.
    pub(super) question_marks_in_id: bool,
    /// What the cheap rules prove, for the policy and the bot. It takes no memory until they ask.
    pub(super) follower: Follower,
    /// How often the mines have moved.
    pub(super) mine_moves: u64,
    /// The limits that it was opened within. Those on steps hold for its later calls.
    pub(super) limits: Limits,
    /// The 3BV that the givens solve.
    pub(super) given_bbbv: u32,
    /// The same, as far as the first view tells it.
    pub(super) given_seen_bbbv: u32,
}

impl Game {
    /// An undealt game. The settings, the seed and the first reveal decide its mines.
    ///
    /// # Errors
    /// If the shape has another size, there is no life, it is plain that no first click can meet
    /// the settings, or memory runs out.
    pub fn new(mut settings: Settings, seed: u64) -> Result<Self, Error> {
        settings.no_guess |= settings.difficulty.is_some();
        if settings.no_guess {
            settings.first_click = FirstClick::Opening;
        }
        settings.check()?;
        settings.shape.take_if(|shape| shape.is_plain());
        let recipe = Recipe { settings, seed: Some(seed), start: None, givens: Givens::default() };
        Ok(Self::from_recipe(recipe, None)?)
    }

    /// A game on these mines. `start` is the first click that the layout came with, if any: it is
    /// kept as the game's [`start`](Self::start), and is not revealed.
    ///
    /// # Errors
    /// If `start` is no cell, or memory runs out.
    pub fn from_layout(layout: DynLayout, start: Option<Pos>) -> Result<Self, Error> {
        Self::from_setup(Setup { start, ..Setup::new(layout) })
    }

    /// Like [`from_layout`](Self::from_layout), with lives or givens.
    ///
    /// # Errors
    /// Also if there is no life, or a given is a mine or no cell.
    pub fn from_setup(Setup { layout, start, givens, lives }: Setup) -> Result<Self, Error> {
        let mut recipe = Recipe::imported(layout.shape().clone(), layout.mine_count());
        recipe.start = start.map(|start| layout.shape().check(start)).transpose()?;
        recipe.givens = Givens::new(layout.size(), &givens)?;
        recipe.settings.lives = lives;
        Ok(Self::from_recipe(recipe, Some(layout))?)
    }

    pub(super) fn from_recipe(
        recipe: Recipe,
        layout: Option<DynLayout>,
    ) -> Result<Self, crate::Error> {
        let settings = &recipe.settings;
        let mut record = Record::default();
        let mut board = match layout {
            Some(layout) => {
                record.push_mines(&layout)?;
                DynBoard::from_layout(layout)?
            }
            // The board's own seed is never used, since `deal` comes before any reveal.
            None => DynBoard::from_shape(
                settings.shape(),
                settings.mine_count,
                recipe.seed.unwrap_or(0),
            )?,
        };
        board.set_lives(settings.lives)?;
        board.check_givens(recipe.givens.cells(board.size()))?;
        recipe.givens.open_on(&mut board);
        board.set_question_marks(settings.question_marks);
        // Once the start is fixed, an undealt view must not promise that any cell is safe.
        let is_fixed = recipe.start.is_some() && board.state() == State::Undealt;
        board.set_first_click(if is_fixed { FirstClick::Any } else { settings.first_click });
        Ok(Self {
            question_marks_in_id: settings.question_marks,
            follower: Follower::default(),
            given_bbbv: recipe.givens.bbbv(&board),
            given_seen_bbbv: recipe.givens.seen_bbbv(board.view()),
            recipe,
            undo_stack: UndoStack::new(board),
            record,
            clock: Clock::default(),
            mouse: Mouse::new(),
            clicks: 0,
            started: false,
            paused: false,
            assisted: false,
            is_timed: false,
            has_totals: false,
            recorded_question_marks: false,
            mine_moves: 0,
            limits: Limits::NONE,
        })
    }

    /// Changes [`Settings::question_marks`]. Question marks that are on the board stay, and so
    /// does the [`id`](Self::id), once the game has one.
    pub fn set_question_marks(&mut self, enabled: bool) {
        if !self.recipe.names_a_board() {
            self.question_marks_in_id = enabled;
        }
        self.recipe.settings.question_marks = enabled;
        self.undo_stack.set_question_marks(enabled);
    }

    /// The board, to read. It holds the hidden mines, so give a player or a solver the
    /// [`view`](Self::view).
    #[must_use]
    pub fn board(&self) -> &DynBoard {
        self.undo_stack.board()
    }

    /// What the player sees.
    #[must_use]
    pub fn view(&self) -> View<'_> {
        self.board().view()
    }

    /// How far the game has come.
    #[must_use]
    pub fn state(&self) -> State {
        self.board().state()
    }

    /// The cells that the last move, undo or redo changed, in reading order.
    pub fn changes(&self) -> impl Iterator<Item = Pos> + Clone {
        self.board().changes()
    }

    /// The mines, hidden ones included. `None` while the game is undealt. If they have
    /// [moved](super::Guesses), these are the latest, and all [`moves`](Self::moves) play on them
    /// as they did at the time.
    #[must_use]
    pub fn layout(&self) -> Option<&DynLayout> {
        self.board().layout()
    }

    /// The settings. An imported game has its layout's shape and mine count, and the rule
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

    /// The cells that were open from the beginning, in reading order. No undo closes them.
    pub fn givens(&self) -> impl Iterator<Item = Pos> + Clone {
        self.recipe.givens.cells(self.board().size())
    }

    pub(crate) fn given_plane(&self) -> &Givens {
        &self.recipe.givens
    }

    /// The clock: milliseconds from the first reveal to the end or to `now_ms`, without pauses.
    /// With givens or an [opened start](Self::open_start), it runs from the player's first move.
    #[must_use]
    pub fn time_ms(&self, now_ms: u64) -> u64 {
        self.clock.time_ms(now_ms)
    }

    /// Goes over to another source of time, which shows `new_now_ms` when the old one shows
    /// `old_now_ms`. The clock keeps its reading, and nothing is recorded.
    pub fn shift_clock(&mut self, old_now_ms: u64, new_now_ms: u64) {
        self.clock.shift(old_now_ms, new_now_ms);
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
        &self.undo_stack.moves()[..self.undo_stack.done()]
    }

    /// The moves that [`redo`](Self::redo) would make, the next one first.
    #[must_use]
    pub fn undone_moves(&self) -> &[TimedMove] {
        &self.undo_stack.moves()[self.undo_stack.done()..]
    }

    /// All that happened, oldest first: also the clicks that did nothing, pauses, undone moves,
    /// the mouse and the mines.
    ///
    /// ```
    /// use minesweeper::game::{Event, Game};
    /// use minesweeper::{DynLayout, Size};
    ///
    /// // . . * . .
    /// let mut game = Game::from_layout(DynLayout::from_mines(Size::new(5, 1)?, [(2, 0)])?, None)?;
    /// game.reveal((0, 0), 1_000)?;
    /// game.pause(2_000);
    /// game.resume(9_000);
    /// game.reveal((0, 0), 9_500)?;
    /// let last = game.record().last().unwrap();
    /// assert!(matches!(last.event, Event::Move { changed: false, .. }));
    /// assert_eq!((last.elapsed_ms, game.time_ms(9_500)), (8_500, 1_500));
    /// # Ok::<(), minesweeper::game::Error>(())
    /// ```
    pub fn record(&self) -> impl Iterator<Item = Entry<'_>> + Clone {
        read_entries(self.record.bytes(), self.board().shape())
    }

    /// Whether the clock and the clicks follow from the [`record`](Self::record) alone. They do
    /// unless the game was begun in a save of version 1, whose totals are taken on trust.
    #[must_use]
    pub fn has_whole_record(&self) -> bool {
        !self.has_totals
    }

    /// The scores so far. Until the game is over they tell only what the view does, so the total
    /// 3BV is 0. This reads the whole board; [`time_ms`](Self::time_ms) does not.
    #[must_use]
    pub fn scores(&self, now_ms: u64) -> Scores {
        let (bbbv, solved_bbbv) = match self.layout().filter(|_| self.state().is_over()) {
            Some(layout) => (stats::bbbv(layout), stats::solved_bbbv(self.board())),
            None => (0, stats::seen_bbbv(self.view())),
        };
        let given_bbbv = if self.state().is_over() {
            self.given_bbbv
        } else {
            self.given_seen_bbbv - self.recipe.givens.reached_by_openings(self.view())
        };
        Scores {
            time_ms: self.time_ms(now_ms),
            clicks: self.clicks,
            bbbv: bbbv.saturating_sub(given_bbbv),
            solved_bbbv: solved_bbbv.saturating_sub(given_bbbv),
            hits: self.view().hits(),
        }
    }

    /// The game's [`moves`](Self::moves) so far, to go through one by one.
    ///
    /// # Errors
    /// If memory runs out.
    pub fn replay(&self) -> Result<Replay, Error> {
        Ok(Replay::new(self.undo_stack.try_clone()?, &self.recipe.givens))
    }

    /// Like `clone`, which aborts the process when memory runs out.
    ///
    /// # Errors
    /// If memory runs out.
    pub fn try_clone(&self) -> Result<Self, Error> {
        let undo_stack = self.undo_stack.try_clone()?;
        let record = self.record.try_clone()?;
        let follower = Follower::default();
        Ok(Self { recipe: self.recipe.try_clone()?, undo_stack, record, follower, ..*self })
    }
}

/// This gives away neither a hidden mine nor the seed, so it is safe in a log.
impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game")
            .field("settings", self.settings())
            .field("clicks", &self.clicks)
            .field("paused", &self.paused)
            .field("assisted", &self.assisted)
            .field("view", &self.view())
            .finish_non_exhaustive()
    }
}
