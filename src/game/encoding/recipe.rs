//! Where a game's board comes from, and the bytes that say so in a save and in an ID.

use super::{Fault, Mines, Reader, Writer, ensure, index_of, pos_at};
use crate::game::{Givens, Guesses, Settings};
use crate::generate::{Difficulty, Version};
use crate::grid::{Error, Pos, Shape, Size};
use crate::layout::{DynLayout, FirstClick};

// A value's code is its place in its list.
const FIRST_CLICKS: [FirstClick; 3] = [FirstClick::Any, FirstClick::Safe, FirstClick::Opening];
const DIFFICULTIES: [Difficulty; 4] =
    [Difficulty::OneClue, Difficulty::TwoClues, Difficulty::ClueSet, Difficulty::MineCount];
const FAIR_GUESSES: [Guesses; 2] = [Guesses::Forgiving, Guesses::Strict];

/// The dealer's code is the generator's version times this, plus the first-click rule's code.
const RULES_PER_VERSION: u64 = 4;

#[derive(Clone)]
pub(crate) struct Recipe {
    pub(crate) settings: Settings,
    /// `None` for an imported layout.
    pub(crate) seed: Option<u64>,
    pub(crate) start: Option<Pos>,
    /// Only an imported layout has any.
    pub(crate) givens: Givens,
}

impl Recipe {
    /// Nothing protects the first click of an imported layout.
    pub(crate) fn imported(shape: Shape, mine_count: u32) -> Self {
        let settings =
            Settings { first_click: FirstClick::Any, ..Settings::from_shape(shape, mine_count) };
        Self { settings, seed: None, start: None, givens: Givens::default() }
    }

    pub(crate) fn try_clone(&self) -> Result<Self, Error> {
        Ok(Self { settings: self.settings.clone(), givens: self.givens.try_clone()?, ..*self })
    }

    /// Whether a save of version 1 has no place for it.
    pub(crate) fn is_newer_than_v1(&self) -> bool {
        let Settings { difficulty, guesses, .. } = self.settings;
        difficulty.is_some() || guesses != Guesses::Classic || self.has_extras()
    }

    /// Whether the board is decided, so that the game has an ID.
    pub(crate) fn names_a_board(&self) -> bool {
        self.seed.is_none() || self.start.is_some()
    }

    /// Writes all but the [extras](Self::write_extras).
    pub(crate) fn write(&self, writer: &mut Writer) -> Result<(), Error> {
        let Self { settings, seed, start, .. } = self;
        writer.flags([
            seed.is_some(),
            start.is_some(),
            settings.question_marks,
            settings.no_guess,
            settings.bbbv.is_some(),
            settings.difficulty.is_some(),
            settings.guesses != Guesses::Classic,
        ])?;
        writer.number(settings.size.width())?;
        writer.number(settings.size.height())?;
        writer.number(settings.mine_count)?;
        if let Some(seed) = *seed {
            let version = u64::from(settings.generator_version.number());
            writer
                .number(version * RULES_PER_VERSION + code(&FIRST_CLICKS, settings.first_click))?;
            writer.number(seed)?;
        }
        if let Some(range) = &settings.bbbv {
            writer.number(*range.start())?;
            writer.number(*range.end())?;
        }
        if let Some(difficulty) = settings.difficulty {
            writer.number(code(&DIFFICULTIES, difficulty))?;
        }
        if settings.guesses != Guesses::Classic {
            writer.number(code(&FAIR_GUESSES, settings.guesses))?;
        }
        start.map_or(Ok(()), |start| writer.number(index_of(settings.size, start)))
    }

    pub(crate) fn read(reader: &mut Reader<'_>) -> Result<Self, Fault> {
        let [seeded, has_start, question_marks, no_guess, ranged, graded, fair] = reader.flags()?;
        let needs_seed = no_guess || ranged || fair;
        ensure(seeded || !needs_seed, "an imported layout has settings for dealing")?;
        ensure(no_guess || !graded, "it has a difficulty but is not no-guess")?;
        let size = Size::new(reader.number()?, reader.number()?)?;
        let mut recipe = Self::imported(size.into(), size.check_mine_count(reader.number()?)?);
        let settings = &mut recipe.settings;
        settings.question_marks = question_marks;
        settings.no_guess = no_guess;
        if seeded {
            let dealer = u64::from(reader.number::<u32>()?);
            let version = (dealer / RULES_PER_VERSION) as u32;
            ensure(version != 0, "its generator's version is 0")?;
            settings.generator_version = Version::from_number(version).ok_or(Fault::Newer)?;
            settings.first_click = value(&FIRST_CLICKS, dealer % RULES_PER_VERSION)?;
            let opening = settings.first_click == FirstClick::Opening;
            ensure(opening || !no_guess, "it is no-guess without an opening")?;
            recipe.seed = Some(reader.number()?);
        }
        if ranged {
            let range = reader.number()?..=reader.number()?;
            ensure(!range.is_empty(), "its 3BV range is empty")?;
            settings.bbbv = Some(range);
        }
        if graded {
            settings.difficulty = Some(value(&DIFFICULTIES, reader.number()?)?);
        }
        if fair {
            settings.guesses = value(&FAIR_GUESSES, reader.number()?)?;
        }
        if has_start {
            recipe.start = Some(pos_at(size, reader.number()?)?);
        }
        Ok(recipe)
    }

    /// The layout that `bytes` hold, if a game of this recipe can have it.
    pub(crate) fn checked_layout(&self, bytes: &[u8]) -> Result<DynLayout, Fault> {
        ensure(self.names_a_board(), "it has no start")?;
        let layout = Mines { shape: &self.settings.shape(), bytes }.to_layout()?;
        let is_counted = layout.mine_count() == self.settings.mine_count;
        ensure(is_counted, "the layout has another number of mines")?;
        Ok(layout)
    }
}

fn code<T: PartialEq>(list: &[T], value: T) -> u64 {
    list.iter().take_while(|&listed| *listed != value).count() as u64
}

/// The inverse of [`code`]. Higher codes belong to later releases.
fn value<T: Copy>(list: &[T], code: u64) -> Result<T, Fault> {
    usize::try_from(code).ok().and_then(|place| list.get(place)).copied().ok_or(Fault::Newer)
}
