//! What a grid does not say about itself.

use arrayvec::{ArrayString, ArrayVec};

use super::chars;
use crate::grid::Grid;
use crate::grid::names::names;

/// What a symbol of a [`Legend`] stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Meaning {
    /// A mine of a layout.
    Mine,
    /// A safe cell of a layout.
    Safe,
    /// A hidden cell of a position.
    Hidden,
    /// A flag in a position.
    Flag,
    /// The number 0, in a position or a layout.
    Zero,
    /// No cell: a bracket, a bar or the like.
    Skip,
    /// A hole: a place in the grid that has no cell.
    Hole,
    /// A mine of a position that is known because it cost a life.
    Hit,
}

names!(Meaning, "kind of cell", {
    Mine => "mine",
    Safe => "safe",
    Hidden => "hidden",
    Flag => "flag",
    Zero => "zero",
    Skip => "skip",
    Hole => "hole",
    Hit => "hit",
});

/// The meanings of another program's symbols, the kind of grid, and the mine count of a position
/// without a header.
///
/// The digits `0` to `8` are numbers unless the legend names them. `*`, `.`, `H` and `F` keep their
/// meanings unless the legend gives those to other symbols. A space also stands for a spreadsheet's
/// empty cell.
///
/// ```
/// use minesweeper::Limits;
/// use minesweeper::format::{self, Legend, Meaning};
///
/// let legend = Legend::new().with(Meaning::Hidden, "🟦")?.with(Meaning::Zero, "⬜")?;
/// let document = format::read_within("🟦1️⃣⬜\n🟦1️⃣⬜", &legend.with_mine_count(1), Limits::NONE)?;
/// assert_eq!(document.position().ok_or("a layout")?.to_string(), "H10\n\
///                                                                 H10");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Legend {
    /// The symbols of one character, for a text that has none of the `words`.
    symbols: Symbols,
    /// The same without those that came from a word.
    symbols_beside_words: Symbols,
    /// What was given as several characters, and so may be one symbol.
    words: ArrayVec<(ArrayString<MAX_WORD_BYTES>, Meaning), MAX_WORDS>,
    /// Whether the words make no sense as separate characters.
    needs_words: bool,
    /// What is wrong with the words if they are taken as separate characters after all.
    clash: Option<LegendError>,
    total: Total,
    grid: Option<Grid>,
    wraps: Option<bool>,
}

/// What a legend says of the number of mines.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Total {
    #[default]
    Unsaid,
    Unknown,
    Count(u32),
}

type Symbols = ArrayVec<(char, Meaning), MAX_SYMBOLS>;

const MAX_SYMBOLS: usize = 64;
const MAX_WORDS: usize = 16;
const MAX_WORD_BYTES: usize = 24;

pub(crate) static NO_LEGEND: Legend = Legend::new();

impl Legend {
    /// A legend that says nothing.
    #[must_use]
    pub const fn new() -> Self {
        Self {
            symbols: ArrayVec::new_const(),
            symbols_beside_words: ArrayVec::new_const(),
            words: ArrayVec::new_const(),
            needs_words: false,
            clash: None,
            total: Total::Unsaid,
            grid: None,
            wraps: None,
        }
    }

    /// A format's own symbols, a character each.
    pub(crate) fn of(entries: &[(Meaning, &str)]) -> Self {
        let each = entries
            .iter()
            .flat_map(|&(meaning, symbols)| symbols.chars().map(move |symbol| (symbol, meaning)));
        Self { symbols: each.take(MAX_SYMBOLS).collect(), ..Self::new() }
    }

    /// Gives `meaning` to each character or emoji of `symbols`. Letter case matters.
    ///
    /// In a grid that has `symbols` as a whole cell between separators, it is one symbol, in either
    /// case: `mine`, say. A number like `-1` or `10` always is.
    ///
    /// # Errors
    /// If a symbol would have two meanings, the legend would describe both a layout and a position,
    /// or it would have more than 64 symbols or 16 words.
    pub fn with(mut self, meaning: Meaning, symbols: &str) -> Result<Self, LegendError> {
        let word = as_word(symbols).filter(|_| meaning != Meaning::Skip);
        let is_number = word.is_some_and(|word| is_cell_number(&word));
        let known = self.words.iter().find(|(word, _)| word == symbols).map(|entry| entry.1);
        for (_, symbol) in chars::visible(symbols) {
            let mut clash = |first| {
                let is_of_word = find(&self.symbols_beside_words, symbol).is_none();
                // `mine` and `safe` share an `e`, and so can only be words.
                self.needs_words |= word.is_some() && is_of_word && known.is_none();
                let error = LegendError::TwoMeanings { symbol, first, second: meaning };
                if self.needs_words && word.is_some() && known.is_none() {
                    self.clash.get_or_insert(error);
                    Ok(())
                } else {
                    Err(error)
                }
            };
            match known.or(find(&self.symbols, symbol).filter(|_| !is_number)) {
                Some(first) if first != meaning => clash(first)?,
                None if !is_number => push(&mut self.symbols, (symbol, meaning))?,
                Some(_) | None => {}
            }
            if word.is_none() && find(&self.symbols_beside_words, symbol).is_none() {
                push(&mut self.symbols_beside_words, (symbol, meaning))?;
            }
        }
        if let Some(word) = word.filter(|_| known.is_none()) {
            push(&mut self.words, (word, meaning))?;
            self.needs_words |= is_number;
        }
        if self.is_for_layouts() && self.is_for_positions() {
            return Err(LegendError::LayoutAndPosition);
        }
        Ok(self)
    }

    /// Sets the mine count, flagged mines included. A board that tells its own must agree.
    #[must_use]
    pub fn with_mine_count(self, mine_count: u32) -> Self {
        Self { total: Total::Count(mine_count), ..self }
    }

    /// Says that the board is a position with any number of mines, as a pencil puzzle is. A count in
    /// its header is dropped, and a layout is refused.
    #[must_use]
    pub fn with_unknown_mine_count(self) -> Self {
        Self { total: Total::Unknown, ..self }
    }

    /// Sets the kind of cell. A board that tells its own must agree.
    #[must_use]
    pub fn with_grid(self, grid: Grid) -> Self {
        Self { grid: Some(grid), ..self }
    }

    /// Sets whether opposite edges are joined. A board that tells this itself must agree.
    #[must_use]
    pub fn with_wrap(self, wraps: bool) -> Self {
        Self { wraps: Some(wraps), ..self }
    }

    pub(crate) fn total(&self) -> Total {
        self.total
    }

    pub(crate) fn grid(&self) -> Option<Grid> {
        self.grid
    }

    pub(crate) fn wraps(&self) -> Option<bool> {
        self.wraps
    }

    /// Whether it speaks of any shape but the plain one. Much that tells a row of clues from other
    /// numbers holds only on that.
    pub(crate) fn is_shaped(&self) -> bool {
        self.grid.unwrap_or_default() != Grid::Square
            || self.wraps == Some(true)
            || self.has(Meaning::Hole)
    }

    #[inline]
    pub(crate) fn meaning(&self, symbol: char) -> Option<Meaning> {
        find(&self.symbols, symbol)
    }

    /// What may be symbols of several characters.
    pub(crate) fn words(&self) -> impl Iterator<Item = (&str, Meaning)> + Clone {
        self.words.iter().map(|(word, meaning)| (word.as_str(), *meaning))
    }

    pub(crate) fn clash(&self) -> Option<LegendError> {
        self.clash
    }

    pub(crate) fn needs_words(&self) -> bool {
        self.needs_words
    }

    /// The legend for a text whose words have been replaced by their [`stand_in`]s.
    pub(crate) fn with_stand_ins(&self) -> Self {
        let stand_ins = self.words().map(|(_, meaning)| (stand_in(meaning), meaning));
        let symbols = stand_ins.chain(self.symbols_beside_words.clone()).take(MAX_SYMBOLS);
        let Self { total, grid, wraps, .. } = *self;
        Self { symbols: symbols.collect(), total, grid, wraps, ..Self::new() }
    }

    /// Whether the legend makes `symbol` a cell.
    pub(crate) fn names_cell(&self, symbol: char) -> bool {
        self.meaning(symbol).is_some_and(|meaning| meaning != Meaning::Skip)
    }

    pub(crate) fn has(&self, meaning: Meaning) -> bool {
        self.symbols.iter().any(|entry| entry.1 == meaning)
            || self.words.iter().any(|entry| entry.1 == meaning)
    }

    pub(crate) fn has_symbols(&self) -> bool {
        !self.symbols.is_empty()
    }

    pub(crate) fn is_for_layouts(&self) -> bool {
        self.has(Meaning::Mine) || self.has(Meaning::Safe)
    }

    pub(crate) fn is_for_positions(&self) -> bool {
        self.has(Meaning::Hidden) || self.has(Meaning::Flag) || self.has(Meaning::Hit)
    }
}

#[inline]
fn find(symbols: &Symbols, symbol: char) -> Option<Meaning> {
    symbols.iter().find(|entry| entry.0 == symbol).map(|entry| entry.1)
}

fn push<T, const N: usize>(list: &mut ArrayVec<T, N>, item: T) -> Result<(), LegendError> {
    list.try_push(item).map_err(|_| LegendError::TooLong)
}

/// `symbols`, if they are several and could stand between separators as one.
fn as_word(symbols: &str) -> Option<ArrayString<MAX_WORD_BYTES>> {
    let is_word = chars::visible(symbols).nth(1).is_some()
        && !symbols.contains(|c| chars::is_blank(c) || matches!(c, ',' | ';' | '"' | '|'));
    ArrayString::from(symbols).ok().filter(|_| is_word)
}

/// Whether `word` is a number that programs use for a cell that is no clue. Taken apart, its digits
/// would turn clues into that cell.
fn is_cell_number(word: &str) -> bool {
    !word.starts_with(['0', '+']) && matches!(word.parse(), Ok(-999..=-1 | 10..=99 | 255))
}

/// The character that takes the place of a word with this meaning. Unicode keeps these for a
/// program's own use.
pub(crate) fn stand_in(meaning: Meaning) -> char {
    char::from_u32(0xFDD0 + meaning as u32).unwrap_or(char::REPLACEMENT_CHARACTER)
}

/// Why symbols were not added to a [`Legend`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LegendError {
    /// A symbol already has another meaning.
    #[error("the legend gives {symbol:?} two meanings: {first} and {second}")]
    TwoMeanings {
        /// The symbol.
        symbol: char,
        /// The meaning that it has.
        first: Meaning,
        /// The one that it was to get.
        second: Meaning,
    },
    /// No grid has both a layout's cells and a position's.
    #[error("a legend describes a layout (mine, safe) or a position (hidden, flag), not both")]
    LayoutAndPosition,
    /// There are too many symbols.
    #[error("a legend holds up to {MAX_SYMBOLS} symbols and {MAX_WORDS} words")]
    TooLong,
}
