//! What a player chooses before a game.

use core::ops::RangeInclusive;

use super::Guesses;
use crate::generate::{self, Difficulty, Request, Version};
use crate::grid::{Error, Pos, Shape, Size};
use crate::layout::{FirstClick, Level};

/// A cell and all that can touch it.
const LARGEST_OPENING: u32 = 9;

/// What kind of game to deal. [`Game::new`](super::Game::new) checks it.
///
/// ```
/// use minesweeper::Level;
/// use minesweeper::game::Settings;
///
/// let mut settings = Settings::from_level(Level::Expert);
/// settings.no_guess = true;
/// settings.bbbv = Some(120..=150);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Settings {
    /// The board's width and height.
    pub size: Size,
    /// The number of mines.
    pub mine_count: u32,
    /// What the first reveal is promised.
    pub first_click: FirstClick,
    /// Whether cycling a mark goes through a question mark.
    pub question_marks: bool,
    /// Whether logic alone must clear the board. A game then sets
    /// [`first_click`](Self::first_click) to an opening.
    pub no_guess: bool,
    /// The range that the layout's 3BV must lie in, if any.
    pub bbbv: Option<RangeInclusive<u32>>,
    /// The generator that turns the seed into a layout.
    pub generator_version: Version,
    /// The hardest logic that the board must need, if any. A game then sets
    /// [`no_guess`](Self::no_guess).
    pub difficulty: Option<Difficulty>,
    /// Whether mines move so that luck does not decide a guess.
    pub guesses: Guesses,
    /// The board's shape, or `None` for the plain grid. It must have the [`size`](Self::size).
    pub shape: Option<Shape>,
    /// The lives, at least 1. Each mine that is hit costs one, and the last ends the game.
    pub lives: u32,
}

impl Settings {
    /// A custom board with a safe first click, one life, no question marks and no other demands.
    #[must_use]
    pub fn new(size: Size, mine_count: u32) -> Self {
        Self {
            size,
            mine_count,
            first_click: FirstClick::default(),
            question_marks: false,
            no_guess: false,
            bbbv: None,
            generator_version: Version::default(),
            difficulty: None,
            guesses: Guesses::default(),
            shape: None,
            lives: 1,
        }
    }

    /// Like [`new`](Self::new), for any shape.
    ///
    /// ```
    /// use minesweeper::game::{Game, Settings};
    /// use minesweeper::{Grid, Shape, Size};
    ///
    /// let shape = Shape::new(Size::new(9, 9)?).with_grid(Grid::Hex)?;
    /// let mut settings = Settings::from_shape(shape, 10);
    /// settings.lives = 3;
    /// assert_eq!(Game::new(settings, 7)?.view().lives_left(), 3);
    /// # Ok::<(), minesweeper::game::Error>(())
    /// ```
    #[must_use]
    pub fn from_shape(shape: Shape, mine_count: u32) -> Self {
        let plain = Self::new(shape.size(), mine_count);
        Self { shape: (!shape.is_plain()).then_some(shape), ..plain }
    }

    /// The board's shape, plain or not.
    #[must_use]
    pub fn shape(&self) -> Shape {
        self.shape.clone().unwrap_or(Shape::new(self.size))
    }

    /// Like [`new`](Self::new), for a standard level.
    #[must_use]
    pub fn from_level(level: Level) -> Self {
        Self::new(level.size(), level.mine_count())
    }

    /// The standard level that has this size and mine count, if one does and the grid is plain.
    #[must_use]
    pub fn level(&self) -> Option<Level> {
        let board = (self.size, self.mine_count);
        let level = Level::ALL.iter().find(|level| (level.size(), level.mine_count()) == board);
        level.copied().filter(|_| self.shape().is_plain())
    }

    /// Makes the checks that need no board and no search.
    pub(crate) fn check(&self) -> Result<(), generate::Error> {
        let found = self.shape().size();
        if found != self.size {
            return Err(Error::SizeMismatch { expected: self.size, found }.into());
        } else if self.lives == 0 {
            return Err(Error::TooFewLives { lives: 0 }.into());
        }
        self.request(0).with_start(self.roomiest_start()).check()
    }

    /// A first click round which the mines fit, if they fit round any.
    fn roomiest_start(&self) -> Pos {
        let shape = self.shape();
        let is_crowded = self.mine_count.saturating_add(LARGEST_OPENING) > shape.cell_count();
        if is_crowded { shape.corner() } else { shape.centre() }
    }

    /// The request that deals the mines of a game with these settings and this seed. Give it the
    /// game's first reveal as its [start](Request::with_start).
    ///
    /// ```
    /// use minesweeper::Level;
    /// use minesweeper::game::{Game, Settings};
    ///
    /// let settings = Settings::from_level(Level::Beginner);
    /// let layout = settings.request(7).with_start((2, 3)).generate()?;
    /// let mut game = Game::new(settings, 7)?;
    /// game.reveal((2, 3), 0)?;
    /// assert_eq!(game.layout(), Some(&layout));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn request(&self, seed: u64) -> Request<Shape> {
        let mut request = Request::from_shape(self.shape(), self.mine_count, seed)
            .with_first_click(self.first_click)
            .with_no_guess(self.no_guess)
            .with_version(self.generator_version);
        if let Some(grade) = self.difficulty {
            request = request.with_difficulty(grade);
        }
        if let Some(range) = self.bbbv.clone() {
            request = request.with_bbbv(range);
        }
        request
    }
}
